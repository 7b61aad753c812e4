package cli

import (
	"cmp"
	"fmt"

	"searchlab/game/run"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/searchview"
)

// draw saves a picture of a film's end, or a GIF of all of it, if -o asks for one.
func (s *session) draw(film func(canvas.Theme) canvas.Film) error {
	if s.picture == "" {
		return nil
	}
	theme := canvas.Dark()
	if s.theme == "light" {
		theme = canvas.Light()
	}
	f, meter := film(theme), s.meter()
	defer meter.Clear()
	format, _ := canvas.PictureFormatOf(s.picture)
	data, err := f.Export(s.ctx, format, theme, f.Steps, func(done float64) {
		meter.Tick(func() string { return fmt.Sprintf("drawing: %.0f%%", 100*done) })
	})
	if err := cmp.Or(s.ctx.Err(), err); err != nil {
		return err
	}
	return textfile.Write(s.picture, data)
}

func film(t canvas.Theme, runs []*run.Run) canvas.Film {
	if r := runs[0]; r.Tiles != nil && len(runs) == 1 {
		return searchview.SolutionFilm(*r.Problem.Puzzle, r.Positions(), r.Ending())
	}
	var traces []*searchview.Trace
	for _, r := range runs {
		traces = append(traces, &searchview.Trace{Run: r})
	}
	return searchview.TraceFilm(t, traces)
}
