package lab_test

import (
	"fmt"
	"log"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/lab"
)

// A* finds the way from Arad to Bucharest, as in the textbook.
func Example() {
	l := lab.New()
	var spec config.Spec
	spec.Problem = "romania"
	spec.Algo = "astar"

	spec, err := l.Load(spec)
	if err != nil {
		log.Fatal(err)
	}
	problem, err := l.Open(spec)
	if err != nil {
		log.Fatal(err)
	}
	run, err := l.Search(problem, spec, search.NoHistory)
	if err != nil {
		log.Fatal(err)
	}

	for !run.Done() {
		run.Step()
		id := run.Now().Current
		node := run.Node(id)
		fmt.Printf("%s: f = %v + %v\n", run.Title(id), node.G, node.H)
	}
	fmt.Println("The path costs", run.Cost())
	// Output:
	// Arad: f = 0 + 366
	// Sibiu: f = 140 + 253
	// Rimnicu Vilcea: f = 220 + 193
	// Fagaras: f = 239 + 176
	// Pitesti: f = 317 + 100
	// Bucharest: f = 418 + 0
	// The path costs 418
}

// A problem of your own needs a start, a goal test and the actions from each state.
func ExampleRules() {
	rules := lab.Rules[int]{
		Start:  1,
		IsGoal: func(n int) bool { return n == 12 },
		Actions: func(n int) []lab.Action[int] {
			return []lab.Action[int]{
				{Name: "add 1", To: n + 1, Cost: 1},
				{Name: "triple", To: 3 * n, Cost: 1},
			}
		},
	}
	var spec config.Spec
	spec.Algo = "bfs"

	run, err := lab.New().Search(rules.Problem(), spec, search.NoHistory)
	if err != nil {
		log.Fatal(err)
	}
	for run.Step() {
	}
	fmt.Printf("%q\n", run.Actions(run.Goal()))
	// Output: ["triple" "add 1" "triple"]
}
