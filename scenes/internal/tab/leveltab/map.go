package leveltab

import (
	"fmt"
	"time"

	"searchlab/game/world"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// The sizes of the map's cards.
const (
	leastWorldWidth  = 320.0
	leastWorldHeight = 226.0
	mostWorldHeight  = 320.0
	shutWorldHeight  = 140.0 // when it has a row to itself
	doorHeight       = 96.0
	cardGap          = canvas.WideGap
)

// A suggestion is the level to play now. Once every open level is finished, none is found.
type suggestion struct {
	place world.Place
	found bool
}

func (s *levels) suggest() suggestion {
	place, found := s.atlas.Suggested(s.progress())
	return suggestion{place, found}
}

// drawMap shows the worlds, and the doors to the rest of the game. They scroll if they do not fit.
func (s *levels) drawMap(u *ui.UI, screen canvas.Rect) {
	page := gamekit.Page(u, screen, "")
	s.drawMapHeader(u, page.CutTop(finger))
	page.CutTop(cardGap)
	next := s.suggest()
	s.mapKeys(u, next)

	across := canvas.Clamp(int(page.W/(leastWorldWidth+cardGap)), 1, 3)
	down := (len(s.atlas) + across - 1) / across
	spare := page.H - doorHeight - cardGap*float64(down+1)
	height := canvas.Clamp(spare/float64(down), leastWorldHeight, mostWorldHeight)

	inView := next.place.World
	if s.cameFrom != nil {
		inView = s.cameFrom.World
	}

	u.SwipeByMouse(page)
	u.Scroll("map", page.Inset(-gap, 0), gap, func(c *ui.Column) {
		if gamekit.Small(u) { // where they would otherwise be far below
			s.drawDoors(c)
		}
		for first := 0; first < len(s.atlas); first += across {
			top, rowHeight := c.Rest.Y, height
			if across == 1 && !s.atlas.IsOpen(first, s.progress()) {
				rowHeight = shutWorldHeight
			}
			for i, place := range gamekit.Columns(c.Take(rowHeight), across, cardGap) {
				s.drawWorld(u, place, first+i, next)
			}
			c.Take(cardGap)

			if !s.mapScrolled && inView/across == first/across {
				s.mapScrolled = true
				c.Reveal(top)
			}
		}
		if !gamekit.Small(u) {
			s.drawDoors(c)
		}
	})
}

func (s *levels) mapKeys(u *ui.UI, next suggestion) {
	switch {
	case next.found && !u.Focused() && u.Key("Enter"):
		u.Later(func() { s.resume(s.atlas.At(next.place).Name) })
	case u.Key("Escape"):
		u.Later(s.goHome)
	}
}

func (s *levels) goHome() { s.shell.Turn(gamekit.HomeScene) }

func (s *levels) drawMapHeader(u *ui.UI, r canvas.Rect) {
	home := ui.Item{Label: "← Home", Do: s.goHome}
	gamekit.CutButton(u, &r, home)

	options := []ui.Item{tab.Toggle("Open every world", "", &s.shell.Settings().AllWorlds, s.shell.Changed)}
	if opened := s.openedLevels(); len(opened) > 0 {
		options = append(options, ui.Item{Label: "Levels that you opened", Menu: func() []ui.Item { return opened }})
	}
	gamekit.Button(u, r.CutRight(finger), gamekit.Options(s.shell, options...))
	r.CutRight(canvas.Margin)

	earned, of := s.atlas.Stars(s.progress())
	r.CutRight(u.Write(r, canvas.Right, canvas.Font(canvas.CaptionText, u.Text), fmt.Sprint(earned, " of ", of)))
	gamekit.Star(u.Canvas, r.CutRight(38).Centre(), 13, true)
}

// doors lists the rest of the game. Each Tip is written on its door.
func (s *levels) doors() []ui.Item {
	turnTo := func(scene string) func() { return func() { s.shell.Turn(scene) } }
	today := time.Now()

	daily := "A new one each day"
	switch days, solved := s.progress().DaysInARow(today), s.progress().Solved(today); {
	case solved && days > 1:
		daily = fmt.Sprintf("Solved: %d days in a row", days)
	case solved:
		daily = "Solved today"
	case days > 0:
		daily = fmt.Sprintf("Make it %d days in a row", days+1)
	}
	endless := "Run, and drop walls"
	if wave := s.shell.Settings().BestScores[gamekit.BestWave]; wave > 0 {
		endless += fmt.Sprint(". Best: wave ", wave)
	}

	games := gamekit.Words(s.shell.UI(), "Tic-tac-toe and Connect Four", "Two board games")

	return []ui.Item{
		{Label: "Today's puzzle", Tip: daily, Do: func() { s.resume(world.DailyName(today)) }},
		{Label: "Endless", Tip: endless, Do: turnTo(gamekit.EndlessScene)},
		{Label: "Beat the computer", Tip: games, Do: turnTo(gamekit.VersusScene)},
		{Label: "Make a level", Tip: "Draw it, and send the link", Do: turnTo(gamekit.MakerScene)},
	}
}

func (s *levels) drawDoors(c *ui.Column) {
	doors := s.doors()
	across := len(doors)
	height, margin := doorHeight, canvas.Margin+canvas.TightGap
	title, about := canvas.TitleText, canvas.LeadText
	if c.Narrow() {
		across = 2
	}
	if gamekit.Small(c.UI) {
		height, margin = 60, canvas.WideGap
		title, about = canvas.CaptionText, canvas.SmallText
	}

	for ; len(doors) > 0; doors = doors[across:] {
		for i, place := range gamekit.Columns(c.Take(height), across, gap) {
			door := doors[i]
			gamekit.Tile(c.UI, place, c.Chip, ui.Item{Label: door.Label, Do: door.Do})
			lines := gamekit.Rows(place.Inset(margin, height*0.17), 2, 0)
			c.Squeeze(lines[0], canvas.Left, canvas.Font(title, c.Text).In(canvas.Bold), door.Label)
			c.Squeeze(lines[1], canvas.Left, canvas.Font(about, c.Dim), door.Tip)
		}
		c.Take(gap)
	}
}
