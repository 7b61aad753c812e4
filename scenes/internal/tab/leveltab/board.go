package leveltab

import (
	"math"
	"time"

	"searchlab/game/grid"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/castview"
	"searchlab/scenes/internal/view/mazeview"
)

// drawBoard draws the level in an area, and answers the pointer there.
func (s *levels) drawBoard(u *ui.UI, area canvas.Rect) {
	v := s.visit
	try, p := v.try, &v.playback
	walls := v.attempt.Walls
	switch {
	case v.view == bestShown && v.watch.job == nil:
		try, p = v.watch.best, &v.watch.playback
		walls = try.Walls
	case v.view == thoughtSeen:
		p = &playback{}
	}

	match := &mazeview.Match{Play: try.Play}
	m := match.MomentAt(p.turn())
	m.Board = mazeview.Fill(v.Board, area)
	if m.Board.Detailed() {
		s.drawMoment(u, m, walls)
	} else { // a very large board of someone's own
		match.Draw(u.Canvas, area, canvas.Camera{}, m.Turn, m.Glide)
	}

	earnsNothing := v.Builds() && m.Now.Won() && v.earned() == 0 && v.view != bestShown
	if !u.Still && !earnsNothing && p.flourish.Draw(u.Canvas, m.Board, match, m.Turn, m.Glide, u.Now) {
		u.Wake()
	}
	if v.inPlay() {
		v.drawMarks(u, m.Board)
		s.point(u, area, m.Board)
	}
	if v.view != cardShown && v.view != endingShown {
		p.speech.draw(u, m, v.cellThatMatters(m))
	}
}

// drawMoment draws the board and all that is on it, from the floor up.
func (s *levels) drawMoment(u *ui.UI, m mazeview.Moment, walls []grid.Cell) {
	v, c := s.visit, u.Canvas
	mazeview.Ground(c, m.Board)
	switch {
	case v.view == thoughtSeen:
		who, _ := s.character()
		v.watch.drawThought(c, m.Board, who.Search)
	case v.Builds():
		v.drawTrip(c, m)
	case len(m.Now.Ghosts) == 0:
		drawTrail(c, m, int(float64(m.Turn)+m.Glide-1), c.Dim)
	default:
		arrived := m // A level's ghosts have planned already, from the cells that they are gliding to.
		arrived.Glide = 1
		arrived.DrawHunts(c)
	}

	m.DrawFood(c)
	for _, wall := range walls {
		mazeview.OwnWall(c, m.Board, wall, v.landed(u, wall))
	}
	if wanted := m.StuckOn(); wanted != grid.Nowhere && m.Glide == 1 && len(walls) > 0 {
		c.Ring(m.Board.Centre(wanted), m.Board.Size*0.32, 2, c.Pruned)
	}
	v.drawAgent(c, m)
	m.DrawGhosts(c)
	if m.Now.Caught && m.Glide == 1 {
		c.Ring(m.AgentAt(), m.Board.Size*0.58, 4, c.Agent)
	}
}

// drawTrip draws an agent's whole trail, and where the pellets were that it has eaten.
func (v *visit) drawTrip(c *canvas.Canvas, m mazeview.Moment) {
	b, color := m.Board, c.Goal
	if search := v.agentSearch(); search != "" {
		color = castview.Color(&c.Theme, search)
	}
	drawTrail(c, m, m.Moves(), color)

	for _, home := range b.Find(grid.Ghost) { // It takes no part, but no wall can go there.
		castview.Draw(c, b.Centre(home), mazeview.ActorRadius(b), castview.PlainGhost, castview.Pose{Shadow: true})
	}
	for cell := range m.Turns[0].Pellets.All() {
		if !m.Uneaten().Pellets.Has(cell) {
			c.Ring(b.Centre(cell), b.Size*0.15, 1.5, c.Pellet)
		}
	}
}

// landed returns how far a wall has come down, from 0 to 1.
func (v *visit) landed(u *ui.UI, wall grid.Cell) float64 {
	const fall = 220 * time.Millisecond
	at, justPlaced := v.placed[wall]
	if !justPlaced || u.Still || u.Now >= at+fall {
		return 1
	}
	u.Wake()
	return float64(u.Now-at) / float64(fall)
}

// drawTrail draws where the agent goes up to a turn. It keeps to the right, so there and back are two lines.
func drawTrail(c *canvas.Canvas, m mazeview.Moment, upTo int, color canvas.Color) {
	const mostSteps = 3000
	width := max(m.Board.Size*0.07, 2)
	color = c.Tint(color, 0.7)
	last := m.Board.Centre(m.Turns[0].Agent)

	for i := 1; i <= min(upTo, mostSteps); i++ {
		from, to := m.Board.Centre(m.Turns[i-1].Agent), m.Board.Centre(m.Turns[i].Agent)
		step := to.Sub(from)
		aside := canvas.Pt(-step.Y, step.X).Mul(0.09)
		start, end := from.Add(aside).Add(step.Mul(0.09)), to.Add(aside).Sub(step.Mul(0.09))
		c.Segment(last, start, width, color)
		c.Segment(start, end, width, color)
		last = end
	}
}

func (v *visit) drawAgent(c *canvas.Canvas, m mazeview.Moment) {
	radius := mazeview.ActorRadius(m.Board)
	pose := castview.Pose{Facing: mazeview.Facing(m.Now.Facing), Stride: float64(m.Turn) + m.Glide - 1}
	search := v.agentSearch()

	if isFriend := v.Builds() && search == ""; isFriend { // who must not be taken for the player
		castview.DrawIn(c, m.AgentAt(), radius, "", pose, canvas.Dark().Goal)
	} else {
		castview.Draw(c, m.AgentAt(), radius, search, pose)
	}
}

// drawMarks draws the keyboard's cursor, the wall that moves next, and the cell that a hint points at.
func (v *visit) drawMarks(u *ui.UI, board mazeview.Board) {
	if v.showsWallToMove() {
		u.Ring(board.Centre(v.attempt.Walls[v.wallToMove()]), board.Size*0.66, 3, u.Accent)
	}
	v.cursor.Draw(u.Canvas, board)

	if marked := v.markedCell(); marked != grid.Nowhere {
		const upAndLeft = -0.7 * math.Pi
		dashedBox(u.Canvas, board.Square(marked, 0.8), u.Text)
		pointer := board.Centre(marked).Add(canvas.Pt(1, 1).Mul(board.Size * 0.12))
		u.Wedge(pointer, board.Size*0.38, board.Size*0.27, upAndLeft, 0, u.Text)
	}
}

func dashedBox(c *canvas.Canvas, r canvas.Rect, color canvas.Color) {
	corners := []canvas.Point{
		canvas.Pt(r.X, r.Y), canvas.Pt(r.Right(), r.Y),
		canvas.Pt(r.Right(), r.Bottom()), canvas.Pt(r.X, r.Bottom()),
	}
	for i, from := range corners {
		c.Dashes(from, corners[(i+1)%len(corners)], 2, max(r.W/4, 4), color)
	}
}
