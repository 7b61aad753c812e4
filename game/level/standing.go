package level

import (
	"context"
	"fmt"
	"slices"

	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/words"
)

// A Standing is how a draft stands, for its maker to read.
type Standing struct {
	Sentence string
	Good     bool // it can be won, and there is something to do
}

// CutOff lists the pellets that cannot be reached from the start.
func (d Draft) CutOff() []grid.Cell {
	if d.Board.Start == grid.Nowhere {
		return nil
	}
	reached := d.Board.Reach(d.Board.Start)
	return slices.DeleteFunc(d.Board.Find(grid.Pellet), func(c grid.Cell) bool { return reached[c] })
}

// Flaw says why a draft cannot be played at all, or returns "" if it can. It needs no long search.
func (d Draft) Flaw(l *lab.Lab) string {
	switch cutOff := len(d.CutOff()); {
	case d.Board.Start == grid.Nowhere:
		return "The level needs a start."
	case !slices.Contains(d.Board.Items, grid.Pellet):
		return "The level needs a pellet to eat."
	case cutOff == 1:
		return "One pellet cannot be reached. Open a way to it."
	case cutOff > 1:
		return fmt.Sprintf("%d pellets cannot be reached. Open a way to them.", cutOff)
	}

	if _, err := d.Level(l); err != nil {
		return words.Sentence(err.Error()) + "."
	}
	return ""
}

// Standing searches for the best attempt until it has a proof or ctx ends, and says what it has found.
func (d Draft) Standing(ctx context.Context, l *lab.Lab) Standing {
	if flaw := d.Flaw(l); flaw != "" {
		return Standing{Sentence: flaw}
	}

	v, _ := d.Level(l) // an error would have been a flaw
	switch par := v.Par(ctx, l); {
	case !par.Found:
		return Standing{Sentence: v.whyNotWon(par)}
	case v.Idle(par):
		return Standing{Sentence: v.Kind.WhyIdle(par)}
	default:
		return Standing{Sentence: v.howWell(par), Good: true}
	}
}

func (v Level) whyNotWon(par Par) string {
	switch {
	case !par.Proven:
		return "Searchlab found no way to win, but it had no time to try them all."
	case v.Builds():
		return "It cannot be won with " + words.Plural(v.Walls, "wall") + ". Allow more, or change the board."
	}
	return "It cannot be won: you are always caught. Give the board a way round."
}

func (v Level) howWell(par Par) string {
	best := v.Units(par.Score)
	sentence := "It can be done in " + best + "."
	switch {
	case v.Kind.HighWins && par.Unhindered > 0:
		sentence = fmt.Sprintf("Walls can stretch the trip from %d to %s.", par.Unhindered, best)
	case v.Kind.HighWins:
		sentence = "Walls can stretch the trip to " + best + "."
	case v.Builds():
		sentence = "It can be done with " + best + "."
	}

	if !par.Proven {
		sentence += " There may be a better way."
	}
	return sentence
}
