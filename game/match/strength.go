package match

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"searchlab/game/config"
	"searchlab/game/connect4"
	"searchlab/game/words"
)

// A Level is how hard the computer thinks about a move.
type Level struct {
	words.Info
	Depth int // or 0 to look to the end of the game
}

// UsualDepth is how far Connect Four is searched if the settings do not say.
const UsualDepth = 4

// Levels lists them, the weakest first, for a game that can be searched to some depth, or with 0 to its end.
// None depends on a clock, so a game goes the same way on any computer.
func Levels(furthest int) []Level {
	best := "It looks to the end of the game, so it never loses. Try for a draw."
	if furthest > 0 {
		best = fmt.Sprintf("It looks %d moves ahead. It is very strong, but not perfect.", furthest)
	}

	level := func(name string, depth int, about string) Level {
		return Level{words.Info{Name: name, About: about}, depth}
	}
	return []Level{
		level("Easy", 1, "It looks 1 move ahead. It takes a win, but often fails to block you."),
		level("Medium", 2, "It looks 2 moves ahead. It blocks you, but walks into traps."),
		level("Hard", UsualDepth, "It looks 4 moves ahead. It sees simple traps, and sets its own."),
		level("Best", furthest, best),
	}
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
