package mazeview

import (
	"searchlab/game/grid"
	"searchlab/game/play"
	"searchlab/scenes/internal/canvas"
)

// These bound the cost of a frame, in moves.
const (
	longestTrack = 3000 // A longer track is not drawn at all.
	longestPlan  = 1500
	longestHunt  = 300
)

// drawTrack shows the moves that the agent has finished, with a heavier line wherever it passed again.
func (m *Match) drawTrack(c *canvas.Canvas, b Board, turn int, glide float64) {
	if glide < 1 {
		turn--
	}
	if turn > longestTrack {
		return
	}

	walked := map[[2]grid.Cell]bool{}
	for i := 1; i <= turn; i++ {
		from, to := m.Turns[i-1].Agent, m.Turns[i].Agent
		if !b.adjacent(from, to) {
			continue
		}
		passage := [2]grid.Cell{min(from, to), max(from, to)}
		if walked[passage] {
			c.Segment(b.Centre(from), b.Centre(to), max(b.Size*0.17, 2.5), c.Frontier)
		} else {
			c.Segment(b.Centre(from), b.Centre(to), max(b.Size*0.05, 1), c.Tint(c.Dim, 0.6))
		}
		walked[passage] = true
	}
}

// drawPlan draws the moves to come, fading with distance, and a cross where a wall cuts them.
func drawPlan(c *canvas.Canvas, b Board, from canvas.Point, t *play.Turn) {
	plan := t.Plan[:min(len(t.Plan), longestPlan)]
	if len(plan) == 0 {
		return
	}
	cells := append([]grid.Cell{t.Agent}, t.Cells(plan)...)
	width := max(b.Size*0.075, 1.5)
	lane := 0.0
	if t.Thought != nil && t.Thought.Pellets > 0 {
		lane = b.Size * 0.09 // A tour keeps to the right, so that there and back again are two lines.
	}

	c.Dashes(from, b.Centre(t.Agent), width, b.Size/3, c.Accent)
	for i := len(cells) - 1; i > 0; i-- {
		ahead := Facing(plan[i-1])
		right := canvas.Pt(-ahead.Y, ahead.X).Mul(lane)
		color := c.Tint(c.Accent, max(1-float64(i)/50, 0.42))
		c.Dashes(b.Centre(cells[i-1]).Add(right), b.Centre(cells[i]).Add(right), width, max(b.Size/3, 7), color)
	}

	clearMoves := len(cells) - 1
	end := b.Centre(cells[clearMoves])
	if clearMoves == len(plan) {
		c.Ring(end, b.Size*0.31, max(b.Size*0.05, 1.5), c.Accent)
	} else {
		wall := end.Add(Facing(plan[clearMoves]).Mul(b.Size))
		c.Cross(wall, b.Size*0.22, width*1.6, c.Pruned)
	}
}

// drawStuck points from the agent straight at the cell that it cannot find a way to.
func drawStuck(c *canvas.Canvas, b Board, from canvas.Point, wanted grid.Cell) {
	c.Dashes(from, b.Centre(wanted), max(b.Size*0.07, 1.5), b.Size/4, c.Pruned)
	c.Ring(b.Centre(wanted), b.Size*0.32, 2, c.Pruned)
}

// Trail joins cells with as few segments as it can.
func Trail(b Board, from canvas.Point, cells []grid.Cell, segment func(a, b canvas.Point)) {
	for i, cell := range cells {
		isEnd := i == 0 || i == len(cells)-1
		if isEnd || cells[i+1]-cell != cell-cells[i-1] { // The steps before and after a corner differ.
			segment(from, b.Centre(cell))
			from = b.Centre(cell)
		}
	}
}
