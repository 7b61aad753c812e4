package searchview

import (
	"slices"

	"searchlab/ai/search"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/mazeview"
)

// paths says which kinds of path a picture has, so that its legend names no others.
type paths struct{ current, found, dropped bool }

// KeysAt returns the legend of one search, or of a race, at a step. withTree means that a tree is drawn.
func KeysAt(theme canvas.Theme, traces []*Trace, step int, withTree bool) []canvas.Key {
	var drawn paths
	for _, t := range traces {
		f := t.At(step)
		drawn.found = drawn.found || f.Status == search.Solved
		drawn.current = drawn.current || f.Status != search.Solved
		drawn.dropped = drawn.dropped || (withTree && t.hasDropped(f))
	}
	return traces[0].keys(&theme, drawn)
}

// filmKeys returns one legend for all the steps of some searches.
func filmKeys(theme canvas.Theme, traces []*Trace) []canvas.Key {
	p := traces[0].Problem
	withTree := TreeOnly(p) || (len(traces) == 1 && p.Drawn() != nil)

	drawn := paths{current: true}
	for _, t := range traces {
		end := t.Run.At(t.Steps())
		drawn.found = drawn.found || end.Status == search.Solved
		drawn.dropped = drawn.dropped || (withTree && t.mayHaveDropped(end))
	}
	drawn.found = drawn.found && !theme.Colorless // with no colours, the two paths look alike
	return traces[0].keys(&theme, drawn)
}

// hasDropped reports whether the tree of a frame is drawn with a dropped node.
func (t *Trace) hasDropped(f search.Frame) bool {
	for id := f.Root; id < min(f.End, f.Root+maxTreeNodes); id++ {
		if dropped(f.Fate(id)) {
			return true
		}
	}
	return false
}

// mayHaveDropped is hasDropped for a frame and all before it. It does not read the earlier rounds.
func (t *Trace) mayHaveDropped(f search.Frame) bool { return f.Round > 0 || t.hasDropped(f) }

func (t *Trace) keys(theme *canvas.Theme, drawn paths) []canvas.Key {
	current, frontier, explored, backward := t.nodeKeys(theme)
	if t.Problem.Puzzle != nil { // it shows positions, and no path
		return []canvas.Key{
			{Mark: canvas.Outlined, Color: theme.Accent, Label: current.Label},
			frontier,
			{Mark: canvas.Filled, Color: theme.Tint(theme.Goal, homeTint), Label: "tile in its place"},
		}
	}

	keys := []canvas.Key{current}
	if drawn.current {
		keys = append(keys, canvas.Key{Mark: canvas.Solid, Color: theme.Accent, Label: "current path"})
	}
	if drawn.found {
		keys = append(keys, canvas.Key{Mark: canvas.Solid, Color: theme.Goal, Label: "path found"})
	}
	keys = append(keys, frontier, explored, canvas.Key{Mark: mazeview.GoalMark, Color: theme.Goal, Label: "goal"})
	if t.Strategy.From == search.FromBoth {
		keys = append(keys, backward, canvas.Key{Mark: meetingMark, Color: theme.Text, Label: "meeting"})
	}
	if drawn.dropped {
		keys = append(keys, canvas.Key{Mark: canvas.Dotted, Color: theme.Pruned, Label: "dropped path"})
	}
	return slices.Concat(keys, t.waterKeys(theme))
}

// nodeKeys returns the keys for what a node can be. backward is for those of a search from the goal.
func (t *Trace) nodeKeys(theme *canvas.Theme) (current, frontier, explored, backward canvas.Key) {
	fromGoal := theme.Tint(theme.Goal, exploredTint)
	current = canvas.Key{Mark: canvas.Filled, Color: theme.Agent, Label: "current"}
	frontier = canvas.Key{Mark: canvas.Outlined, Color: theme.Frontier, Label: "frontier"}
	explored = canvas.Key{Mark: canvas.Filled, Color: theme.Tint(theme.Explored, exploredTint), Label: "explored"}
	backward = canvas.Key{Mark: canvas.Filled, Color: fromGoal, Label: "from the goal"}

	if theme.Colorless {
		explored.Color = theme.Tint(theme.Line, exploredTint)
	}
	if t.Strategy.From == search.FromGoals {
		frontier.Color, explored.Color = theme.Goal, fromGoal
	}
	if theme.Colorless && t.Problem.Maze != nil {
		current.Mark = canvas.Dot
		backward.Color = theme.Tint(theme.Goal, backwardTint)
		explored.Mark, explored.Color = canvas.Hatched, theme.Line
	}
	return current, frontier, explored, backward
}

// waterKeys returns the keys for a maze's water. They are kept, since to find them takes a scan of the maze.
func (t *Trace) waterKeys(theme *canvas.Theme) []canvas.Key {
	if t.Problem.Maze != nil && t.waterTheme != *theme {
		t.water, t.waterTheme = mazeview.WaterKeys(theme, t.Problem.Maze), *theme
	}
	return t.water
}
