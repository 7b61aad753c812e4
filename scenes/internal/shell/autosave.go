package shell

import (
	"context"
	"maps"
	"reflect"
	"time"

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

	isDue := s.due != 0 && a.ui.Now >= s.due
	idle := s.job == nil && a.task == nil
	if isDue && idle && a.store.Path != "" {
		a.beginSave()
	}
}

func (a *App) beginSave() {
	now, base := a.snapshot(), maps.Clone(a.saved)
	a.saving.due = 0
	a.saving.work = now.Work
	a.saving.job = host.Begin(func(context.Context) error { return a.store.Write(now, base) })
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

// snapshot returns settings that share nothing with the app, with only the work that has changed here.
func (a *App) snapshot() host.Settings {
	now := a.settings.WithoutWork()
	for name, s := range a.scenes {
		work := workOf(s)
		needsPython := work.Text == "" && isYours(work.Problem) // the next launch could not open it
		if !needsPython && !reflect.DeepEqual(work, a.saved[name]) {
			now.Work[name] = work
		}
	}
	return now
}

func workOf(s tab.Scene) host.Work {
	h := s.History()
	return host.Work{Spec: tab.ForNextLaunch(s), Made: h.Made, Loan: h.Loan, Earlier: h.Earlier}
}
