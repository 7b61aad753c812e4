package worksheet

import (
	"fmt"
	"math/rand/v2"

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
		{Name: "cuts", Title: "Cuts"},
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
		g, _, ok := m.randomGraph()
		if !ok || !m.audit(g).Consistent() {
			return nil, false
		}
		t, tied := m.trace(g, skill.Name)
		return g, len(t.Order) > 2+level && (!tied || level == Levels-1)
	})
	a, _ := words.Find(l.Algorithms, "", skill.Name)
	return page + fmt.Sprintf("show: scene=graph pane=graph algo=%s course=%s\n```\n%s```\n", skill.Name, m.Course, g.DOT()) +
		"Search from S to G with an explored set. Successors come in alphabetical order, and a tie goes to the path that is first alphabetically.\n" +
		"ask: List the states in the order that " + a.Long + " explores them, with G last.\nanswer: order\n" +
		"then: Its path costs {cost}. Step through it to see each choice.\n"
}

func (m maker) heuristicQuestion(skill string) string {
	e := retry(m.rng.IntN(3), m.judging)
	holds, finding := e.Admissible, e.Findings[0]
	how := "Work out each state's true cost to G, from G backwards, and compare it with h."
	if skill == "consistent" {
		holds, finding = e.Consistent, e.Findings[1]
		how = "For each arc, see how far h drops along it, and compare that with its cost."
	}
	wrong := "yes"
	if holds {
		wrong = "no"
	}
	return fmt.Sprintf("show: scene=graph pane=graph algo=astar\n```\n%s```\n%s\nask: Is this heuristic %s?\nanswer: %[3]s\nwrong: %s | %s\nthen: %[5]s True costs: %s.\n",
		e.DOT, how, skill, wrong, finding, e.TrueCosts)
}

func (m maker) treeQuestion(skill string, level int) string {
	root := retry(level, m.pruning).Tree
	if skill == "cuts" {
		return "show: scene=gametree algo=alphabeta text=" + root + "\nMAX moves first. Alpha-beta goes from left to right, and cuts when α ≥ β.\n" +
			"ask: Which leaves does it never read?\nanswer: cuts\nthen: Step through it to see each cut.\n"
	}
	return "show: scene=gametree algo=minimax text=" + root + "\nMAX moves first, and the players take turns.\nask: What is the root worth?\nanswer: value\n" +
		"wrong: value min_first=true | That is its value if MIN moves first. A triangle that points up takes the highest.\n" +
		"hint: Work up from the leaves, one layer at a time.\nthen: MAX takes branch {move}.\n"
}
