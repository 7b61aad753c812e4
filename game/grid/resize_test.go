package grid

import (
	"math/rand/v2"
	"testing"
)

func TestShrinkingKeepsTheStartAndTheGoalApart(t *testing.T) {
	t.Parallel()
	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 0))
		m := walled(15, 11)
		anyCell := func() Cell { return Cell(rng.IntN(len(m.Terrain))) }
		for !m.MoveStart(anyCell()) {
		}
		for !m.Put(anyCell(), Goal) {
		}

		small := m.Resized(4+rng.IntN(8), 3+rng.IntN(6))
		goals := small.Find(Goal)
		if len(goals) != 1 || goals[0] == small.Start || !small.Open(goals[0]) || !small.hasOuterWall() {
			t.Fatalf("seed %d: the start is at %d, and the goals are at %v", seed, small.Start, goals)
		}
	}
}

func TestResizingKeepsAGoalThatIsUnderTheStart(t *testing.T) {
	t.Parallel()
	m := walled(7, 7)
	m.Start = m.At(2, 2)
	m.Items[m.Start] = Goal

	if large := m.Resized(9, 9); large.Start != large.At(2, 2) || large.Items[large.Start] != Goal {
		t.Errorf("the start is at %d, and the goals are at %v", large.Start, large.Find(Goal))
	}
}
