package level

import (
	"math"
	"slices"
)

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

	var marks []Mark
	switch v.Kind {
	case Saboteur:
		marks = saboteurMarks(par)
	case Guide:
		if v.Walls > par.Score+1 {
			marks = append(marks, Mark{1, AnyScore})
		}
		if v.Walls > par.Score {
			marks = append(marks, Mark{2, par.Score + 1})
		}
	default:
		marks = []Mark{{1, AnyScore}, {2, par.Score + max(par.Score/5, 2)}}
	}
	return append(marks, Mark{3, par.Score})
}

// saboteurMarks returns those below par. They are trips that some walls do bring about:
// on a grid most detours add an even number, so 11 and 12 would often be one mark.
func saboteurMarks(par Par) []Mark {
	between := slices.DeleteFunc(slices.Clone(par.Scores), func(score int) bool {
		return score <= par.Unhindered || score >= par.Score
	})
	switch len(between) {
	case 0:
		return nil
	case 1:
		return []Mark{{2, between[0]}}
	}

	halfWay, _ := slices.BinarySearch(between, (par.Unhindered+par.Score+1)/2)
	second := min(max(halfWay, 1), len(between)-1)
	return []Mark{{1, between[0]}, {2, between[second]}}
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
