package level

import (
	"context"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/words"
)

// Guide is the kind in which the player leads the reflex agent to every pellet, with the fewest walls.
func Guide() *Kind {
	return &Kind{
		Info: words.Info{
			Name:  "guide",
			Title: "Guide",
			About: "Your friend cannot plan. Lead it to every pellet with the fewest walls.",
		},
		Input:    Builds,
		Settings: []string{"walls"},
		Prepare:  func(*Level, config.Spec) error { return nil },
		Score:    func(t Try) int { return len(t.Walls) },
		Par: func(ctx context.Context, l *lab.Lab, v Level) Par {
			return v.bestWalls(ctx, l, untilOneWorks)
		},
		Marks: marksForAGuide,
		Task: func(Level) string {
			return "Put walls on your friend's trail, so that it eats every pellet."
		},
		Rule:   "Your friend only steps towards the nearest pellet.",
		Unit:   named("wall"),
		Advice: adviseGuide,
		WhyIdle: func(Par) string {
			return "Your friend eats every pellet with no help. Give the board a corner in which it gets stuck."
		},
	}
}

// adviseGuide says why the friend has not eaten every pellet.
func adviseGuide(t Try, _ Par) string {
	switch end := t.Last(); {
	case t.Cleared():
		return ""
	case len(end.Reachable()) < end.Pellets.Len():
		return "Your walls leave no way to a pellet. Choose a wall to take it away."
	}
	return "Your friend gets stuck. A wall blocks each step towards the circled pellet. " +
		"Put a wall on its trail to turn it earlier."
}

// marksForAGuide gives two stars for one wall too many, and one for any more, if the level has so many walls.
func marksForAGuide(v Level, par Par) (marks []Mark) {
	if v.Walls > par.Score+1 {
		marks = append(marks, Mark{1, AnyScore})
	}
	if v.Walls > par.Score {
		marks = append(marks, Mark{2, par.Score + 1})
	}
	return marks
}
