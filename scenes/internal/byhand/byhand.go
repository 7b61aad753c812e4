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

// Begin takes a Spec's Picks, as far as they are legal. The run then steps only by pick, which reports whether it could.
func Begin(l *lab.Lab, p run.Problem, spec config.Spec) (run *run.Run, pick func(search.NodeID) bool, err error) {
	h := &hand{}
	strategy := search.Strategy{NewFrontier: func() search.Frontier { return h }, Keep: search.KeepCheapest, Reopen: true, Informed: true}
	person := algo.Algorithm{Info: words.Info{Name: "you", Title: "You"}, Code: "whatever you say",
		Strategy: func(search.Conventions) search.Strategy { return strategy }}
	spec.Algo, spec.Depth = person.Name, 0
	if spec.You == config.Solver { // whose first pick is always the start
		spec.Repeats, spec.Picks = "none", append([]int{0}, spec.Picks[min(len(spec.Picks), 1):]...)
	}
	alone := lab.Lab{Algorithms: []algo.Algorithm{person}, Heuristics: l.Heuristics}
	if run, err = alone.Search(p, spec, search.KeepDropped); err != nil {
		return nil, nil, err
	}
	step := run.Step
	run.Step = func() bool { return false }
	pick = func(id search.NodeID) bool {
		if run.Done() || id < 0 || int(id) >= run.Len() || run.Node(id).Fate != search.Waiting {
			return false
		}
		h.next = id
		step()
		return true
	}
	for _, id := range spec.Picks {
		if !pick(search.NodeID(id)) {
			break
		}
	}
	return run, pick, nil
}
