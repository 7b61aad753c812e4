package shell

import (
	"context"
	"maps"
	"reflect"
	"slices"
	"time"

	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
)

// saving is the state of the autosave.
type saving struct {
	job       *host.Job[host.Outcome]
	work      map[string]host.Work // that is being saved
	due       time.Duration        // when to save next; 0 if nothing has changed
	unsettled bool                 // the scene has not been still since the user last acted

	failed    bool     // the user has been told
	shortened []string // the tabs whose lost undo history they have been told of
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

	if outcome, done := s.job.Take(a.ui); done {
		a.noteSaved(outcome)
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
	a.saving.job = host.Begin(func(context.Context) host.Outcome { return a.store.Write(now, base) })
}

// saveNow is for a window that is closing, or a page that is hidden and may never be shown again.
func (a *App) saveNow() {
	if a.saving.job != nil {
		a.noteSaved(a.saving.job.Await())
	}
	if a.ui.Now > 0 { // a launch that never showed anything has changed nothing
		now := a.snapshot()
		a.saving.work = now.Work
		a.noteSaved(a.store.Write(now, a.saved))
	}
}

// noteSaved ends a save, and tells the user of whatever it has left out, but not again and again.
func (a *App) noteSaved(outcome host.Outcome) {
	s := &a.saving
	s.job = nil
	if outcome.Err == nil {
		maps.Copy(a.saved, s.work)
	}

	for _, name := range outcome.Shortened {
		if !slices.Contains(s.shortened, name) {
			s.shortened = append(s.shortened, name)
			a.warnOfLostHistory(name)
		}
	}
	if outcome.Err != nil && !s.failed {
		a.complain("Your work is not being saved automatically", outcome.Err)
	}
	s.failed = outcome.Err != nil
}

func (a *App) warnOfLostHistory(name string) {
	if kind, err := a.kind(name); err == nil {
		name = kind.Title
	}
	a.tell("The browser's store is full", "There is no room for the oldest problems that you made in “"+name+"”. "+
		"Undo can bring them back there until you close this page. If you need one, save it as a file.")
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
