package level

import (
	"math/rand/v2"
	"testing"

	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/lab"
)

func TestBuiltInLevelsHaveThreeMarks(t *testing.T) {
	t.Parallel()
	l := lab.New()
	for _, b := range lab.Builtins("levels") {
		v, _ := Parse(l, b.File)
		par := v.Par(t.Context(), l)
		marks := v.Marks(par)
		if b.Name == "saboteur-1" && len(marks) == 1 { // which has just one longer trip
			continue
		}
		if len(marks) != 3 || marks[0].Score == marks[1].Score || marks[1].Score == marks[2].Score {
			t.Errorf("%s has the marks %v, of the scores %v", b.Name, marks, par.Scores)
		}
	}
}

// TestEachMarkIsSomeAttemptsOwn tries every pair of walls, and no walls.
func TestEachMarkIsSomeAttemptsOwn(t *testing.T) {
	t.Parallel()
	l, rng := lab.New(), rand.New(rand.NewPCG(4, 0))
	for i := range 100 {
		board := randomBoard(rng, grid.Pellet, grid.Pellet, grid.Pellet)
		v, _ := New(l, "saboteur", board, 2, config.Spec{Search: config.Search{Algo: []string{"bfs", "dfs", "greedy"}[i%3]}})
		par := v.Par(t.Context(), l)

		earned := map[int]bool{}
		for pair := range grid.Cell(21 * 21) {
			var a Attempt
			for _, c := range []grid.Cell{pair/21 - 1, pair%21 - 1} {
				if v.TakesWall(c) {
					a.Walls = append(a.Walls, c)
				}
			}
			score, cleared := played(t, l, v, a)
			if cleared {
				earned[v.Stars(par, score)] = true
			}
			if cleared && a.Walls == nil && v.Stars(par, score) > 0 {
				t.Errorf("doing nothing earns a star on\n%s", v.Text())
			}
		}
		for _, mark := range v.Marks(par) {
			if !earned[mark.Stars] {
				t.Errorf("no attempt earns just %v on\n%s", mark, v.Text())
			}
		}
	}
}
