package searchview

import (
	"searchlab/ai/search"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/mazeview"
)

// TraceFilm films one search, or a race of several, as far as it has run.
func TraceFilm(theme canvas.Theme, traces []*Trace) canvas.Film {
	steps := 0
	for _, t := range traces {
		steps = max(steps, t.Steps())
	}
	return canvas.Film{
		Steps:   steps,
		Aspect:  filmAspect(traces),
		Legend:  filmKeys(theme, traces),
		Stage:   func(c *canvas.Canvas, r canvas.Rect, step int) { drawTraces(c, r, traces, step) },
		Caption: func(step int) string { return TraceCaption(traces, step) },
		Figures: figuresOf(traces),
	}
}

// filmAspect returns the width over the height of a stage that suits some searches.
func filmAspect(traces []*Trace) float64 {
	const usual, sideBySide, twoRows = 1.9, 1.7, 0.85
	maze := traces[0].Problem.Maze
	aspect := usual
	if maze != nil {
		aspect = mazeview.Aspect(maze)
	}

	switch {
	case len(traces) > 2:
		return aspect * twoRows
	case len(traces) == 2 && maze != nil && aspect < 2:
		return aspect * sideBySide
	}
	return aspect
}

// drawTraces draws searches of any kind of problem, whole and with nothing lit.
func drawTraces(c *canvas.Canvas, r canvas.Rect, traces []*Trace, step int) {
	switch p := traces[0].Problem; {
	case p.Maze != nil:
		MazeTraces(c, r, traces, canvas.Camera{}, step)
	case p.Puzzle != nil:
		PuzzleTraces(c, r, traces, step)
	case len(traces) == 1:
		left, right := GraphAndTree(c, r, p, "both")
		GraphTraces(c, left, traces, Extent(p.Drawn()), canvas.Camera{}, step, search.None)
		traces[0].DrawTree(c, right, nil, step)
	default:
		GraphTraces(c, r, traces, Extent(p.Drawn()), canvas.Camera{}, step, search.None)
	}
}
