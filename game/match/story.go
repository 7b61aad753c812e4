package match

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"searchlab/ai/adversarial"
	"searchlab/game/words"
)

// A Story tells a recorded game search, one event at a time.
type Story[S, A any] struct {
	*adversarial.Tree[S, A]
	Game     adversarial.Game[S, A]
	Players  [2]string      // what Max and Min are called
	MoveName func(A) string // in a sentence
	Signed   bool           // write +1 rather than 1
	Prunes   bool           // so α and β mean something

	Name func(S) string    // optional, and may give ""
	Odds func(S, A) string // the probability of an action of chance
}

// HasWindow reports whether α and β mean anything at a node.
func (s Story[S, A]) HasWindow(id int) bool {
	return s.Prunes && len(s.Nodes[id].Children) > 0 && s.Game.Player(s.Nodes[id].State) != adversarial.Chance
}

// called returns a node's name, or else that of the move to it.
func (s Story[S, A]) called(id int) string {
	if s.Name != nil && s.Name(s.Nodes[id].State) != "" {
		return s.Name(s.Nodes[id].State)
	}
	return s.MoveName(s.Nodes[id].Action)
}

func (s Story[S, A]) explainChance(step int) string {
	e := s.Events[step-1]
	node := s.Nodes[e.Node]
	if e.Kind == adversarial.Enter && s.Prunes {
		return "Chance moves here. Every outcome counts, so none is pruned. Each one starts with α = −∞ and β = ∞."
	} else if e.Kind == adversarial.Enter {
		return "Chance moves here. The search multiplies each outcome's value by its probability, and adds them up."
	}

	var terms []string
	for _, id := range node.Children[:slices.Index(node.Children, e.Child)+1] {
		child, _ := s.At(id, step)
		terms = append(terms, s.Odds(node.State, s.Nodes[id].Action)+" × "+s.Number(child.Value))
	}
	const mostTerms, keptAtEachEnd = 6, 2
	if len(terms) > mostTerms {
		terms = slices.Replace(terms, keptAtEachEnd, len(terms)-keptAtEachEnd, "…")
	}

	if e.Kind == adversarial.Update {
		return "So far the outcomes give " + strings.Join(terms, " + ") + "."
	}
	return fmt.Sprintf("The expected value is %s = %s.", strings.Join(terms, " + "), s.Number(e.Value))
}

// Number writes a value.
func (s Story[S, A]) Number(v float64) string {
	if math.IsNaN(v) {
		return "undefined"
	}
	if s.Signed && v > 0 {
		return "+" + words.Number(v)
	}
	return words.Number(v)
}

// Label writes what is known of an event's node: 4, ≥ 4, ≤ 4, or nothing.
func (s Story[S, A]) Label(e adversarial.Event) string {
	value, bound, ok := e.Known()
	if !ok {
		return ""
	}
	return [...]string{"", "≥ ", "≤ "}[bound] + s.Number(value)
}

// worth is Label in words: 4, at least 4, or at most 4.
func (s Story[S, A]) worth(e adversarial.Event) string {
	value, bound, _ := e.Known()
	return [...]string{"", "at least ", "at most "}[bound] + s.Number(value)
}

// noAverage says why expectimax has failed, when its value is NaN.
const noAverage = "the tree has no value, because ∞ and −∞ have no average. Write large numbers in their place"

// Explain says what happened in a step. Step 0 is before the first event.
func (s Story[S, A]) Explain(step int) string {
	if step == 0 {
		return fmt.Sprintf("%s wants a high value, and %s wants a low value. Press the play button to watch the search.",
			s.Players[0], s.Players[1])
	}

	e := s.Events[step-1]
	node := s.Nodes[e.Node]
	if math.IsNaN(e.Value) {
		return words.Sentence(noAverage) + "."
	}
	if s.Game.Player(node.State) == adversarial.Chance && len(node.Children) > 0 {
		return s.explainChance(step)
	}

	switch {
	case e.Kind == adversarial.Enter:
		return s.explainEnter(e)
	case e.Kind == adversarial.Utility:
		return fmt.Sprintf("The game ends here. Its utility is %s.", s.Number(e.Value))
	case e.Kind == adversarial.Estimate:
		return fmt.Sprintf("The search stops at this depth. The evaluation function estimates the value as %s.", s.Number(e.Value))
	case e.Kind == adversarial.Cut:
		return s.explainCut(e)
	case e.Child < 0:
		return fmt.Sprintf("The search looks below this position, and finds that its value is %s.", s.worth(e))
	case e.Kind == adversarial.Update:
		return s.explainUpdate(step)
	case e.Node == 0 && e.Low == e.High:
		return fmt.Sprintf("%s picks %s, worth %s. The search examined %s.",
			s.mover(e), s.called(e.Best), s.worth(e), words.Plural(e.Examined, "position"))
	}
	return fmt.Sprintf("%s has no more moves to try here. This node's value is %s, and it goes up to the parent.", s.mover(e), s.worth(e))
}

func (s Story[S, A]) minMoves(e adversarial.Event) bool {
	return s.Game.Player(s.Nodes[e.Node].State) == adversarial.Min
}

// mover names the player at an event's node.
func (s Story[S, A]) mover(e adversarial.Event) string {
	if s.minMoves(e) {
		return s.Players[1]
	}
	return s.Players[0]
}

func (s Story[S, A]) explainEnter(e adversarial.Event) string {
	switch {
	case !s.Prunes:
		wanted := "highest"
		if s.minMoves(e) {
			wanted = "lowest"
		}
		values := words.Plural(len(s.Nodes[e.Node].Children), "value")
		return fmt.Sprintf("%s moves here, and will take the %s of %s.", s.mover(e), wanted, values)
	case math.IsInf(e.Alpha, 0) && math.IsInf(e.Beta, 0):
		return fmt.Sprintf("%s moves here. Neither player has a value to compare with yet, so α = −∞ and β = ∞.", s.mover(e))
	}
	return fmt.Sprintf("%s moves here. So far, the best value for %s is α = %s, and the best for %s is β = %s.",
		s.mover(e), s.Players[0], s.Number(e.Alpha), s.Players[1], s.Number(e.Beta))
}

func (s Story[S, A]) explainCut(e adversarial.Event) string {
	other, limit := s.Players[1], "β = "+s.Number(e.Beta)
	if s.minMoves(e) {
		other, limit = s.Players[0], "α = "+s.Number(e.Alpha)
	}

	children := s.Nodes[e.Node].Children
	rest := "the last move is"
	if skipped := len(children) - 1 - slices.Index(children, e.Child); skipped > 1 {
		rest = fmt.Sprintf("the other %d moves are", skipped)
	}
	return fmt.Sprintf("With %s to move, this node is worth %s. %s can already get %s on another branch, so %s pruned.",
		s.mover(e), s.worth(e), other, limit, rest)
}

func (s Story[S, A]) explainUpdate(step int) string {
	e := s.Events[step-1]
	child, _ := s.At(e.Child, step)

	var verdict string
	switch _, bound, _ := child.Known(); {
	case bound != adversarial.Exactly:
		verdict = fmt.Sprintf("%s already has a choice that is as good or better, so the exact value is not needed.", s.mover(e))
	case e.Best == e.Child:
		verdict = fmt.Sprintf("That is the best move for %s so far.", s.mover(e))
	default:
		verdict = fmt.Sprintf("For %s, that is not better than %s.", s.mover(e), s.called(e.Best))
	}
	return fmt.Sprintf("%s is worth %s. %s", words.Sentence(s.called(e.Child)), s.worth(child), verdict)
}
