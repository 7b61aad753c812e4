package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"searchlab/game/match"
	"searchlab/game/run"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/gameview"
	"searchlab/scenes/internal/view/searchview"
)

// pictureFlags adds the flags of a command that can draw what it did.
func (s *session) pictureFlags(cmd *cobra.Command) {
	cmd.Flags().StringVarP(&s.picture, "output", "o", "",
		"save a picture as a .png, .svg, .pdf or animated .gif file")
	choiceFlag(cmd, &s.theme, "theme", "draw the picture in this theme: %s (default dark, or print for a figure)",
		words.Names(themes()))
}

// figureFlag adds the flag of a command whose picture can be a figure for an exam.
func (s *session) figureFlag(cmd *cobra.Command) {
	choiceFlag(cmd, &s.figure, "figure", "save only this figure for an exam: %s", figureNames())
}

func figureNames() (names []string) {
	for _, kind := range canvas.FigureKinds() {
		names = append(names, string(kind))
	}
	return names
}

type namedTheme struct {
	words.Info
	theme canvas.Theme
}

func themes() []namedTheme {
	return []namedTheme{
		{words.Info{Name: "dark"}, canvas.Dark()},
		{words.Info{Name: "light"}, canvas.Light()},
		{words.Info{Name: "print"}, canvas.Print()},
	}
}

func (s *session) pictureTheme() (canvas.Theme, error) {
	usual := "dark"
	if s.figure != "" {
		usual = "print"
	}
	found, err := words.Find(themes(), "theme", cmp.Or(s.theme, usual))
	return found.theme, err
}

// checkPictureFlags refuses a picture that cannot be made, before any long work.
func (s *session) checkPictureFlags(cmd *cobra.Command) error {
	if _, err := s.pictureTheme(); err != nil {
		return err
	}
	s.figure = strings.ToLower(s.figure)
	if s.figure != "" && !slices.Contains(figureNames(), s.figure) {
		return fmt.Errorf("there is no figure %q: choose from %s", s.figure, strings.Join(figureNames(), ", "))
	}

	if s.picture == "" {
		return nil
	}
	if err := spareInputs(s.picture, s.namedFiles(cmd)...); err != nil {
		return err
	}
	format, err := canvas.PictureFormatOf(s.picture)
	if format.EveryStep && s.figure != "" {
		return fmt.Errorf("%s: a figure does not move, so its name must end in .png, .svg or .pdf", s.picture)
	}
	return err
}

// draw saves a picture of a film's end, a GIF of all of it, or a figure, if -o asks for one.
func (s *session) draw(film func(canvas.Theme) canvas.Film) error {
	if s.picture == "" {
		return nil
	}
	theme, _ := s.pictureTheme() // checkPictureFlags has seen to both
	format, _ := canvas.PictureFormatOf(s.picture)

	data, err := s.export(film(theme), format, theme)
	if err := cmp.Or(s.ctx.Err(), err); err != nil {
		return err
	}
	return textfile.Write(s.picture, data)
}

func (s *session) export(f canvas.Film, format canvas.PictureFormat, theme canvas.Theme) ([]byte, error) {
	if s.figure != "" {
		figure, err := f.Figure(canvas.FigureKind(s.figure))
		if err != nil {
			return nil, err
		}
		return figure.Export(format, theme)
	}

	meter := s.meter()
	defer meter.Clear()
	return f.Export(s.ctx, format, theme, f.Steps, func(done float64) {
		meter.Tick(func() string { return fmt.Sprintf("drawing: %.0f%%", 100*done) })
	})
}

// drawGameTree draws the search of a written tree, if -o asks for that.
func (s *session) drawGameTree(position string) error {
	if s.picture == "" {
		return nil
	}
	root, err := readTree(position)
	if err != nil {
		return err
	}
	story, _, err := match.SearchTree(root, s.spec)
	if err != nil {
		return err
	}
	return s.draw(func(t canvas.Theme) canvas.Film { return gameview.WrittenTreeFilm(t, story) })
}

// film shows a puzzle's solution, or else the searches side by side.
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
