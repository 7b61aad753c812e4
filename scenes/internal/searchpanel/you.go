package searchpanel

import (
	"context"
	"fmt"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// you is what a Searcher keeps while a person picks the nodes.
type you struct {
	pick      func(search.NodeID) bool
	comparing *host.Job[[]rival]
	rivals    []rival
}

// A rival is how one of the searches does on the same problem.
type rival struct {
	title, cost, explored string
	alike                 bool // it explores in the same order as the person did
}

// ByHand reports whether a person picks the nodes.
func (s *Searcher) ByHand() bool { return s.Spec.You.Searches() && len(s.Traces) == 1 }

// Solving reports whether they go from state to state.
func (s *Searcher) Solving() bool { return s.ByHand() && s.Spec.You == config.Solver }

// HandOver makes a chip that gives the search to a person, or takes it back.
func (s *Searcher) HandOver(role config.Role, label, tip string) ui.Item {
	on := s.Spec.You == role
	if on {
		role = ""
	}
	return ui.Item{Label: label, Tip: tip, On: on, Disabled: len(s.Traces) == 0, Do: func() { s.setRole(role) }}
}

func (s *Searcher) setRole(role config.Role) {
	s.Spec.You, s.Spec.Picks, s.Spec.Race, s.Spec.Quiz = role, nil, nil, false
	s.rerun()
	s.Transport.PauseAt(0)
}

// explore takes a waiting node after the step on show. Any later picks are dropped.
func (s *Searcher) explore(id search.NodeID) {
	t, at := s.Traces[0], s.Transport.At
	if f := t.Run.At(at); f.Status != search.Running || id >= f.End || f.Fate(id) != search.Waiting || s.Solving() && id < f.Children {
		return
	}
	if at < t.Steps() {
		s.Spec.Picks = s.picks()[:at]
		s.start(t.Problem, "")
	}
	s.you.pick(id)
	s.Spec.Picks = s.picks()
	s.Transport.PauseAt(at + 1)
}

func (s *Searcher) picks() (ids []int) {
	for step := range s.Traces[0].Steps() {
		ids = append(ids, int(s.Traces[0].Run.At(step+1).Current))
	}
	return ids
}

// Moves offers the actions of the state on show.
func (s *Searcher) Moves() (items []ui.Item) {
	t := s.Traces[0]
	f := t.At(s.Transport.At)
	for id := f.Children; id < f.End && len(items) < 60; id++ {
		items = append(items, ui.Item{Label: t.Action(id), Tip: "To " + t.Title(id) + ", for " + words.Number(t.Node(id).G-t.Node(f.Current).G) + ".",
			Do: func() { s.explore(id) }})
	}
	return items
}

func (y *you) update(s *Searcher) {
	t := s.Traces[0]
	if s.Solving() && s.Transport.At == 0 { // the first step only lists the start's actions
		s.Transport.Seek(1)
	}
	if rivals, ready := y.comparing.Take(s.Shell.UI()); ready {
		y.comparing, y.rivals = nil, rivals
	} else if t.Done() && y.comparing == nil && y.rivals == nil && !s.Solving() {
		l, spec, order := s.Shell.Lab(), s.Spec, []string{}
		for _, id := range s.picks() {
			order = append(order, t.Label(search.NodeID(id)))
		}
		y.comparing = host.Begin(func(ctx context.Context) []rival { return compete(ctx, l, t.Problem, spec, order) })
	}
}

func compete(ctx context.Context, l *lab.Lab, p run.Problem, spec config.Spec, order []string) []rival {
	rivals := []rival{}
	for _, spec.Algo = range []string{"dfs", "bfs", "ucs", "greedy", "astar"} {
		spec.MaxNodes, spec.Depth = 500_000, 0
		r, err := l.Search(p, spec, search.NoHistory)
		if err != nil {
			continue
		}
		alike := true
		for !r.Done() && ctx.Err() == nil {
			r.Step()
			alike = alike && r.Steps() <= len(order) && r.Label(r.Now().Current) == order[r.Steps()-1]
		}
		rivals = append(rivals, rival{r.Algorithm.Title, costOf(r, r.Now()), words.Count(r.Steps()), alike && r.Steps() == len(order)})
	}
	return rivals
}

func (y *you) table(c *ui.Column, t *searchview.Trace) {
	rows := [][]string{{"You", costOf(t.Run, t.Now()), words.Count(t.Steps())}}
	for _, r := range y.rivals {
		rows = append(rows, []string{r.title, r.cost, r.explored})
	}
	c.Section("Beside the searches")
	c.Table([]string{"search", "cost", "explored"}, rows, 0)
}

func (y *you) caption(s *Searcher, c tab.Caption) tab.Caption {
	t := s.Traces[0]
	f := t.At(s.Transport.At)
	c.Hint = "Step back to take a move back"
	c.HintExplains = false
	if f.Status != search.Running {
		c.Offer = ui.Item{Label: "Try again", Do: func() { s.setRole(s.Spec.You) }}
	}
	switch {
	case f.Status == search.Solved && s.Solving():
		c.Sentence = fmt.Sprintf("Solved in %s, costing %s.%s", words.Plural(t.Moves(), "action"), words.Number(t.Cost()), verdict(t))
	case f.Status == search.Solved:
		c.Sentence = fmt.Sprintf("You explored %s, and your path costs %s.%s%s", words.Plural(f.Explored, "node"), words.Number(t.Cost()), verdict(t), y.likeness())
	case f.Status != search.Running:
	case !s.Solving() && f.Current == search.None:
		c.Sentence = "You are the frontier. Click the start to explore it."
	case !s.Solving():
		c.Sentence = fmt.Sprintf("You explored %s. Click any node that is waiting: there are %s.", t.Title(f.Current), words.Count(f.Frontier))
	case f.Current != search.None && f.Children == f.End:
		c.Sentence = "No action is possible here. Step back, and try another."
	case f.Current != search.None:
		c.Sentence = fmt.Sprintf("You are at %s after %s, costing %s. Click an action.", t.Title(f.Current),
			words.Plural(f.Explored-1, "action"), words.Number(t.Node(f.Current).G))
	}
	return c
}

func verdict(t *searchview.Trace) string {
	switch excess, known := t.Excess(); {
	case !known:
		return ""
	case excess > 0:
		return " The cheapest costs " + words.Number(t.Reference.Cost()) + "."
	}
	return " No solution is cheaper."
}

func (y *you) likeness() string {
	var alike []string
	for _, r := range y.rivals {
		if r.alike {
			alike = append(alike, r.title)
		}
	}
	switch {
	case y.rivals == nil:
		return ""
	case alike == nil:
		return " No search explores in your order."
	}
	return " You behaved like " + words.List(alike) + "."
}
