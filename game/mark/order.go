package mark

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/graph"
	"searchlab/game/run"
	"searchlab/game/textfile"
)

// parseOrder reads a list of states as people type them, and returns their labels.
func (t trial) parseOrder(typed string) (order []string, err error) {
	if p := t.problem; p.Graph == nil {
		order, err = t.parseStates(withoutArrows(typed))
	} else if order = t.endsOfPaths(typed); order == nil {
		order, err = newNameReader(p.Graph).read(typed)
	}
	if err == nil && len(order) == 0 {
		err = errors.New("the order is empty: begin with the start, and list each state that the search explores")
	}
	return order, err
}

// ReadStates reads a list of a graph's states, or of paths to them, as [Trace] does for a search
// that does not deepen. It needs no search, so it can tell nothing of whether the order is right.
func ReadStates(g *graph.Graph, typed string) ([]int, error) {
	t := trial{problem: run.Problem{Graph: g}}
	names, err := t.parseOrder(typed)

	var states []int
	for _, name := range names {
		states = append(states, slices.IndexFunc(g.States, func(s graph.State) bool { return s.Name == name }))
	}
	return states, err
}

func withoutArrows(typed string) string {
	return strings.NewReplacer("->", ";", "→", ";", "=>", ";").Replace(textfile.Clean(typed))
}

// splitAt cuts a text at each of some characters, and drops the empty pieces.
func splitAt(text, marks string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(marks, r) })
}

// stateWords cuts a state's name, or a list of them, at all that people put between things.
// It writes each number in one way, so that 07 is 7.
func stateWords(text string) []string {
	words := splitAt(strings.ToLower(text), ",;|/{} \t\r\n()[]")
	for i, word := range words {
		if n, err := strconv.Atoi(word); err == nil {
			words[i] = strconv.Itoa(n)
		}
	}
	return words
}

// parseStates reads states whose names are several words, such as cells or tiles. It takes the longest
// run of words that names a state which the search meets, or else as many words as the start's name has.
func (t trial) parseStates(typed string) (order []string, err error) {
	r, err := t.engine.Search(t.problem, t.spec, search.KeepDropped)
	if err != nil {
		return nil, err
	}
	start := r.Label(search.Start)
	startWords := stateWords(start)
	usualLength := max(len(startWords), 1)
	onlyNumbers := strings.Trim(strings.Join(startWords, ""), "-0123456789") == ""

	words := stateWords(typed)
	r.Advance(len(words))
	met := statesMet(r)

	for len(words) > 0 {
		label, length := met.longestAt(words)
		length = cmp.Or(length, usualLength)
		if length > len(words) {
			return nil, fmt.Errorf("the order ends in the middle of a state: write each state like %s", start)
		}
		for _, word := range words[:length] {
			if _, err := strconv.Atoi(word); err != nil && onlyNumbers {
				return nil, fmt.Errorf("the order holds %q, which is not a state: write each state like %s", word, start)
			}
		}

		order = append(order, cmp.Or(label, strings.Join(words[:length], ",")))
		words = words[length:]
	}
	return order, nil
}

// A labelIndex finds a state's label by its words.
type labelIndex struct {
	labels    map[string]string // by their words, joined with commas
	mostWords int
}

func statesMet(r *run.Run) labelIndex {
	index := labelIndex{labels: map[string]string{}}
	for id := range search.NodeID(r.Len()) {
		label := r.Label(id)
		words := stateWords(label)
		index.labels[strings.Join(words, ",")] = label
		index.mostWords = max(index.mostWords, len(words))
	}
	return index
}

// longestAt returns the longest label that some words begin with, and how many of them it takes, or 0.
func (index labelIndex) longestAt(words []string) (label string, length int) {
	for n := min(index.mostWords, len(words)); n > 0; n-- {
		if label := index.labels[strings.Join(words[:n], ",")]; label != "" {
			return label, n
		}
	}
	return "", 0
}
