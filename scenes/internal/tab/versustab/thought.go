package versustab

import (
	"context"
	"fmt"
	"slices"

	"searchlab/ai/adversarial"
	"searchlab/game/match"
	"searchlab/game/words"
	"searchlab/scenes/internal/boards"
)

// A thought is what the computer saw when it chose one of its moves.
type thought struct {
	played  option
	options []option // every move that it could have made, the played one too
	depth   int      // how many moves it could look ahead, or 0 for all of them
}

// An option is a move, and what the computer's search found out about it.
type option struct {
	move    int
	value   float64       // for the computer
	outlook match.Outlook // for the computer
	rank    int           // from 1, the best; options of equal value share a rank
}

// thoughtAt searches again for the move that followed n others, with the settings that it was made with.
// If ctx ends, the thought means nothing.
func thoughtAt(ctx context.Context, m boards.Match, n int) thought {
	t := thought{depth: m.SettingsAt(n).Depth}
	if m.Game.IsConnectFour {
		t.options, t.depth = weighColumns(ctx, m, n)
	} else {
		t.options = weighMoves(ctx, m, n)
	}

	var values []float64
	for _, o := range t.options {
		values = append(values, o.value)
	}
	slices.Sort(values)
	values = slices.Compact(values)

	for i := range t.options {
		o := &t.options[i]
		o.rank = len(values) - slices.Index(values, o.value)
		if o.move == m.Moves[n] {
			t.played = *o
		}
	}
	return t
}

// weighColumns reads the scores that Connect Four's search gives. It also returns how far that could look.
func weighColumns(ctx context.Context, m boards.Match, n int) (options []option, depth int) {
	board, mover := m.ConnectFourAt(n), m.At(n).Mover()
	verdict := m.Question(n).Judge(ctx)
	for _, score := range verdict.Scores {
		options = append(options, option{
			move:    score.Column,
			value:   match.ForMover(score.Value, mover),
			outlook: match.WorthOf(board, score).Outlook,
		})
	}

	if settings := m.SettingsAt(n); settings.Seconds == 0 && settings.Depth > 0 {
		return options, settings.Depth
	}
	return options, verdict.Depth
}

// weighMoves searches each move in full, since alpha-beta proves only that the rest are no better.
func weighMoves(ctx context.Context, m boards.Match, n int) (options []option) {
	settings, _ := m.Game.Options(ctx, m.SettingsAt(n)) // They were checked when the match opened.
	position := m.At(n)
	for _, move := range position.Moves(nil) {
		d := searchAfter(position.After(move), settings)
		o := option{move: move, value: match.ForMover(d.Value, position.Mover()), outlook: match.Estimated}
		switch {
		case o.value >= 1:
			o.outlook = match.Wins
		case o.value <= -1:
			o.outlook = match.Loses
		case d.Exact:
			o.outlook = match.Draws
		}
		options = append(options, o)
	}
	return options
}

// searchAfter searches a position that has used up one move of the settings' depth.
func searchAfter(
	p boards.Position, settings adversarial.Options[boards.Position, int],
) adversarial.Decision[int] {
	if settings.Depth == 1 && !p.Over() {
		return adversarial.Decision[int]{Value: settings.Evaluate(p)}
	}
	settings.Depth = max(settings.Depth-1, 0)
	return adversarial.Search(boards.Rules{}, p, settings)
}

func (t thought) count(matches func(option) bool) (count int) {
	for _, o := range t.options {
		if matches(o) {
			count++
		}
	}
	return count
}

func (o option) isGuess() bool { return o.outlook == match.Estimated || o.outlook == match.Unsettled }

// label returns the two words that stand on the move's place.
func (o option) label() (upper, lower string) {
	switch o.outlook {
	case match.Wins:
		return "it", "wins"
	case match.Loses:
		return "you", "win"
	case match.Draws:
		return "a", "draw"
	}
	return ordinal(o.rank), "choice"
}

// ordinal writes a number from 1 to 20 as 1st, 2nd and so on.
func ordinal(n int) string {
	if first := []string{"1st", "2nd", "3rd"}; n <= len(first) {
		return first[n-1]
	}
	return fmt.Sprint(n, "th")
}

// reach says how far the computer looked.
func (t thought) reach() string {
	if t.depth == 0 {
		return "It looked to the end of the game."
	}
	return "It looked " + words.Plural(t.depth, "move") + " ahead."
}

// explain says why the computer made its move. name gives a move its name, such as "column 4".
func (t thought) explain(name func(move int) string) string {
	text := "It played " + name(t.played.move) + ". " + t.reason()

	losing := t.count(func(o option) bool { return o.outlook == match.Loses })
	if losing > 0 && t.played.outlook != match.Loses {
		text += " It avoided " + words.Plural(losing, "move") + " that would let you win."
	}
	if t.count(option.isGuess) > 0 {
		text += " Where it could not see who wins, it put the moves in order by a guess."
	}
	return text
}

func (t thought) reason() string {
	equallyGood := t.count(func(o option) bool { return o.rank == 1 })
	switch {
	case len(t.options) == 1:
		return "That was the only move left."
	case t.played.rank > 1: // The game was written by hand, or a clock limited the search.
		return "A new search prefers another move."
	case t.played.outlook == match.Wins:
		return "It saw that it would win, whatever you did."
	case t.played.outlook == match.Loses:
		return "It saw that you could win, whatever it did."
	case t.played.outlook == match.Draws:
		return "It saw a draw there, if you both play well."
	case equallyGood > 1:
		return fmt.Sprintf("That was one of %d moves that looked equally good.", equallyGood)
	}
	return "That move looked best."
}
