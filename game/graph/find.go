package graph

import (
	"fmt"
	"strings"

	"searchlab/game/textfile"
)

// Find returns the state with a name, or else with a label.
// Any letter case, encoding or width will do, if only one state fits.
func (g *Graph) Find(name string) (int, error) {
	if state := g.Finder()(name); state >= 0 {
		return state, nil
	}

	const mostListed = 40
	var titles, alike []string
	for i, s := range g.States {
		if strings.EqualFold(Respell(g.Title(i)), Respell(name)) && len(alike) < mostListed {
			alike = append(alike, s.Name)
		}
		if i < mostListed {
			titles = append(titles, g.Title(i))
		}
	}

	if len(alike) > 1 {
		return -1, fmt.Errorf("more than one node is called %q: choose from %s", name, strings.Join(alike, ", "))
	}
	if len(titles) < len(g.States) {
		titles = append(titles, "and others")
	}
	return -1, fmt.Errorf("there is no node %q: choose from %s", name, strings.Join(titles, ", "))
}

// Finder returns a function that does what Find does, quickly enough for many names.
// Where Find gives an error, it gives -1.
func (g *Graph) Finder() func(name string) int {
	index := make(map[spelling]int, 4*len(g.States))
	for i, s := range g.States {
		for _, key := range spellings(s.Name, g.Title(i)) {
			if _, shared := index[key]; shared {
				index[key] = -1
			} else {
				index[key] = i
			}
		}
	}

	return func(name string) int {
		for _, key := range spellings(name, name) {
			if state, ok := index[key]; ok {
				return state
			}
		}
		return -1
	}
}

// A spelling is one way to call a state.
type spelling struct {
	rank int // a name comes before a label, and either before a looser spelling
	text string
}

func spellings(name, title string) [6]spelling {
	loosest := func(text string) string { return foldCase(Respell(textfile.Clean(text))) }
	return [6]spelling{
		{0, name}, {1, title},
		{2, Fold(name)}, {3, Fold(title)},
		{4, loosest(name)}, {5, loosest(title)},
	}
}
