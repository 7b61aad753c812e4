package classic

import (
	"strings"

	"searchlab/game/domain"
	"searchlab/game/run"
	"searchlab/game/words"
)

// pegs holds a letter for each disc, the smallest first: the peg that it is on.
type pegs string

func hanoi() domain.Domain {
	return domain.Domain{
		Info:       words.Info{Name: "hanoi", Title: "Towers of Hanoi", About: "Move N discs from peg A to peg C, one at a time. Never put a disc on a smaller one."},
		Parameters: "N",
		Example:    "3",
		Knobs:      []domain.Knob{{Label: "Discs", Values: []int{1, 2, 3, 4, 5, 6}}},
		Open:       openHanoi,
	}
}

func openHanoi(parameters string, _ uint64) (run.Problem, error) {
	n, err := wholeNumbers(parameters, "the number of discs, from 1 to 20, as in hanoi:4", span{1, 20})
	if err != nil {
		return run.Problem{}, err
	}
	discs := n[0]

	goal := pegs(strings.Repeat("C", discs))
	return domain.Rules[pegs]{
		Start:      pegs(strings.Repeat("A", discs)),
		IsGoal:     func(p pegs) bool { return p == goal },
		Goals:      []pegs{goal},
		Actions:    pegs.moves,
		Picture:    pegs.picture,
		EqualCosts: true,
		Heuristics: []domain.Estimate[pegs]{{
			Info:       words.Info{Name: "away", Title: "Discs away", About: "h is the number of discs that are not on the last peg."},
			H:          func(p pegs) float64 { return float64(len(p) - strings.Count(string(p), "C")) },
			Consistent: true,
		}},
	}.Problem(), nil
}

// top returns the smallest disc on a peg, or -1 if it is empty.
func (p pegs) top(peg string) int { return strings.Index(string(p), peg) }

// moves lists the ways to put a top disc on an empty peg, or on a larger disc.
func (p pegs) moves() (actions []domain.Action[pegs]) {
	for _, from := range []string{"A", "B", "C"} {
		for _, to := range []string{"A", "B", "C"} {
			disc, under := p.top(from), p.top(to)
			fits := under < 0 || disc < under
			if disc >= 0 && fits {
				moved := p[:disc] + pegs(to) + p[disc+1:]
				actions = append(actions, domain.Action[pegs]{Name: from + " to " + to, To: moved, Cost: 1})
			}
		}
	}
	return actions
}

func (p pegs) picture() (blocks []run.Block) {
	for _, x := range []float64{0.15, 0.485, 0.82} {
		blocks = append(blocks, run.Block{X: x, Y: 0.1, W: 0.03, H: 0.8})
	}

	thickness := min(0.7/float64(len(p)), 0.18)
	for disc, peg := range []byte(p) {
		width := 0.08 + 0.28*float64(disc+1)/float64(len(p))
		centre := 0.165 + 0.335*float64(peg-'A')
		level := strings.Count(string(p[disc:]), string(peg)) // 1 at the bottom of its peg
		blocks = append(blocks, run.Block{
			X:    centre - width/2,
			Y:    0.9 - thickness*float64(level),
			W:    width,
			H:    thickness * 0.85,
			Tone: run.Blue + run.Tone(disc%3),
		})
	}
	return blocks
}
