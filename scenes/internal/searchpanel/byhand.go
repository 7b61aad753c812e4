package searchpanel

import (
	"cmp"
	"fmt"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/words"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// A person is what a Searcher keeps while the user picks the nodes.
type person struct {
	pick      func(search.NodeID) bool
	comparing *host.Job[[]rival]
	rivals    []rival
}

// ByHand reports whether a person picks the nodes.
func (s *Searcher) ByHand() bool { return s.Spec.You.Searches() && len(s.Traces) == 1 }

// Solving reports whether a person goes from state to state, with no frontier to choose from.
func (s *Searcher) Solving() bool { return s.ByHand() && s.Spec.You == config.Solver }

// HandOver makes a chip that gives the search to a person, or takes it back.
func (s *Searcher) HandOver(role config.Role, label, tip string) ui.Item {
	on := s.Spec.You == role
	if on {
		role = ""
	}
	return ui.Item{
		Label:    label,
		Tip:      tip,
		On:       on,
		Disabled: len(s.Traces) == 0,
		Do:       func() { s.setRole(role) },
	}
}

func (s *Searcher) setRole(role config.Role) {
	s.Spec.You, s.Spec.Picks = role, nil
	s.Spec.Race = nil
	s.Spec.Quiz = false
	s.rerun()
	s.Transport.PauseAt(0)
}

// explore takes a waiting node after the step on show. Any later picks are dropped.
func (s *Searcher) explore(id search.NodeID) {
	t, at := s.Traces[0], s.Transport.At
	f := t.Run.At(at)
	waiting := f.Status == search.Running && id < f.End && f.Fate(id) == search.Waiting
	outOfReach := s.Solving() && id < f.Children // a solver can only go on from where they are
	if !waiting || outOfReach {
		return
	}

	if at < t.Steps() {
		s.Spec.Picks = s.picks()[:at]
		s.start(t.Problem, "")
	}
	s.person.pick(id)
	s.Spec.Picks = s.picks()
	s.Transport.PauseAt(at + 1)
}

// exploreState takes the newest waiting node that ends in a state, if there is one.
func (s *Searcher) exploreState(state string) {
	t := s.Traces[0]
	if ids := waitingAt(t, t.Run.At(s.Transport.At), state); len(ids) > 0 {
		s.explore(ids[len(ids)-1])
	}
}

// picks returns the nodes that the person has explored, in order.
func (s *Searcher) picks() (ids []int) {
	for step := range s.Traces[0].Steps() {
		ids = append(ids, int(s.Traces[0].Run.At(step+1).Current))
	}
	return ids
}

// Moves offers the actions of the state on show.
func (s *Searcher) Moves() (items []ui.Item) {
	const mostMoves = 60
	t := s.Traces[0]
	f := t.At(s.Transport.At)
	for id := f.Children; id < f.End && len(items) < mostMoves; id++ {
		cost := t.Node(id).G - t.Node(f.Current).G
		items = append(items, ui.Item{
			Label: t.Action(id),
			Tip:   "To " + t.Title(id) + ", for " + words.Number(cost) + ".",
			Do:    func() { s.explore(id) },
		})
	}
	return items
}

func (s *Searcher) updateByHand() {
	if !s.Solving() {
		s.updateRivals()
	} else if s.Transport.At < s.Transport.First {
		s.Transport.Seek(s.Transport.First)
	}
}

func (s *Searcher) byHandCaption(c tab.Caption) tab.Caption {
	t := s.Traces[0]
	f := t.At(s.Transport.At)
	c.Hint = "Go back one step to undo a pick"
	c.HintExplains = false
	if f.Status != search.Running {
		c.Offer = ui.Item{Label: "Try again", Do: func() { s.setRole(s.Spec.You) }}
	}

	if s.Solving() {
		c.Sentence = cmp.Or(s.tellSolver(t, f), c.Sentence)
	} else {
		c.Sentence = cmp.Or(s.tellFrontier(t, f), c.Sentence)
	}
	return c
}

// tellSolver says how things stand to a person who goes from state to state. It may have nothing to say.
func (s *Searcher) tellSolver(t *searchview.Trace, f search.Frame) string {
	switch {
	case f.Status == search.Solved:
		return fmt.Sprintf("You solved it in %s. Your path costs %s.%s",
			words.Plural(t.Moves(), "action"), words.Number(t.Cost()), verdict(t))
	case f.Status != search.Running || f.Current == search.None:
		return ""
	case f.Children == f.End:
		return "No action is possible here. Step back, and try another."
	}

	goOn := "Click an action."
	if s.HidesSearch() {
		goOn = "Click the next state."
	}
	return fmt.Sprintf("You are at %s after %s. Your path costs %s so far. %s",
		t.Title(f.Current), words.Plural(f.Explored-1, "action"), words.Number(t.Node(f.Current).G), goOn)
}

// tellFrontier is tellSolver for a person who picks from the frontier.
func (s *Searcher) tellFrontier(t *searchview.Trace, f search.Frame) string {
	switch {
	case f.Status == search.Solved:
		result := fmt.Sprintf("You explored %s, and your path costs %s.%s",
			words.Plural(f.Explored, "node"), words.Number(t.Cost()), verdict(t))
		if s.HidesSearch() {
			return result
		}
		return result + likeness(s.person.rivals)
	case f.Status != search.Running:
		return ""
	case f.Current == search.None:
		return "You pick the nodes. Click the start to explore it."
	case f.Frontier == 1:
		return fmt.Sprintf("You explored %s. Click the one node that is waiting.", t.Title(f.Current))
	}
	return fmt.Sprintf("You explored %s. Click any node that is waiting: there are %s.",
		t.Title(f.Current), words.Count(f.Frontier))
}

// verdict compares a solution with the cheapest, once that is known.
func verdict(t *searchview.Trace) string {
	switch excess, known := t.Excess(); {
	case !known:
		return ""
	case excess > 0:
		return " The cheapest costs " + words.Number(t.Reference.Cost()) + "."
	}
	return " No solution is cheaper."
}
