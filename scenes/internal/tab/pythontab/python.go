// Package pythontab shows the checks of a user's Python, and the smallest case that each function fails.
package pythontab

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/homework"
	"searchlab/game/homework/grader"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/pseudocode"
	"searchlab/scenes/internal/searchpanel"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/faultview"
)

// mostSampleNodes is far more than a right search needs on a sample.
const mostSampleNodes = 200

// A pythonTab makes the checks of one file in turn, in the background, and shows the one that is chosen.
type pythonTab struct {
	shell   tab.Shell
	history *tab.History
	yours   tab.Yours

	kind     homework.Kind // of the file; the zero Kind offers nothing
	tasks    []homework.Task
	checks   []homework.Check // of the tasks that are done
	checking *host.Job[homework.Check]
	percent  *atomic.Int32 // of the check that is being made
	chosen   int           // an index of tasks
	picked   string        // the Name of the task that the user has chosen; until then, the first fault is shown

	picture faultview.Picture    // of the chosen check
	walk    transport.Transport  // along its walkthrough
	sample  searchpanel.Searcher // runs a search that has no walkthrough
	duel    *duel                // nil unless the user is playing against their code
	code    codePanel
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
	}
}

func newTab(shell tab.Shell) tab.Tab {
	s := &pythonTab{shell: shell, percent: new(atomic.Int32)}
	s.sample.Init(shell, search.KeepDropped, 0, tab.Nothing)
	lastStep := func() int { return max(len(s.check().Walkthrough.Steps)-1, 0) }
	s.walk = transport.New(transport.Recorded(lastStep), "step", 0)
	s.history = tab.NewHistory(s, func() func() { return func() {} })
	return s
}

// Open runs nothing, whatever a Spec says. Only the shell loads a file, when a person asks.
func (s *pythonTab) Open(config.Spec) error { return nil }
func (s *pythonTab) Save() config.Spec      { return config.Spec{} }
func (s *pythonTab) History() *tab.History  { return s.history }
func (s *pythonTab) Status() tab.Status     { return tab.Status{StageOnly: true} }

// The tab lays out its own stage, so it leaves these parts of the frame empty.
func (s *pythonTab) Tools() (left, right []ui.Item) { return nil, nil }
func (s *pythonTab) Choices() []ui.Item             { return nil }
func (s *pythonTab) Code() pseudocode.Listing       { return pseudocode.Listing{} }
func (s *pythonTab) Panel(*ui.Column)               {}
func (s *pythonTab) Actions() []ui.Item             { return nil }

// Caption is the sentence under a slide.
func (s *pythonTab) Caption() tab.Caption {
	sh := s.sheet()
	return tab.Caption{Sentence: cmp.Or(sh.step.Says, sh.headline)}
}

// Film holds the picture and the headline. It has none of the code, since a picture is for sharing.
func (s *pythonTab) Film(canvas.Theme) canvas.Film {
	sh := s.sheet()
	return canvas.Film{
		Aspect:  1.3,
		Steps:   s.Controls().Length(),
		Stage:   sh.picture.DrawWhole,
		Caption: func(int) string { return sh.headline },
	}
}

func (s *pythonTab) Close() {
	s.checking.Abandon()
	s.endDuel()
	s.sample.Close()
}

func (s *pythonTab) Controls() *transport.Transport {
	switch {
	case s.duel != nil:
		return &s.duel.transport
	case len(s.sample.Traces) > 0:
		return &s.sample.Transport
	}
	return &s.walk
}

func (s *pythonTab) Update() {
	u := s.shell.UI()
	if now := s.shell.Yours(); now.Version != s.yours.Version {
		s.startOn(now)
	}
	if check, ready := s.checking.Take(u); ready {
		s.checking = nil
		s.add(check)
	}
	if s.checking == nil && !s.yours.Loading && len(s.checks) < len(s.tasks) {
		s.begin(s.tasks[len(s.checks)])
	}

	s.code.readKeys(u)
	switch {
	case s.duel != nil:
		s.duel.update(u)
	case len(s.sample.Traces) > 0:
		s.sample.Update()
	default:
		s.walk.Update(u)
	}
}

// startOn drops every check, for a file that has been opened, saved again or closed.
func (s *pythonTab) startOn(yours tab.Yours) {
	s.Close()
	if yours.Name != s.yours.Name {
		s.picked = ""
	}

	s.yours = yours
	s.kind = homework.Kind{}
	s.tasks = nil
	s.checks = nil
	s.checking = nil
	if file := yours.File; file != nil && yours.Err == nil {
		if kind, known := grader.KindOf(file.Name(), file.Contents); known {
			s.kind = kind
			s.tasks = kind.Tasks(file.Contents)
		}
	}
	s.keepChoice()
	s.choose(s.chosen)
}

// keepChoice stays on the check that the user picked, if the new version of the file has it too.
func (s *pythonTab) keepChoice() {
	if s.tasks == nil { // it may be back in the next version
		return
	}
	s.chosen = slices.IndexFunc(s.tasks, func(task homework.Task) bool { return task.Name == s.picked })
	if s.chosen < 0 {
		s.chosen = 0
		s.picked = ""
	}
}

// begin makes a check in the background.
func (s *pythonTab) begin(task homework.Task) {
	file := s.yours.File
	percent := new(atomic.Int32) // a check that has been abandoned may still write to the last one
	s.percent = percent
	report := func(done float64) { percent.Store(int32(100 * done)) }
	s.checking = host.Begin(func(ctx context.Context) homework.Check {
		return task.Run(ctx, file, homework.Options{}, report)
	})
}

func (s *pythonTab) progressOfCheck() float64 { return float64(s.percent.Load()) / 100 }

// add takes a check that is done, and shows it if it is the one to see.
func (s *pythonTab) add(check homework.Check) {
	i := len(s.checks)
	s.checks = append(s.checks, check)

	wanted := s.chosen
	if s.picked == "" && s.duel == nil {
		wanted = s.mostTelling()
	}
	if wanted != s.chosen || wanted == i {
		s.choose(wanted)
	}
}

// mostTelling returns the check to show unasked: the first fault or refusal, or else one that has more to say
// than that its function is missing. That may be the one that is being made.
func (s *pythonTab) mostTelling() int {
	isUntested := func(c homework.Check) bool { return c.Verdict == homework.Untested }
	isRight := func(c homework.Check) bool { return c.Verdict == homework.Right }
	isRefused := homework.Check.RefusedByCS188
	for _, tells := range []func(homework.Check) bool{homework.Check.Faulty, isRefused, isUntested, isRight} {
		if i := slices.IndexFunc(s.checks, tells); i >= 0 {
			return i
		}
	}

	if len(s.checks) < len(s.tasks) {
		return len(s.checks)
	}
	return 0
}

// check returns the chosen one, which has no verdict until it is done.
func (s *pythonTab) check() homework.Check {
	if s.chosen < len(s.checks) {
		return s.checks[s.chosen]
	}
	return homework.Check{}
}

// choose shows a check, at the first step where its run can no longer be right.
func (s *pythonTab) choose(i int) {
	s.chosen = i
	check := s.check()
	s.picture = faultview.OfCheck(check)
	s.walk.PauseAt(check.Walkthrough.FirstWrong)
	s.code = codePanel{}

	s.sample.Traces = nil
	s.sample.Transport.PauseAt(0)
	s.runSample(check)
}

// runSample shows their search at work, if the kind of homework has a sample for a check.
func (s *pythonTab) runSample(check homework.Check) {
	if s.kind.Sample == nil {
		return
	}
	spec, exists := s.kind.Sample(check)
	if !exists {
		return
	}

	spec.MaxNodes = mostSampleNodes
	if p, err := s.shell.Lab().Open(spec); err == nil {
		s.sample.Spec = spec
		s.sample.Search(p, "")
		s.sample.Transport.Seek(transport.ToTheEnd)
	}
}

func (s *pythonTab) endDuel() {
	if s.duel != nil {
		s.duel.thinking.Abandon()
		s.duel = nil
	}
}

func (s *pythonTab) show(spec config.Spec) { s.shell.Report(s.shell.Show(spec)) }
