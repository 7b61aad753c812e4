package pythontab

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/homework"
	"searchlab/game/tictactoe"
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
		u.Squeeze(canvas.Rc(r.X+8, r.Y-46, r.W-16, 38), canvas.Left, canvas.Font(canvas.HeadingText, u.Text).In(canvas.Bold), s.title())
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
	return canvas.Film{Aspect: 1.3, Steps: s.Controls().Length(), Stage: s.draw, Caption: func(int) string { return caption }}
}

func (s *pythonTab) draw(c *canvas.Canvas, r canvas.Rect, step int) {
	check := s.check()
	position, isPosition := check.Exhibit.(homework.Position)
	board, isBoard := check.Exhibit.(homework.Board)
	switch {
	case s.duel != nil:
		s.duel.draw(c, boardIn(r), step)
	case len(s.Traces) == 2:
		ours := map[string]string{"dfs": "OURS", "bfs": "THE SHORTEST", "ids": "THE SHORTEST"}[check.Name]
		s.Traces[0].Faulty = check.Verdict == homework.Wrong
		ink := c.Text
		if check.Faulty() {
			ink = c.Pruned
		}
		pane(c, r.CutTop(r.H/2).Inset(0, 5), "YOURS", ink, s.Traces[0], step)
		pane(c, r.Inset(0, 5), cmp.Or(ours, "THE CHEAPEST"), c.Text, s.Traces[1], step)
	case isBoard:
		drawMaze(c, r.Inset(30, 30), board)
	case isPosition:
		drawBoard(c, boardIn(r), position.Board, position.Faults, position.Better)
	}
}

// drawMaze boxes the cell that is at fault, and more faintly those that explain why.
func drawMaze(c *canvas.Canvas, r canvas.Rect, board homework.Board) {
	view := mazeview.Still(c, r, board.Maze, canvas.Camera{}, board.Pellets, board.Cells[0])
	c.Outline(view.Square(board.Cells[0], 0.96), 8, 3, c.Pruned)
	for _, next := range board.Cells[1:] {
		c.Outline(view.Square(next, 0.96), 8, 2, c.Dim)
	}
}

func pane(c *canvas.Canvas, r canvas.Rect, title string, ink canvas.Color, t *searchview.Trace, step int) {
	c.Outline(r, 12, 1.5, c.Line)
	standing, _ := t.Standing(&c.Theme, step)
	if t.At(step).Status == search.Solved {
		standing = fmt.Sprintf("%s, cost %s, after %s", strings.Join(t.Labels(t.Goal()), " → "), words.Number(t.Cost()), words.Plural(t.Counts().Expanded, "expansion"))
	}
	c.Write(r.CutTop(40).Inset(16, 0), canvas.Left, canvas.Font(canvas.BodyText, ink).In(canvas.Bold), title+": "+standing)
	searchview.GraphTraces(c, r, []*searchview.Trace{t}, searchview.Extent(t.Problem.Drawn()), canvas.Camera{}, step, search.None)
}

func boardIn(r canvas.Rect) canvas.Rect { return r.Inset(40, 40).Fit(1, 1) }

func ticTacToe() boards.Game { return boards.All()[0] }

// drawBoard boxes the cells that are at fault, and dots those that would have been better.
func drawBoard(c *canvas.Canvas, r canvas.Rect, b tictactoe.Board, faults, better []int) {
	game := ticTacToe()
	p, cells := game.Start(config.Spec{}), map[byte][]int{}
	for cell := range 9 {
		cells[b.Mark(cell)] = append(cells[b.Mark(cell)], cell)
	}
	for i := range 9 - b.Free() {
		p = p.After(cells["XO"[i%2]][i/2])
	}
	p.Draw(c, r, -1, 1, 1)
	mark := func(cells []int, label string, ink canvas.Color) {
		for _, cell := range cells {
			box := game.Target(r, cell).Inset(8, 8)
			c.Outline(box, 10, 2.5, ink)
			c.Write(box.CutBottom(22), canvas.Centre, canvas.Font(canvas.LabelText, ink).In(canvas.Bold), label)
		}
	}
	mark(better, "better", c.Goal)
	mark(faults, "mistake", c.Pruned)
}
