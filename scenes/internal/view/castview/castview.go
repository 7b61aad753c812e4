// Package castview draws the game's characters, and gives each world its colours.
package castview

import (
	"math"

	"searchlab/scenes/internal/canvas"
)

// PlainGhost stands for the search of a ghost that has none.
const PlainGhost = "ghost"

// A Pose is how a character holds itself just now.
type Pose struct {
	Facing   canvas.Point // a unit vector, or zero to look at the player behind the screen
	Stride   float64      // how far it has walked, in cells; its own way of moving follows this
	Thinking bool         // it has stopped to search again
	Scared   bool         // it is running away; or, if it is the player, it has been caught
	Shadow   bool         // only its outline shows, since the player has not met it yet
}

// swing goes smoothly between -1 and 1, some number of times a cell. It is 0 on arriving in a cell.
func (p Pose) swing(timesACell float64) float64 { return math.Sin(2 * math.Pi * timesACell * p.Stride) }

// phase goes from 0 to 1 in each cell.
func (p Pose) phase() float64 { return p.Stride - math.Floor(p.Stride) }

// A figure is how to draw one character. Each function draws in the character's own space: see pen.
type figure struct {
	move   func(p pen, pose Pose) pen // leans, lifts or squashes the whole of it
	body   func(p pen, pose Pose)     // its silhouette, all in the pen's colour
	detail func(p pen, pose Pose)     // its face, and whatever else is drawn over the body
}

func figureOf(search string) figure {
	switch search {
	case "dfs":
		return figure{drillMove, drillBody, drillDetail}
	case "bfs":
		return figure{rippleMove, rippleBody, rippleDetail}
	case "ucs":
		return figure{miserMove, miserBody, miserDetail}
	case "greedy":
		return figure{dartMove, dartBody, dartDetail}
	case "astar":
		return figure{starMove, starBody, starDetail}
	}
	return figure{ghostMove, ghostBody, ghostDetail}
}

// Draw draws the character of a search, or the player for "". A search that has no character is a
// plain ghost. The body fits a circle, and a hat may stand above that.
func Draw(c *canvas.Canvas, at canvas.Point, radius float64, search string, pose Pose) {
	DrawIn(c, at, radius, search, pose, paletteOf(search).body)
}

// DrawIn is Draw in another colour than the character's own, which tells plain ghosts apart.
func DrawIn(
	c *canvas.Canvas, at canvas.Point, radius float64, search string, pose Pose, color canvas.Color,
) {
	if pose.Shadow {
		color = c.Tint(c.Dim, 0.36)
	} else {
		groundShadow(c, at, radius)
	}

	if search == "" {
		drawPlayer(c, at, radius, pose, color)
	} else {
		drawFigure(newPen(c, at, radius, color), figureOf(search), pose)
	}

	if pose.Thinking && !pose.Shadow {
		thought(c, at, radius)
	}
}

func drawFigure(p pen, f figure, pose Pose) {
	if pose.Shadow {
		f.body(p, pose)
		return
	}

	if pose.Scared {
		const shrunk, shiver = 0.82, 0.05
		p = p.in(canvas.Mix(p.color, pale, 0.75)).moved(shiver*pose.swing(4), 1-shrunk)
		p.scale = p.scale.Mul(shrunk)
	}
	p = f.move(p, pose)

	f.body(p.rim(), pose)
	f.body(p, pose)
	f.detail(p, pose)
}

// groundShadow makes a character stand on the floor.
func groundShadow(c *canvas.Canvas, at canvas.Point, radius float64) {
	under := at.Add(canvas.Pt(0, radius*0.95))
	c.Glide(under.Around(radius*1.5, radius*0.36), radius*0.18, canvas.Fade(black, 0.16))
}

// thought draws a small cloud with a question mark, above a character's shoulder.
func thought(c *canvas.Canvas, at canvas.Point, radius float64) {
	cloud := at.Add(canvas.Pt(1.15, -1.25).Mul(radius))
	size := max(radius*0.5, 6)
	c.Disc(at.Add(canvas.Pt(0.72, -0.68).Mul(radius)), size*0.24, c.Text)
	c.Disc(cloud, size, c.Text)
	c.Label(cloud, canvas.Font(size*1.5, c.Background).In(canvas.Bold), "?")
}
