package gamekit

import (
	"slices"

	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// MenuButton returns the button of three dots, which opens a menu.
func MenuButton(menu func() []ui.Item) ui.Item {
	return ui.Item{Label: "•••", Name: "Options", Tip: "Options", Menu: menu}
}

// Options returns the button that opens a screen's own few options, and then those of the whole game.
func Options(shell tab.Shell, own ...ui.Item) ui.Item {
	settings := shell.Settings()
	return MenuButton(func() []ui.Item {
		return slices.Concat(own, []ui.Item{
			tab.Toggle("Mute", "", &settings.Muted, shell.Changed),
			tab.Toggle("Reduce motion", "Moves jump, and nothing pops or flies.", &settings.Still, shell.Changed),
			tab.Toggle("Light theme", "For a bright room.", &settings.Light, shell.Changed),
		})
	})
}

// BackToMap returns the button that leaves a screen for the map.
func BackToMap(shell tab.Shell) ui.Item {
	return ui.Item{Label: "← Map", Do: func() { shell.Report(shell.Show(MapSpec())) }}
}
