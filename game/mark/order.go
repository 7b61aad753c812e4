package mark

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/graph"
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
		err = errors.New("the order is empty: list the states as they are explored, the start first")
	}
	return order, err
}

func withoutArrows(typed string) string {
	return strings.NewReplacer("->", ";", "→", ";", "=>", ";").Replace(textfile.Clean(typed))
}

// stateWords cuts a state's name, or a list of them, at all that people put between things.
func stateWords(text string) []string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return strings.ContainsRune(",;|/{} \t\r\n()[]", r) })
	for i, word := range words {
		if n, err := strconv.Atoi(word); err == nil {
			words[i] = strconv.Itoa(n)
		}
	}
	return words
}

// parseStates reads states whose names are several words, such as cells or tiles. It takes the longest run of
// words that names a state which the search meets, or else as many words as the start's name has.
func (t trial) parseStates(typed string) (order []string, err error) {
	r, err := t.engine.Search(t.problem, t.spec, search.KeepDropped)
	if err != nil {
		return nil, err
	}
	words, start := stateWords(typed), stateWords(r.Label(0))
	each, numeric := max(len(start), 1), strings.Trim(strings.Join(start, ""), "-0123456789") == ""
	r.Advance(len(words))
	known, longest := map[string]string{}, each
	for id := range search.NodeID(r.Len()) {
		name := stateWords(r.Label(id))
		known[strings.Join(name, ",")], longest = r.Label(id), max(longest, len(name))
	}
	for len(words) > 0 {
		n := min(longest, len(words))
		for n > 0 && known[strings.Join(words[:n], ",")] == "" {
			n--
		}
		n = cmp.Or(n, each)
		if n > len(words) {
			return nil, fmt.Errorf("the order ends in the middle of a state; each is written like %s", r.Label(0))
		}
		for _, word := range words[:n] {
			if _, err := strconv.Atoi(word); err != nil && numeric {
				return nil, fmt.Errorf("the order holds %q, and a state here is written like %s", word, r.Label(0))
			}
		}
		name := strings.Join(words[:n], ",")
		order, words = append(order, cmp.Or(known[name], name)), words[n:]
	}
	return order, nil
}

// A nameReader reads lists of a graph's states.
type nameReader struct {
	graph *graph.Graph
	find  func(name string) int
	word  *regexp.Regexp
}

func newNameReader(g *graph.Graph) nameReader {
	return nameReader{graph: g, find: g.Finder(), word: regexp.MustCompile(`[^,;\s]+`)}
}

// read takes the longest run of words that names a state, so that names may hold spaces and commas.
func (r nameReader) read(typed string) (order []string, err error) {
	g, find := r.graph, r.find
	typed = withoutArrows(typed)
	spans := r.word.FindAllStringIndex(typed, -1)
	for i := 0; i < len(spans); i++ {
		word := typed[spans[i][0]:spans[i][1]]
		state := -1
		for last := min(i+5, len(spans)-1); last >= i && state < 0; last-- {
			name := typed[spans[i][0]:spans[last][1]]
			state = find(name)
			if state < 0 {
				state = find(strings.Trim(name, `.[]()"'`))
			}
			if state >= 0 {
				i = last
			}
		}
		if state >= 0 {
			order = append(order, g.States[state].Name)
			continue
		}
		parts := strings.FieldsFunc(word, func(r rune) bool { return strings.ContainsRune(`-–—.>[]()"'`, r) })
		if len(spans) == 1 && len(parts) == 1 {
			parts = strings.Split(parts[0], "") // SABG
		}
		for _, part := range parts {
			state = find(part)
			if state < 0 {
				_, err = g.Find(word)
				return nil, fmt.Errorf("entry %d of the order: %w", len(order)+1, err)
			}
			order = append(order, g.States[state].Name)
		}
	}
	return order, nil
}
