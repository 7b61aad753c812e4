package endlesstab

import (
	"fmt"

	"searchlab/game/endless"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
)

// drawStanding shows the wave, the score and the lives.
func (s *screen) drawStanding(parts layout) {
	u := s.u
	gamekit.Title(u, parts.wave, fmt.Sprint("Wave ", s.game.Wave), "")

	size := 34.0
	if u.Narrow() {
		size = canvas.TitleText
	}
	u.Squeeze(parts.score, canvas.Centre, canvas.Font(size, u.Text).In(canvas.Bold), words.Count(s.game.Score))

	for i, place := range gamekit.Columns(parts.lives, endless.StartingLives, canvas.TightGap) {
		if i < s.game.Lives {
			u.Chomper(place.Centre(), place.W/2, 0, 0.8, u.Agent)
		} else {
			u.Ring(place.Centre(), place.W/3, 1.5, u.Dim)
		}
	}
}

// drawControls draws the buttons, and the line that says how to play.
func (s *screen) drawControls(parts layout) {
	u := s.u
	gamekit.Button(u, parts.back, gamekit.BackToMap(s.shell))
	gamekit.Button(u, parts.pause, ui.Item{Label: "Pause", Tip: "P or Esc", Do: s.pause})
	s.drawWallsInHand(parts.walls)

	help := gamekit.Words(u,
		"Run with the arrows, or drag. A click drops a wall, and Space drops one behind you: the ghosts must plan again.",
		"Swipe to run. Tap the maze to drop a wall: the ghosts must plan again.")
	style := canvas.Font(canvas.CaptionText, u.Text)
	if gamekit.Small(u) {
		style.Size = canvas.BodyText
	}
	u.Paragraph(parts.help, canvas.Left, style, help)
}

// drawWallsInHand shows each wall filling up as it comes back. To press them drops one behind the player.
func (s *screen) drawWallsInHand(r canvas.Rect) {
	const side, corner = 32.0, 8.0
	u := s.u
	gamekit.Tile(u, r, u.Panel, ui.Item{
		Name: "Walls",
		Tip:  "Drop a wall behind you",
		Do:   func() { s.game.DropBehind() },
	})

	r = r.Inset(canvas.WideGap, 0)
	slots := r.CutRight(endless.WallCount*(side+canvas.TightGap) - canvas.TightGap)
	u.Squeeze(r, canvas.Left, canvas.Font(canvas.BodyText, u.Dim), "Walls")
	for i, slot := range gamekit.Columns(slots, endless.WallCount, canvas.TightGap) {
		block := slot.Centre().Around(side, side)
		wall := s.game.Walls[i]
		if wall.InHand() {
			u.Fill(block, corner, u.Text)
			continue
		}

		charge := float64(wall.Age()) / (endless.StandTicks + endless.RechargeTicks)
		u.Fill(block, corner, u.Line)
		restore := u.Clip(canvas.Rc(block.X, block.Bottom()-side*charge, side, side*charge))
		u.Fill(block, corner, u.Dim)
		restore()
	}
}
