package pythontab

import (
	"fmt"
	"path/filepath"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/homework"
	"searchlab/game/words"
	"searchlab/scenes/internal/boards"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/mazeview"
	"searchlab/scenes/internal/view/searchview"
)

func (s *pythonTab) title() string {
	switch c := s.check(); {
	case s.yours.Path == "":
		return "Your Python"
	case s.yours.Err != nil:
		return filepath.Base(s.yours.Path) + " did not run"
	case s.duel != nil:
		return "You against your minimax"
	case s.tasks == nil && s.yours.Problems != nil:
		return "Choose a problem to open it"
	case s.yours.File != nil && s.tasks == nil:
		return "There is nothing to test"
	case c.Verdict == "":
		return "Testing " + filepath.Base(s.yours.Path) + "…"
	case len(s.Traces) > 0 && c.Faulty():
		return fmt.Sprintf("The smallest graph on which your %s is %s", c.Function, c.Verdict)
	case c.Faulty():
		return fmt.Sprintf("Where your %s is wrong", c.Function)
	case c.Verdict == homework.Untested:
		return fmt.Sprintf("Your %s could not be tested", c.Function)
	default:
		return fmt.Sprintf("Your %s is %s", c.Function, c.Brief)
	}
}

func (s *pythonTab) Stage(r canvas.Rect) {
	u := s.Shell.UI()
	if !s.Shell.Presenting() { // it has no tools, so its title takes their place
		above := canvas.Rc(r.X+8, r.Y-46, r.W-16, 38)
		u.Squeeze(above, canvas.Left, canvas.Font(canvas.HeadingText, u.Text).In(canvas.Bold), s.title())
	}
	s.draw(u.Canvas, r, s.Controls().At)
	if s.duel != nil {
		s.duel.listen(u, boardIn(r))
	}
}

func (s *pythonTab) Film(canvas.Theme) canvas.Film {
	caption := s.Caption().Sentence
	if s.yours.Err != nil { // it may name folders, and a picture is for sharing
		caption = s.title()
	}
	return canvas.Film{
		Aspect:  1.3,
		Steps:   s.Controls().Length(),
		Stage:   s.draw,
		Caption: func(int) string { return caption },
	}
}

func (s *pythonTab) draw(c *canvas.Canvas, r canvas.Rect, step int) {
	if s.duel != nil {
		s.duel.draw(c, boardIn(r), step)
		return
	}

	switch exhibit := s.check().Exhibit.(type) {
	case homework.Race:
		s.drawRace(c, r, exhibit, step)
	case homework.Board:
		drawMaze(c, r.Inset(30, 30), exhibit)
	case homework.Position:
		drawPosition(c, boardIn(r), exhibit)
	}
}

// drawRace puts their search above ours.
func (s *pythonTab) drawRace(c *canvas.Canvas, r canvas.Rect, race homework.Race, step int) {
	if len(s.Traces) != 2 {
		return
	}
	theirs, ours := s.Traces[0], s.Traces[1]
	theirs.Faulty = s.check().Verdict == homework.Wrong

	ink := c.Text
	if s.check().Faulty() {
		ink = c.Pruned
	}
	pane(c, r.CutTop(r.H/2).Inset(0, 5), "YOURS", ink, theirs, step)
	pane(c, r.Inset(0, 5), race.Rival(), c.Text, ours, step)
}

func pane(c *canvas.Canvas, r canvas.Rect, title string, ink canvas.Color, t *searchview.Trace, step int) {
	standing, _ := t.Standing(&c.Theme, step)
	if t.At(step).Status == search.Solved {
		path := strings.Join(t.Labels(t.Goal()), " → ")
		work := words.Plural(t.Counts().Expanded, "expansion")
		standing = fmt.Sprintf("%s, cost %s, after %s", path, words.Number(t.Cost()), work)
	}

	c.Outline(r, canvas.PanelCorner, 1.5, c.Line)
	top := r.CutTop(40).Inset(canvas.Margin, 0)
	c.Write(top, canvas.Left, canvas.Font(canvas.BodyText, ink).In(canvas.Bold), title+": "+standing)

	extent := searchview.Extent(t.Problem.Drawn())
	searchview.GraphTraces(c, r, []*searchview.Trace{t}, extent, canvas.Camera{}, step, search.None)
}

// drawMaze boxes the cell that is at fault, and more faintly those that explain why.
func drawMaze(c *canvas.Canvas, r canvas.Rect, board homework.Board) {
	view := mazeview.Still(c, r, board.Maze, canvas.Camera{}, board.Pellets, board.Cells[0])
	c.Outline(view.Square(board.Cells[0], 0.96), 8, 3, c.Pruned)
	for _, next := range board.Cells[1:] {
		c.Outline(view.Square(next, 0.96), 8, 2, c.Dim)
	}
}

func boardIn(r canvas.Rect) canvas.Rect { return r.Inset(40, 40).Fit(1, 1) }

// drawPosition boxes the cells that are at fault, and those that would have been better.
func drawPosition(c *canvas.Canvas, r canvas.Rect, p homework.Position) {
	boards.DrawTicTacToe(c, r, p.Board)

	game := boards.TicTacToe()
	mark := func(cells []int, label string, ink canvas.Color) {
		for _, cell := range cells {
			box := game.Target(r, cell).Inset(8, 8)
			c.Outline(box, 10, 2.5, ink)
			c.Write(box.CutBottom(22), canvas.Centre, canvas.Font(canvas.LabelText, ink).In(canvas.Bold), label)
		}
	}
	mark(p.Better, "better", c.Goal)
	mark(p.Faults, "mistake", c.Pruned)
}
