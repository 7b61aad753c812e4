package homework

import (
	"searchlab/game/config"
)

// A Race is the student's search beside ours.
type Race struct {
	Algorithm string
	DOT       string // the graph on which theirs fails, or "" if it has no fault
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

// Rival says what the plan of our search is, as a heading.
func (r Race) Rival() string {
	switch r.Algorithm {
	case "dfs":
		return "OURS"
	case "bfs", "ids":
		return "THE SHORTEST"
	}
	return "THE CHEAPEST"
}

// searchOffers lets a search that runs be tried in the other tabs.
func searchOffers(c Check) []Offer {
	race, runs := c.Exhibit.(Race)
	if !runs {
		return nil
	}

	onMaze := config.Spec{Scene: "maze"}
	onMaze.Problem = "lagoon"
	onMaze.Course = "cs188"
	onMaze.Algo = config.OutsideName(race.Algorithm)
	return []Offer{
		{Label: "Run it on a maze", Spec: onMaze},
		{Label: "Race ours", Tip: "Opens this graph where you can change it.", Spec: race.Spec()},
	}
}
