package tab

import (
	"context"

	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/transport"
)

// HasFigures reports whether a tab shows a graph, a maze or a game tree, which Figure can draw.
func HasFigures(t Tab) bool { return t.Film(canvas.Print()).Figures != nil }

// Figure returns a figure of a tab's problem, whose Export makes a file of it. It may have to finish
// the search first, so call it where a Format's Write is called, while the tab is paused.
func Figure(ctx context.Context, t Tab, kind canvas.FigureKind) (canvas.Figure, error) {
	if kind != canvas.QuestionFigure {
		WorkOutEveryStep(ctx, t)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return t.Film(canvas.Print()).Figure(kind)
}

// WorkOutEveryStep extends a tab's timeline to its end, or until ctx ends.
func WorkOutEveryStep(ctx context.Context, t Tab) {
	timeline := t.Controls()
	if finisher, ok := t.(Finisher); ok {
		finisher.Finish(ctx)
	}
	for !timeline.Complete() && ctx.Err() == nil {
		if !timeline.Extend(transport.Rushing) {
			return
		}
	}
}
