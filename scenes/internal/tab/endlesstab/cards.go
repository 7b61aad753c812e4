package endlesstab

import (
	"fmt"

	"searchlab/game/endless"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/castview"
	"searchlab/scenes/internal/view/mazeview"
)

const (
	cardWidth  = 420.0
	lineHeight = 28.0
)

// A banner is a few words that lie on the board while nothing moves.
type banner struct {
	search       string // whose face it shows; "" is the player's
	title, about string
	prompt       string
}

func (s *screen) drawBanner(b mazeview.Board) {
	const width, height, portrait = 440.0, 88.0, 56.0
	u := s.u
	text, shown := s.banner()
	if !shown {
		return
	}

	// It lies along the bottom of the maze, or along the top if the player is down there.
	maze := canvas.Rc(b.Origin.X, b.Origin.Y, b.Size*float64(b.W), b.Size*float64(b.H)).Inset(0, b.Size/3)
	strip := maze.CutBottom(height)
	if s.place(b, s.game.Player.Walker).Y > strip.Y-b.Size {
		strip = maze.CutTop(height)
	}
	r := strip.Centre().Around(min(width, b.Area.W-canvas.Margin), height)
	u.Fill(r, gamekit.CardCorner, u.Panel)
	u.Outline(r, gamekit.CardCorner, 1.5, u.Line)

	r = r.Inset(canvas.Gap, canvas.Gap)
	castview.Draw(u.Canvas, r.CutLeft(portrait).Centre(), portrait/3, text.search, castview.Pose{})
	lines := gamekit.Rows(r.Inset(canvas.TightGap, 0), 3, 0)
	u.Squeeze(lines[0], canvas.Left, canvas.Font(canvas.HeadingText, u.Text).In(canvas.Bold), text.title)
	u.Squeeze(lines[1], canvas.Left, canvas.Font(canvas.BodyText, u.Text), text.about)
	u.Squeeze(lines[2], canvas.Left, canvas.Font(canvas.BodyText, u.Accent).In(canvas.Bold), text.prompt)
}

func (s *screen) banner() (text banner, shown bool) {
	game := s.game
	switch game.Phase {
	case endless.Ready:
		return s.readyBanner(), true
	case endless.Cleared:
		return banner{
			title: fmt.Sprintf("You cleared wave %d!", game.Wave),
			about: fmt.Sprintf("That earns %d points.", endless.WavePoints),
		}, true
	case endless.Caught:
		who := game.Ghosts[s.effects.catcher].Character
		return banner{search: who.Search, title: who.Title + " caught you", about: livesLeft(game.Lives)}, true
	}
	return banner{}, false
}

// readyBanner introduces a wave that has not been started, and otherwise says how the wave stands.
func (s *screen) readyBanner() banner {
	game := s.game
	newest := game.Ghosts[len(game.Ghosts)-1].Character
	text := banner{
		prompt: gamekit.Words(s.u, "Press an arrow key, and eat every pellet.", "Swipe, and eat every pellet."),
	}

	switch {
	case game.Begun():
		text.title = "Ready to go on?"
		text.about = fmt.Sprintf("You have %s left to eat.", words.Plural(game.PelletsLeft(), "pellet"))
	case game.Wave > len(game.Ghosts):
		text.title = "They are getting faster"
		text.about = "Keep a wall for when you need it."
	default:
		text.search = newest.Search
		text.title = "Here comes " + newest.Title
		text.about = newest.About + "."
	}
	return text
}

func livesLeft(lives int) string {
	switch lives {
	case 0:
		return "That was your last life."
	case 1:
		return "You have one life left."
	}
	return fmt.Sprintf("You have %d lives left.", lives)
}

func (s *screen) pauseCard(page canvas.Rect) {
	u := s.u
	r := gamekit.Card(u, page, cardWidth, 230)
	u.Squeeze(r.CutTop(gamekit.ButtonHeight), canvas.Centre, s.cardTitle(), "Paused")
	if s.shell.Settings().BestScores[gamekit.BestWave] > 0 {
		u.Squeeze(r.CutTop(lineHeight), canvas.Centre, canvas.Font(canvas.LeadText, u.Dim), s.bestLine())
	}

	runs := []ui.Item{{Label: "Start a new run", Do: s.newRun}}
	if len(s.history.Past) > 0 {
		runs = append(runs, ui.Item{Label: "Go back to the run that you left", Do: s.history.Undo})
	}
	options := gamekit.Options(s.shell, runs...)
	options.Label = options.Name
	s.cardButtons(r, ui.Item{Label: "Go on", On: true, Do: s.resume}, options)
}

func (s *screen) overCard(page canvas.Rect) {
	u := s.u
	r := gamekit.Card(u, page, cardWidth, 316)
	title := fmt.Sprint("You reached wave ", s.game.Wave)
	u.Squeeze(r.CutTop(gamekit.ButtonHeight), canvas.Centre, s.cardTitle(), title)

	const face, radius = 40.0, 16.0
	faces := r.CutTop(face+canvas.Margin).Centre().Around(face*float64(len(s.game.Ghosts)), face)
	for i, place := range gamekit.Columns(faces, len(s.game.Ghosts), 0) {
		castview.Draw(u.Canvas, place.Centre(), radius, s.game.Ghosts[i].Character.Search, castview.Pose{})
	}

	points := canvas.Font(canvas.SlideText, u.Accent).In(canvas.Bold)
	u.Squeeze(r.CutTop(gamekit.ButtonHeight), canvas.Centre, points, words.Count(s.game.Score)+" points")
	best := s.bestLine()
	if s.newBest {
		best = "That is your best run yet."
	}
	u.Squeeze(r.CutTop(lineHeight), canvas.Centre, canvas.Font(canvas.LeadText, u.Dim), best)

	copyResult := func() { s.shell.CopyResult(s.Copy(), s.Copy(), runSpec(s.game.Seed)) }
	share := ui.Item{Label: "Copy result", Tip: s.Copy(), Do: copyResult}
	s.cardButtons(r, ui.Item{Label: "Play again", On: true, Do: s.newRun}, share)
}

func (s *screen) cardTitle() canvas.Style {
	return canvas.Font(canvas.SlideText, s.u.Text).In(canvas.Bold)
}

// cardButtons puts the way forward at the foot of a card, over the way back and one more button.
func (s *screen) cardButtons(r canvas.Rect, forward, other ui.Item) {
	rows := gamekit.Rows(r.CutBottom(2*gamekit.ButtonHeight+canvas.Gap), 2, canvas.Gap)
	gamekit.Button(s.u, rows[0], forward)
	gamekit.Buttons(s.u, rows[1], gamekit.BackToMap(s.shell), other)
}
