package leveltab

import (
	"math"
	"time"

	"searchlab/game/grid"
	"searchlab/game/level"
	"searchlab/game/play"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/castview"
	"searchlab/scenes/internal/view/mazeview"
)

// bodyRadius is the size of whoever stands on a cell, as a share of the cell.
const bodyRadius = 0.38

// A moment is a try as it is being shown: on its way to a turn.
type moment struct {
	level.Try
	board       mazeview.Board
	turn        int
	glide       float64
	now, before *play.Turn
}

func momentOf(try level.Try, p *playback, board mazeview.Board) moment {
	turn, glide := p.turn()
	turn = min(turn, try.Moves())
	return moment{
		Try: try, board: board, turn: turn, glide: glide,
		now: &try.Turns[turn], before: &try.Turns[max(turn-1, 0)],
	}
}

func (m moment) agentAt() canvas.Point { return m.board.Between(m.before.Agent, m.now.Agent, m.glide) }

func (m moment) ghostAt(i int) canvas.Point {
	return m.board.Between(m.before.Ghosts[i].At, m.now.Ghosts[i].At, m.glide)
}

// fill places a board so that it fills an area, however few cells it has.
func fill(maze *grid.Maze, area canvas.Rect) mazeview.Board {
	fitted := area.Fit(float64(maze.W), float64(maze.H))
	size := max(fitted.W/float64(maze.W), 1e-3)
	return mazeview.Board{Maze: maze, Area: area, Origin: canvas.Pt(fitted.X, fitted.Y), Size: size}
}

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
	m := momentOf(try, p, fill(v.Board, area))

	match := &mazeview.Match{Play: try.Play}
	if m.board.Detailed() {
		s.drawMoment(u, m, walls)
	} else { // a very large board of someone's own
		match.Draw(u.Canvas, area, canvas.Camera{}, m.turn, m.glide)
	}

	isHollow := v.Builds() && m.now.Won() && v.earned() == 0 && v.view != bestShown
	if !u.Still && !isHollow && p.flourish.Draw(u.Canvas, m.board, match, m.turn, m.glide, u.Now) {
		u.Wake()
	}
	if v.inPlay() {
		v.drawMarks(u, m.board)
		s.point(u, area, m.board)
	}
	if v.view != cardShown && v.view != endingShown {
		m.drawSpeech(u, p.speech, area, v.cellThatMatters(m))
	}
}

func (s *levels) drawMoment(u *ui.UI, m moment, walls []grid.Cell) {
	v, c := s.visit, u.Canvas
	mazeview.Ground(c, m.board)
	switch {
	case v.view == thoughtSeen:
		who, _ := s.character()
		v.watch.drawThought(c, m.board, who.Search)
	case v.Builds():
		color := c.Goal
		if search := v.agentSearch(); search != "" {
			color = castview.Color(&c.Theme, search)
		}
		c.Disc(m.board.Centre(m.board.Start), m.board.Size*0.2, c.Tint(color, 0.7))
		m.drawTrail(c, m.Moves(), color)
	case len(m.now.Ghosts) == 0:
		m.drawTrail(c, int(float64(m.turn)+m.glide-1), c.Dim)
	default:
		m.drawHunts(c)
	}

	m.drawFood(c)
	for _, wall := range walls {
		mazeview.OwnWall(c, m.board, wall, v.landed(u, wall))
	}
	m.drawBodies(c, v.agentSearch())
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
func (m moment) drawTrail(c *canvas.Canvas, upTo int, color canvas.Color) {
	const mostSteps = 3000
	width := max(m.board.Size*0.07, 2)
	color = c.Tint(color, 0.7)
	last := m.board.Centre(m.Turns[0].Agent)

	for i := 1; i <= min(upTo, mostSteps); i++ {
		from, to := m.board.Centre(m.Turns[i-1].Agent), m.board.Centre(m.Turns[i].Agent)
		step := to.Sub(from)
		aside := canvas.Pt(-step.Y, step.X).Mul(0.09)
		start, end := from.Add(aside).Add(step.Mul(0.09)), to.Add(aside).Sub(step.Mul(0.09))
		c.Segment(last, start, width, color)
		c.Segment(start, end, width, color)
		last = end
	}
}

// drawHunts draws the route that each ghost has in mind.
func (m moment) drawHunts(c *canvas.Canvas) {
	for i, route := range m.now.Hunts {
		color := castview.Color(&c.Theme, play.GhostSearch(m.Spec, i))
		mazeview.Plan(c, m.board, m.board.Centre(m.now.Ghosts[i].At), route, i, color)
	}
}

func (m moment) drawFood(c *canvas.Canvas) {
	const swallowed = 0.6 // of the glide on to a pellet
	food := m.now
	if m.glide < swallowed {
		food = m.before
	}

	for cell := range m.Turns[0].Pellets.All() {
		if food.Pellets.Has(cell) {
			mazeview.Pellet(c, m.board, cell)
		} else if m.Level.Builds() { // where they were matters after they are eaten
			c.Ring(m.board.Centre(cell), m.board.Size*0.15, 1.5, c.Pellet)
		}
	}
	for cell := range food.Capsules.All() {
		mazeview.Capsule(c, m.board, cell)
	}
}

func (m moment) drawBodies(c *canvas.Canvas, agentSearch string) {
	radius := m.board.Size * bodyRadius
	stride := float64(m.turn) + m.glide - 1
	arrived := m.glide == 1

	walking := castview.Pose{Facing: mazeview.Facing(m.now.Facing), Stride: stride}
	if isFriend := m.Level.Builds() && agentSearch == ""; isFriend { // who must not be taken for the player
		castview.DrawIn(c, m.agentAt(), radius, "", walking, canvas.Dark().Goal)
	} else {
		castview.Draw(c, m.agentAt(), radius, agentSearch, walking)
	}
	for i, ghost := range m.now.Ghosts {
		pose := castview.Pose{Facing: mazeview.Facing(ghost.Facing), Stride: stride, Scared: ghost.Scared > 0}
		castview.Draw(c, m.ghostAt(i), radius, play.GhostSearch(m.Spec, i), pose)
	}

	if m.now.Caught && arrived {
		c.Ring(m.agentAt(), m.board.Size*0.58, 4, c.Agent)
	}
	isStuck := m.Outcome() == play.Stuck && m.turn == m.Moves() && arrived
	if wanted := m.Agent.StuckOn; isStuck && wanted != nil {
		pellet := m.board.Centre(wanted(m.now.State))
		c.Dashes(m.agentAt(), pellet, max(m.board.Size*0.05, 1.5), m.board.Size/4, c.Text)
		c.Ring(pellet, m.board.Size*0.3, 2, c.Text)
	}
}

// cellThatMatters returns the one that speech must not cover: the marked one, the newest wall or the player's.
func (v *visit) cellThatMatters(m moment) grid.Cell {
	if marked := v.markedCell(); marked != grid.Nowhere {
		return marked
	}
	if walls := v.attempt.Walls; len(walls) > 0 {
		return walls[len(walls)-1]
	}
	return m.now.Agent
}

func (m moment) drawSpeech(u *ui.UI, said speech, within canvas.Rect, keepClear grid.Cell) {
	if u.Now >= said.until {
		return
	}
	u.Wake()

	speaker := m.agentAt()
	if said.ghost >= 0 {
		speaker = m.ghostAt(said.ghost)
	}

	// A bubble would hide much of a phone's board, so there it goes over the board's top wall.
	if u.Narrow() {
		aboveTheFloor := canvas.Pt(speaker.X, m.board.Origin.Y+m.board.Size)
		gamekit.Bubble(u.Canvas, aboveTheFloor, 0, u.Screen.Inset(gap, 0), said.line)
		return
	}
	if isAbove := m.board.Centre(keepClear).Y < speaker.Y-m.board.Size/2; isAbove {
		within.CutTop(speaker.Y - within.Y) // which leaves room only below
	}
	gamekit.Bubble(u.Canvas, speaker, m.board.Size/2, within, said.line)
}

// drawMarks draws the keyboard's cursor, the wall that moves next, and the cell that a hint points at.
func (v *visit) drawMarks(u *ui.UI, board mazeview.Board) {
	if v.showsWallToMove() {
		u.Ring(board.Centre(v.attempt.Walls[v.wallToMove()]), board.Size*0.66, 3, u.Accent)
	}
	if v.cursor != grid.Nowhere {
		u.Outline(board.Square(v.cursor, 0.96), board.Size*0.14, 3, u.Text)
	}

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
