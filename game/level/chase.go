package level

import (
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/play"
	"searchlab/game/words"
)

// Chase is the kind in which the player eats every pellet while ghosts hunt them, each by its own search.
func Chase() *Kind {
	return &Kind{
		Info: words.Info{
			Name:  "chase",
			Title: "Chase",
			About: "Each ghost hunts with its own search. Read its plan, and get past.",
		},
		Input:    WalksAndWaits,
		Settings: []string{"ghost-algo"},
		Prepare: func(v *Level, given config.Spec) error {
			v.Spec.Ghosts = nil // which means all of them
			v.Spec.GhostAlgo = given.GhostAlgo
			return nil
		},
		Score:    movesMade,
		Par:      bestWalk,
		Obvious:  nearestFirst,
		Marks:    marksForAWalk,
		Searches: ghostSearches,
		Task:     chaseTask,
		Unit:     named("turn"),
	}
}

// ghostSearches names a search for each ghost.
func ghostSearches(v Level) (searches []string) {
	for i := range v.Board.Find(grid.Ghost) {
		searches = append(searches, play.GhostSearch(v.Spec, i))
	}
	return searches
}

func chaseTask(v Level) string {
	ghosts, characters := len(v.Board.Find(grid.Ghost)), v.Cast()
	allAreKnown := len(characters) == ghosts
	switch {
	case ghosts == 0:
		return "Eat every pellet in as few turns as you can."
	case ghosts == 1 && allAreKnown:
		return "Eat every pellet. " + characters[0].Title + " moves when you do."
	case ghosts == 1:
		return "Eat every pellet. The ghost moves when you do."
	case ghosts == 2 && allAreKnown:
		return "Eat every pellet. " + characters[0].Title + " and " + characters[1].Title + " move when you do."
	}
	return "Eat every pellet. The ghosts move when you do."
}
