// Package byhand is a search whose frontier is a person.
package byhand

import (
	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/run"
	"searchlab/game/words"
)

// A hand gives whichever node was picked. The search keeps the rest.
type hand struct{ next search.NodeID }

func (*hand) Push(search.Entry)             {}
func (*hand) Clear()                        {}
func (h *hand) Pop() search.NodeID          { return h.next }
func (*hand) Before(a, b search.Entry) bool { return a.ID < b.ID }

// algorithm is a graph search in every way but the order of its nodes.
func (h *hand) algorithm() algo.Algorithm {
	strategy := search.Strategy{
		NewFrontier: func() search.Frontier { return h },
		Keep:        search.KeepCheapest,
		Reopen:      true,
		Informed:    true,
	}
	return algo.Algorithm{
		Info:     words.Info{Name: "you", Title: "You"},
		Code:     "a list that you pick from",
		Strategy: func(search.Conventions) search.Strategy { return strategy },
	}
}

// A Pick explores a node. It reports false, and does nothing, unless the node is waiting.
type Pick func(search.NodeID) bool

// Begin starts a search and takes a Spec's Picks, as far as they are legal.
// From then on the run's own Step does nothing, and only the Pick moves it on.
func Begin(l *lab.Lab, p run.Problem, spec config.Spec) (*run.Run, Pick, error) {
	frontier := &hand{}
	person := frontier.algorithm()
	spec.Algo = person.Name
	spec.Depth = 0
	if spec.You == config.Solver { // who may walk in circles, and whose first pick is always the start
		spec.Repeats = algo.RepeatChecks()[search.NoCheck].Name
		laterPicks := spec.Picks[min(len(spec.Picks), 1):]
		spec.Picks = append([]int{int(search.Start)}, laterPicks...)
	}

	alone := lab.Lab{Algorithms: []algo.Algorithm{person}, Heuristics: l.Heuristics}
	r, err := alone.Search(p, spec, search.KeepDropped)
	if err != nil {
		return nil, nil, err
	}

	pick := frontier.takeOver(r)
	for _, id := range spec.Picks {
		if !pick(search.NodeID(id)) {
			break
		}
	}
	return r, pick, nil
}

// takeOver keeps a run from stepping by itself, and returns the one way left to step it.
func (h *hand) takeOver(r *run.Run) Pick {
	step := r.Step
	r.Step = func() bool { return false }

	return func(id search.NodeID) bool {
		exists := id >= 0 && int(id) < r.Len()
		if r.Done() || !exists || r.Node(id).Fate != search.Waiting {
			return false
		}
		h.next = id
		step()
		return true
	}
}
