package searchcheck

import (
	"math"
	"slices"

	"searchlab/game/graph"
)

// simpler lists the trials that are one change simpler, the largest changes first. Each has a path,
// and starts at a goal only if this one does.
func (t trial) simpler() []trial {
	list := t.withoutAState()
	if t.cells != nil { // a maze must stay one, so it has fewer ways to change than the graph that it may become
		list = slices.Concat([]trial{{Graph: t.Graph}}, list, t.withACheaperCell())
	} else {
		list = slices.Concat(list, t.withTwoStatesMerged(), t.withASimplerArc())
	}
	list = append(list, t.withASimplerState()...)

	return slices.DeleteFunc(list, func(other trial) bool {
		return !other.hasPath() || other.startsAtGoal() != t.startsAtGoal()
	})
}

// edited returns a copy of the trial, after a change.
func (t trial) edited(edit func(other *trial)) trial {
	other := trial{Graph: t.Clone(), cells: slices.Clone(t.cells)}
	edit(&other)
	other.makeConsistent()
	return other
}

// withoutAState may remove the start too, and then the next state is the start.
func (t trial) withoutAState() (list []trial) {
	if len(t.States) == 1 {
		return nil
	}
	for state := range slices.Backward(t.States) {
		list = append(list, t.edited(func(other *trial) {
			other.Remove(state)
			other.Start = 0
			if other.cells != nil {
				other.cells = slices.Delete(other.cells, state, state+1)
			}
		}))
	}
	return list
}

func (t trial) withACheaperCell() (list []trial) {
	for state := range t.States {
		isCostlyEntry := func(a graph.Arc) bool { return a.To == state && a.Cost > 1 }
		if !slices.ContainsFunc(t.Arcs, isCostlyEntry) {
			continue
		}
		list = append(list, t.edited(func(other *trial) {
			for i, a := range other.Arcs {
				if isCostlyEntry(a) {
					other.Arcs[i].Cost--
				}
			}
		}))
	}
	return list
}

// withTwoStatesMerged makes one state of the two ends of an arc. That arc's cost is dropped,
// or else is added to the arcs that came after it.
func (t trial) withTwoStatesMerged() (list []trial) {
	for _, merged := range t.Arcs {
		kept, gone := min(merged.From, merged.To), max(merged.From, merged.To)
		for _, extra := range []float64{0, merged.Cost} {
			list = append(list, t.edited(func(other *trial) {
				other.States[kept].Goal = t.States[kept].Goal || t.States[gone].Goal
				other.Arcs = nil
				for _, a := range t.Arcs {
					if a.From == gone {
						a.From = kept
						a.Cost += extra
					} else if a.To == gone {
						a.To = kept
					}
					addArc(other.Graph, a)
				}
				other.Remove(gone)
			}))
		}
	}
	return list
}

func (t trial) withASimplerArc() (list []trial) {
	for i, a := range t.Arcs {
		list = append(list, t.edited(func(other *trial) { other.RemoveArc(i) }))
		if a.Cost != 1 {
			list = append(list, t.edited(func(other *trial) { other.Arcs[i].Cost = 1 }))
		}
		if whole := math.Ceil(a.Cost); whole != a.Cost {
			list = append(list, t.edited(func(other *trial) { other.Arcs[i].Cost = whole }))
		}
		if a.Cost > 2 {
			list = append(list, t.edited(func(other *trial) { other.Arcs[i].Cost-- }))
		}
	}
	return list
}

func (t trial) withASimplerState() (list []trial) {
	for i, s := range t.States {
		if s.Goal {
			list = append(list, t.edited(func(other *trial) { other.States[i].Goal = false }))
		}
		if s.H > 0 {
			list = append(list, t.edited(func(other *trial) { other.States[i].H = max(s.H-1, 0) }))
		}
	}
	return list
}
