package boardkit

import (
	"slices"

	"searchlab/game/words"
	"searchlab/scenes/internal/boards"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// LevelMenu sets a match's level, and then calls changed. Settings from a demo may add a line to it.
func LevelMenu(m *boards.Match, changed func()) ui.Item {
	levels, present := m.Game.Levels(), m.Level()
	if !slices.Contains(levels, present) {
		levels = append(levels, present)
	}
	return tab.Menu("Level: ", levels, present.Name, func(name string) {
		if name != present.Name {
			level, _ := words.Find(levels, "level", name) // The name has come from that list.
			m.SetLevel(level)
			changed()
		}
	})
}
