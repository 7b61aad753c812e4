package survivor

import (
	"math"
	"math/rand/v2"
	"testing"

	"searchlab/game/arcade"
	"searchlab/game/grid"
)

// The model repeats the game's rules for speed, so the two must be kept in step.
func TestTheModelHasTheGamesOdds(t *testing.T) {
	board := grid.New(3, 3)
	board.Start = board.At(0, 0)
	s, _ := arcade.New(board, 0)
	rng := rand.New(rand.NewPCG(1, 1))
	for kind, pick := range map[GhostKind]func(arcade.State, int, *rand.Rand) grid.Dir{Random: arcade.State.Wander, Chasing: arcade.State.Chase} {
		m := model{kind: kind}
		m.setBoard(board)
		for _, g := range []arcade.Ghost{
			{At: board.At(1, 1), Facing: grid.Stay},
			{At: board.At(1, 1), Facing: grid.East},
			{At: board.At(2, 1), Facing: grid.East, Scared: 2},
			{At: board.At(2, 1), Facing: grid.East, Scared: 3},
		} {
			const trials = 5000
			s.Ghosts = []arcade.Ghost{g}
			gap := map[grid.Cell]float64{}
			for range trials {
				gap[s.MoveGhost(0, pick(s, 0, rng)).Ghosts[0].At] += 1.0 / trials
			}
			for roll := range die(faces) {
				gap[m.move(g, s.Agent, roll).At] -= 1.0 / faces
			}
			for c, by := range gap {
				if math.Abs(by) > 0.03 {
					t.Errorf("kind %d, ghost %+v: the chance of %s is out by %.2f", kind, g, board.Name(c), by)
				}
			}
		}
	}
}

// BenchmarkDecide times a move, on a small board and on the largest, with four ghosts near.
func BenchmarkDecide(b *testing.B) {
	for name, side := range map[string]int{"small": 27, "largest": arcade.MaxSide - 1} {
		b.Run(name, func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 1))
			start, _ := arcade.New(grid.Braid(side, side, rng), 0)
			for c := range start.Pellets.All() {
				if dx, dy := start.Board.Offset(c, start.Agent); dx+dy == 10 && len(start.Ghosts) < 4 {
					start.Ghosts = append(start.Ghosts, arcade.Ghost{At: c, Home: c, Facing: grid.Stay})
				}
			}
			s, a := start, New(Chasing)
			for b.Loop() {
				d := a.Deliberate(s)
				for d.Step() {
				}
				s = s.Move(d.Decision.Move)
				for i := range s.Ghosts {
					s = s.MoveGhost(i, s.Chase(i, rng))
				}
				if s.Over() {
					s, a = start, New(Chasing)
				}
			}
		})
	}
}
