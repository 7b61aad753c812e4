package gamekit

import (
	"slices"

	"searchlab/game/grid"
	"searchlab/scenes/internal/ui"
)

// Steering returns the directions that were pressed in this frame, in order, and uses up their keys.
// They are the arrows, and the keys that are where W, A, S and D are on a US keyboard.
// To have a swipe steer too, call [ui.UI.Steer] with the board's area.
func Steering(u *ui.UI) (pressed []grid.Dir) {
	directions := map[string]grid.Dir{
		"Up": grid.North, "Down": grid.South, "Left": grid.West, "Right": grid.East,
		"@w": grid.North, "@s": grid.South, "@a": grid.West, "@d": grid.East,
	}
	for _, key := range slices.Clone(u.In.Keys) {
		if direction, steers := directions[key]; steers && u.Key(key) {
			pressed = append(pressed, direction)
		}
	}
	return pressed
}
