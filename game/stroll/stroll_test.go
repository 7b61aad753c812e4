package stroll

import (
	"math/rand/v2"
	"slices"
	"testing"

	"searchlab/game/grid"
)

// distance floods the board from the agent. It returns 0 if the pellet cannot be reached.
func distance(s *Stroll) int {
	steps := map[grid.Cell]int{s.At: 0}
	for queue := []grid.Cell{s.At}; len(queue) > 0; queue = queue[1:] {
		for _, direction := range grid.Order(false) {
			next := s.Maze.Step(queue[0], direction)
			if _, seen := steps[next]; !seen && next != grid.Nowhere && s.Walls[next] == 0 {
				steps[next] = steps[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps[s.Pellet]
}

func TestThePlanIsAlwaysAShortestOne(t *testing.T) {
	s := New(1)
	rng := rand.New(rand.NewPCG(2, 0))
	for turn := range 3000 {
		cell := grid.Cell(rng.IntN(len(s.Maze.Terrain)))
		switch rng.IntN(4) {
		case 0:
			s.Draw(cell)
		case 1:
			s.Erase(cell)
		default:
			s.Turn()
		}

		crossesWall := slices.ContainsFunc(s.Plan, func(c grid.Cell) bool { return s.Walls[c] > 0 })
		if crossesWall || len(s.Plan) != distance(s) {
			t.Fatalf("turn %d: the plan is %v, and the pellet is %d away", turn, s.Plan, distance(s))
		}
	}
}

func TestEveryCellHasAFarOne(t *testing.T) {
	s := New(1)
	for cell := range grid.Cell(len(s.Maze.Terrain)) {
		if s.Maze.Open(cell) {
			s.At = cell
			if plan, _ := s.search(s.farCell()); len(plan) < 9 {
				t.Errorf("from %s the plan has only %d moves", s.Maze.Name(cell), len(plan))
			}
		}
	}
}

func TestItIsNeverShutInForGood(t *testing.T) {
	s := New(1)
	for cell := range grid.Cell(len(s.Maze.Terrain)) {
		s.Draw(cell)
	}
	if !s.ShutIn() {
		t.Fatal("it has a plan through a board full of walls")
	}

	for range WallLife {
		s.Turn()
	}
	if s.ShutIn() || len(s.Walls) > 0 {
		t.Errorf("%d walls still stand, and the plan is %v", len(s.Walls), s.Plan)
	}
}
