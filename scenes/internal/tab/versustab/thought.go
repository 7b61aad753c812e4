package versustab

import (
	"cmp"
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

	guessesBy string // a sentence on its evaluation function, if one can say it all

	won     bool // the move ended the game with a win
	blocked bool // the player could have won at once in the place that it took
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
		t.guessesBy = "It counted the lines that each of you could still complete."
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

	t.won = winsAtOnce(m.At(n), t.played.move)
	t.blocked = blocks(m.At(n), t.played.move)
	return t
}

func winsAtOnce(p boards.Position, move int) bool { return p.After(move).Utility() != 0 }

// blocks reports whether, after some other move, the other side could have won at once by making this one.
func blocks(p boards.Position, move int) bool {
	return slices.ContainsFunc(p.Moves(nil), func(other int) bool {
		next := p.After(other)
		return other != move && !next.Over() && winsAtOnce(next, move)
	})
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

// label returns the two words that stand on the move's place.
func (o option) label() (upper, lower string) {
	switch o.outlook {
	case match.Wins:
		return "it", "wins"
	case match.Loses:
		return "it", "loses"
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
	return "It played " + name(t.played.move) + ". " + t.reason()
}

// reason gives the plainest reason that is true of what the computer saw.
func (t thought) reason() string {
	losing := t.count(func(o option) bool { return o.outlook == match.Loses })
	drawing := t.count(func(o option) bool { return o.outlook == match.Draws })
	isForced := losing == len(t.options)-1

	switch {
	case t.won:
		return "That won the game."
	case len(t.options) == 1:
		return "That was the only move left."
	case t.played.rank > 1: // The game was written by hand, or a clock limited the search.
		return "A new search prefers another move."
	case t.played.outlook == match.Loses:
		return "It saw that you could win, whatever it did."
	case isForced && t.blocked:
		return "It had to block you there, or you could win on your next move."
	case t.played.outlook == match.Wins:
		return "It saw that it would win, whatever you did."
	case isForced:
		return "After any other move, you could win."
	case drawing == len(t.options):
		return "Every move leads to a draw, if you both play well."
	}

	reason := t.guess()
	if t.played.outlook == match.Draws {
		reason = "It saw a draw there, if you both play well."
	}
	if losing > 0 {
		reason += " It avoided " + words.Plural(losing, "move") + " that would let you win."
	}
	return reason
}

// guess explains a move whose end the computer could not see.
func (t thought) guess() string {
	why := "It could not see who wins. " + cmp.Or(t.guessesBy, "It had to guess.")
	if equallyGood := t.count(func(o option) bool { return o.rank == 1 }); equallyGood > 1 {
		return fmt.Sprintf("%s That was one of %d moves that came out equally well.", why, equallyGood)
	}
	return why + " That move came out best."
}
