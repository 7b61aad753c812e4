package searchpanel

import (
	"context"

	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// An auditor tests the heuristic in the background, again after each change.
type auditor struct {
	job    *host.Job[run.Audit]
	result *run.Audit

	admissibilityOnly bool // it says nothing of consistency
}

func (a *auditor) reset() {
	a.job.Abandon()
	a.job, a.result = nil, nil
}

func (a *auditor) toggle(on *bool) ui.Item {
	return tab.Toggle("Audit h", "Compare the heuristic with the true cost from every state.", on, a.reset)
}

// update begins an audit if one is wanted, and takes its result when that is ready.
func (a *auditor) update(s *Searcher) {
	// A lesson has its reader type a heuristic before it teaches consistency.
	a.admissibilityOnly = s.inLesson && s.Typing.Open && !s.Shell.Presenting()

	wanted := s.Spec.Audit && s.Informed() && len(s.Traces) > 0
	begun := a.job != nil || a.result != nil
	if wanted && !begun {
		l, p := s.Shell.Lab(), s.Traces[0].Problem
		spec := s.Spec
		spec.MaxNodes = 0
		a.job = host.Begin(func(ctx context.Context) run.Audit {
			audit, err := l.Audit(ctx, p, spec, nil)
			audit.Err = err
			return audit
		})
	}

	if audit, ready := a.job.Take(s.Shell.UI()); ready {
		a.job, a.result = nil, &audit
	}
}

func (a *auditor) panel(c *ui.Column) {
	switch {
	case a.job != nil:
		c.Remark("Auditing…")
	case a.result == nil:
	case a.result.Err != nil:
		c.Prose(canvas.Font(canvas.BodyText, c.Pruned), words.Sentence(a.result.Err.Error())+".")
	default:
		findings := a.result.Findings()
		a.writeFinding(c, findings[0], a.result.Inadmissible())
		if !a.admissibilityOnly {
			a.writeFinding(c, findings[1], a.result.Violation != nil)
		}
	}
}

func (a *auditor) writeFinding(c *ui.Column, finding string, isFlaw bool) {
	color := c.Dim
	if isFlaw {
		color = c.Pruned
	} else if a.result.Complete {
		color = c.Goal
	}
	c.Prose(canvas.Font(canvas.LabelText, color), finding)
}

// Mark shows the audit's faults on a stage, given the radius of a place and where each one is drawn.
func (a *auditor) Mark(u *ui.UI, area canvas.Rect, radius float64, where func(int) (canvas.Point, bool)) {
	if a.result == nil {
		return
	}
	shown := *a.result
	if a.admissibilityOnly {
		shown.Violation = nil
	}

	defer u.Clip(area)()
	searchview.Flaws(u.Canvas, shown, radius, where)
}
