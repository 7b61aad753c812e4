package lab

import (
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/internal/migrate"
	"searchlab/game/textfile"
)

// Migrate returns a Spec that means today what it meant in settings of version 2
// or a lesson of version 3, or older.
func Migrate(old config.Spec) config.Spec { return migrate.Spec(old, new(Lab).Open) }

// LevelBoard reads the board of a level of version 1, which means what it always did.
func LevelBoard(f textfile.File) (*grid.Maze, error) { return migrate.Board(f) }
