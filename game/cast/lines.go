package cast

import (
	"fmt"

	"searchlab/game/grid"
	"searchlab/game/words"
)

// A Plan is a route that a character has just found, with all that it may speak of.
type Plan struct {
	Board   *grid.Maze
	From    grid.Cell   // where it stands
	Route   []grid.Cell // the cells after From, up to its goal; empty if it has found no way
	Hunting bool        // its goal is the player, and not a pellet
	Cut     bool        // a new wall has just cut its last plan
}

// Say returns a short line that is true of a plan, or "" if there is nothing worth saying.
func (c Character) Say(p Plan) string {
	if len(p.Route) == 0 {
		return "I can find no way."
	}
	return fmt.Sprintf("My way takes %s.", words.Plural(len(p.Route), "step"))
}
