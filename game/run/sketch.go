package run

import (
	"slices"

	"searchlab/game/graph"
)

// Sketch draws the whole state graph if that is small, and otherwise nothing.
// It returns the pictures of its states, too.
func (sp *Space[S]) Sketch() (g *graph.Graph, pictures [][]Block) {
	const mostStates, mostArcs = 32, 120
	g = &graph.Graph{}
	states := []S{sp.Problem.Start()}
	for from := 0; from < len(states); from++ {
		s := states[from]
		g.States = append(g.States, graph.State{Name: sp.Label(s), H: sp.H(s), Goal: sp.Problem.IsGoal(s)})
		if sp.Picture != nil {
			pictures = append(pictures, sp.Picture(s))
		}

		for _, e := range sp.Problem.AppendEdges(nil, s) {
			if !slices.Contains(states, e.To) {
				states = append(states, e.To)
			}
			to := slices.Index(states, e.To)
			if back := slices.Index(g.Arcs, graph.Arc{From: to, To: from, Cost: e.Cost}); back >= 0 {
				g.Arcs[back].Both = true
			} else {
				g.Arcs = append(g.Arcs, graph.Arc{From: from, To: to, Cost: e.Cost})
			}
			if len(states) > mostStates || len(g.Arcs) > mostArcs {
				return &graph.Graph{Start: -1}, nil
			}
		}
	}

	g.Lay()
	spread(g)
	return g, pictures
}

// spread stretches a long, thin layout towards a square, which leaves more room for each picture.
func spread(g *graph.Graph) {
	var width, height float64
	for _, a := range g.States {
		for _, b := range g.States {
			width, height = max(width, a.X-b.X), max(height, a.Y-b.Y)
		}
	}

	const flatHeight, mostStretch = 40, 4
	if height <= flatHeight {
		return
	}
	stretch := min(max(width/height, 1), mostStretch)
	for i := range g.States {
		g.States[i].Y *= stretch
	}
}

// ShowOn has the space drawn on a sketch. A state's Place is then its vertex there, or -1, and not a cell.
func (sp *Space[S]) ShowOn(sketch *graph.Graph) {
	if sp.FullName != nil {
		sp.Label = sp.FullName
	}
	places := map[string]int{}
	for i, s := range sketch.States {
		places[s.Name] = i
	}

	sp.Estimate = nil
	sp.Place = func(s S) int {
		if place, drawn := places[sp.Label(s)]; drawn {
			return place
		}
		return -1
	}
}
