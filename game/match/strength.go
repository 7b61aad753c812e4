package match

import (
	"cmp"
	"context"
	"strings"

	"searchlab/game/config"
	"searchlab/game/connect4"
	"searchlab/game/words"
)

// A Level is how hard the computer thinks about a move of Connect Four.
type Level struct {
	words.Info
	Depth   int
	Seconds float64
}

// UsualDepth is that of the Level at which a game begins.
const UsualDepth = 4

// Levels lists them, the weakest first.
func Levels() []Level {
	level := func(name string, depth int, seconds float64, about string) Level {
		return Level{words.Info{Name: name, About: about}, depth, seconds}
	}
	return []Level{
		level("Beginner", 1, 0, "Looks 1 move ahead: it takes a win, but never sees yours coming."),
		level("Easy", 2, 0, "Looks 2 moves ahead: it blocks, but walks into traps."),
		level("Fair", UsualDepth, 0, "Looks 4 moves ahead."),
		level("Hard", 8, 0, "Looks 8 moves ahead."),
		level("Strong", 0, 0.5, "Deepens for half a second, and then scores every column."),
	}
}

// LevelOf returns the Level that some settings come to, or the zero Level if there is none.
func LevelOf(spec config.Spec) Level {
	for _, level := range Levels() {
		if level.Depth == spec.Depth && level.Seconds == spec.Seconds {
			return level
		}
	}
	return Level{}
}

// SideOf returns one player's settings, since Heuristic may name an evaluation function for each.
func SideOf(spec config.Spec, player int) config.Spec {
	names := strings.Split(spec.Heuristic, ",")
	spec.Heuristic = cmp.Or(names[min(player, len(names)-1)], Evaluations()[0].Name)
	return spec
}

// HintSettings are those by which a position is judged for a person.
func HintSettings() config.Spec { return config.Spec{Search: config.Search{Seconds: 0.3}} }

// CheckSettings finds what is wrong with some settings, by a very short search for each player.
func CheckSettings(spec config.Spec) error {
	for player := range 2 {
		trial := SideOf(spec, player)
		trial.Depth = min(cmp.Or(trial.Depth, 1), 1) // A negative one stays, to be refused.
		trial.Seconds = min(trial.Seconds, 0)
		if _, err := ConnectFour(context.Background(), connect4.Board{}, trial); err != nil {
			return err
		}
	}
	return nil
}
