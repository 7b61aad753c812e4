// Mylab is Searchlab with a problem, two searches, a heuristic and an agent of your own.
package main

import (
	"errors"
	"os"
	"strconv"

	"searchlab/ai/agent"
	"searchlab/ai/search"
	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/scenes/cli"
)

func main() {
	l := lab.New()
	l.Domains = append(l.Domains, lab.Domain{
		Info:       lab.Info{Name: "doubling"},
		Parameters: "N",
		Example:    "10",
		Open:       doubling,
	})
	l.Algorithms = append(l.Algorithms,
		lab.Algorithm{Info: lab.Info{Name: "stubborn"}, Strategy: stubborn},
		lab.Algorithm{Info: lab.Info{Name: "eager"}, Strategy: eager},
	)
	l.Heuristics = append(l.Heuristics, lab.Heuristic{Info: lab.Info{Name: "chebyshev"}, Estimate: chebyshev})
	l.Agents = append(l.Agents, lab.Agent{Info: lab.Info{Name: "eastward"}, New: eastward})

	os.Exit(cli.Main(l, os.Args[1:]))
}

// doubling is the problem of getting from 1 to a number.
func doubling(parameters string, _ uint64) (lab.Problem, error) {
	goal, err := strconv.Atoi(parameters)
	if err != nil {
		return lab.Problem{}, errors.New("after the colon, write a whole number")
	}

	return lab.Rules[int]{
		Start:  1,
		IsGoal: func(n int) bool { return n == goal },
		Actions: func(n int) []lab.Action[int] {
			if n > goal {
				return nil
			}
			return []lab.Action[int]{
				{Name: "add 1", To: n + 1, Cost: 1},
				{Name: "double", To: 2 * n, Cost: 1},
			}
		},
	}.Problem(), nil
}

// eager is a search that fits the one loop. It is like A*, but gives h twice the weight.
func eager(search.Conventions) search.Strategy {
	strategy := search.BestFirst(func(g, h float64) float64 { return g + 2*h }, true)
	strategy.Informed = true
	return strategy
}

// stubborn is a search that does not fit the one loop.
// It takes the successor that looks best, and never goes back.
func stubborn(search.Conventions) search.Strategy {
	strategy := search.Written(func(s *search.Script) {
		for node := search.Start; node != search.None && !s.Explore(node); {
			best := search.None
			for _, successor := range s.Expand(node) {
				other := s.Add(successor)
				if best == search.None || successor.H < s.Node(best).H {
					best, other = other, best
				}
				s.Discard(other)
			}
			node = best
		}
	}, nil)
	strategy.Informed = true
	return strategy
}

// chebyshev is a heuristic: the number of moves that a chess king needs.
func chebyshev(s lab.Situation) float64 {
	return s.Nearest(func(dx, dy int) float64 { return float64(max(dx, dy)) })
}

// eastward is an agent that goes east for as long as it can.
func eastward(*lab.Play) lab.Player {
	return agent.Reflex[arcade.State, grid.Dir](func(s arcade.State) (grid.Dir, bool) {
		return grid.East, s.CanMove(grid.East)
	})
}
