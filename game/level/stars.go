package level

import "math"

// AnyScore is the Score of a Mark that any attempt earns, if it clears the board.
const AnyScore = math.MaxInt

// A Mark is a number of stars, and the worst score that earns them.
type Mark struct{ Stars, Score int }

// Idle reports whether the best attempt that was found is to do nothing, so that there is no puzzle.
func (v Level) Idle(par Par) bool { return v.Builds() && par.Found && len(par.Walls) == 0 }

// Marks lists what a level awards, the fewest stars first. Each mark is harder than the one before it,
// so a level with few possible scores has fewer than three. An Idle level has none.
func (v Level) Marks(par Par) []Mark {
	if !par.Found || v.Idle(par) {
		return nil
	}

	return append(v.Kind.Marks(v, par), Mark{3, par.Score})
}

// Stars returns from 0 to 3 for the score of an attempt that cleared the board.
func (v Level) Stars(par Par, score int) (stars int) {
	if !par.Found || v.compare(score, par.Score) > 0 { // the player has done what the search had no time to
		return 3
	}
	for _, mark := range v.Marks(par) {
		if v.compare(score, mark.Score) >= 0 {
			stars = mark.Stars
		}
	}
	return stars
}
