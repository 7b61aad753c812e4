package shell

import (
	"slices"

	"searchlab/game/config"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
)

// restore gives a new scene its saved work, or else its first problem. Undo reaches its earlier work.
func (a *App) restore(kind tab.Kind) {
	s := a.scenes[kind.Name]
	h := s.History()
	saved, hasWork := a.settings.Work[kind.Name]
	earlier := slices.DeleteFunc(slices.Clone(saved.Earlier), func(spec config.Spec) bool {
		return host.SameProblem(spec, saved.Spec)
	})

	restored := false
	if isLarge(saved.Spec) {
		a.unopened[kind.Name] = saved
		if saved.Made { // Undo must reach it, even if it is never opened
			earlier = append(earlier, saved.Spec)
		}
	} else if hasWork {
		restored = a.reopen(s, saved)
	}
	if !restored {
		first := config.Spec{Source: config.Source{Problem: kind.First}}
		a.Report(h.Reopen(false, func() error { return s.Open(first) }))
	}

	h.Earlier = saved.Earlier
	for _, spec := range earlier {
		restore := func() { a.load(spec, func() { a.reopen(s, host.Work{Spec: spec, Made: true}) }) }
		h.Past = append(h.Past, tab.Step{Restore: restore, Replaced: true})
	}
	a.saved[kind.Name] = workOf(s)
}

// openLargeWork opens the work that restore has put off, if there is any.
func (a *App) openLargeWork(kind tab.Kind) {
	saved, waiting := a.unopened[kind.Name]
	if !waiting {
		return
	}

	s := a.scenes[kind.Name]
	a.load(saved.Spec, func() {
		if h := s.History(); a.reopen(s, saved) && saved.Made { // Undo no longer has to reach it
			h.Past = h.Past[:max(len(h.Past)-1, 0)]
		}
		a.saved[kind.Name] = workOf(s)
	})
	delete(a.unopened, kind.Name)
}

// reopen opens saved work, and reports whether it could.
func (a *App) reopen(s tab.Scene, work host.Work) bool {
	err := s.History().Reopen(work.Made, func() error {
		if s.Open(work.Spec) == nil {
			return nil
		}
		// The settings may name an agent or a search that only another program has. The problem is the work.
		problem := config.Source{Problem: work.Problem, Text: work.Text, From: work.From, To: work.To}
		return s.Open(config.Spec{Source: problem})
	})
	if err != nil {
		a.complain("Your work was not restored", a.store.KeepCopy(err))
		return false
	}

	s.History().Loan = work.Loan
	return true
}
