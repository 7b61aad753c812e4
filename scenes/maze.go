// Package mazetab is the Maze tab: a search at work on a maze that can be drawn on.
package scenes

import (
	"cmp"
	"fmt"
	"slices"

	"searchlab/ai/search"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
	"searchlab/scenes/internal/view/searchview"
)

type mazeScene struct {
	searcher
	editor editor
}

// Kind describes the tab to the window.
func mazeKind() sceneKind {
	return sceneKind{Info: lab.Info{Name: "maze"}, Group: "Maze", first: "false-promise", New: newMazeScene,
		keys: DrawKeys()}
}

func newMazeScene(shell Shell) scene {
	s := &mazeScene{}
	s.init(shell, search.KeepSteps, 4, s.searchMaze)
	s.editor = editor{document: document{shell: shell, ext: ".maze", changed: s.searchMaze}, tool: wallTool()}
	s.editor.Attach(s)
	return s
}

func goalTool() tool {
	return tool{label: "Goal", tip: "Click to add a goal. Any tool can drag one.", item: grid.Goal}
}

func (s *mazeScene) open(spec lab.Spec) error {
	p, err := s.shell.problem(spec)
	if err != nil || p.Maze == nil {
		return cmp.Or(err, fmt.Errorf("%s is not a maze", p.Name))
	}
	s.editor.replace(draftOf(p, spec))
	_, unnamed := lab.Find(s.shell.Lab().AllHeuristics(), "", cmp.Or(spec.Heuristic, "zero"))
	s.spec, s.typing, s.auditor.on = spec, typedHeuristic{open: unnamed != nil, text: spec.Heuristic}, unnamed != nil
	s.transport.seek(0)
	s.searchMaze()
	s.opened(true)
	// A search of the whole maze should take some seconds, whatever its size.
	s.transport.speed = slices.IndexFunc(speeds(), func(rate float64) bool { return rate >= float64(len(p.Maze.Terrain))/40 })
	return nil
}

func (s *mazeScene) searchMaze() {
	e, fault := &s.editor, ""
	switch m := e.Maze; {
	case m.Start == grid.Nowhere:
		e.tool, fault = startTool(), "This maze has no start. Click an open cell to place it."
	case !slices.Contains(m.Items, grid.Goal) && !slices.Contains(m.Items, grid.Pellet):
		e.tool, fault = goalTool(), "This maze has no goal. Click an open cell to place one."

	}
	if s.spec.Heuristic == lab.SpanningTree().Name && (e.Maze.Diagonal || slices.Contains(e.Maze.Items, grid.Goal)) {
		s.spec.Heuristic = "" // it was for eating pellets
	}
	if s.whyNone != "" && fault == "" && e.tool == goalTool() {
		e.tool = wallTool()
	}
	s.search(e.Problem, fault)
}

func (s *mazeScene) save() lab.Spec {
	spec := s.editor.describe(s.spec)
	spec.Step = s.transport.at
	return spec
}

func (s *mazeScene) AskSave()          { s.editor.AskSave() }
func (s *mazeScene) History() *history { return s.editor.History() }

func (s *mazeScene) update() {
	s.editor.History().keys(s.shell.UI())
	s.searcher.update()
}

func (s *mazeScene) tools() (left, right []ui.Item) {
	e, generators := &s.editor, lab.Generators()
	left = e.toolChips(slices.Concat([]tool{wallTool(), eraseTool()}, waterTools(), []tool{startTool(), goalTool()})...)
	if s.quizzing() {
		left = []ui.Item{s.quizButton()}
	}
	remake := e.remakeMenu(generators[:len(generators)-1], grid.MaxSide, func(m *grid.Maze) *grid.Maze { return m })
	return left, e.fileChips(s, "Maze", builtins("mazes"), remake)
}

func (s *mazeScene) stage(r canvas.Rect) {
	u, e := s.shell.UI(), &s.editor
	defer u.Clip(r)()
	if len(s.traces) == 0 {
		e.pointer([]mazeview.Board{mazeview.Still(u.Canvas, r, e.Maze, e.camera, e.Maze.Find(grid.Pellet), e.Maze.Start)})
		return
	}
	boards := searchview.MazeTraces(u.Canvas, r, s.traces, e.camera, s.transport.at)
	e.locked = s.quizzing()
	i, cell := e.pointer(boards)
	b, t := boards[i], s.traces[i]
	s.auditor.mark(u, boards[0].Area, b.Size/2, func(place int) (canvas.Point, bool) {
		return boards[0].Centre(grid.Cell(place)), true
	})
	if s.pointed != search.None {
		u.Outline(b.Square(grid.Cell(t.Place(s.pointed)), 1).Inset(-3, -3), b.Size/4, 2.5, u.Text)
	}
	if !e.Maze.Open(cell) {
		return
	}
	u.Tip(b.Square(cell, 1), t.Describe(cell))
	if s.quizzing() && u.Tap(b.Area) {
		u.Later(func() { s.quiz.answerState(&s.searcher, e.Maze.Name(cell)) })
	}
}

func (s *mazeScene) caption() caption {
	c := caption{hint: "Drag to draw"}
	if m := s.editor.Maze; max(m.W, m.H) > 30 && s.editor.camera.Doublings == 0 {
		c.hint = "Drag to draw, wheel to zoom"
	} else if len(s.traces) == 1 {
		c.hint = s.traces[0].Numbers()
	}
	return s.narrate(c)
}

func (s *mazeScene) panel(c *ui.Column) {
	e := &s.editor
	typing := s.informed() && s.typing.open
	if typing {
		c.Section("Your heuristic")
		c.Input(s.heuristicField())
		c.Prose(canvas.Font(13, c.Pruned), s.typing.problem)
		s.auditor.panel(c)
	}
	s.chooser(c, e.Problem, s.algorithm())
	if len(s.traces) == 1 {
		c.Remark(s.traces[0].Algorithm.About)
	}

	var chips []ui.Item
	if s.informed() {
		chips = append(chips, s.heuristicMenu(s.heuristics(), ui.Item{
			Label: "Type your own…",
			Tip:   "Arithmetic on dx, dy, x, y, pellets and the names above.",
			Do: func() {
				s.typing = typedHeuristic{open: true, text: cmp.Or(s.spec.Heuristic, "manhattan")}
				c.ToTop()
				c.Edit(s.heuristicField())
			},
		}), s.auditor.button())
	}
	chips = append(chips, ui.Item{
		Label: "Eight-way",
		Tip:   "Allows diagonal moves, which cost √2, and the jump point search.",
		On:    e.Maze.Diagonal,
		Do: func() {
			m := e.Maze.Clone()
			m.Diagonal = !m.Diagonal
			e.edit(lab.Problem{Maze: m})
		},
	})
	c.Chips(append(chips, s.methodChips(lab.WestFirst)...)...)
	if !typing {
		s.auditor.panel(c)
	}
	s.Readout(c, func(t *searchview.Trace, id search.NodeID) string {
		if t.Pellets != nil {
			return fmt.Sprintf("%s, %d left", t.Label(id), len(t.Pellets(id)))
		}
		return t.Label(id)
	})
}

func (s *mazeScene) heuristics() (list []lab.Info) {
	eating := len(s.traces) > 0 && s.traces[0].Pellets != nil
	for _, h := range s.shell.Lab().Heuristics {
		if eating || h.Name != "pellets" {
			list = append(list, h.Describe())
		}
	}
	if eating {
		list = append(list, lab.SpanningTree())
	}
	return list
}

func (s *mazeScene) film(t canvas.Theme) canvas.Film {
	if len(s.traces) == 0 {
		return mazeview.StillFilm(s.editor.Maze)
	}
	return searchview.TraceFilm(t, s.traces)
}
