// Package mazetab is the Maze tab: a search at work on a maze that can be drawn on.
package mazetab

import (
	"cmp"
	"fmt"
	"slices"

	"searchlab/ai/search"
	"searchlab/game/classic"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/grid"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/edit"
	"searchlab/scenes/internal/searchpanel"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
	"searchlab/scenes/internal/view/searchview"
)

// A mazeTab joins an editor, which holds the maze, to a Searcher, which runs the search and explains it.
type mazeTab struct {
	searchpanel.Searcher
	editor        edit.MazeEditor
	lastHeuristic string  // of the search before this one
	cellSide      float64 // as the maze was last drawn
}

// Kind describes the tab to the window.
func Kind() tab.Kind {
	return tab.Kind{
		Info:  words.Info{Name: "maze"},
		Help:  help(),
		Group: "Maze",
		First: "false-promise",
		Keys:  edit.KeyHelp(),
		New:   newTab,
		Files: tab.Files{Fits: fits},
	}
}

func newTab(shell tab.Shell) tab.Tab {
	const firstSpeed = 4 // an index of transport.Speeds, until Open picks one for the maze
	s := &mazeTab{}
	s.Init(shell, search.KeepSteps, firstSpeed, s.searchMaze)
	s.editor = edit.MazeEditor{
		Document: edit.Document{Shell: shell, Ext: ".maze", Changed: s.searchMaze},
		Tool:     edit.WallTool(),
	}
	s.editor.Attach(s, &s.Spec)
	return s
}

func goalTool() edit.Tool {
	return edit.Tool{Label: "Goal", Tip: "Click to add a goal. Any tool can drag one.", Item: grid.Goal}
}

// Open shows the maze of a Spec, and begins its search.
func (s *mazeTab) Open(spec config.Spec) error {
	p, err := s.Shell.Problem(spec)
	if err != nil || p.Maze == nil {
		return cmp.Or(err, fmt.Errorf("%s is not a maze", p.Name))
	}

	s.editor.Replace(edit.DraftOf(p, spec))
	s.lastHeuristic = "" // So showTypedHeuristic opens the box, if the new heuristic needs one.
	s.Typing = searchpanel.TypedHeuristic{}
	spec.Audit = spec.Audit || s.isTyped(spec.Heuristic)
	s.Begin(spec, true)
	s.Transport.Speed = speedFor(p.Maze)
	return nil
}

// speedFor picks a speed at which a search of the whole maze can be watched, whatever its size.
func speedFor(m *grid.Maze) int {
	const mostSeconds = 40
	fastEnough := func(rate float64) bool { return rate >= float64(len(m.Terrain))/mostSeconds }
	return slices.IndexFunc(transport.Speeds(), fastEnough)
}

// searchMaze begins the search again. Every edit and every change of a setting comes here.
// If the maze lacks a start or a goal, it hands the user the tool that places one.
func (s *mazeTab) searchMaze() {
	e := &s.editor
	hasGoal := slices.Contains(e.Maze.Items, grid.Goal)
	fault := ""
	switch {
	case e.Maze.Start == grid.Nowhere:
		e.Tool = edit.StartTool()
		fault = "This maze has no start. Click an open cell to place it."
	case !hasGoal && !slices.Contains(e.Maze.Items, grid.Pellet):
		e.Tool = goalTool()
		fault = "This maze has no goal. Click an open cell to place one."
	case s.WhyNone != "" && e.Tool == goalTool():
		e.Tool = edit.WallTool() // The missing goal has just been placed.
	}

	if s.Spec.Heuristic == domain.SpanningTree().Name && (e.Maze.Diagonal || hasGoal) {
		s.Spec.Heuristic = "" // That one is only for eating pellets with four-way moves.
	}
	s.showTypedHeuristic()
	s.Search(e.Problem, fault)
}

// showTypedHeuristic opens the box on a heuristic that has no name, if that has come by an Open or an Undo.
func (s *mazeTab) showTypedHeuristic() {
	h := s.Spec.Heuristic
	if h != s.lastHeuristic && h != s.Typing.Text {
		s.Typing = searchpanel.TypedHeuristic{Open: s.isTyped(h), Text: h}
	}
	s.lastHeuristic = h
}

func (s *mazeTab) isTyped(heuristic string) bool {
	_, isNamed := words.Lookup(s.Shell.Lab().AllHeuristics(), cmp.Or(heuristic, "zero"))
	return !isNamed
}

func (s *mazeTab) Save() config.Spec { return s.Saved(s.editor.Describe(s.Spec)) }

func (s *mazeTab) Copy() string          { return s.editor.Copy() }
func (s *mazeTab) AskSave()              { s.editor.AskSave() }
func (s *mazeTab) History() *tab.History { return s.editor.History() }

func (s *mazeTab) Update() {
	s.editor.History().Keys(s.Shell.UI())
	if s.editor.HasFocus() {
		s.editor.CursorKeys()
	}
	s.Searcher.Update()
}

// Tools returns the tools that draw, unless clicks are picking nodes, and the menus of whole mazes.
func (s *mazeTab) Tools() (left, right []ui.Item) {
	e := &s.editor
	if !s.Picking() {
		tools := []edit.Tool{edit.WallTool(), edit.EraseTool()}
		tools = append(tools, edit.WaterTools()...)
		tools = append(tools, edit.StartTool(), goalTool())
		left = e.ToolChips(tools...)
	}

	generators := classic.Generators()
	generators = generators[:len(generators)-1] // The last makes boards for the Arcade.
	remake := e.RemakeMenu(generators, grid.MaxSide, func(m *grid.Maze) *grid.Maze { return m })
	return left, append(e.FileChips(s, "Maze", edit.Builtins("mazes")), remake)
}

// Stage draws the maze with its search, and lets the pointer edit it.
// The shell calls it for each picture, and the search is drawn as it stood at step Transport.At.
func (s *mazeTab) Stage(r canvas.Rect) {
	u := s.Shell.UI()
	e := &s.editor
	defer u.Clip(r)()
	if len(s.Traces) == 0 {
		still := mazeview.Still(u.Canvas, r, e.Maze, e.Camera, e.Maze.Find(grid.Pellet), e.Maze.Start)
		e.Pointer([]mazeview.Board{still})
		return
	}

	boards := searchview.MazeTraces(u.Canvas, r, s.Traces, e.Camera, s.Transport.At)
	e.Locked = s.Picking()
	i, cell := e.Pointer(boards)
	b, trace := boards[i], s.Traces[i]
	s.cellSide = b.Size

	s.Auditor.Mark(u, boards[0].Area, b.Size/2, func(place int) (canvas.Point, bool) {
		return boards[0].Centre(grid.Cell(place)), true
	})
	if id := s.Marked(); id != search.None {
		u.Outline(b.Square(grid.Cell(trace.Place(id)), 1).Inset(-3, -3), b.Size/4, 2.5, u.Text)
	}
	if !e.Maze.Open(cell) {
		return
	}

	name := e.Maze.Name(cell)
	u.Tip(b.Square(cell, 1), trace.Describe(cell))
	s.Pointing.State = name
	if u.Tap(b.Area) {
		u.Later(func() { s.Pick(searchview.Highlight{Node: search.None, State: name}) })
	}
}

// Caption explains the step on show.
func (s *mazeTab) Caption() tab.Caption {
	c := tab.Caption{Hint: "Drag to draw"}
	const sideWorthZooming = 30
	if m := s.editor.Maze; max(m.W, m.H) > sideWorthZooming && s.editor.Camera.Doublings == 0 {
		c.Hint = "Drag to draw, wheel to zoom"
	} else if len(s.Traces) == 1 {
		c.Hint = s.Traces[0].Numbers(s.cellSide)
		c.HintExplains = s.Traces[0].Estimate != nil
	}
	return s.Narrate(c)
}

// Choices returns the menus of searches and of heuristics, and Options.
func (s *mazeTab) Choices() []ui.Item {
	typed := ui.Item{
		Label: "Type your own…",
		Tip:   "Write a formula. It can use dx, dy, x, y, pellets and the names above.",
		Do:    s.beginTyping,
	}
	diagonal := ui.Item{
		Label: "Eight-way",
		Tip:   "Allow diagonal moves, which cost √2. Jump point search needs them.",
		On:    s.editor.Maze.Diagonal,
		Do:    s.toggleDiagonal,
	}

	menus := []ui.Item{s.SearchMenu(s.editor.Problem, s.Algorithm())}
	menus = append(menus, s.HeuristicMenu(s.heuristics(), typed)...)
	return append(menus, s.Options(diagonal, tab.AsTree(s.Shell, s)))
}

func (s *mazeTab) beginTyping() {
	s.Typing = searchpanel.TypedHeuristic{Open: true, Text: cmp.Or(s.Spec.Heuristic, "manhattan")}
	s.Shell.UI().Edit(s.HeuristicField())
}

func (s *mazeTab) toggleDiagonal() {
	m := s.editor.Maze.Clone()
	m.Diagonal = !m.Diagonal
	s.editor.Edit(run.Problem{Maze: m})
}

// heuristics lists those that suit the maze. Two of them are only for eating pellets.
func (s *mazeTab) heuristics() (list []words.Info) {
	eating := len(s.Traces) > 0 && s.Traces[0].Pellets != nil
	for _, h := range s.Shell.Lab().Heuristics {
		if eating || h.Name != "pellets" {
			list = append(list, h.Describe())
		}
	}
	if eating {
		list = append(list, domain.SpanningTree())
	}
	return list
}

func (s *mazeTab) Film(t canvas.Theme) canvas.Film {
	if len(s.Traces) == 0 {
		return mazeview.StillFilm(s.editor.Maze)
	}
	return searchview.TraceFilm(t, s.Traces)
}
