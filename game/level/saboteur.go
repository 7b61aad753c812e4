package level

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/play"
	"searchlab/game/words"
)

// Saboteur is the kind in which the player places a few walls, to make an agent's trip as long as can be.
func Saboteur() *Kind {
	return &Kind{
		Info: words.Info{
			Name:  "saboteur",
			Title: "Saboteur",
			About: "Place a few walls to make a search's trip as long as you can.",
		},
		Input:    Builds,
		Settings: []string{"walls", "agent", "algo", "heuristic"},
		Prepare:  chooseVictim,
		Score:    func(t Try) int { return t.Last().Cost },
		HighWins: true,
		Par: func(ctx context.Context, l *lab.Lab, v Level) Par {
			return v.bestWalls(ctx, l, everySet)
		},
		Obvious:  oneWallAtATime,
		Marks:    marksForASaboteur,
		Searches: victimSearches,
		Task:     saboteurTask,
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
func Victims() (names []string) {
	for _, agent := range play.Agents() {
		if agent.SuitsLevels {
			names = append(names, agent.Name)
		}
	}
	return names
}

func chooseVictim(v *Level, given config.Spec) error {
	v.Spec.Agent = cmp.Or(given.Agent, play.Replan)
	v.Spec.Algo = given.Algo
	v.Spec.Heuristic = given.Heuristic
	if !slices.Contains(Victims(), v.Spec.Agent) {
		return fmt.Errorf("a saboteur's agent is one of %s", strings.Join(Victims(), ", "))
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

// victimSearches names the search of an agent that goes for one pellet at a time, as the characters do.
func victimSearches(v Level) []string {
	if v.Spec.Agent != play.Replan {
		return nil
	}
	replanner, _ := play.Find(play.Agents(), play.Replan)
	return []string{cmp.Or(v.Spec.Algo, replanner.DefaultSearch)}
}

// victim names whoever plays among a saboteur's walls, for the middle of a sentence.
func victim(v Level) string {
	if characters := v.Cast(); len(characters) > 0 {
		return characters[0].Title
	}
	return "the walker"
}

func saboteurTask(v Level) string {
	walls := words.Plural(v.Walls, "wall")
	if v.Board.Wet() {
		return fmt.Sprintf("Place %s to make %s's trip cost the most points. %s", walls, victim(v), prices(v.Board))
	}
	return fmt.Sprintf("Place %s to make %s's trip as long as you can.", walls, victim(v))
}

// prices says what a step costs on a wet board.
func prices(board *grid.Maze) string {
	sentence := "A step costs 1"
	if slices.Contains(board.Terrain, grid.Shallow) {
		sentence += fmt.Sprintf(", or %d in water with one wave", grid.Shallow.Cost())
	}
	if slices.Contains(board.Terrain, grid.Deep) {
		sentence += fmt.Sprintf(", or %d in water with two waves", grid.Deep.Cost())
	}
	return sentence + "."
}

func adviseSaboteur(t Try, par Par) string {
	who := victim(t.Level)
	switch {
	case len(t.Walls) == 0 && !t.Cleared():
		return "This trip does not reach every pellet yet, so it does not count."
	case len(t.Walls) == 0:
		return "The trail shows where " + who + " will go. Put a wall on it."
	case !t.Cleared():
		return "Now " + who + " cannot reach every pellet. Take a wall away."
	case t.Score() <= par.Unhindered && t.Level.Board.Wet():
		return "The trip costs no more than before. Put a wall on the trail."
	case t.Score() <= par.Unhindered:
		return "The trip is no longer than before. Put a wall on the trail."
	}
	return ""
}

func whyNoWallHelps(par Par) string {
	if !par.Proven {
		return "Searchlab found no wall that makes this trip longer, but it had no time to try them all."
	}
	return "No wall can make this trip longer without cutting off a pellet. Give the board a longer way round."
}
