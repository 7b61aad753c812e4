package match

import "fmt"

// Explain says what was proven, to the loser. name gives a move its name, such as "column 4".
func (r Review) Explain(name func(move int) string) string {
	yourTurn := (r.Move + 1) / 2
	played := fmt.Sprintf("On your turn %d you played %s", yourTurn, name(r.Played))

	switch r.Fault {
	case MissedBlock:
		return fmt.Sprintf("You missed a block. %s, but the other side was about to win in %s.%s",
			played, name(r.Better), r.afterTheBlock())
	case ThrewAway:
		return fmt.Sprintf("%s, which threw away %s.%s", played, r.thrownAway(name), r.earlier())
	}

	text := played + ", and after that the loss is proven. The game may have been lost before."
	if r.Better != NoMove {
		text += fmt.Sprintf(" The search found no loss after %s.", name(r.Better))
	}
	return text
}

// afterTheBlock says what else the block would have done: that it would have won, or not have saved the game.
func (r Review) afterTheBlock() string {
	switch r.Outlooks[r.Better] {
	case Loses:
		return " Best play would still have beaten that block, but later."
	case Wins:
		return " That move would also have won you the game, with best play."
	}
	return ""
}

func (r Review) thrownAway(name func(move int) string) string {
	what := map[Outlook]string{Wins: "a win", Draws: "a draw", Holds: "at least a draw"}[r.Outlooks[r.Better]]
	return fmt.Sprintf("%s. With best play, %s would have kept it", what, name(r.Better))
}

func (r Review) earlier() string {
	if r.First {
		return ""
	}
	return " Some earlier turns were too hard to judge."
}
