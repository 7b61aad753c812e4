// Mylab is Searchlab with a search, a heuristic and an agent of your own.
package main

import (
	"os"

	"searchlab/ai/agent"
	"searchlab/ai/search"
	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/scenes/cli"
)

func main() {
	l := lab.New()
	l.Algorithms = append(l.Algorithms, lab.Algorithm{
		Info: lab.Info{Name: "eager"},
		Strategy: func(search.Conventions) search.Strategy {
			s := search.BestFirst(func(g, h float64) float64 { return g + 2*h }, true)
			s.Informed = true
			return s
		},
	})
	l.Heuristics = append(l.Heuristics, lab.Heuristic{Info: lab.Info{Name: "chebyshev"}, Estimate: func(s lab.Situation) float64 {
		return s.Nearest(func(dx, dy int) float64 { return float64(max(dx, dy)) })
	}})
	l.Agents = append(l.Agents, lab.Agent{Info: lab.Info{Name: "eastward"}, New: func(*lab.Play) lab.Player {
		return agent.Reflex[arcade.State, grid.Dir](func(s arcade.State) (grid.Dir, bool) {
			return grid.East, s.CanMove(grid.East)
		})
	}})
	os.Exit(cli.Main(l, os.Args[1:]))
}
