package mazeview

import (
	"slices"

	"searchlab/game/arcade"
	"searchlab/game/cast"
	"searchlab/game/grid"
	"searchlab/game/play"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/castview"
)

// ActorRadius is the size of the agent and of a ghost.
func ActorRadius(b Board) float64 { return max(b.Size*0.39, 4) }

// drawAgent draws the player, which bites once in each move.
func drawAgent(c *canvas.Canvas, b Board, at canvas.Point, now *play.Turn, glide float64) {
	pose := castview.Pose{Facing: Facing(now.Facing), Stride: glide, Scared: now.Caught && glide == 1}
	castview.Draw(c, at, ActorRadius(b), "", pose)
}

// ghostSearch names the search that a ghost hunts with, or is castview.PlainGhost if it does not hunt.
func (m *Match) ghostSearch(i int) string {
	if !cast.Hunts(m.Play, i) {
		return castview.PlainGhost
	}
	return play.GhostSearch(m.Spec, i)
}

// ghostColor returns a character's own colour. Other ghosts each have another, to tell them apart.
func (m *Match) ghostColor(t *canvas.Theme, i int) canvas.Color {
	if who, found := cast.Of(m.ghostSearch(i)); found {
		return castview.Color(t, who.Search)
	}
	return GhostColor(t, i)
}

// drawGhost draws a character as itself, and any other ghost in its colour.
func (m *Match) drawGhost(c *canvas.Canvas, at canvas.Point, radius float64, i int, pose castview.Pose) {
	if who, found := cast.Of(m.ghostSearch(i)); found {
		castview.Draw(c, at, radius, who.Search, pose)
		return
	}
	castview.DrawIn(c, at, radius, castview.PlainGhost, pose, GhostColor(&c.Theme, i))
}

// ghostPlaces returns where each ghost is, on its way from one turn to the next.
func ghostPlaces(b Board, before, now *play.Turn, glide float64) (places []canvas.Point) {
	for i, g := range now.Ghosts {
		at := b.Centre(g.At)
		if len(before.Ghosts) == len(now.Ghosts) {
			at = ghostAt(b, before.Ghosts[i], g, glide)
		}
		places = append(places, at)
	}
	return places
}

func (m *Match) drawHunts(c *canvas.Canvas, b Board, places []canvas.Point, now *play.Turn) {
	for i, route := range now.Hunts[:min(len(now.Hunts), len(places))] {
		Plan(c, b, places[i], route[:min(len(route), longestHunt)], i, m.ghostColor(&c.Theme, i))
	}
}

// drawGhosts rings a scared ghost, which blinks when the scare is about to end.
func (m *Match) drawGhosts(c *canvas.Canvas, b Board, places []canvas.Point, now *play.Turn, glide float64) {
	const warningMoves = 10
	for i, g := range now.Ghosts {
		looksBold := g.Scared <= warningMoves && g.Scared%2 == 0
		pose := castview.Pose{Facing: Facing(g.Facing), Stride: float64(now.Moves) + glide, Scared: !looksBold}
		m.drawGhost(c, places[i], ActorRadius(b), i, pose)
		if g.Scared > 0 {
			c.Ring(places[i], ActorRadius(b)*1.15, 1.5, c.Dim)
		}
	}
}

// ghostKeys returns the legend for the ghosts: each character by name, and one key for all the others.
func (m *Match) ghostKeys() (keys []canvas.Key) {
	for i := range m.Last().Ghosts {
		label := "ghost"
		if who, found := cast.Of(m.ghostSearch(i)); found {
			label = who.Title
		}
		mark := func(c *canvas.Canvas, at canvas.Point, _ canvas.Color) {
			m.drawGhost(c, at, 8, i, castview.Pose{})
		}
		if !slices.ContainsFunc(keys, func(k canvas.Key) bool { return k.Label == label }) {
			keys = append(keys, canvas.Key{Mark: mark, Label: label})
		}
	}
	return keys
}

// ghostAt spreads a scared ghost's move over the two turns that it takes.
func ghostAt(b Board, before, now arcade.Ghost, glide float64) canvas.Point {
	from := b.Step(now.At, now.Facing.Opposite())
	switch {
	case now.Scared == 0 || from == grid.Nowhere:
		return b.Between(before.At, now.At, glide)
	case now.Scared%2 == 0:
		return b.Between(before.At, now.At, glide/2)
	}
	return b.Between(from, now.At, 0.5+glide/2)
}

// GhostColor tells the ghosts apart.
func GhostColor(t *canvas.Theme, i int) canvas.Color {
	return [...]canvas.Color{t.Pruned, t.Goal, t.Frontier, t.Explored}[i%4]
}
