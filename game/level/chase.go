package level

import (
	"searchlab/game/config"
	"searchlab/game/words"
)

// Chase is the kind in which the player eats every pellet while ghosts hunt them, each by its own search.
func Chase() *Kind {
	return &Kind{
		Info:  words.Info{Name: "chase", Title: "Chase", About: "Each ghost hunts with its own search. Read its plan, and get past."},
		Input: WalksAndWaits,
		Prepare: func(v *Level, given config.Spec) error {
			v.Spec.Ghosts = nil // which means all of them
			v.Spec.GhostAlgo = given.GhostAlgo
			return nil
		},
		Score: movesMade,
		Par:   bestWalk,
		Marks: marksForAWalk,
		Task: func(Level) string {
			return "Eat every pellet, and do not get caught. The ghosts move when you do, and never turn back."
		},
		Counted: "Your turns",
		Unit:    named("turn"),
	}
}
