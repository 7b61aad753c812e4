package worksheet

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"searchlab/game/assignment"
	"searchlab/game/config"
	"searchlab/game/gametree"
	"searchlab/game/graph"
	"searchlab/game/lab"
	"searchlab/game/words"
)

// Skills lists what can be practised. The settings keep a student's record under these names.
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

// Question writes a fresh page of a lesson, for one of the Skills at a level from 0.
func Question(l *lab.Lab, skill words.Info, level int, seed uint64) string {
	m := maker{
		Options: Options{Seed: seed, Course: assignment.DefaultCourse, Ties: true},
		lab:     l,
		rng:     rand.New(rand.NewPCG(seed, 0x9ac7)),
		size:    small + graphSize(level),
	}

	var lines []string
	switch skill.Name {
	case "minimax":
		lines = valueQuestion(retry(level, m.pruning).Tree)
	case "cuts":
		lines = cutsQuestion(retry(level, m.pruning).Tree)
	case "admissible", "consistent":
		lines = m.heuristicQuestion(skill.Name)
	default:
		lines = m.orderQuestion(skill.Name, level)
	}
	return "## " + skill.Title + "\npanel: no\n" + strings.Join(lines, "\n") + "\n"
}

func fenced(dot string) string { return "```\n" + dot + "```" }

// orderQuestion asks for a longer search at each level. Only the last level has ties.
func (m maker) orderQuestion(name string, level int) []string {
	const fewestSteps = 3
	g := retry(0, func(int) (*graph.Graph, bool) {
		g, ok := m.consistentGraph()
		if !ok {
			return nil, false
		}
		t, tied := m.trace(g, name)
		return g, len(t.Order) >= fewestSteps+level && (!tied || level == Levels-1)
	})

	algorithm, _ := words.Lookup(m.lab.Algorithms, name) // each of the Skills is built in
	course, _ := config.ParseCourse(m.Course)            // and so is the course
	return []string{
		"show: scene=graph pane=graph algo=" + name + " course=" + m.Course,
		fenced(g.DOT()),
		"The search starts at S, and its goal is G.",
		strings.Join(assignment.SearchConventions(assignment.Skill(name), course, g), " "),
		"ask: Type the states in the order that " + algorithm.Long + " explores them. Start with S and end with G.",
		"answer: order",
		"then: The search finds a path that costs {cost}. Step forward to see each choice.",
	}
}

func (m maker) heuristicQuestion(property string) []string {
	e := retry(m.rng.IntN(verdicts), m.judging)
	holds, finding := e.Admissible, e.onAdmissibility
	then := finding + " The true costs to G are: " + e.trueCosts + "."
	how := "A heuristic is admissible if h is never higher than the true cost to G. " +
		"Find the true cost of each state. It is easiest to start at G and work backwards."
	if property == "consistent" {
		holds, finding = e.Consistent, e.onConsistency
		then = finding
		how = "A heuristic is consistent if h never drops by more than an arrow costs. " +
			"For each arrow, compare the drop in h with the arrow's cost."
	}

	wrong := "yes"
	if holds {
		wrong = "no"
	}
	return []string{
		"show: scene=graph pane=graph algo=astar",
		fenced(e.DOT),
		how,
		"ask: Is this heuristic " + property + "?",
		"answer: " + property,
		"wrong: " + wrong + " | " + finding,
		"then: " + then,
	}
}

func cutsQuestion(tree string) []string {
	return []string{
		"show: scene=gametree algo=alphabeta text=" + tree,
		"MAX moves first. Alpha-beta reads the leaves from left to right. It prunes when α ≥ β.",
		"ask: Which leaves does it prune? Type their values.",
		"answer: cuts",
		"then: Step forward to see where the search prunes.",
	}
}

func valueQuestion(tree string) []string {
	return []string{
		"show: scene=gametree algo=minimax text=" + tree,
		"MAX moves first, and the players take turns.",
		"ask: What is the value of the root?",
		"answer: value",
		strings.TrimSpace(rejectedValues(tree)),
		"hint: Start at the leaves, and work upwards one level at a time.",
		"then: MAX chooses branch {move}.",
	}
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
