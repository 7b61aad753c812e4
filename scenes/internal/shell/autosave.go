package shell

import (
	"context"
	"maps"
	"reflect"
	"slices"
	"time"

	"searchlab/game/config"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
)

// saving is the state of the autosave.
type saving struct {
	job       *host.Job[error]
	work      map[string]host.Work // that the job is saving
	due       time.Duration        // when to save next; 0 if nothing has changed
	unsettled bool                 // the scene has not been still since the user last acted
	failed    bool                 // the user has been told
}

// large is the length of text from which a problem is parsed in the background.
const large = 50_000

// restore gives a new tab its saved work, or else its first problem. Undo reaches its earlier work.
func (a *App) restore(kind tab.Kind) {
	s := a.tabs[kind.Name]
	saved, ok := a.settings.Work[kind.Name]
	h, earlier := s.History(), slices.DeleteFunc(slices.Clone(saved.Earlier), func(e config.Spec) bool { return host.SameProblem(e, saved.Spec) })
	if len(saved.Text) > large {
		a.unopened[kind.Name], ok = saved, false
		if saved.Made {
			earlier = append(earlier, saved.Spec)
		}
	}
	if !ok || !a.reopen(s, saved) {
		a.Report(h.Reopen(false, func() error { return s.Open(config.Spec{Source: config.Source{Problem: kind.First}}) }))
	}
	h.Earlier = saved.Earlier
	for _, spec := range earlier {
		restore := func() { a.load(spec, func() { a.reopen(s, host.Work{Spec: spec, Made: true}) }) }
		h.Past = append(h.Past, tab.Step{Restore: restore, Replaced: true})
	}
	a.saved[kind.Name] = workOf(s)
}

func (a *App) openLargeWork(kind tab.Kind) {
	s := a.tabs[kind.Name]
	if saved, ok := a.unopened[kind.Name]; ok {
		a.load(saved.Spec, func() {
			if h := s.History(); a.reopen(s, saved) && saved.Made {
				h.Past = h.Past[:max(len(h.Past)-1, 0)]
			}
			a.saved[kind.Name] = workOf(s)
		})
		delete(a.unopened, kind.Name)
	}
}

// reopen reports whether it could.
func (a *App) reopen(s tab.Scene, w host.Work) bool {
	err := s.History().Reopen(w.Made, func() error {
		if s.Open(w.Spec) == nil {
			return nil
		}
		// The settings may name an agent or a search that only another program has. The problem is the work.
		return s.Open(config.Spec{Source: config.Source{Problem: w.Problem, Text: w.Text, From: w.From, To: w.To}})
	})
	if err != nil {
		a.complain("Your work was not restored", a.store.KeepCopy(err))
		return false
	}
	s.History().Loan = w.Loan
	return true
}

func workOf(s tab.Scene) host.Work {
	h := s.History()
	return host.Work{Spec: tab.ForNextLaunch(s), Made: h.Made, Loan: h.Loan, Earlier: h.Earlier}
}

// snapshot returns settings that share nothing with the app, with only the work that has changed here.
func (a *App) snapshot() host.Settings {
	now := a.settings.WithoutWork()
	for name, s := range a.tabs {
		if w := workOf(s); !reflect.DeepEqual(w, a.saved[name]) && (w.Text != "" || !isYours(w.Problem)) { // which could not be opened again
			now.Work[name] = w
		}
	}
	return now
}

// Changed has the work saved within half a second.
func (a *App) Changed() {
	if a.saving.due == 0 {
		a.saving.due = a.ui.Now + 500*time.Millisecond
	}
}

// autosave saves soon after the user has acted, and again when whatever that set moving has come to rest.
func (a *App) autosave(acted, moving bool) {
	s := &a.saving
	if acted || (s.unsettled && !moving) {
		a.Changed()
	}
	s.unsettled = acted || (s.unsettled && moving)

	if err, done := s.job.Take(a.ui); done {
		a.noteSaved(err)
		if err != nil && !s.failed {
			a.complain("Your work is not being saved automatically", err)
		}
		s.failed = err != nil
	}
	if s.due != 0 && a.ui.Now >= s.due && s.job == nil && a.task == nil && a.store.Path != "" {
		now, base := a.snapshot(), maps.Clone(a.saved)
		s.due, s.work, s.job = 0, now.Work, host.Begin(func(context.Context) error { return a.store.Write(now, base) })
	}
}

// saveNow is for a window that is closing, so there is nowhere to report a failure.
func (a *App) saveNow() {
	if a.saving.job != nil {
		a.noteSaved(a.saving.job.Await())
	}
	if a.ui.Now > 0 { // a launch that never showed anything has changed nothing
		_ = a.store.Write(a.snapshot(), a.saved)
	}
}

func (a *App) noteSaved(err error) {
	a.saving.job = nil
	if err == nil {
		maps.Copy(a.saved, a.saving.work)
	}
}
