package scenes

import (
	"context"
	"maps"
	"reflect"
	"time"

	"searchlab/game/lab"
)

// replacedWork ends the name under which a scene's last replaced drawing is kept, so that Undo finds it after a quit.
const replacedWork = ", replaced"

// restore gives a new scene its saved work, or else its first problem.
func (a *app) restore(kind sceneKind) {
	s := a.scenes[kind.Name]
	if older, ok := a.settings.Work[kind.Name+replacedWork]; ok {
		_ = s.open(older) // if it is damaged, there is only less to undo
	}
	saved, ok := a.settings.Work[kind.Name]
	if ok && s.open(saved) != nil {
		// The settings may name an agent or a search that only another program has. The problem is the work.
		if err := s.open(lab.Spec{Problem: saved.Problem, Text: saved.Text, From: saved.From, To: saved.To}); err != nil {
			ok = false
			a.complain("Your work was not restored", a.store.keepCopy(err))
		}
	}
	if !ok {
		a.report(s.open(lab.Spec{Problem: kind.first}))
	}
	a.untouched[kind.Name] = lasting(s)
}

// lasting returns a scene's Spec without its step, and without what only a flag
// or a demo can set: no control could ever clear that again.
func lasting(s scene) lab.Spec {
	spec := s.save()
	spec.Step, spec.MaxNodes, spec.Ghosts = 0, 0, nil
	switch s.(type) {
	case *arcadeScene:
		spec.Heuristic, spec.Repeats, spec.Course, spec.Seconds = "", "", "", 0
		if spec.Agent == lab.Replan || spec.Agent == lab.PlanOnce {
			spec.Depth = 0
		}
	case *connectFourScene:
		spec.Algo, spec.Course = "", ""
	}
	return spec
}

// snapshot returns settings that share nothing with the app, with only the work that has changed here.
func (a *app) snapshot() settings {
	now := a.settings
	now.Work, now.BestScores, now.Passed = map[string]lab.Spec{}, maps.Clone(now.BestScores), maps.Clone(now.Passed)
	for name, s := range a.scenes {
		spec := lasting(s)
		if restored, ok := a.untouched[name]; ok && reflect.DeepEqual(spec, restored) {
			continue
		}
		delete(a.untouched, name)
		now.Work[name] = spec
		if e, ok := s.(interface{ doc() *document }); ok && e.doc().replaced != nil {
			now.Work[name+replacedWork] = *e.doc().replaced
		}
	}
	return now
}

// changed has the work saved within half a second.
func (a *app) changed() {
	if a.store.due == 0 {
		a.store.due = a.ui.Now + 500*time.Millisecond
	}
}

func (a *app) autosave(acted bool) {
	s := &a.store
	if acted {
		a.changed()
	}
	if err, done := s.saving.take(a.ui); done {
		s.saving = nil
		if err != nil && !s.failed {
			a.complain("Your work is not being saved automatically", err)
		}
		s.failed = err != nil
	}
	if s.due != 0 && a.ui.Now >= s.due && s.saving == nil && a.task == nil && s.path != "" {
		now := a.snapshot()
		s.due, s.saving = 0, begin(func(context.Context) error { return s.write(now) })
	}
}
