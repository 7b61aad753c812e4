package tour

import (
	"math/rand/v2"
	"slices"
	"testing"

	"searchlab/ai/search"
	"searchlab/game/grid"
)

// oracle is breadth-first search of (cell, pellets left). Wading is a run of waits, so it needs no priorities.
func oracle(m *grid.Maze, pellets []grid.Cell) int {
	type state struct {
		at         grid.Cell
		left, wait int
	}
	level, seen := []state{{m.Start, 1<<len(pellets) - 1, 0}}, map[state]bool{}
	for cost := 0; ; cost++ {
		var next []state
		add := func(s state) {
			if !seen[s] {
				seen[s], next = true, append(next, s)
			}
		}
		for _, s := range level {
			if s.wait > 0 {
				add(state{s.at, s.left, s.wait - 1})
				continue
			} else if s.left == 0 {
				return cost
			}
			for d := grid.North; d <= grid.West; d++ {
				if to := m.Step(s.at, d); to != grid.Nowhere {
					left := s.left
					if i := slices.Index(pellets, to); i >= 0 {
						left &^= 1 << i
					}
					add(state{to, left, m.Terrain[to].Cost() - 1})
				}
			}
		}
		level = next
	}
}

func randomBoard(rng *rand.Rand) (m *grid.Maze, pellets []grid.Cell) {
	m = grid.New(2+rng.IntN(6), 2+rng.IntN(4))
	for c := range m.Terrain {
		m.Terrain[c] = []grid.Terrain{grid.Wall, grid.Wall, grid.Shallow, grid.Deep, 9: grid.Floor}[rng.IntN(10)]
	}
	m.Start = grid.Cell(rng.IntN(len(m.Terrain)))
	m.Terrain[m.Start] = grid.Terrain(rng.IntN(3))
	reached := m.Reach(m.Start)
	for _, c := range rng.Perm(len(reached)) {
		if reached[c] && grid.Cell(c) != m.Start && len(pellets) < 8 && rng.IntN(4) > 0 {
			pellets = append(pellets, grid.Cell(c))
		}
	}
	return m, pellets
}

// costOf checks that a walk is legal and eats everything.
func costOf(t *testing.T, m *grid.Maze, pellets, walk []grid.Cell) (cost int) {
	t.Helper()
	at := m.Start
	for _, c := range walk {
		if m.Step(at, m.Heading(at, c)) != c || m.Heading(at, c) > grid.West {
			t.Fatalf("the walk leaps from %s to %s", m.Name(at), m.Name(c))
		}
		at, cost = c, cost+m.Terrain[c].Cost()
	}
	for _, c := range pellets {
		if !slices.Contains(walk, c) {
			t.Fatalf("the walk misses %s", m.Name(c))
		}
	}
	return cost
}

func TestToursAgreeWithBreadthFirstSearch(t *testing.T) {
	t.Parallel()
	for seed := range uint64(600) {
		rng := rand.New(rand.NewPCG(seed, 0))
		m, pellets := randomBoard(rng)
		want, p := oracle(m, pellets), New(m, m.Start, pellets, 0, 1e6)
		for p.Step() {
			if p.Bound > want {
				t.Fatalf("seed %d: the bound %d is above the best tour, %d", seed, p.Bound, want)
			}
		}
		if got := costOf(t, m, pellets, p.Walk()); got != want || p.Bound != want {
			t.Fatalf("seed %d: the planner's tour costs %d with bound %d, want %d", seed, got, p.Bound, want)
		}
		if len(pellets) == 0 {
			continue
		}

		sw := newSweep(&p.board, rng)
		s := search.New(sw, search.AStar(search.Conventions{}), search.Options[cut]{Heuristic: sw.estimate})
		s.Run()
		path, doubled := s.Solution()
		if got := costOf(t, m, pellets, sw.walk(path)); got != want || sw.walkCost(doubled) != want {
			t.Fatalf("seed %d: the sweep's tour costs %d, and it says %d, want %d", seed, got, sw.walkCost(doubled), want)
		}
	}
}

// TestTheProverAgreesWithTheSweep uses boards that are too large for the oracle, so that the prover has to branch.
func TestTheProverAgreesWithTheSweep(t *testing.T) {
	t.Parallel()
	splits := 0
	for seed := range uint64(150) {
		rng := rand.New(rand.NewPCG(seed, 1))
		m, pellets := scatter(9+rng.IntN(8), 4, 60, seed%3 == 0, rng)
		p := New(m, m.Start, pellets, 0, 1e6)
		if len(pellets) < 2 {
			continue
		}
		sw := newSweep(&p.board, rng)
		s := search.New(sw, search.AStar(search.Conventions{}), search.Options[cut]{Heuristic: sw.estimate})
		s.Run()
		path, _ := s.Solution()
		want := costOf(t, m, pellets, sw.walk(path))

		for p.prover == nil {
			p.Step()
			p.sweep, p.Bound = nil, 0
		}
		for p.Bound < p.spent { // with no improver, a bound that is too high leaves a poor tour
			if route := p.prover.step(p.spent - p.outside); route != nil {
				p.adopt(route)
			}
			p.Bound = p.outside + p.prover.lowest(p.spent-p.outside)
		}
		if got := costOf(t, m, pellets, p.Walk()); got != want || p.Bound != want {
			t.Fatalf("seed %d: the prover's tour costs %d with bound %d, want %d", seed, got, p.Bound, want)
		}
		splits += p.prover.counts.Expanded
	}
	if splits < 100 {
		t.Errorf("only %d branches were split", splits)
	}
}

// scatter makes open floor with some walls, and pellets on a percentage of it.
func scatter(w, h, percent int, wet bool, rng *rand.Rand) (m *grid.Maze, pellets []grid.Cell) {
	m = grid.New(w, h)
	for c := range m.Terrain {
		if rng.IntN(6) == 0 {
			m.Terrain[c] = grid.Wall
		} else if wet && rng.IntN(4) == 0 {
			m.Terrain[c] = []grid.Terrain{grid.Shallow, grid.Deep}[rng.IntN(2)]
		}
	}
	m.Start = m.At(w/2, h/2)
	m.Terrain[m.Start] = grid.Floor
	for c, reached := range m.Reach(m.Start) {
		if reached && grid.Cell(c) != m.Start && rng.IntN(100) < percent {
			pellets = append(pellets, grid.Cell(c))
		}
	}
	return m, pellets
}

func TestOpenFloorGetsTheSameCloseTourEveryTime(t *testing.T) {
	t.Parallel()
	m, pellets := scatter(29, 19, 50, false, rand.New(rand.NewPCG(1, 2)))
	var walks [2][]grid.Cell
	for i := range walks {
		p := New(m, m.Start, pellets, 0, 1e6)
		for p.Step() && p.Effort < p.Budget() {
		}
		if walks[i] = p.Walk(); 100*costOf(t, m, pellets, walks[i]) > 102*p.Bound || p.Effort > shortBudget {
			t.Fatalf("the tour costs %d with bound %d, after an effort of %d", p.Cost(), p.Bound, p.Effort)
		}
	}
	if !slices.Equal(walks[0], walks[1]) {
		t.Error("two runs found different tours")
	}
}

func TestALargeBoardGetsAPlanThatImproves(t *testing.T) {
	t.Parallel()
	m := grid.Braid(81, 61, rand.New(rand.NewPCG(1, 0)))
	pellets := m.Find(grid.Pellet)
	p := New(m, m.Start, pellets, len(pellets), 1000)
	for !p.Ready() {
		p.Step()
	}
	first := costOf(t, m, pellets, p.Walk())
	for range 300 {
		p.Step()
	}
	if later := costOf(t, m, pellets, p.Walk()); later >= first || later > p.Cost() || later < p.Bound {
		t.Errorf("the plan went from %d to %d; the planner says %d, bound %d", first, later, p.Cost(), p.Bound)
	}
}
