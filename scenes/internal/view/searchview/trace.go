// Package searchview draws a search at any of its steps: on its maze, graph or puzzle, and as a tree.
package searchview

import (
	"fmt"
	"slices"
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

	cells       cellMarks
	pixels      mazeview.Bitmap
	painted     sight    // in those pixels
	tree, final tidyTree // as it stands, and as it will end
	keys        []canvas.Key
	theme       canvas.Theme // of those keys
	head        struct {
		counts search.Counts
		n      int
		ids    []search.NodeID
	}
	held struct {
		step, hidden int
		beat         Beat
		frame        search.Frame
	}
}

// Next is f.Next, remembered: it takes a scan of the tree.
func (t *Trace) Next(f search.Frame, n int) []search.NodeID {
	if h := &t.head; h.counts != f.Counts || h.n < n {
		h.counts, h.n, h.ids = f.Counts, n, f.Next(n)
	}
	return t.head.ids[:min(n, len(t.head.ids))]
}

// Standing says in a few words how the search stands at a step.
func (t *Trace) Standing(theme *canvas.Theme, step int) (string, canvas.Color) {
	f := t.At(step)
	explored := words.Count(f.Explored) + " explored"
	switch excess, _ := t.Excess(); {
	case f.Status == search.Solved && excess > 0:
		return fmt.Sprintf("cost %s (+%s), %s", words.Number(t.Cost()), words.Number(excess), explored), theme.Frontier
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

// Lanes gives each search of a race a titled pane. One search gets all the room.
func Lanes(c *canvas.Canvas, r canvas.Rect, traces []*Trace, aspect float64, step int) []canvas.Rect {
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

// Keys returns the legend. It is kept, since looking for water takes a scan of the maze.
func (t *Trace) Keys(theme canvas.Theme) []canvas.Key {
	if t.keys == nil || t.theme != theme {
		t.keys, t.theme = traceKeys(&theme, t.Run), theme
	}
	return t.keys
}

func traceKeys(t *canvas.Theme, r *run.Run) []canvas.Key {
	p := r.Problem
	keys := []canvas.Key{{Mark: canvas.Filled, Color: t.Agent, Label: "current"}, {Mark: canvas.Solid, Color: t.Accent, Label: "its path"},
		{Mark: canvas.Outlined, Color: t.Frontier, Label: "frontier"}, {Mark: canvas.Filled, Color: t.Tint(t.Explored, 0.4), Label: "explored"}, {Mark: mazeview.GoalMark, Color: t.Goal, Label: "goal"}}
	if r.Strategy.From == search.FromBoth {
		keys = append(keys, canvas.Key{Mark: canvas.Filled, Color: t.Tint(t.Goal, 0.4), Label: "from the goal"}, canvas.Key{Mark: meetingMark, Color: t.Text, Label: "meeting"})
	} else if r.Strategy.From == search.FromGoals {
		keys[2].Color, keys[3].Color = t.Goal, t.Tint(t.Goal, 0.4)
	}
	switch {
	case p.Maze != nil:
		return append(keys, mazeview.WaterKeys(t, p.Maze)...)
	case p.Drawn() != nil:
		return append(keys, canvas.Key{Mark: canvas.Dotted, Color: t.Pruned, Label: "dropped"})
	}
	return []canvas.Key{{Mark: canvas.Outlined, Color: t.Accent, Label: "current"}, keys[2], {Mark: canvas.Filled, Color: t.Tint(t.Goal, 0.3), Label: "tile at home"}}
}

// TraceFilm films one search, or a race of several, as far as it has run.
func TraceFilm(theme canvas.Theme, traces []*Trace) canvas.Film {
	p := traces[0].Problem
	f := canvas.Film{Aspect: 1.9, Legend: traceKeys(&theme, traces[0].Run), Caption: func(step int) string { return TraceCaption(traces, step) }}
	for _, t := range traces {
		f.Steps = max(f.Steps, t.Steps())
	}
	if p.Maze != nil {
		f.Aspect = mazeview.Aspect(p.Maze)
	}
	if p.Maze != nil && len(traces) == 2 && f.Aspect < 2 {
		f.Aspect *= 1.7
	} else if len(traces) > 2 {
		f.Aspect *= 0.85
	}
	f.Stage = func(c *canvas.Canvas, r canvas.Rect, step int) {
		switch {
		case p.Maze != nil:
			MazeTraces(c, r, traces, canvas.Camera{}, step)
		case p.Puzzle != nil:
			PuzzleTraces(c, r, traces, step)
		case len(traces) == 1:
			left, right := GraphAndTree(c, r, p, "both")
			GraphTraces(c, left, traces, Extent(p.Drawn()), canvas.Camera{}, step, search.None)
			traces[0].DrawTree(c, right, nil, step)
		default:
			GraphTraces(c, r, traces, Extent(p.Drawn()), canvas.Camera{}, step, search.None)
		}
	}
	return f
}

// SeriesColor tells the searches of a race apart.
func SeriesColor(t *canvas.Theme, i int) canvas.Color {
	return [...]canvas.Color{t.Frontier, t.Explored, t.Goal, t.Pruned}[i%4]
}

// Plot draws the size of each search's frontier against its steps, as far as one step.
func Plot(c *canvas.Canvas, r canvas.Rect, traces []*Trace, step int) {
	const samples = 60
	c.Fill(r, 8, c.Background)
	r = r.Inset(10, 6)
	top, foot, small := r.CutTop(16), r.CutBottom(16), canvas.Font(canvas.TinyText, c.Dim)
	peak := slices.MaxFunc(traces, func(a, b *Trace) int {
		return a.At(step).PeakFrontier - b.At(step).PeakFrontier
	}).At(step).PeakFrontier
	c.Write(top, canvas.Left, small, "peak "+words.Count(peak))
	c.Write(top, canvas.Right, small, "step "+words.Count(step))
	c.Segment(canvas.Pt(r.X, r.Bottom()), canvas.Pt(r.Right(), r.Bottom()), 1, c.Line)
	for i, t := range traces {
		point := func(s int) canvas.Point {
			return canvas.Pt(r.X+r.W*float64(s)/float64(max(step, 1)), r.Bottom()-r.H*float64(t.At(s).Frontier)/float64(peak))
		}
		last := min(step, t.Steps())
		n := max(min(last, samples), 1)
		for k := range n {
			c.Segment(point(last*k/n), point(last*(k+1)/n), 2, SeriesColor(&c.Theme, i))
		}
		if len(traces) > 1 {
			foot.CutLeft(c.Write(foot, canvas.Left, canvas.Font(canvas.TinyText, SeriesColor(&c.Theme, i)).In(canvas.Bold), t.Algorithm.Title) + 8)
		}
	}
}
