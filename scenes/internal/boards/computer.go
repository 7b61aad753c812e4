package boards

import (
	"cmp"
	"context"
	"fmt"

	"searchlab/ai/adversarial"
	"searchlab/game/connect4"
	"searchlab/game/match"
	"searchlab/game/words"
)

// Levels lists how hard the computer can think about this game, the weakest first.
func (g Game) Levels() []match.Level { return match.Levels(g.Depth) }

// Level returns the computer's present level. Settings from a demo or a flag may be none on the list.
func (m *Match) Level() match.Level {
	depth := cmp.Or(m.Spec.Depth, m.Game.Depth)
	timed := m.Game.IsConnectFour && m.Spec.Seconds > 0
	for _, level := range m.Game.Levels() {
		if level.Depth == depth && !timed {
			return level
		}
	}

	about := fmt.Sprintf("The computer looks %s ahead.", words.Plural(depth, "move"))
	if timed {
		about = fmt.Sprintf("The computer thinks for up to %s s.", words.Number(m.Spec.Seconds))
	}
	return match.Level{Info: words.Info{Name: "Custom", About: about}, Depth: m.Spec.Depth}
}

// SetLevel has the computer play at a level, from its next move on.
func (m *Match) SetLevel(level match.Level) {
	m.Spec.Depth = level.Depth
	m.Spec.Seconds = 0
}

// LastComputerMove returns how many moves came before the computer's last, or -1 if it has made none.
func (m *Match) LastComputerMove() int {
	n := len(m.Moves) - 1
	for n >= 0 && m.Human(n) {
		n--
	}
	return n
}

// ConnectFourAt returns the board of a game of Connect Four after n moves.
func (m *Match) ConnectFourAt(n int) connect4.Board { return m.At(n).(position[connect4.Board]).state }

// Question is what the computer asks itself about the move of a game of Connect Four that follows n others.
func (m *Match) Question(n int) match.Question {
	return match.Ask(m.ConnectFourAt(n), match.SideOf(m.SettingsAt(n), n%2))
}

// Reply returns the computer's next move, by the search that the game's tab shows.
// It has its own copy of the Match, so it can be a job. If ctx ends, the move means nothing.
func (m Match) Reply(ctx context.Context) int {
	if m.Game.IsConnectFour {
		return m.Question(len(m.Moves)).Judge(ctx).Column
	}
	options, _ := m.Game.Options(ctx, m.Spec) // They were checked when the match opened.
	return adversarial.Search(Rules{}, m.Now(), options).Action
}
