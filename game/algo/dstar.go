package algo

import (
	"searchlab/ai/search"
	"searchlab/game/words"
)

// dStarLite is the first search of D* Lite, which is A* from the goals.
// Package dstar has the repairs, which only an agent needs.
func dStarLite() Algorithm {
	byF := search.AStar(search.Conventions{OldestFirst: true})
	strategy := search.Written(func(s *search.Script) { fromGoals(s, byF) }, byF.NewFrontier().Before)
	strategy.From = search.FromGoals
	strategy.Informed = true
	strategy.Reopen = true

	return Algorithm{
		Info: words.Info{
			Name:  "dstar",
			Title: "D* Lite",
			About: "D* Lite searches back from the goals. When a wall changes in the Arcade, it repairs its last search.",
		},
		Strategy: func(search.Conventions) search.Strategy { return strategy },
		Long:     "D* Lite",
		Frontier: "priority queue",
		Order:    ByF,
		Promise:  IfHeuristicIsSound,
		Extra:    true,
		Needs:    Grid,
		Repairs:  true,
		Complete: "yes",
		Optimal:  "if h never overestimates",
		Time:     "each cell at most twice",
		Space:    "the cells",
		Code: `frontier ← priority queue by g + h @start
add the goals (h is to the start) @start
while the frontier is not empty: @remove
  node ← remove the lowest g + h @remove
  if it is the start: return its path @goal @meet
  for each predecessor: @expand
    if it is new or cheaper: add it @add @drop
return no path @fail`,
	}
}

// fromGoals is a best-first search that runs backwards, until it explores the start.
func fromGoals(s *search.Script, order search.Strategy) {
	backward := newSide(s, order, true)
	for node := backward.first(); node != search.None; node = backward.first() {
		if s.Explore(node) {
			return
		}
		for _, next := range s.Expand(node) {
			backward.reach(next)
		}
	}
}
