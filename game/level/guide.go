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
			return "Lead your friend to every pellet with as few walls as you can."
		},
		Unit: named("wall"),
		Advice: func(t Try, _ Par) string {
			if t.Cleared() {
				return ""
			}
			return "Your friend gets stuck. Put a wall on its trail to turn it before that."
		},
		WhyIdle: func(Par) string {
			return "Your friend eats every pellet with no help. Give the board a corner in which it gets stuck."
		},
	}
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
