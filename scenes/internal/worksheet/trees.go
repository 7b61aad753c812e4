package worksheet

import (
	"searchlab/game/config"
	"searchlab/game/gametree"
	"searchlab/game/match"
)

// solved searches a tree, and returns it as an exercise with its answer.
func solved(root *gametree.Node, how config.Search) Pruning {
	return solvedBy(root, config.Spec{Search: how})
}

func solvedBy(root *gametree.Node, spec config.Spec) Pruning {
	story, decision, _ := match.SearchTree(root, spec) // New has checked the course
	return Pruning{
		Tree:    root.String(),
		Value:   decision.Value,
		Move:    decision.Action,
		Skipped: match.Skipped(story),
		story:   story,
	}
}

// pruning goes round three shapes of tree. One is good if alpha-beta skips two leaves or more.
func (m maker) pruning(i int) (Pruning, bool) {
	shapes := [][2]int{{3, 2}, {2, 3}, {2, 4}}
	shape := shapes[i%len(shapes)]
	e := solved(gametree.Random(shape[0], shape[1], m.rng), config.Search{Course: m.Course})
	return e, len(e.Skipped) >= 2
}

// gambling makes a choice among gambles, whose values are easy to work out and all different.
func (m maker) gambling(int) (Pruning, bool) {
	easyOdds := [][]string{{"1/2", "1/2"}, {"1/4", "3/4"}, {"0.8", "0.2"}, {"0.4", "0.6"}}
	root := gametree.Random(2, 3, m.rng)
	root.Children = append(root.Children, gametree.Random(2, 2, m.rng))
	for _, gamble := range root.Children {
		gamble.Kind = gametree.Chance
		gamble.Odds = easyOdds[m.rng.IntN(len(easyOdds))]
	}

	e := solved(root, config.Search{Algo: "minimax"})
	values := map[float64]bool{}
	for _, id := range e.story.Nodes[0].Children {
		last, _ := e.story.At(id, len(e.story.Events))
		values[last.Value] = true
	}
	return e, len(values) == len(root.Children)
}
