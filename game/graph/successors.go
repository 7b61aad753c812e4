package graph

import (
	"cmp"
	"slices"
	"strings"
)

// Successors are the titles of one state and of those that follow it.
type Successors struct {
	Of     string
	Titles []string
}

// UnsortedSuccessors lists the successors of each state that does not have them in alphabetical order.
// They come in the order of the file's arcs, which a picture cannot show.
func (g *Graph) UnsortedSuccessors() (unsorted []Successors) {
	successors := make([][]string, len(g.States))
	for _, arc := range g.Arcs {
		successors[arc.From] = append(successors[arc.From], g.Title(arc.To))
		if arc.Both && arc.From != arc.To {
			successors[arc.To] = append(successors[arc.To], g.Title(arc.From))
		}
	}

	alphabetically := func(a, b string) int { return cmp.Compare(strings.ToLower(a), strings.ToLower(b)) }
	for state, titles := range successors {
		if !slices.IsSortedFunc(titles, alphabetically) {
			unsorted = append(unsorted, Successors{Of: g.Title(state), Titles: titles})
		}
	}
	return unsorted
}
