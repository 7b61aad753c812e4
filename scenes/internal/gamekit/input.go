package gamekit

import (
	"slices"

	"searchlab/game/grid"
	"searchlab/scenes/internal/tab"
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

// Options returns the button that opens a screen's own few options, and then those of the whole game.
func Options(shell tab.Shell, own ...ui.Item) ui.Item {
	settings := shell.Settings()
	return ui.Item{Label: "•••", Name: "Options", Tip: "Options", Menu: func() []ui.Item {
		return slices.Concat(own, []ui.Item{
			tab.Toggle("Mute", "", &settings.Muted, shell.Changed),
			tab.Toggle("Reduce motion", "Moves jump, and nothing pops or flies.", &settings.Still, shell.Changed),
			tab.Toggle("Light theme", "For a bright room.", &settings.Light, shell.Changed),
		})
	}}
}

// BackToMap returns the button that leaves a screen for the map.
func BackToMap(shell tab.Shell) ui.Item {
	return ui.Item{Label: "← Map", Do: func() { shell.Report(shell.Show(MapSpec())) }}
}
