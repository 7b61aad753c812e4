package watch

import (
	"fmt"

	"searchlab/ai/search"
	"searchlab/game/lab"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// A Mode says who picks the next node.
type Mode uint8

const (
	Watching Mode = iota // the search
	Choosing             // a person, from the whole frontier
	Solving              // a person, from the successors of the last
)

// you is a search whose frontier is a person.
type you struct {
	Mode  Mode
	picks []search.NodeID
	next  *search.NodeID
}

// A handFrontier gives whichever node was picked. The search keeps the rest.
type handFrontier struct{ next *search.NodeID }

func (handFrontier) Push(search.Entry)             {}
func (handFrontier) Clear()                        {}
func (f handFrontier) Pop() search.NodeID          { return *f.next }
func (handFrontier) Before(a, b search.Entry) bool { return a.ID < b.ID }

// begin starts the search, and takes the picks so far.
func (y *you) begin(l *lab.Lab, p lab.Problem, spec lab.Spec, history search.History) (*lab.Run, error) {
	y.next = new(search.NodeID)
	strategy := search.Strategy{NewFrontier: func() search.Frontier { return handFrontier{y.next} }, Keep: search.KeepCheapest, Reopen: true, Informed: true}
	person := lab.Algorithm{Info: lab.Info{Name: "you", Title: "You"}, Strategy: func(search.Conventions) search.Strategy { return strategy }}
	if spec.Algo, spec.Depth = person.Name, 0; y.Mode == Solving {
		spec.Repeats = "none"
	}
	run, err := (&lab.Lab{Algorithms: []lab.Algorithm{person}, Heuristics: l.Heuristics}).Search(p, spec, history)
	for i := 0; err == nil && i < len(y.picks); i++ {
		*y.next = y.picks[i]
		run.Step()
	}
	return run, err
}

// SetMode hands the search to a person, or takes it back.
func (s *Searcher) SetMode(mode Mode) {
	s.You, s.Quiz.on, s.Spec.Race = you{Mode: mode}, false, nil
	s.Transport.PauseAt(0)
	s.rerun()
}

// Pick explores a waiting node after the step on show. Any later picks are dropped.
func (s *Searcher) Pick(id search.NodeID) {
	t, at := s.Traces[0], s.Transport.At
	if f := t.At(at); f.Status != search.Running || id >= f.End || f.Fate(id) != search.Waiting {
		return
	}
	if s.You.picks = s.You.picks[:at]; at < t.Steps() {
		run, _ := s.You.begin(s.Shell.Lab(), t.Problem, s.Spec, s.record) // it began once already
		t, s.reference = &searchview.Trace{Run: run}, nil
		s.Traces[0] = t
	}
	s.You.picks, *s.You.next = append(s.You.picks, id), id
	t.Step()
	s.Transport.PauseAt(at + 1)
}

// Moves offers the actions of the state on show.
func (s *Searcher) Moves() (items []ui.Item) {
	t := s.Traces[0]
	f := t.At(s.Transport.At)
	for id := f.Children; id < f.End && len(items) < 60; id++ {
		items = append(items, ui.Item{Label: t.Action(id), Tip: "To " + t.Title(id) + ", for " + lab.Number(t.Node(id).G-t.Node(f.Current).G) + ".",
			Do: func() { s.Pick(id) }})
	}
	return items
}

func (y *you) caption(s *Searcher, c tab.Caption) tab.Caption {
	t := s.Traces[0]
	f := t.At(s.Transport.At)
	c.Hint = "Step back to take a move back"
	switch {
	case f.Status == search.Solved && y.Mode == Solving:
		c.Sentence = fmt.Sprintf("Solved in %s, costing %s.", lab.Plural(t.Moves(), "action"), lab.Number(t.Cost()))
		if excess, known := t.Excess(); known && excess > 0 {
			c.Sentence += " The cheapest solution costs " + lab.Number(t.Reference.Cost()) + "."
		} else if known {
			c.Sentence += " No solution is cheaper."
		}
		c.Offer = ui.Item{Label: "Try again", Do: func() { s.SetMode(y.Mode) }}
	case y.Mode == Solving && f.Current != search.None && f.Children == f.End:
		c.Sentence = "No action is possible here. Step back, and try another."
	case y.Mode == Solving && f.Current != search.None:
		c.Sentence = fmt.Sprintf("You are at %s after %s, costing %s. Click an action.", t.Title(f.Current),
			lab.Plural(f.Explored-1, "action"), lab.Number(t.Node(f.Current).G))
	}
	return c
}
