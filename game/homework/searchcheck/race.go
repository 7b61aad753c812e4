package searchcheck

import (
	"searchlab/game/config"
	"searchlab/game/homework"
)

// A Race is the student's search beside ours.
type Race struct {
	Algorithm string
	DOT       string // the graph on which theirs fails, or "" if it has no fault

	// The rest is empty if there is no fault. A state is given by its name in DOT.

	// Plan is the states that their plan passes, from the start, as far as its actions are legal.
	// It is nil if they returned no plan.
	Plan []string
	// RightPlan is the states that the plan of a right search passes, from the start.
	RightPlan []string
	// Moments has one entry for each step of the check's Walkthrough.
	Moments []Moment
}

// A Moment is how a search stands at one step of a Walkthrough. Both frontiers are as they are once
// the step's successors have been dealt with, just before the next node is taken.
type Moment struct {
	Expanding string   // the state whose successors are asked for, or "" at the step where the run ends
	Expanded  []string // at earlier steps, each state once

	Theirs Frontier
	// Right is the frontier of a right search that has made the same expansions. It is not Known
	// once their code has made an expansion that no right search could.
	Right Frontier
}

// A Frontier is the nodes that are waiting.
type Frontier struct {
	Known    bool   // if not, it could not be seen, which is not the same as being empty
	Variable string // the name that the student's code has for it, such as fringe
	// Ordered reports whether Nodes has the next node first. If not, they are as the code keeps them.
	Ordered bool
	Nodes   []Waiting
}

// A Waiting is one node of a frontier.
type Waiting struct {
	State string
	// Path is the states from the start to State. It is nil if the node holds no path that leads there.
	Path        []string
	Priority    float64
	HasPriority bool // a stack or a queue has none
	// Differs marks a node that the other frontier lacks, or has with another priority.
	// It is set only where that difference is the fault.
	Differs bool
}

// Spec runs both searches, on the graph where theirs fails or else on a sample.
func (r Race) Spec() config.Spec {
	spec := config.Spec{Scene: "graph"}
	spec.Problem = "detour"
	spec.Course = "cs188"
	spec.Race = []string{config.OutsideName(r.Algorithm), r.Algorithm}
	if r.DOT != "" {
		spec.Problem = "counterexample.dot"
		spec.Text = r.DOT
	}
	return spec
}

// Rival says what the plan of our search is, as a label.
func (r Race) Rival() string {
	switch r.Algorithm {
	case "dfs":
		return "a right path"
	case "bfs", "ids":
		return "the shortest"
	}
	return "the cheapest"
}

// sampleSearch runs a right search alone, on the sample graph.
func sampleSearch(c homework.Check) (config.Spec, bool) {
	race, runs := c.Exhibit.(Race)
	if !runs || c.Faulty() {
		return config.Spec{}, false
	}

	spec := race.Spec()
	spec.Race = nil
	spec.Algo = config.OutsideName(race.Algorithm)
	return spec, true
}

// searchOffers lets a search that runs be tried in the other tabs.
func searchOffers(c homework.Check) []homework.Offer {
	race, runs := c.Exhibit.(Race)
	if !runs {
		return nil
	}

	onMaze := config.Spec{Scene: "maze"}
	onMaze.Problem = "lagoon"
	onMaze.Course = "cs188"
	onMaze.Algo = config.OutsideName(race.Algorithm)
	return []homework.Offer{
		{Label: "Run it on a maze", Spec: onMaze},
		{Label: "Race ours", Tip: "Opens this graph where you can change it.", Spec: race.Spec()},
	}
}

// Case opens the graph with our search alone.
func (r Race) Case(string) config.Spec {
	spec := r.Spec()
	spec.Race = nil
	spec.Algo = r.Algorithm
	spec.Pane = "graph"
	return spec
}
