package level

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/play"
	"searchlab/game/words"
)

// Saboteur is the kind in which the player places a few walls, to make an agent's trip as long as can be.
func Saboteur() *Kind {
	return &Kind{
		Info:     words.Info{Name: "saboteur", Title: "Saboteur", About: "Place a few walls to make a search's trip as long as you can."},
		Input:    Builds,
		Prepare:  chooseVictim,
		Score:    func(t Try) int { return t.Last().Cost },
		HighWins: true,
		Par: func(ctx context.Context, l *lab.Lab, v Level) Par {
			return v.bestWalls(ctx, l, everySet)
		},
		Marks: marksForASaboteur,
		Task: func(v Level) string {
			return fmt.Sprintf("Place %s, and make the agent's trip as long as you can. It must still reach every pellet.",
				words.Plural(v.Walls, "wall"))
		},
		Counted: "Its trip",
		Unit: func(v Level) string {
			if v.Board.Wet() { // where a step can cost more than 1
				return "point"
			}
			return "move"
		},
		Advice:  adviseSaboteur,
		WhyIdle: whyNoWallHelps,
	}
}

// Victims lists the agents that a saboteur may play against.
func Victims() []string { return []string{play.Reflex, play.Replan, play.PlanOnce} }

func chooseVictim(v *Level, given config.Spec) error {
	v.Spec.Agent = cmp.Or(given.Agent, play.Replan)
	v.Spec.Algo = given.Algo
	v.Spec.Heuristic = given.Heuristic
	if !slices.Contains(Victims(), v.Spec.Agent) {
		return errors.New("a saboteur's agent is reflex, replan or plan-once")
	}
	return nil
}

// marksForASaboteur returns trips that some walls do bring about.
// On a grid most detours add an even number, so 11 and 12 would often be one mark.
func marksForASaboteur(_ Level, par Par) []Mark {
	between := slices.DeleteFunc(slices.Clone(par.Scores), func(score int) bool {
		return score <= par.Unhindered || score >= par.Score
	})
	switch len(between) {
	case 0:
		return nil
	case 1:
		return []Mark{{2, between[0]}}
	}

	halfWay, _ := slices.BinarySearch(between, (par.Unhindered+par.Score+1)/2)
	second := min(max(halfWay, 1), len(between)-1)
	return []Mark{{1, between[0]}, {2, between[second]}}
}

func adviseSaboteur(t Try, par Par) string {
	switch {
	case len(t.Walls) == 0:
		return "The trail is the way that it means to go. Click on it to put a wall there."
	case !t.Cleared():
		return "Now it cannot reach every pellet, so that does not count. Click a wall to take it away."
	case t.Score() <= par.Unhindered:
		return "Its trip is no longer than before. Put a wall in its way."
	}
	return ""
}

func whyNoWallHelps(par Par) string {
	if !par.Proven {
		return "Searchlab found no wall that makes this trip longer, but it had no time to try them all."
	}
	return "No wall can make this trip longer without cutting off a pellet. Give the board a longer way round."
}
