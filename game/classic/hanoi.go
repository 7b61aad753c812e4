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
		Info:       words.Info{Name: "hanoi", Title: "Towers of Hanoi", About: "Move N discs from peg A to peg C, one at a time, never onto a smaller one."},
		Parameters: "N", Example: "3",
		Knobs: []domain.Knob{{Label: "Discs", Values: []int{1, 2, 3, 4, 5, 6}}},
		Open: func(parameters string, _ uint64) (run.Problem, error) {
			n, err := wholeNumbers(parameters, "the number of discs, from 1 to 20, as in hanoi:4", [2]int{1, 20})
			if err != nil {
				return run.Problem{}, err
			}
			goal := pegs(strings.Repeat("C", n[0]))
			return domain.Rules[pegs]{
				Start: pegs(strings.Repeat("A", n[0])), IsGoal: func(p pegs) bool { return p == goal }, Goals: []pegs{goal},
				Actions: pegs.moves, Picture: pegs.picture, EqualCosts: true,
				Heuristics: []domain.Estimate[pegs]{{
					Info: words.Info{Name: "away", Title: "Discs away", About: "The number of discs that are not on the last peg."},
					H:    func(p pegs) float64 { return float64(len(p) - strings.Count(string(p), "C")) }, Consistent: true,
				}},
			}.Problem(), nil
		},
	}
}

func (p pegs) moves() (actions []domain.Action[pegs]) {
	for _, from := range []string{"A", "B", "C"} {
		for _, to := range []string{"A", "B", "C"} {
			disc, under := strings.Index(string(p), from), strings.Index(string(p), to) // the top of each, or -1
			if disc >= 0 && (under < 0 || disc < under) {
				actions = append(actions, domain.Action[pegs]{Name: from + " to " + to, To: p[:disc] + pegs(to) + p[disc+1:], Cost: 1})
			}
		}
	}
	return actions
}

func (p pegs) picture() []run.Block {
	thickness := min(0.7/float64(len(p)), 0.18)
	blocks := []run.Block{{X: 0.15, Y: 0.1, W: 0.03, H: 0.8}, {X: 0.485, Y: 0.1, W: 0.03, H: 0.8}, {X: 0.82, Y: 0.1, W: 0.03, H: 0.8}}
	for disc, peg := range []byte(p) {
		width, below := 0.08+0.28*float64(disc+1)/float64(len(p)), strings.Count(string(p[disc:]), string(peg))
		blocks = append(blocks, run.Block{X: 0.165 + 0.335*float64(peg-'A') - width/2, Y: 0.9 - thickness*float64(below),
			W: width, H: thickness * 0.85, Tone: run.Blue + run.Tone(disc%3)})
	}
	return blocks
}
