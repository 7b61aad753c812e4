// Package searchview draws a search at any of its steps: on its maze, graph or puzzle, and as a tree.
package searchview

import (
	"fmt"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/graph"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/mazeview"
)

// A Trace draws one search, which must keep a history, at any of its steps.
type Trace struct {
	*run.Run
	Secret bool // nothing drawn may say which search it is

	cells   cellMarks
	pixels  mazeview.Bitmap
	painted pixelInputs // of those pixels

	tree      tidyTree // as it stands
	finalTree tidyTree // as it will end

	water      []canvas.Key
	waterTheme canvas.Theme // of those keys

	head        frontierHead
	checkpoints []checkpoint // in the order of their steps
	held        hold
}

// UsesG reports whether the search has any use for the cost of a path. DFS, BFS and IDS have none.
func (t *Trace) UsesG() bool {
	byAge := t.Algorithm.Order == algo.ByNewest || t.Algorithm.Order == algo.ByOldest
	return t.Strategy.Informed || !byAge
}

// UsesH reports whether h is worth showing. It is not if a person picks the nodes, and h is always 0.
func (t *Trace) UsesH() bool {
	isIdle := t.Algorithm.Order == algo.ByItsOwnRule && t.Heuristic.Name == graph.ZeroHeuristic
	return t.Strategy.Informed && !isIdle
}

// pathCost writes a node's g. It calls that by its letter only if the search uses it.
func (t *Trace) pathCost(n search.Node) string {
	if t.UsesG() {
		return "g = " + words.Number(n.G)
	}
	return "path cost " + words.Number(n.G)
}

// Standing says in a few words how the search stands at a step.
func (t *Trace) Standing(theme *canvas.Theme, step int) (string, canvas.Color) {
	f := t.At(step)
	explored := words.Count(f.Explored) + " explored"
	switch excess, _ := t.Excess(); {
	case f.Status == search.Solved && excess > 0:
		cost := words.Number(t.Cost())
		return fmt.Sprintf("cost %s (+%s), %s", cost, words.Number(excess), explored), theme.Frontier
	case f.Status == search.Solved:
		return fmt.Sprintf("cost %s, %s", words.Number(t.Cost()), explored), theme.Goal
	case f.Status == search.NoPath:
		return "no path, " + explored, theme.Pruned
	case f.Status == search.GaveUp:
		return "gave up, " + explored, theme.Pruned
	}
	return explored, theme.Dim
}

// shown returns the node whose path is drawn: the goal once it is found, or else the current one.
func (t *Trace) shown(f search.Frame) search.NodeID {
	if f.Status == search.Solved {
		return t.Goal()
	}
	return f.Current
}

// lanes gives each search of a race a titled pane. One search gets all the room.
func lanes(c *canvas.Canvas, r canvas.Rect, traces []*Trace, aspect float64, step int) []canvas.Rect {
	if len(traces) == 1 {
		return []canvas.Rect{r}
	}
	panes := r.Panes(len(traces), aspect)
	for i, t := range traces {
		standing, color := t.Standing(&c.Theme, step)
		panes[i] = c.Heading(panes[i], aspect, t.Algorithm.Title, standing, color)
	}
	return panes
}

// TraceCaption explains a step of one search, or sums up a race.
func TraceCaption(traces []*Trace, step int) string {
	if len(traces) == 1 {
		return traces[0].Explain(step)
	}

	var results []string
	for _, t := range traces {
		if standing, _ := t.Standing(&canvas.Theme{}, step); t.At(step).Status != search.Running {
			results = append(results, t.Algorithm.Title+": "+standing+".")
		}
	}
	if len(results) == 0 {
		return "In each step, every search takes one node from its own frontier."
	}
	return strings.Join(results, " ")
}
