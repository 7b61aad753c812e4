package mazeview

import (
	"math"

	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/play"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
)

// actorRadius is the size of the agent and of a ghost.
func actorRadius(b Board) float64 { return max(b.Size*0.39, 4) }

// drawAgent opens and shuts its mouth once in each move, and leaves it gaping when it is caught.
func drawAgent(c *canvas.Canvas, b Board, at canvas.Point, now *play.Turn, glide float64) {
	color := c.Agent
	mouth := math.Abs(math.Cos(glide * math.Pi))
	if now.Caught && glide == 1 {
		color = c.Pruned
		mouth = 2
	}
	c.Chomper(at, actorRadius(b), heading(now.Facing).Angle(), mouth*0.85, color)
}

func (m *Match) drawGhosts(c *canvas.Canvas, b Board, before, now *play.Turn, glide float64) {
	radius := actorRadius(b)
	for i, g := range now.Ghosts {
		color := GhostColor(&c.Theme, i)
		at := b.Centre(g.At)
		if len(before.Ghosts) == len(now.Ghosts) {
			at = ghostAt(b, before.Ghosts[i], g, glide)
		}
		if i < len(now.Hunts) {
			drawHunt(c, b, at, i, now.Hunts[i])
		}

		var search words.Info
		if m.Hunter != nil {
			search = m.Hunter(i)
			style := canvas.Font(min(b.Size*0.26, canvas.BodyText), color).In(canvas.Bold)
			c.Tag(at.Sub(canvas.Pt(0, radius*1.45+8)), style, search.Title)
		}
		drawGhost(c, at, radius, g, color, search.Name)
	}
}

// drawGhost draws a scared ghost small and grey. It blinks when the scare is about to end.
func drawGhost(
	c *canvas.Canvas, at canvas.Point, radius float64, g arcade.Ghost, color canvas.Color, search string,
) {
	if g.Scared == 0 {
		ghost(c, at, radius, heading(g.Facing), color, search)
		return
	}

	const warningMoves = 10
	if blinks := g.Scared <= warningMoves && g.Scared%2 == 0; !blinks {
		color = c.Dim
	}
	ghost(c, at, radius*0.72, heading(g.Facing).Mul(-1), color, search)
	c.Ring(at, radius*1.15, 1.5, c.Dim)
}

// glideBetween returns a point on the way from one cell to the next. A longer jump is made at once.
func glideBetween(b Board, from, to grid.Cell, glide float64) canvas.Point {
	if !b.adjacent(from, to) {
		return b.Centre(to)
	}
	return b.Centre(from).Lerp(b.Centre(to), glide)
}

// ghostAt spreads a scared ghost's move over the two turns that it takes.
func ghostAt(b Board, before, now arcade.Ghost, glide float64) canvas.Point {
	from := b.Step(now.At, now.Facing.Opposite())
	switch {
	case now.Scared == 0 || from == grid.Nowhere:
		return glideBetween(b, before.At, now.At, glide)
	case now.Scared%2 == 0:
		return glideBetween(b, before.At, now.At, glide/2)
	}
	return glideBetween(b, from, now.At, 0.5+glide/2)
}

// GhostColor tells the ghosts apart.
func GhostColor(t *canvas.Theme, i int) canvas.Color {
	return [...]canvas.Color{t.Pruned, t.Goal, t.Frontier, t.Explored}[i%4]
}
