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

type mazeTab struct {
	searchpanel.Searcher
	editor   edit.MazeEditor
	searched string // the heuristic of the last search
}

// Kind describes the tab to the window.
func Kind() tab.Kind {
	return tab.Kind{
		Info:  words.Info{Name: "maze"},
		Group: "Maze",
		First: "false-promise",
		Keys:  tab.DrawKeys(),
		New:   newTab,
		Files: tab.Files{Fits: fits},
	}
}

func newTab(shell tab.Shell) tab.Tab {
	s := &mazeTab{}
	s.Init(shell, search.KeepSteps, 4, s.searchMaze)
	s.editor = edit.MazeEditor{Document: edit.Document{Shell: shell, Ext: ".maze", Changed: s.searchMaze}, Tool: edit.WallTool()}
	s.editor.Attach(s, &s.Spec)
	return s
}

func goalTool() edit.Tool {
	return edit.Tool{Label: "Goal", Tip: "Click to add a goal. Any tool can drag one.", Item: grid.Goal}
}

func (s *mazeTab) Open(spec config.Spec) error {
	p, err := s.Shell.Problem(spec)
	if err != nil || p.Maze == nil {
		return cmp.Or(err, fmt.Errorf("%s is not a maze", p.Name))
	}
	s.editor.Replace(edit.DraftOf(p, spec))
	s.searched = "" // so that the box is set for the new heuristic
	s.Typing = searchpanel.TypedHeuristic{}
	spec.Audit = spec.Audit || s.isTyped(spec.Heuristic)
	s.Begin(spec, true)
	// A search of the whole maze should take some seconds, whatever its size.
	s.Transport.Speed = slices.IndexFunc(transport.Speeds(), func(rate float64) bool { return rate >= float64(len(p.Maze.Terrain))/40 })
	return nil
}

func (s *mazeTab) searchMaze() {
	e, fault := &s.editor, ""
	switch m := e.Maze; {
	case m.Start == grid.Nowhere:
		e.Tool, fault = edit.StartTool(), "This maze has no start. Click an open cell to place it."
	case !slices.Contains(m.Items, grid.Goal) && !slices.Contains(m.Items, grid.Pellet):
		e.Tool, fault = goalTool(), "This maze has no goal. Click an open cell to place one."

	}
	if s.Spec.Heuristic == domain.SpanningTree().Name && (e.Maze.Diagonal || slices.Contains(e.Maze.Items, grid.Goal)) {
		s.Spec.Heuristic = "" // it was for eating pellets
	}
	s.showTypedHeuristic()
	if s.WhyNone != "" && fault == "" && e.Tool == goalTool() {
		e.Tool = edit.WallTool()
	}
	s.Search(e.Problem, fault)
}

// showTypedHeuristic opens the box on a heuristic that has no name, if that has come by an Open or an Undo.
func (s *mazeTab) showTypedHeuristic() {
	h := s.Spec.Heuristic
	if h != s.searched && h != s.Typing.Text {
		s.Typing = searchpanel.TypedHeuristic{Open: s.isTyped(h), Text: h}
	}
	s.searched = h
}

func (s *mazeTab) isTyped(heuristic string) bool {
	_, err := words.Find(s.Shell.Lab().AllHeuristics(), "", cmp.Or(heuristic, "zero"))
	return err != nil
}

func (s *mazeTab) Save() config.Spec { return s.Saved(s.editor.Describe(s.Spec)) }

func (s *mazeTab) Copy() string          { return s.editor.Copy() }
func (s *mazeTab) AskSave()              { s.editor.AskSave() }
func (s *mazeTab) History() *tab.History { return s.editor.History() }

func (s *mazeTab) Update() {
	s.editor.History().Keys(s.Shell.UI())
	s.Searcher.Update()
}

func (s *mazeTab) Tools() (left, right []ui.Item) {
	e, generators := &s.editor, classic.Generators()
	left = e.ToolChips(slices.Concat([]edit.Tool{edit.WallTool(), edit.EraseTool()}, edit.WaterTools(), []edit.Tool{edit.StartTool(), goalTool()})...)
	if s.Picking() {
		left = nil
	}
	remake := e.RemakeMenu(generators[:len(generators)-1], grid.MaxSide, func(m *grid.Maze) *grid.Maze { return m })
	return left, append(e.FileChips(s, "Maze", edit.Builtins("mazes")), remake)
}

func (s *mazeTab) Stage(r canvas.Rect) {
	u, e := s.Shell.UI(), &s.editor
	defer u.Clip(r)()
	if len(s.Traces) == 0 {
		e.Pointer([]mazeview.Board{mazeview.Still(u.Canvas, r, e.Maze, e.Camera, e.Maze.Find(grid.Pellet), e.Maze.Start)})
		return
	}
	boards := searchview.MazeTraces(u.Canvas, r, s.Traces, e.Camera, s.Transport.At)
	e.Locked = s.Picking()
	i, cell := e.Pointer(boards)
	b, t := boards[i], s.Traces[i]
	s.Auditor.Mark(u, boards[0].Area, b.Size/2, func(place int) (canvas.Point, bool) {
		return boards[0].Centre(grid.Cell(place)), true
	})
	if id := s.Marked(); id != search.None {
		u.Outline(b.Square(grid.Cell(t.Place(id)), 1).Inset(-3, -3), b.Size/4, 2.5, u.Text)
	}
	if !e.Maze.Open(cell) {
		return
	}
	u.Tip(b.Square(cell, 1), t.Describe(cell))
	s.Pointing.State = e.Maze.Name(cell)
	if u.Tap(b.Area) {
		u.Later(func() { s.Pick(searchview.Highlight{Node: search.None, State: e.Maze.Name(cell)}) })
	}
}

func (s *mazeTab) Caption() tab.Caption {
	c := tab.Caption{Hint: "Drag to draw"}
	if m := s.editor.Maze; max(m.W, m.H) > 30 && s.editor.Camera.Doublings == 0 {
		c.Hint = "Drag to draw, wheel to zoom"
	} else if len(s.Traces) == 1 {
		c.Hint = s.Traces[0].Numbers()
		c.HintExplains = s.Traces[0].Estimate != nil
	}
	return s.Narrate(c)
}

func (s *mazeTab) Choices() []ui.Item {
	e := &s.editor
	typed := ui.Item{Label: "Type your own…", Tip: "Arithmetic on dx, dy, x, y, pellets and the names above.", Do: func() {
		s.Typing = searchpanel.TypedHeuristic{Open: true, Text: cmp.Or(s.Spec.Heuristic, "manhattan")}
		s.Shell.UI().Edit(s.HeuristicField())
	}}
	diagonal := ui.Item{Label: "Eight-way", Tip: "Allows diagonal moves, which cost √2, and jump point search.", On: e.Maze.Diagonal, Do: func() {
		m := e.Maze.Clone()
		m.Diagonal = !m.Diagonal
		e.Edit(run.Problem{Maze: m})
	}}
	return slices.Concat([]ui.Item{s.SearchMenu(e.Problem, s.Algorithm())}, s.HeuristicMenu(s.heuristics(), typed),
		[]ui.Item{s.Options(diagonal, tab.AsTree(s.Shell, s))})
}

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
