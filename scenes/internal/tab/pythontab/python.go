// Package pythontab shows the checks of a user's Python, and the smallest case on which each function is wrong.
package pythontab

import (
	"context"
	"slices"
	"sync/atomic"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/homework"
	"searchlab/game/words"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/searchpanel"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/ui"
)

type pythonTab struct {
	searchpanel.Searcher // their search beside ours
	history              *tab.History
	yours                tab.Yours

	tasks    []homework.Task
	checks   []homework.Check // of the tasks that are done
	checking *host.Job[homework.Check]
	progress atomic.Int32 // of that, in percent
	chosen   int
	picked   bool // by the user; until then, the first fault is shown

	duel *duel
}

// Kind describes the tab to the window.
func Kind() tab.Kind {
	return tab.Kind{
		Info:        words.Info{Name: "python", Title: "Your Python"},
		Group:       "Graph",
		New:         newTab,
		Transient:   true,
		ShowsPython: true,
		PanelWidth:  tab.WidePanel,
	}
}

func newTab(shell tab.Shell) tab.Tab {
	s := &pythonTab{}
	s.Init(shell, search.KeepDropped, 0, func() {})
	s.history = tab.NewHistory(s, func() func() { return func() {} })
	return s
}

// Open runs nothing, whatever a Spec says. Only the shell loads a file, when a person asks.
func (s *pythonTab) Open(config.Spec) error { return nil }
func (s *pythonTab) Save() config.Spec      { return config.Spec{} }
func (s *pythonTab) History() *tab.History  { return s.history }
func (s *pythonTab) Status() tab.Status     { return tab.Status{} }

func (s *pythonTab) Close() {
	s.checking.Abandon()
	s.endDuel()
	s.Searcher.Close()
}

func (s *pythonTab) Controls() *transport.Transport {
	if s.duel != nil {
		return &s.duel.transport
	}
	return &s.Transport
}

func (s *pythonTab) Update() {
	if now := s.Shell.Yours(); now.Version != s.yours.Version || now.Path != s.yours.Path {
		s.Close()
		if now.Path != s.yours.Path {
			s.chosen, s.picked = 0, false
		}
		s.yours, s.tasks, s.checks, s.checking = now, nil, nil, nil
		if now.File != nil && now.Err == nil {
			s.tasks = homework.Tasks(now.File.Name(), now.File.Contents)
		}
		s.choose(s.chosen)
	}
	if c, ready := s.checking.Take(s.Shell.UI()); ready {
		s.checks, s.checking = append(s.checks, c), nil
		if last, shown := len(s.checks)-1, s.check(); last == s.chosen || !s.picked && (last == 0 || c.Faulty() && !shown.Faulty()) {
			s.choose(last)
		}
	}
	if s.checking == nil && len(s.checks) < len(s.tasks) {
		task, file := s.tasks[len(s.checks)], s.yours.File
		s.progress.Store(0)
		s.checking = host.Begin(func(ctx context.Context) homework.Check {
			return task.Run(ctx, file, homework.Options{}, func(done float64) { s.progress.Store(int32(100 * done)) })
		})
	}
	if s.duel != nil {
		s.duel.update(s.Shell.UI())
	} else {
		s.Searcher.Update()
	}
}

// check returns the chosen one, which has no verdict until it is done.
func (s *pythonTab) check() homework.Check {
	if s.chosen < len(s.checks) {
		return s.checks[s.chosen]
	}
	return homework.Check{}
}

// race is their search and ours, on the graph where it fails or else on a sample.
func race(r homework.Race) config.Spec {
	spec := config.Spec{
		Source: config.Source{Problem: "detour"},
		Search: config.Search{Course: "cs188", Race: []string{config.OutsideName(r.Algorithm), r.Algorithm}},
	}
	if r.DOT != "" {
		spec.Problem = "counterexample.dot"
		spec.Text = r.DOT
	}
	return spec
}

func (s *pythonTab) choose(i int) {
	s.chosen = i
	s.Traces = nil
	s.Transport.PauseAt(0)

	if r, isRace := s.check().Exhibit.(homework.Race); isRace {
		s.Spec = race(r)
		s.Spec.MaxNodes = 200 // enough to see it go round
		if p, err := s.Shell.Lab().Open(s.Spec); err == nil {
			s.Search(p, "")
			s.Transport.Seek(transport.ToTheEnd)
		}
	}
}

func (s *pythonTab) endDuel() {
	if s.duel != nil {
		s.duel.thinking.Abandon()
		s.duel = nil
	}
}

func (s *pythonTab) show(scene string, spec config.Spec) {
	spec.Scene = scene
	s.Shell.Report(s.Shell.Show(spec))
}

func (s *pythonTab) Actions() (items []ui.Item) {
	if r, isRace := s.check().Exhibit.(homework.Race); isRace {
		yours := config.OutsideName(r.Algorithm)
		items = []ui.Item{
			{Label: "Run it on a maze", Do: func() {
				s.show("maze", config.Spec{
					Source: config.Source{Problem: "lagoon"},
					Search: config.Search{Algo: yours, Course: "cs188"},
				})
			}},
			{Label: "Race ours", Tip: "Opens this graph where you can change it.", Do: func() { s.show("graph", race(r)) }},
		}
	}
	if len(s.tasks) > 0 && s.tasks[len(s.tasks)-1].Name == "minimax" {
		for side, mark := range []string{"X", "O"} {
			items = append(items, ui.Item{Label: "Play it as " + mark, On: s.duel != nil && s.duel.you == side, Do: func() {
				s.endDuel()
				s.duel = newDuel(s.yours.File, side)
			}})
		}
	}
	if s.yours.Path == "" {
		items = []ui.Item{{Label: "Open…", Do: s.Shell.AskOpen}}
	}
	return slices.Insert(items, 0, ui.Item{Label: "Close", Tip: "Stops running this file.", Do: func() {
		s.Shell.CloseYours()
		s.Shell.Turn("graph")
	}})
}
