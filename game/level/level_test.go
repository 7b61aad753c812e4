package level

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"searchlab/game/arcade"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/play"
	"searchlab/game/textfile"
)

func played(t *testing.T, l *lab.Lab, v Level, a Attempt) (score int, cleared bool) {
	try := v.Try(t.Context(), l, a)
	return try.Score(), try.Cleared()
}

func randomBoard(rng *rand.Rand, items ...grid.Item) *grid.Maze {
	m := grid.New(5, 4)
	cells := rng.Perm(20)
	m.Start = grid.Cell(cells[0])
	for i, item := range items {
		m.Items[cells[1+i]] = item
	}
	m.Terrain[cells[17]], m.Terrain[cells[18]], m.Terrain[cells[19]] = grid.Wall, grid.Wall, []grid.Terrain{grid.Wall, grid.Deep}[rng.IntN(2)]
	return m
}

func TestWallsAgreeWithTryingEveryPair(t *testing.T) {
	t.Parallel()
	l, rng := lab.New(), rand.New(rand.NewPCG(1, 0))
	specs := []config.Spec{{Players: config.Players{Agent: play.Reflex}}, {Search: config.Search{Algo: "dfs"}}, {Search: config.Search{Algo: "bfs"}}, {Search: config.Search{Algo: "ucs"}}, {Search: config.Search{Algo: "greedy"}}, {Search: config.Search{Algo: "astar"}}, {Search: config.Search{Algo: "ids"}},
		{Search: config.Search{Algo: "dfs", Course: "cs50"}}, {
			Search:  config.Search{Algo: "astar"},
			Players: config.Players{Agent: play.PlanOnce},
		}, {
			Search:  config.Search{Algo: "greedy"},
			Players: config.Players{Agent: play.PlanOnce},
		}}
	for i := range 240 {
		v, err := New(l, []string{"saboteur", "saboteur", "guide"}[i%3], randomBoard(rng, grid.Pellet, grid.Pellet, grid.Pellet), 2, specs[i%len(specs)])
		if err != nil {
			t.Fatal(err)
		}
		var scores []int
		for a := grid.Cell(-1); a < 20; a++ {
			for b := a; b < 20; b++ {
				try := Attempt{Walls: slices.DeleteFunc(slices.Compact([]grid.Cell{a, b}), func(c grid.Cell) bool { return !v.TakesWall(c) })}
				if score, cleared := played(t, l, v, try); cleared {
					scores = append(scores, score)
				}
			}
		}
		par := v.Par(t.Context(), l)
		if !par.Proven || par.Found != (scores != nil) || par.Found && par.Score != map[string]int{"guide": slices.Min(scores), "saboteur": slices.Max(scores)}[v.Kind.Name] {
			t.Errorf("%+v, but the scores are %v, on\n%s", par, scores, v.Text())
		}
	}
}

func TestParEarnsThreeStarsFromAVictimThatSticksWithNoWalls(t *testing.T) {
	t.Parallel()
	l, rng := lab.New(), rand.New(rand.NewPCG(3, 0))
	for range 3000 {
		v, _ := New(l, "saboteur", randomBoard(rng, grid.Pellet, grid.Pellet, grid.Pellet), 1, config.Spec{Players: config.Players{Agent: play.Reflex}})
		if par := v.Par(t.Context(), l); par.Found && !v.Idle(par) && v.Stars(par, par.Score) != 3 {
			t.Fatalf("%+v on\n%s", par, v.Text())
		}
	}
}

func TestAChaseAgreesWithTryingEveryWalk(t *testing.T) {
	t.Parallel()
	l, rng := lab.New(), rand.New(rand.NewPCG(2, 0))
	for i := range 60 {
		v, _ := New(l, "chase", randomBoard(rng, grid.Pellet, grid.Pellet, grid.Ghost, grid.Ghost, []grid.Item{grid.Capsule, grid.Empty}[i%2]), 0, config.Spec{Players: config.Players{GhostAlgo: "dfs,astar"}})
		hunt, _ := l.Hunters("dfs,astar")
		var wins func(s arcade.State, within int) bool
		wins = func(s arcade.State, within int) bool {
			return s.Won() || within > 0 && !s.Caught && slices.ContainsFunc(movesAndWait(), func(d grid.Dir) bool {
				next, _ := hunt(s.Move(d))
				return wins(next, within-1)
			})
		}
		par, start := v.Par(t.Context(), l), v.Try(t.Context(), l, Attempt{}).Last().State
		if !par.Proven || par.Found && !v.Try(t.Context(), l, par.Attempt).Last().Won() || wins(start, min(cmp.Or(par.Score, 99)-1, 6)) {
			t.Errorf("%+v on\n%s", par, v.Text())
		}
	}
}

func TestADaysLevelIsTheSameAllDay(t *testing.T) {
	t.Parallel()
	l, seen := lab.New(), map[string]bool{}
	for day := range 14 {
		v := OfTheDay(l, time.Date(2027, 1, 1+day, 0, 5, 0, 0, time.FixedZone("", 12*3600)))
		if late := OfTheDay(l, time.Date(2027, 1, 1+day, 23, 55, 0, 0, time.UTC)); late.Text() != v.Text() || seen[v.Text()] || !v.Par(t.Context(), l).Proven {
			t.Errorf("day %d:\n%s", day, v.Text())
		}
		seen[v.Text()] = true
	}
}

func TestAFaultInAFileIsNamed(t *testing.T) {
	t.Parallel()
	l := lab.New()
	f, _ := textfile.Read("testdata/version1.level")
	for old, change := range map[string][2]string{
		"level 1": {"level 3", "a.level:1: this release"}, "walls:": {"wals:", "a.level:3: expected"}, "walls: 2": {"walls: 99", "from 0 to 9"},
		"bfs": {"bsf", `"bsf"`}, "saboteur": {"sabotage", "kind of level"}, "~===~...": {"~=?=~...", "a.level:14:"},
	} {
		if _, err := Parse(l, textfile.File{Name: "a.level", Text: strings.Replace(f.Text, old, change[0], 1)}); err == nil || !strings.Contains(err.Error(), change[1]) {
			t.Errorf("%s: %v", change[0], err)
		}
	}
}

func BenchmarkThreeWallsOnAHundredCells(b *testing.B) {
	m := grid.New(10, 10)
	m.Start = m.At(4, 4)
	for _, c := range []int{0, 19, 83, 97} {
		m.Items[c] = grid.Pellet
	}
	for _, algorithm := range []string{"bfs", "astar", "dfs"} {
		b.Run(algorithm, func(b *testing.B) {
			v, _ := New(lab.New(), "saboteur", m, 3, config.Spec{Search: config.Search{Algo: algorithm}})
			for b.Loop() {
				v.Par(b.Context(), lab.New())
			}
		})
	}
}
