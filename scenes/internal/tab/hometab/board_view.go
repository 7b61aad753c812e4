package hometab

import (
	"maps"
	"slices"
	"time"

	"searchlab/game/grid"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/view/castview"
	"searchlab/scenes/internal/view/mazeview"
)

// searchingShare is the part of the agent's thinking in which its search spreads. Then its plan unrolls.
const searchingShare = 0.6

// draw fits the board and its caption into a rectangle, and answers the pointer on the board.
func (b *liveBoard) draw(r canvas.Rect) {
	u := b.shell.UI()
	captionHeight := canvas.Clamp(r.H*0.13, 40, 84)
	room := canvas.Rc(r.X, r.Y, r.W, r.H-captionHeight)
	area := room.Fit(float64(b.Maze.W), float64(b.Maze.H))
	board := mazeview.Place(b.Maze, area, canvas.Camera{})
	b.answerPointer(board, area)

	thought := b.progress(b.sinceSearch, thinkingTime)
	mazeview.Ground(u.Canvas, board)
	b.drawExplored(board, min(thought/searchingShare, 1))
	b.drawWalls(board)
	if u.Hover(area) && !u.Touched() {
		b.drawCursor(board)
	}
	b.drawAgent(board, max(thought-searchingShare, 0)/(1-searchingShare))

	b.drawCaption(canvas.Rc(r.X, area.Bottom(), r.W, captionHeight))
}

// drawExplored shades a share of the cells that the last search explored.
func (b *liveBoard) drawExplored(board mazeview.Board, share float64) {
	u := b.shell.UI()
	for _, cell := range firstOf(b.Explored, share) {
		mazeview.Shade(u.Canvas, board, cell, canvas.Fade(u.Explored, 0.22))
	}
}

func firstOf(cells []grid.Cell, share float64) []grid.Cell {
	return cells[:min(int(share*float64(len(cells)+1)), len(cells))]
}

// drawWalls lets each wall thump down, and in its last turns shrink away.
func (b *liveBoard) drawWalls(board mazeview.Board) {
	const landingTime, fadingTurns = 180 * time.Millisecond, 4.0
	u := b.shell.UI()
	for _, cell := range slices.Sorted(maps.Keys(b.Walls)) {
		turnsLeft := float64(b.Walls[cell]) - b.progress(b.sinceTurn, turnTime)
		if turnsLeft >= fadingTurns || u.Still {
			mazeview.OwnWall(u.Canvas, board, cell, b.progress(u.Now-b.drawnAt[cell], landingTime))
			continue
		}
		square := board.Square(cell, 0.3+0.55*turnsLeft/fadingTurns)
		u.Glide(square, square.W/5, canvas.Fade(u.Text, 0.3+0.7*turnsLeft/fadingTurns))
	}
}

// drawCursor outlines the cell under the pointer, if a wall could go there.
func (b *liveBoard) drawCursor(board mazeview.Board) {
	u := b.shell.UI()
	cell := b.Maze.At(board.Locate(u.In.Pointer))
	if cell != grid.Nowhere && b.Maze.Open(cell) {
		u.Outline(board.Square(cell, 0.86), board.Size*0.16, 2, u.Dim)
	}
}

// drawAgent draws the agent, a share of its plan, and the pellet that the plan leads to.
func (b *liveBoard) drawAgent(board mazeview.Board, planShare float64) {
	u := b.shell.UI()
	glide := b.progress(b.sinceTurn, turnTime)
	at := board.Between(b.From, b.At, glide)

	if route := firstOf(b.Plan, planShare); len(route) > 0 {
		route = slices.Concat([]grid.Cell{b.At}, route)
		mazeview.Plan(u.Canvas, board, at, route, 0, castview.Color(&u.Theme, ""))
	}
	mazeview.Pellet(u.Canvas, board, b.Pellet)
	u.Ring(board.Centre(b.Pellet), board.Size*0.3, max(board.Size/26, 1), u.Pellet)
	if b.eaten == b.At && glide < 1 {
		mazeview.Pellet(u.Canvas, board, b.eaten)
	}

	pose := castview.Pose{
		Facing:   canvas.Pt(1, 0),
		Thinking: b.ShutIn() || (b.isThinking() && glide == 1),
	}
	if b.From != b.At {
		pose.Facing = mazeview.Facing(b.Maze.Heading(b.From, b.At))
	}
	if b.From != b.At && glide < 1 {
		pose.Stride = glide
	}
	castview.Draw(u.Canvas, at, mazeview.ActorRadius(board), "", pose)
}

func (b *liveBoard) drawCaption(r canvas.Rect) {
	u := b.shell.UI()
	headline := gamekit.Words(u, "Drag to draw a wall in its way.", "Tap or swipe to put a wall in its way.")
	note := "The shaded squares are the ones it had to think about."
	switch {
	case b.ShutIn():
		headline = "You left it no way through!"
		note = "Your walls soon fade. " + gamekit.Words(u, "Click", "Tap") + " one to take it away now."
	case b.wasCut:
		headline = "It found another way. Can you stop it?"
		note = "It had to think about " + words.Plural(len(b.Explored), "square") + " to find this one."
	}

	headlineSize := canvas.Clamp(r.H/4, canvas.LeadText, canvas.TitleText)
	noteSize := canvas.Clamp(r.H/5.5, canvas.SmallText, canvas.LeadText)
	r = r.Inset(0, (r.H-1.45*(headlineSize+noteSize))/2)
	u.Squeeze(r.CutTop(r.H*0.58), canvas.Centre, canvas.Font(headlineSize, u.Text), headline)
	u.Squeeze(r, canvas.Centre, canvas.Font(noteSize, u.Dim), note)
}
