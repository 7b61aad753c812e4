package domain

import (
	"fmt"
	"strings"

	"searchlab/game/grid"
	"searchlab/game/internal/formula"
)

// maxExpression is the most bytes that a typed heuristic may have.
const maxExpression = 200

// compile turns arithmetic into a heuristic. With several targets its value is
// the least for any of them. It gives NaN where the arithmetic fails.
// names are the heuristics to suggest, if the text is a misspelt name.
func compile(text string, names []string) (func(Situation) float64, error) {
	if len(text) > maxExpression {
		return nil, fmt.Errorf("the heuristic is over the limit of %d characters", maxExpression)
	}

	// The formula reads these variables each time that its value is asked for.
	var dx, dy, x, y, pellets, zero, manhattan, euclidean, octile float64
	value, err := formula.Parse(text, map[string]*float64{
		"dx":        &dx,
		"dy":        &dy,
		"x":         &x,
		"y":         &y,
		"pellets":   &pellets,
		"zero":      &zero,
		"manhattan": &manhattan,
		"euclidean": &euclidean,
		"octile":    &octile,
	})
	looksLikeName := !strings.ContainsAny(text, " +-*/%^(")
	if err != nil && looksLikeName {
		return nil, fmt.Errorf("there is no heuristic %q: choose from %s, or write arithmetic such as 2*manhattan",
			text, strings.Join(names, ", "))
	}
	if err != nil {
		return nil, fmt.Errorf("heuristic %q: %w", text, err)
	}

	toTarget := func(across, down int) float64 {
		dx, dy = float64(across), float64(down)
		manhattan = grid.Manhattan(across, down)
		euclidean = grid.Euclidean(across, down)
		octile = grid.Octile(across, down)
		return value()
	}
	return func(s Situation) float64 {
		column, row := s.Maze.XY(s.At)
		x, y = float64(column), float64(row)
		pellets = float64(s.Pellets)
		return s.Nearest(toTarget)
	}, nil
}
