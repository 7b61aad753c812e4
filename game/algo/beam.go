package algo

import (
	"cmp"
	"slices"

	"searchlab/ai/search"
	"searchlab/game/words"
)

func beam() Algorithm {
	const defaultWidth = 2
	return Algorithm{
		Info: words.Info{
			Name:  "beam",
			Title: "Beam",
			About: "Beam search goes level by level. In each level it keeps only the few nodes with the lowest h.",
		},
		Strategy: func(search.Conventions) search.Strategy { return beamOfWidth(defaultWidth) },
		Long:     "beam search",
		Extra:    true,
		Complete: "no",
		Optimal:  "no",
		Time:     "width·b·m",
		Space:    "width·m",
		Code: `level ← the start @start
while the level is not empty: @start @discard
  for each node in it: @remove
    if it is a goal: return its path @goal
    for each successor: @expand
      if it was not kept before: add it @add @drop
  level ← the few new nodes of lowest h @discard
return "no path was found" @fail`,
		Parameter: &Parameter{
			Flag:     "width",
			About:    "how many nodes of a level it keeps",
			Label:    "Width ",
			Default:  defaultWidth,
			Choices:  []int{1, 3, 5, 10, 50},
			Strategy: beamOfWidth,
		},
	}
}

func beamOfWidth(width int) search.Strategy {
	strategy := search.Written(func(s *search.Script) { searchBeam(s, width) }, byLevelThenH)
	strategy.Informed = true
	return strategy
}

// searchBeam explores one level at a time. Of the next level, it keeps the width nodes with the lowest h.
func searchBeam(s *search.Script, width int) {
	byH := func(a, b search.NodeID) int { return cmp.Compare(s.Node(a).H, s.Node(b).H) }
	level := []search.NodeID{search.Start}
	kept := map[search.StateID]bool{s.State(search.Start): true}

	for len(level) > 0 {
		var next []search.NodeID
		for _, node := range level {
			if s.Explore(node) {
				return
			}
			for _, successor := range s.Expand(node) {
				if kept[successor.State] {
					s.Skip(successor)
					continue
				}
				kept[successor.State] = true
				next = append(next, s.Add(successor))
			}
		}

		slices.SortStableFunc(next, byH)
		level = next[:min(width, len(next))]
		for _, node := range next[len(level):] {
			s.Discard(node)
			delete(kept, s.State(node)) // a later level may keep it
		}
	}
}

// byLevelThenH is the order in which a beam explores its nodes.
func byLevelThenH(a, b search.Entry) bool {
	return cmp.Or(cmp.Compare(a.Depth, b.Depth), cmp.Compare(a.H, b.H), cmp.Compare(a.ID, b.ID)) < 0
}
