// Package castview draws the game's characters, and gives each world its colours.
package castview

import "searchlab/scenes/internal/canvas"

// A Pose is how a character holds itself just now.
type Pose struct {
	Facing   canvas.Point // a unit vector, or zero to look at the player behind the screen
	Stride   float64      // how far it has walked, in cells; its own way of moving follows this
	Thinking bool         // it has stopped to search again
	Scared   bool
	Shadow   bool // only its outline shows, since the player has not met it yet
}

// Color returns the colour of a search's character, or the player's for "". It can be used for text.
func Color(t *canvas.Theme, search string) canvas.Color {
	switch search {
	case "":
		return t.Accent
	case "dfs":
		return t.Pruned
	case "bfs":
		return t.Explored
	case "greedy":
		return t.Frontier
	}
	return t.Goal
}

// Draw draws the character of a search, or the player for "". Its body fits a circle, and a hat may stand above that.
func Draw(c *canvas.Canvas, at canvas.Point, radius float64, search string, pose Pose) {
	c.Chomper(at, radius, pose.Facing.Angle(), 0.8, Color(&c.Theme, search))
}

// WorldTheme returns a theme in the colours of a search's world, or of the first world for "".
func WorldTheme(t canvas.Theme, search string) canvas.Theme {
	if search != "" {
		t.Wall = Color(&t, search)
	}
	return t
}
