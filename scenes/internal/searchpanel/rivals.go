package searchpanel

import (
	"context"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
)

// A rival is how one of the searches does on a problem that a person has searched by hand.
type rival struct {
	title, cost, explored string
	alike                 bool // it explores in the same order as the person did
}

// updateRivals runs the rivals in the background, once the person has finished.
func (s *Searcher) updateRivals() {
	p, t := &s.person, s.Traces[0]
	if rivals, ready := p.comparing.Take(s.Shell.UI()); ready {
		p.comparing, p.rivals = nil, rivals
	}
	if !t.Done() || p.comparing != nil || p.rivals != nil {
		return
	}

	var order []string
	for _, id := range s.picks() {
		order = append(order, t.Label(search.NodeID(id)))
	}
	l, spec := s.Shell.Lab(), s.Spec
	p.comparing = host.Begin(func(ctx context.Context) []rival {
		return compete(ctx, l, t.Problem, spec, order)
	})
}

// compete runs the usual searches, and compares each with an order of states. The result is never nil.
func compete(ctx context.Context, l *lab.Lab, p run.Problem, spec config.Spec, order []string) []rival {
	const mostNodes = 500_000
	spec.MaxNodes, spec.Depth = mostNodes, 0

	rivals := []rival{}
	for _, algorithm := range []string{"dfs", "bfs", "ucs", "greedy", "astar"} {
		spec.Algo = algorithm
		r, err := l.Search(p, spec, search.NoHistory)
		if err != nil { // it does not suit the problem
			continue
		}

		alike := true
		for !r.Done() && ctx.Err() == nil {
			r.Step()
			alike = alike && r.Steps() <= len(order) && r.Label(r.Now().Current) == order[r.Steps()-1]
		}
		rivals = append(rivals, rival{
			title:    r.Algorithm.Title,
			cost:     costOf(r, r.Now()),
			explored: words.Count(r.Steps()),
			alike:    alike && r.Steps() == len(order),
		})
	}
	return rivals
}

// showsRivals reports whether the panel compares a person's finished search with the others.
func (s *Searcher) showsRivals() bool {
	return s.ByHand() && s.person.rivals != nil && s.Transport.AtEnd()
}

func (s *Searcher) rivalsTable(c *ui.Column) {
	t := s.Traces[0]
	rows := [][]string{{"You", costOf(t.Run, t.Now()), words.Count(t.Steps())}}
	for _, r := range s.person.rivals {
		rows = append(rows, []string{r.title, r.cost, r.explored})
	}
	c.Section("You and the algorithms")
	c.Table([]string{"search", "cost", "explored"}, rows, 0)
}

// likeness says which rivals explore in the person's order, once they have run.
func likeness(rivals []rival) string {
	var alike []string
	for _, r := range rivals {
		if r.alike {
			alike = append(alike, r.title)
		}
	}

	switch {
	case rivals == nil:
		return ""
	case alike == nil:
		return " None of the algorithms picks the nodes in the same order as you."
	}
	return " You behaved like " + words.List(alike) + "."
}
