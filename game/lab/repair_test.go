package lab

import (
	"math/rand/v2"
	"testing"

	"searchlab/ai/search"
	"searchlab/game/arcade"
	"searchlab/game/config"
	"searchlab/game/grid"
)

// TestDStarLitePlansAsCheaplyAsUCS edits, rewinds and haunts a game, and prices each plan from scratch.
func TestDStarLitePlansAsCheaplyAsUCS(t *testing.T) {
	t.Parallel()
	repairs := 0
	for seed := range uint64(150) {
		rng := rand.New(rand.NewPCG(seed, 0))
		m := grid.New(4+rng.IntN(10), 4+rng.IntN(8))
		m.Start = 0
		anywhere := func() grid.Cell { return grid.Cell(rng.IntN(len(m.Terrain))) }
		for range 6 {
			m.Put(anywhere(), []grid.Item{grid.Pellet, grid.Pellet, grid.Pellet, grid.Ghost}[rng.IntN(3+int(seed%2))])
		}
		p, err := New().Play(m, config.Spec{
			Search:  config.Search{Algo: "dstar"},
			Players: config.Players{Seed: seed},
		})
		if err != nil {
			t.Fatal(err)
		}
		for range 150 {
			edited, turn := p.Last().Board.Clone(), max(p.Moves()-rng.IntN(10)/9*3, 0)
			for range rng.IntN(4) {
				edited.Paint(anywhere(), []grid.Terrain{grid.Wall, grid.Wall, grid.Floor, grid.Floor, grid.Shallow, grid.Deep}[rng.IntN(6)])
			}
			edited.Put(anywhere(), grid.Item(rng.IntN(8)/7))
			p.Edit(turn, edited, nil)
			before, thought := p.Last().State, p.Thought
			if p.Step(1 << 20); p.Thought == thought {
				continue
			}
			problem := arcade.NewNearest(before, grid.NewRoute(before.Board, grid.Order(false)))
			ucs := search.New(problem, search.UCS(search.Conventions{}), search.Options[grid.Cell]{})
			if ucs.Run() != p.Thought.Status {
				t.Fatalf("seed %d: %v, but UCS says %v", seed, p.Thought.Status, ucs.Status())
			} else if ucs.Status() != search.Solved {
				continue
			}
			cost, at := 0.0, before.Agent
			for _, next := range before.Cells(append([]grid.Dir{p.Last().Move}, p.Last().Plan...)) {
				for _, e := range problem.AppendEdges(nil, at) {
					if e.To == next {
						cost, at = cost+e.Cost, next
					}
				}
			}
			if _, want := ucs.Solution(); cost != want || !problem.IsGoal(at) {
				t.Fatalf("seed %d: its plan costs %v, and the best %v", seed, cost, want)
			}
			if p.Thought.Reused {
				repairs++
			}
		}
	}
	if repairs < 1000 {
		t.Errorf("only %d repairs were tried", repairs)
	}
}

// BenchmarkRepair walks to one far pellet, and after every tenth move draws a wall on its plan.
func BenchmarkRepair(b *testing.B) {
	for _, ground := range []string{"loops", "open"} {
		for _, where := range []string{"ahead", "far"} {
			b.Run(ground+"/"+where, func(b *testing.B) {
				var first, repaired, scratch, repairs float64
				for b.Loop() {
					first, repaired, scratch, repairs = 0, 0, 0, 0
					for seed := range uint64(20) {
						m := grid.Braid(101, 101, rand.New(rand.NewPCG(seed, 0)))
						if ground == "open" {
							m = m.Cleared()
						}
						clear(m.Items)
						m.Start, m.Items[m.At(99, 99-2*int(seed))] = m.At(1, 1), grid.Pellet
						p, _ := New().Play(m, config.Spec{Search: config.Search{Algo: "dstar"}})
						for last := p.Thought; p.Step(1 << 20); last = p.Thought {
							if t := p.Thought; t != last && t.Repair {
								repaired, scratch, repairs = repaired+float64(t.Counts.Expanded), scratch+float64(t.FromScratch), repairs+1
							} else if t != last {
								first += float64(t.Counts.Expanded) / float64(t.FromScratch) / 20
							}
							if cells := p.Last().Cells(p.Last().Plan); p.Moves()%10 == 0 && len(cells) > 12 {
								edited := p.Last().Board.Clone()
								edited.Paint(cells[map[string]int{"ahead": 3, "far": len(cells) - 8}[where]], grid.Wall)
								p.Edit(p.Moves(), edited, nil)
							}
						}
					}
				}
				b.ReportMetric(first, "first/astar")
				b.ReportMetric(repaired/repairs, "dstar/repair")
				b.ReportMetric(scratch/repairs, "astar/repair")
			})
		}
	}
}
