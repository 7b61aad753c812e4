// Package pythontab shows the checks of a user's Python, and the smallest case that each function fails.
package pythontab

import (
	"context"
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

// mostRaceNodes is enough to see a faulty search go round.
const mostRaceNodes = 200

type pythonTab struct {
	searchpanel.Searcher // their search beside ours
	history              *tab.History
	yours                tab.Yours

	kind     homework.Kind // of the file; the zero Kind offers nothing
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
		Help:        help(),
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
	u := s.Shell.UI()
	if now := s.Shell.Yours(); now.Version != s.yours.Version || now.Path != s.yours.Path {
		s.startOn(now)
	}
	if check, ready := s.checking.Take(u); ready {
		s.checking = nil
		s.add(check)
	}
	if s.checking == nil && len(s.checks) < len(s.tasks) {
		s.begin(s.tasks[len(s.checks)])
	}

	if s.duel != nil {
		s.duel.update(u)
	} else {
		s.Searcher.Update()
	}
}

// startOn drops every check, for a file that has been opened, saved again or closed.
func (s *pythonTab) startOn(yours tab.Yours) {
	s.Close()
	if yours.Path != s.yours.Path {
		s.chosen = 0
		s.picked = false
	}

	s.yours = yours
	s.kind = homework.Kind{}
	s.tasks = nil
	s.checks = nil
	s.checking = nil
	if file := yours.File; file != nil && yours.Err == nil {
		if kind, known := homework.KindOf(file.Name(), file.Contents); known {
			s.kind = kind
			s.tasks = kind.Tasks(file.Contents)
		}
	}
	s.choose(s.chosen)
}

// begin makes a check in the background.
func (s *pythonTab) begin(task homework.Task) {
	file := s.yours.File
	report := func(done float64) { s.progress.Store(int32(100 * done)) }
	report(0)
	s.checking = host.Begin(func(ctx context.Context) homework.Check {
		return task.Run(ctx, file, homework.Options{}, report)
	})
}

// add takes a check that is done, and shows it if it is the one to see.
func (s *pythonTab) add(check homework.Check) {
	i := len(s.checks)
	s.checks = append(s.checks, check)

	isFirstFault := check.Faulty() && !s.check().Faulty()
	deservesALook := i == 0 || isFirstFault
	if i == s.chosen || (deservesALook && !s.picked) {
		s.choose(i)
	}
}

// check returns the chosen one, which has no verdict until it is done.
func (s *pythonTab) check() homework.Check {
	if s.chosen < len(s.checks) {
		return s.checks[s.chosen]
	}
	return homework.Check{}
}

// choose shows a check, and runs its race if it has one.
func (s *pythonTab) choose(i int) {
	s.chosen = i
	s.Traces = nil
	s.Transport.PauseAt(0)

	if race, isRace := s.check().Exhibit.(homework.Race); isRace {
		s.Spec = race.Spec()
		s.Spec.MaxNodes = mostRaceNodes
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

func (s *pythonTab) show(spec config.Spec) { s.Shell.Report(s.Shell.Show(spec)) }

// Actions are Close, and then whatever the kind of homework offers.
func (s *pythonTab) Actions() []ui.Item {
	items := []ui.Item{{Label: "Close", Tip: "Stop running this file.", Do: func() {
		s.Shell.CloseYours()
		s.Shell.Turn("graph")
	}}}
	if s.yours.Path == "" {
		return append(items, ui.Item{Label: "Open…", Do: s.Shell.AskOpen})
	}

	if check := s.check(); s.kind.Offers != nil && check.Verdict != "" {
		for _, offer := range s.kind.Offers(check) {
			items = append(items, ui.Item{Label: offer.Label, Tip: offer.Tip, Do: func() { s.show(offer.Spec) }})
		}
	}
	if s.kind.Opponent != nil {
		items = append(items, s.duelButton(0, "X"), s.duelButton(1, "O"))
	}
	return items
}

func (s *pythonTab) duelButton(side int, mark string) ui.Item {
	return ui.Item{Label: "Play it as " + mark, On: s.duel != nil && s.duel.you == side, Do: func() {
		s.endDuel()
		s.duel = newDuel(s.kind.Opponent(s.yours.File), side)
	}}
}
