package leveltab

import (
	"context"

	"searchlab/game/config"
	"searchlab/game/level"
	"searchlab/game/words"
	"searchlab/game/world"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
)

// A comingPuzzle is a day's puzzle while it is being chosen, which takes a moment.
type comingPuzzle struct {
	spec config.Spec
	job  *host.Job[level.Level]
}

func (s *levels) makePuzzle(spec config.Spec) *comingPuzzle {
	l := s.shell.Lab()
	job := host.Begin(func(ctx context.Context) level.Level {
		puzzle, _ := world.Daily(ctx, l, spec.Problem) // it fails only once nobody waits for it
		return puzzle
	})
	return &comingPuzzle{spec: spec, job: job}
}

// awaitPuzzle opens the day's puzzle once it is ready.
func (s *levels) awaitPuzzle(u *ui.UI) {
	if s.coming == nil {
		return
	}
	puzzle, ready := s.coming.job.Take(u)
	if !ready {
		return
	}

	spec := s.coming.spec
	s.coming = nil
	day, _ := world.DayOf(spec.Problem)
	info := words.Info{Name: spec.Problem, Title: "The puzzle of " + day.Format("2 January")}
	s.arrive(&visit{Stop: world.Stop{Info: info, Level: puzzle}, origin: fromTheCalendar}, spec)
}

func (s *levels) drawWait(u *ui.UI, screen canvas.Rect) {
	page := gamekit.Page(u, screen, "")
	back := s.backButton()
	header := page.CutTop(gamekit.ButtonHeight)
	gamekit.CutButton(u, &header, back)
	u.Paragraph(page, canvas.Centre, canvas.Font(canvas.HeadingText, u.Dim), "Searchlab is making the day's puzzle…")
}
