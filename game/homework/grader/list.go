package grader

import (
	"searchlab/game/homework"
	"searchlab/game/homework/agentscheck"
	"searchlab/game/homework/degreescheck"
	"searchlab/game/homework/multiagentscheck"
	"searchlab/game/homework/searchcheck"
	"searchlab/game/homework/tictactoecheck"
)

// Kinds lists every kind of homework, in the order in which they are tried on a file.
func Kinds() []homework.Kind {
	return []homework.Kind{
		searchcheck.Kind(),
		multiagentscheck.Kind(),
		tictactoecheck.Kind(),
		agentscheck.Kind(),
		degreescheck.Kind(),
	}
}
