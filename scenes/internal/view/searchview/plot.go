package searchview

import (
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
)

// seriesColor tells the searches of a race apart.
func seriesColor(t *canvas.Theme, i int) canvas.Color {
	colors := [...]canvas.Color{t.Frontier, t.Explored, t.Goal, t.Pruned}
	return colors[i%len(colors)]
}

// Plot draws the size of each search's frontier against its steps, as far as one step.
func Plot(c *canvas.Canvas, r canvas.Rect, traces []*Trace, step int) {
	const mostSegments, padX, padY, noteHeight = 60, 10, 6, 16
	c.Fill(r, canvas.ButtonCorner, c.Background)
	r = r.Inset(padX, padY)
	top := r.CutTop(noteHeight)
	foot := r.CutBottom(noteHeight)

	peak := 0
	for _, t := range traces {
		peak = max(peak, t.At(step).PeakFrontier)
	}
	note := canvas.Font(canvas.TinyText, c.Dim)
	c.Write(top, canvas.Left, note, "peak "+words.Count(peak))
	c.Write(top, canvas.Right, note, "step "+words.Count(step))
	c.Segment(canvas.Pt(r.X, r.Bottom()), canvas.Pt(r.Right(), r.Bottom()), 1, c.Line)

	for i, t := range traces {
		pointAt := func(s int) canvas.Point {
			x := r.X + r.W*float64(s)/float64(max(step, 1))
			y := r.Bottom() - r.H*float64(t.At(s).Frontier)/float64(peak)
			return canvas.Pt(x, y)
		}
		color := seriesColor(&c.Theme, i)
		last := min(step, t.Steps())
		segments := canvas.Clamp(last, 1, mostSegments)
		for k := range segments {
			c.Segment(pointAt(last*k/segments), pointAt(last*(k+1)/segments), 2, color)
		}

		if len(traces) > 1 {
			style := canvas.Font(canvas.TinyText, color).In(canvas.Bold)
			foot.CutLeft(c.Write(foot, canvas.Left, style, t.Algorithm.Title) + canvas.Gap)
		}
	}
}
