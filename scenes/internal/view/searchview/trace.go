// Package searchview draws a search at any of its steps: on its maze, graph or puzzle, and as a tree.
package searchview

import (
	"fmt"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/mazeview"
)

// A Trace draws one search, which must keep a history, at any of its steps.
type Trace struct {
	*run.Run
	Secret bool // nothing drawn may say which search it is
	Faulty bool // its solution is drawn as a mistake

	cells   cellMarks
	pixels  mazeview.Bitmap
	painted pixelInputs // of those pixels

	tree      tidyTree // as it stands
	finalTree tidyTree // as it will end

	keys  []canvas.Key
	theme canvas.Theme // of those keys

	head frontierHead
	held hold
}

// A frontierHead is the nodes that come next, at the frame that has some counts.
type frontierHead struct {
	counts search.Counts
	asked  int // how many were asked for
	ids    []search.NodeID
}

// Next is f.Next, remembered: it takes a scan of the tree.
func (t *Trace) Next(f search.Frame, n int) []search.NodeID {
	if t.head.counts != f.Counts || t.head.asked < n {
		t.head = frontierHead{counts: f.Counts, asked: n, ids: f.Next(n)}
	}
	return t.head.ids[:min(n, len(t.head.ids))]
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
