package arcadetab

import (
	"fmt"

	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

// spacesItem opens the panel that counts the states of the board.
func (s *arcadeTab) spacesItem(start arcade.State) ui.Item {
	u := s.Shell.UI()
	draw := func(c *ui.Column) { s.spaces.draw(c, start) }
	buttons := func() []ui.Item { return []ui.Item{u.Dismiss("Close")} }
	return ui.Item{
		Label: "State spaces…",
		Tip:   "See how many states this board has for each problem.",
		Do:    func() { u.OpenAside("State spaces", draw, buttons) },
	}
}

// A spacesPanel counts a board's states. The numbers can have thousands of digits, so it keeps them.
type spacesPanel struct {
	board  *grid.Maze
	ghosts int
	rows   []spaceRow
}

type spaceRow struct {
	problem, formula, size, tip string
}

func (p *spacesPanel) count(start arcade.State) {
	example := arcade.LectureSpaces()[2]
	tips := [...]string{
		"A state is a cell.",
		"A state is the agent's cell and the set of pellets that are left.",
		fmt.Sprintf("Add the capsules, each ghost's cell and the agent's facing. The lecture's example is %s = %s.",
			example.Formula, words.Huge(example.Size)),
	}

	*p = spacesPanel{board: start.Board, ghosts: len(start.Ghosts)}
	for i, space := range arcade.Spaces(start) {
		p.rows = append(p.rows, spaceRow{
			problem: space.Problem,
			formula: space.Formula,
			size:    words.Huge(space.Size),
			tip:     tips[i],
		})
	}
}

func (p *spacesPanel) draw(c *ui.Column, start arcade.State) {
	if p.board != start.Board || p.ghosts != len(start.Ghosts) {
		p.count(start)
	}

	for _, row := range p.rows {
		c.Tip(c.Pair(row.problem, row.formula), row.tip)
		if row.size != row.formula {
			c.Formula(c.Take(20), canvas.Right, canvas.Font(canvas.BodyText, c.Text), "= "+row.size)
		}
	}
	c.Take(8)
}
