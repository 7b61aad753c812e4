package searchcheck

import (
	"math/rand/v2"
	"slices"

	"searchlab/game/graph"
	"searchlab/game/homework/internal/course"
)

const (
	trialCount   = 1200
	longPathSize = 24 // states, which is more than a limit on depth is likely to allow
	mazeEvery    = 4  // one trial in so many is a maze
	highestH     = 11
)

// trialLists saves making the same list for each search of a file.
type trialLists struct{ usual []trial }

func (l *trialLists) of(algorithm string) []trial {
	if algorithm == "ids" {
		return trialsFor(algorithm)
	}
	if l.usual == nil {
		l.usual = trialsFor(algorithm)
	}
	return l.usual
}

// trialsFor returns the fixed list of trials for a search, the smallest first. Each has a path.
// Those whose start is a goal come last, so that a fault on them hides no other.
func trialsFor(algorithm string) []trial {
	// Iterative deepening keeps no explored set, so it gets only trials whose trees are small.
	suits := func(t trial) bool { return algorithm != "ids" || !hasLargeTree(algorithm, t.problem()) }

	goalWithSuccessor := line(2)
	goalWithSuccessor.States[0].Goal = true
	last := []trial{line(longPathSize), line(1), goalWithSuccessor, corridor(1)}

	list := []trial{line(2), line(3), corridor(3), secondWay()}
	rng := rand.New(rand.NewPCG(188, 50))
	sizes := []int{3, 4, 4, 5, 5, 5, 6, 6, 6, 7}
	for len(list) < trialCount-len(last) {
		generate := randomGraph
		if len(list)%mazeEvery == 0 {
			generate = randomMaze
		}

		t := generate(sizes[len(sizes)*len(list)/trialCount], rng)
		for i := range t.States {
			t.States[i].H = float64(rng.IntN(highestH + 1))
		}
		t.makeConsistent()
		if t.hasPath() && !t.startsAtGoal() && suits(t) {
			list = append(list, t)
		}
	}

	list = append(list, last...)
	for i, t := range list {
		list[i].posed = t.problem().Table
	}
	return list
}

// line returns a path from the start to a goal.
func line(states int) trial {
	g := &graph.Graph{States: make([]graph.State, states)}
	for i := 1; i < states; i++ {
		g.Arcs = append(g.Arcs, graph.Arc{From: i - 1, To: i, Cost: 1})
	}
	g.States[states-1].Goal = true
	return trial{Graph: g}
}

// secondWay returns a graph where a state that is waiting is found again, by a worse way,
// long before the goal.
func secondWay() trial {
	t := line(4)
	t.Arcs = []graph.Arc{
		{From: 0, To: 1, Cost: 1},
		{From: 0, To: 2, Cost: 2},
		{From: 1, To: 2, Cost: 3},
		{From: 2, To: 3, Cost: 9},
	}
	t.testsRepeats = true
	return t
}

// corridor returns a maze that leads east to a goal.
func corridor(length int) trial {
	var cells []course.Cell
	for x := range length {
		cells = append(cells, course.Cell{x + 1, 1})
	}
	t := maze(cells, slices.Repeat([]float64{1}, length))
	t.States[length-1].Goal = true
	return t
}

// randomCosts picks what a trial's steps may cost. Low costs make ties, and mixed ones make
// a cheaper path that is found late.
func randomCosts(rng *rand.Rand) func() float64 {
	choices := [][]float64{{1}, {1, 2}, {1, 1, 2, 3, 5}, {1, 1, 2, 4, 7, 9}, {1, 1.5, 2.5, 0.5}}
	costs := choices[rng.IntN(len(choices))]
	return func() float64 { return costs[rng.IntN(len(costs))] }
}

func randomGraph(states int, rng *rand.Rand) trial {
	g := &graph.Graph{States: make([]graph.State, states)}
	g.States[states-1].Goal = true
	if rng.IntN(4) == 0 {
		g.States[rng.IntN(states)].Goal = true
	}

	cost := randomCosts(rng)
	twoWay := rng.IntN(3) == 0
	for range states - 1 + rng.IntN(2*states) {
		a := graph.Arc{From: rng.IntN(states), To: rng.IntN(states), Cost: cost()}
		if a.From == 0 && g.States[a.To].Goal && rng.IntN(3) > 0 { // or most searches would end at once
			continue
		}
		addArc(g, a)
		if twoWay {
			addArc(g, graph.Arc{From: a.To, To: a.From, Cost: a.Cost})
		}
	}
	return trial{Graph: g}
}

// randomMaze opens some cells of a room that is three by three. It has two more states than
// a graph of the same size, since a maze needs them to have a loop.
func randomMaze(size int, rng *rand.Rand) trial {
	const side = 3
	cost := randomCosts(rng)

	var cells []course.Cell
	var costs []float64
	for _, i := range rng.Perm(side * side)[:size+2] {
		cells = append(cells, course.Cell{i%side + 1, i/side + 1})
		costs = append(costs, cost())
	}

	t := maze(cells, costs)
	t.States[len(cells)-1].Goal = true
	return t
}
