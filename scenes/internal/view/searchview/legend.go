package searchview

import (
	"searchlab/ai/search"
	"searchlab/game/run"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/mazeview"
)

// Keys returns the legend. It is kept, since looking for water takes a scan of the maze.
func (t *Trace) Keys(theme canvas.Theme) []canvas.Key {
	if t.keys == nil || t.theme != theme {
		t.keys, t.theme = traceKeys(&theme, t.Run), theme
	}
	return t.keys
}

func traceKeys(t *canvas.Theme, r *run.Run) []canvas.Key {
	fromGoal := t.Tint(t.Goal, exploredTint)
	frontier := canvas.Key{Mark: canvas.Outlined, Color: t.Frontier, Label: "frontier"}
	explored := canvas.Key{Mark: canvas.Filled, Color: t.Tint(t.Explored, exploredTint), Label: "explored"}
	if t.Colorless {
		explored.Color = t.Tint(t.Line, exploredTint)
	}
	if r.Strategy.From == search.FromGoals {
		frontier.Color, explored.Color = t.Goal, fromGoal
	}

	current := canvas.Key{Mark: canvas.Filled, Color: t.Agent, Label: "current"}
	backward := canvas.Key{Mark: canvas.Filled, Color: fromGoal, Label: "from the goal"}
	if t.Colorless && r.Problem.Maze != nil {
		current.Mark = canvas.Dot
		backward.Color = t.Tint(t.Goal, backwardTint)
		explored = canvas.Key{Mark: canvas.Hatched, Color: t.Line, Label: explored.Label}
	}

	keys := []canvas.Key{
		current,
		{Mark: canvas.Solid, Color: t.Accent, Label: "current path"},
		frontier,
		explored,
		{Mark: mazeview.GoalMark, Color: t.Goal, Label: "goal"},
	}
	if r.Strategy.From == search.FromBoth {
		keys = append(keys, backward, canvas.Key{Mark: meetingMark, Color: t.Text, Label: "meeting"})
	}

	switch p := r.Problem; {
	case p.Maze != nil:
		return append(keys, mazeview.WaterKeys(t, p.Maze)...)
	case p.Drawn() != nil:
		return append(keys, canvas.Key{Mark: canvas.Dotted, Color: t.Pruned, Label: "dropped path"})
	}
	return []canvas.Key{ // a puzzle shows positions, and no path
		{Mark: canvas.Outlined, Color: t.Accent, Label: "current"},
		frontier,
		{Mark: canvas.Filled, Color: t.Tint(t.Goal, homeTint), Label: "tile in its place"},
	}
}
