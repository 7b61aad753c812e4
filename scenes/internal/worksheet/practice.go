package worksheet

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"searchlab/game/config"
	"searchlab/game/gametree"
	"searchlab/game/graph"
	"searchlab/game/lab"
	"searchlab/game/words"
)

// Skills lists what can be practised.
func Skills() []words.Info {
	return []words.Info{
		{Name: "dfs", Title: "DFS order"},
		{Name: "bfs", Title: "BFS order"},
		{Name: "ucs", Title: "UCS order"},
		{Name: "greedy", Title: "Greedy order"},
		{Name: "astar", Title: "A* order"},
		{Name: "admissible", Title: "Admissible"},
		{Name: "consistent", Title: "Consistent"},
		{Name: "minimax", Title: "Minimax values"},
		{Name: "cuts", Title: "Alpha-beta cuts"},
	}
}

// Levels is how many there are of each skill.
const Levels = 3

// Question writes a fresh page of a lesson, for a skill at a level from 0.
func Question(l *lab.Lab, skill words.Info, level int, seed uint64) string {
	m := maker{
		Options: Options{Seed: seed, Course: "cs188-exam", Ties: true},
		lab:     l,
		rng:     rand.New(rand.NewPCG(seed, 0x9ac7)),
		size:    small + graphSize(level),
	}

	page := fmt.Sprintf("## %s\npanel: no\n", skill.Title)
	switch skill.Name {
	case "minimax", "cuts":
		return page + m.treeQuestion(skill.Name, level)
	case "admissible", "consistent":
		return page + m.heuristicQuestion(skill.Name)
	}
	g := retry(0, func(int) (*graph.Graph, bool) {
		g, ok := m.consistentGraph()
		if !ok {
			return nil, false
		}
		t, tied := m.trace(g, skill.Name)
		return g, len(t.Order) > 2+level && (!tied || level == Levels-1)
	})
	a, _ := words.Find(l.Algorithms, "", skill.Name)
	return page + fmt.Sprintf("show: scene=graph pane=graph algo=%s course=%s\n```\n%s```\n", skill.Name, m.Course, g.DOT()) +
		"The search starts at S, and its goal is G. It keeps an explored set, so it explores no state twice.\n\n" +
		"It looks at successors in alphabetical order. If two paths are equally good, it picks the one that comes first in alphabetical order.\n" +
		"ask: Type the states in the order that " + a.Long + " explores them. Start with S and end with G.\nanswer: order\n" +
		"then: The search finds a path that costs {cost}. Step forward to see each choice.\n"
}

func (m maker) heuristicQuestion(skill string) string {
	e := retry(m.rng.IntN(3), m.judging)
	holds, finding := e.Admissible, e.onAdmissibility
	how := "A heuristic is admissible if h is never higher than the true cost to G. Find the true cost of each state. It is easiest to start at G and work backwards."
	if skill == "consistent" {
		holds, finding = e.Consistent, e.onConsistency
		how = "A heuristic is consistent if h never drops by more than an arrow costs. For each arrow, compare the drop in h with the arrow's cost."
	}
	wrong := "yes"
	if holds {
		wrong = "no"
	}
	return fmt.Sprintf("show: scene=graph pane=graph algo=astar\n```\n%s```\n%s\nask: Is this heuristic %s?\nanswer: %[3]s\nwrong: %s | %s\nthen: %[5]s The true costs to G are: %s.\n",
		e.DOT, how, skill, wrong, finding, e.trueCosts)
}

func (m maker) treeQuestion(skill string, level int) string {
	root := retry(level, m.pruning).Tree
	if skill == "cuts" {
		return "show: scene=gametree algo=alphabeta text=" + root + "\nMAX moves first. Alpha-beta reads the leaves from left to right. It prunes when α ≥ β.\n" +
			"ask: Which leaves does it prune? Type their values.\nanswer: cuts\nthen: Step forward to see where the search prunes.\n"
	}
	return "show: scene=gametree algo=minimax text=" + root + "\nMAX moves first, and the players take turns.\nask: What is the value of the root?\nanswer: value\n" +
		rejectedValues(root) +
		"hint: Start at the leaves, and work upwards one level at a time.\nthen: MAX chooses branch {move}.\n"
}

// rejectedValues writes a wrong: line for each value that a player turns down, which shows that choice.
func rejectedValues(tree string) string {
	root, _ := gametree.Parse(tree) // a Node wrote it
	story := solved(root, config.Search{Algo: "minimax"}).story
	valueOf := func(id int) float64 {
		last, _ := story.At(id, len(story.Events))
		return last.Value
	}

	var lines strings.Builder
	for id, node := range story.Nodes {
		var choices []string
		for _, child := range node.Children {
			choices = append(choices, words.Number(valueOf(child)))
		}
		for i, child := range node.Children {
			if valueOf(child) == valueOf(id) {
				continue
			}
			player, wish := "MAX", "higher"
			if valueOf(child) > valueOf(id) {
				player, wish = "MIN", "lower"
			}
			const reason = "wrong: %s | At one node, %s chooses from %s. %[2]s does not choose %[1]s, because another value is %[4]s.\n"
			fmt.Fprintf(&lines, reason, choices[i], player, words.List(choices), wish)
		}
	}
	return lines.String()
}
