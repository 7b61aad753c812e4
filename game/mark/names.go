package mark

import (
	"fmt"
	"regexp"
	"strings"

	"searchlab/game/graph"
)

// An UnknownName is the error of a word in a list that names no state.
type UnknownName struct {
	Entry int // from 1
	Word  string
	cause error
}

func (e *UnknownName) Error() string {
	return fmt.Sprintf("entry %d of the order: %v", e.Entry, e.cause)
}

// A nameReader reads lists of a graph's states.
type nameReader struct {
	graph *graph.Graph
	find  func(name string) int // a state, or a negative number
	word  *regexp.Regexp
}

func newNameReader(g *graph.Graph) nameReader {
	return nameReader{graph: g, find: g.Finder(), word: regexp.MustCompile(`[^,;\s]+`)}
}

// read takes the longest run of words that names a state, so that names may hold spaces and commas.
// A word that names none may be several names run together.
func (r nameReader) read(typed string) (order []string, err error) {
	typed = withoutArrows(typed)
	spans := r.word.FindAllStringIndex(typed, -1)
	isOneWord := len(spans) == 1

	for len(spans) > 0 {
		if state, length := r.longestName(typed, spans); length > 0 {
			order = append(order, r.graph.States[state].Name)
			spans = spans[length:]
			continue
		}

		word := typed[spans[0][0]:spans[0][1]]
		for _, name := range namesIn(word, isOneWord) {
			state := r.find(name)
			if state < 0 {
				_, err = r.graph.Find(word)
				return nil, &UnknownName{Entry: len(order) + 1, Word: word, cause: err}
			}
			order = append(order, r.graph.States[state].Name)
		}
		spans = spans[1:]
	}
	return order, nil
}

// longestName returns the state that the first few words name, and how many words that takes, or 0.
// Each span is where a word begins and ends in the text.
func (r nameReader) longestName(text string, spans [][]int) (state, length int) {
	const mostWordsInName = 6
	for length = min(mostWordsInName, len(spans)); length > 0; length-- {
		name := text[spans[0][0]:spans[length-1][1]]
		state = r.find(name)
		if state < 0 {
			state = r.find(strings.Trim(name, `.[]()"'`))
		}
		if state >= 0 {
			return state, length
		}
	}
	return 0, 0
}

// namesIn cuts up a word such as S-A-B or, if it is the whole list, one such as SAB.
func namesIn(word string, isWholeList bool) []string {
	names := splitAt(word, `-–—.>[]()"'`)
	if isWholeList && len(names) == 1 {
		return strings.Split(names[0], "")
	}
	return names
}
