package algo

import (
	"searchlab/ai/search"
	"searchlab/game/words"
)

// dStarLite is the first search of D* Lite, which is A* from the goals. Package dstar has the repairs, which only an agent needs.
func dStarLite() Algorithm {
	order := search.AStar(search.Conventions{OldestFirst: true})
	strategy := search.Written(func(s *search.Script) {
		backward := newSide(s, order, true)
		for node := backward.first(); node != search.None && !s.Explore(node); node = backward.first() {
			for _, next := range s.Expand(node) {
				backward.reach(next)
			}
		}
	}, order.NewFrontier().Before)
	strategy.From, strategy.Informed, strategy.Reopen = search.FromGoals, true, true
	return Algorithm{
		Info: words.Info{Name: "dstar", Title: "D* Lite",
			About: "Searches back from the goals, and keeps its work: as the Arcade's replanner it repairs only what an edit changes."},
		Strategy: func(search.Conventions) search.Strategy { return strategy },
		Long:     "D* Lite", Frontier: "priority queue", Order: ByF, Promise: IfHeuristicIsSound, Extra: true, Needs: Grid, Repairs: true,
		Complete: "yes", Optimal: "if h never overestimates", Time: "each cell at most twice", Space: "the cells",
		Code: `frontier ← priority queue by g + h @start
add the goals; h is to the start
while the frontier is not empty:
  node ← remove the lowest @remove
  if it is the start: return its path @goal @meet
  for each cell that leads to it: @expand
    if new or cheaper: add it @add @drop
return no path @fail`,
	}
}
