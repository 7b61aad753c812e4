package scenes

import (
	"context"
	"maps"
	"reflect"
	"slices"
	"time"

	"searchlab/game/lab"
)

// saving is the state of the autosave.
type saving struct {
	job    *job[error]
	work   map[string]work // that the job is saving
	due    time.Duration   // when to save next; 0 if nothing has changed
	failed bool            // the user has been told
}

// large is the length of text from which a problem is parsed in the background.
const large = 50_000

// restore gives a new scene its saved work, or else its first problem. Undo reaches its earlier work.
func (a *app) restore(kind sceneKind) {
	s := a.scenes[kind.Name]
	saved, ok := a.settings.Work[kind.Name]
	h, earlier := s.History(), slices.DeleteFunc(slices.Clone(saved.Earlier), func(e lab.Spec) bool { return sameProblem(e, saved.Spec) })
	if len(saved.Text) > large {
		a.unopened[kind.Name], ok = saved, false
		if saved.Made {
			earlier = append(earlier, saved.Spec)
		}
	}
	if !ok || !a.reopen(s, saved) {
		a.report(h.reopen(false, func() error { return s.open(lab.Spec{Problem: kind.first}) }))
	}
	h.earlier = saved.Earlier
	for _, spec := range earlier {
		h.past = append(h.past, func() { a.load(spec, func() { a.reopen(s, work{Spec: spec, Made: true}) }) })
	}
	a.saved[kind.Name] = workOf(s)
}

func (a *app) openLargeWork(kind sceneKind) {
	s := a.scenes[kind.Name]
	if saved, ok := a.unopened[kind.Name]; ok {
		a.load(saved.Spec, func() {
			if h := s.History(); a.reopen(s, saved) && saved.Made {
				h.past = h.past[:max(len(h.past)-1, 0)]
			}
			a.saved[kind.Name] = workOf(s)
		})
		delete(a.unopened, kind.Name)
	}
}

// reopen reports whether it could.
func (a *app) reopen(s scene, w work) bool {
	err := s.History().reopen(w.Made, func() error {
		if s.open(w.Spec) == nil {
			return nil
		}
		// The settings may name an agent or a search that only another program has. The problem is the work.
		return s.open(lab.Spec{Problem: w.Problem, Text: w.Text, From: w.From, To: w.To})
	})
	if err != nil {
		a.complain("Your work was not restored", a.store.keepCopy(err))
	}
	return err == nil
}

func workOf(s scene) work { return work{lasting(s), s.History().made, s.History().earlier} }

// snapshot returns settings that share nothing with the app, with only the work that has changed here.
func (a *app) snapshot() settings {
	now := a.settings
	now.Work, now.BestScores, now.Passed = map[string]work{}, maps.Clone(now.BestScores), maps.Clone(now.Passed)
	for name, s := range a.scenes {
		if w := workOf(s); !reflect.DeepEqual(w, a.saved[name]) {
			now.Work[name] = w
		}
	}
	return now
}

// changed has the work saved within half a second.
func (a *app) changed() {
	if a.saving.due == 0 {
		a.saving.due = a.ui.Now + 500*time.Millisecond
	}
}

func (a *app) autosave(acted bool) {
	s := &a.saving
	if acted {
		a.changed()
	}
	if err, done := s.job.take(a.ui); done {
		a.noteSaved(err)
		if err != nil && !s.failed {
			a.complain("Your work is not being saved automatically", err)
		}
		s.failed = err != nil
	}
	if s.due != 0 && a.ui.Now >= s.due && s.job == nil && a.task == nil && a.store.path != "" {
		now, base := a.snapshot(), maps.Clone(a.saved)
		s.due, s.work, s.job = 0, now.Work, begin(func(context.Context) error { return a.store.write(now, base) })
	}
}

func (a *app) noteSaved(err error) {
	a.saving.job = nil
	if err == nil {
		maps.Copy(a.saved, a.saving.work)
	}
}
