package cli

import (
	"errors"
	"fmt"

	"searchlab/game/textfile"
	"searchlab/scenes/internal/canvas"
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
	defer meter.clear()
	kind, _ := canvas.PictureKind(s.picture)
	data, err := f.Export(kind, theme, f.Steps, func(done float64) bool {
		return meter.tick(func() string { return fmt.Sprintf("drawing: %.0f%%", 100*done) })
	})
	if err := errors.Join(err, s.ctx.Err()); err != nil {
		return err
	}
	return textfile.Write(s.picture, data)
}
