package classic

import (
	"fmt"
	"strings"

	"searchlab/game/domain"
	"searchlab/game/run"
	"searchlab/game/words"
)

// A bank is who is still on the first side of the river.
type bank struct {
	sheep, wolves int
	boat          int // 1 if it is there too
}

// A crossing is how many sheep there are, with as many wolves, and how many the boat holds.
type crossing struct{ each, seats int }

func river() domain.Domain {
	return domain.Domain{
		Info: words.Info{Name: "river", Title: "River crossing",
			About: "N sheep and N wolves must cross a river. The boat carries 1 to B animals. Sheep must never be with a larger number of wolves on a bank."},
		Parameters: "N,B",
		Example:    "3,2",
		Knobs: []domain.Knob{
			{Label: "Of each", Values: []int{1, 2, 3, 4, 5, 6}},
			{Label: "Boat for", Values: []int{2, 3, 4}},
		},
		Open: openRiver,
	}
}

func openRiver(parameters string, _ uint64) (run.Problem, error) {
	n, err := wholeNumbers(parameters, "two numbers up to 100: how many sheep there are and how many animals the boat holds, as in river:3,2",
		span{1, 100}, span{1, 100})
	if err != nil {
		return run.Problem{}, err
	}
	c := crossing{each: n[0], seats: n[1]}

	empty := bank{}
	return domain.Rules[bank]{
		Start:      bank{sheep: c.each, wolves: c.each, boat: 1},
		IsGoal:     func(b bank) bool { return b == empty },
		Goals:      []bank{empty},
		Name:       func(b bank) string { return fmt.Sprintf("%d,%d,%d", b.sheep, b.wolves, b.boat) },
		Actions:    c.actions,
		Picture:    c.picture,
		EqualCosts: true,
		Heuristics: []domain.Estimate[bank]{{
			Info:       words.Info{Name: "loads", Title: "Boatloads", About: "h is the number of boats that the remaining animals would fill."},
			H:          func(b bank) float64 { return float64((b.sheep + b.wolves + c.seats - 1) / c.seats) },
			Consistent: true,
		}},
	}.Problem(), nil
}

// safe reports whether so many animals can be left on one bank.
func safe(sheep, wolves int) bool {
	possible := sheep >= 0 && wolves >= 0
	outnumbered := sheep > 0 && wolves > sheep
	return possible && !outnumbered
}

// actions lists the boatloads that leave both banks safe. The boat never crosses empty.
func (c crossing) actions(b bank) (actions []domain.Action[bank]) {
	way, leaving := " over", 1
	if b.boat == 0 {
		way, leaving = " back", -1
	}
	for sheep := range c.seats + 1 {
		for wolves := max(1-sheep, 0); sheep+wolves <= c.seats; wolves++ {
			to := bank{b.sheep - leaving*sheep, b.wolves - leaving*wolves, 1 - b.boat}
			if safe(to.sheep, to.wolves) && safe(c.each-to.sheep, c.each-to.wolves) {
				actions = append(actions, domain.Action[bank]{Name: passengers(sheep, wolves) + way, To: to, Cost: 1})
			}
		}
	}
	return actions
}

func passengers(sheep, wolves int) string {
	var names []string
	if sheep > 0 {
		names = append(names, fmt.Sprint(sheep, " sheep"))
	}
	if wolves == 1 {
		names = append(names, "1 wolf")
	} else if wolves > 1 {
		names = append(names, fmt.Sprint(wolves, " wolves"))
	}
	return strings.Join(names, " + ")
}

// picture has the first bank on top, with sheep on the left and wolves on the right.
func (c crossing) picture(b bank) []run.Block {
	river := run.Block{Y: 0.4, W: 1, H: 0.2, Tone: run.Blue}
	boat := run.Block{X: 0.3, Y: 0.51 - 0.17*float64(b.boat), W: 0.4, H: 0.15}
	blocks := []run.Block{river, boat}

	for side, counts := range [2][2]int{{b.sheep, b.wolves}, {c.each - b.sheep, c.each - b.wolves}} {
		for kind, count := range counts {
			if count > 0 {
				blocks = append(blocks, run.Block{
					X:    0.52 * float64(kind),
					Y:    0.67 * float64(side),
					W:    0.48,
					H:    0.33,
					Tone: [...]run.Tone{run.Green, run.Orange}[kind],
					Text: fmt.Sprint(count, [...]string{"s", "w"}[kind]),
				})
			}
		}
	}
	return blocks
}
