package classic

import (
	"fmt"
	"strconv"

	"searchlab/game/domain"
	"searchlab/game/run"
	"searchlab/game/words"
)

// water is how much is in each jug.
type water [2]int

func jugs() domain.Domain {
	return domain.Domain{
		Info:       words.Info{Name: "jugs", Title: "Jugs", About: "Two jugs can hold A and B litres. Fill, empty and pour them until one holds exactly C litres."},
		Parameters: "A,B,C",
		Example:    "4,3,2",
		Open:       openJugs,
	}
}

func openJugs(parameters string, _ uint64) (run.Problem, error) {
	n, err := wholeNumbers(parameters, "three numbers up to 100,000: the sizes of the two jugs and the amount to measure, as in jugs:4,3,2",
		span{1, 1e5}, span{1, 1e5}, span{0, 1e5})
	if err != nil {
		return run.Problem{}, err
	}
	full := water{n[0], n[1]}
	wanted := n[2]

	return domain.Rules[water]{
		Start:      water{0, 0},
		IsGoal:     func(w water) bool { return w[0] == wanted || w[1] == wanted },
		Name:       func(w water) string { return fmt.Sprintf("%d,%d", w[0], w[1]) },
		Actions:    full.actions,
		Picture:    full.picture,
		EqualCosts: true,
	}.Problem(), nil
}

// actions lists what can be done with the water w, in jugs that hold full. Each one changes something.
func (full water) actions(w water) (actions []domain.Action[water]) {
	add := func(name string, jug, inIt, inOther int) {
		var to water
		to[jug] = inIt
		to[1-jug] = inOther
		if to != w {
			actions = append(actions, domain.Action[water]{Name: name, To: to, Cost: 1})
		}
	}

	names := [2]string{"A", "B"}
	for jug, name := range names {
		add("fill "+name, jug, full[jug], w[1-jug])
	}
	for jug, name := range names {
		add("empty "+name, jug, 0, w[1-jug])
	}
	for jug, name := range names {
		poured := min(w[jug], full[1-jug]-w[1-jug])
		add("pour "+name+" into "+names[1-jug], jug, w[jug]-poured, w[1-jug]+poured)
	}
	return actions
}

func (full water) picture(w water) (blocks []run.Block) {
	unit := 0.62 / float64(max(full[0], full[1]))
	for jug := range w {
		x := 0.04 + 0.5*float64(jug)
		height := unit * float64(full[jug])
		level := unit * float64(w[jug])
		blocks = append(blocks,
			run.Block{X: x, Y: 0.62 - height, W: 0.42, H: height},
			run.Block{X: x, Y: 0.62 - level, W: 0.42, H: level, Tone: run.Blue},
			run.Block{X: x, Y: 0.64, W: 0.42, H: 0.4, Tone: run.Clear, Text: strconv.Itoa(w[jug])})
	}
	return blocks
}
