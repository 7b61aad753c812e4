package leveltab

import (
	"cmp"
	"math"
	"strings"

	"searchlab/game/grid"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/mazeview"
)

func (s *levelTab) Stage(r canvas.Rect) {
	u, v := s.shell.UI(), s.visit
	if v == nil { // in Present
		s.Cover(r)
		return
	}
	defer u.Clip(r)()
	glide := v.transport.Shown(u)
	b := v.draw(u.Canvas, r, v.transport.At, glide)
	if hollow := v.Builds() && v.earned() == 0; !u.Still && !hollow && v.flourish.Draw(u.Canvas, b, v.match, v.transport.At, glide, u.Now) {
		u.Wake()
	}
	hint := v.hint
	if s.isFirst() && v.hasPar() && len(v.attempt.Walls)+len(v.attempt.Moves) == 0 { // the first of a kind shows where to begin
		if v.Builds() {
			hint = v.par.Walls[0]
		} else {
			hint = v.match.Turns[0].State.Move(v.par.Moves[0]).Agent
		}
	}
	if hint != grid.Nowhere {
		dashedBox(u.Canvas, b.Square(hint, 0.8), u.Goal)
		u.Wedge(b.Centre(hint).Add(canvas.Pt(1, 1).Mul(b.Size*0.12)), b.Size*0.34, b.Size*0.24, -2.2, 0, u.Goal) // a pointer
	}
	s.point(u, r, b)
}

// draw returns where the player's own board is.
func (v *visit) draw(c *canvas.Canvas, r canvas.Rect, turn int, glide float64) mazeview.Board {
	if v.best != nil {
		aspect := mazeview.Aspect(v.Board)
		panes := r.Panes(2, aspect)
		v.drawGame(c, c.Heading(panes[1], aspect, v.parName(), v.Units(v.par.Score), c.Goal), v.best, v.par.Walls, turn, glide)
		r = c.Heading(panes[0], aspect, "Yours", v.yourScore(), c.Accent)
	}
	return v.drawGame(c, r, v.match, v.tried.Walls, turn, glide)
}

func (v *visit) drawGame(c *canvas.Canvas, r canvas.Rect, m *mazeview.Match, walls []grid.Cell, turn int, glide float64) mazeview.Board {
	b := mazeview.Place(v.Board, r, canvas.Camera{})
	for i := 1; v.Builds() && i <= min(m.Moves(), 3000); i++ { // its whole trip, so that a wall shows its effect at once
		c.Segment(b.Centre(m.Turns[i-1].Agent), b.Centre(m.Turns[i].Agent), b.Size*0.16, c.Tint(c.Agent, 0.3))
	}
	now := m.Turns[min(turn, m.Moves())]
	for i, route := range now.Hunts { // here the plans are the point, so they are bold
		mazeview.Trail(b, b.Centre(now.Ghosts[i].At), route, func(from, to canvas.Point) {
			c.Segment(from, to, b.Size*0.26/float64(i+1), c.Tint(mazeview.GhostColor(&c.Theme, i), 0.35))
		})
	}
	m.Draw(c, r, canvas.Camera{}, turn, glide)
	if now.Caught && glide == 1 {
		c.Ring(b.Centre(now.Agent), b.Size*0.55, 4, c.Pruned)
	}
	for cell := range m.Turns[0].Pellets.All() {
		if v.Builds() { // where they were matters after they are eaten
			c.Ring(b.Centre(cell), b.Size*0.17, 1.5, c.Pellet)
		}
	}
	for _, cell := range walls {
		drawWall(c, b.Square(cell, 0.78))
	}
	return b
}

func (v *visit) ghostSearch(i int) words.Info {
	names := strings.Split(cmp.Or(v.Spec.GhostAlgo, "astar"), ",")
	a, _ := words.Find(v.lab.Algorithms, "", strings.TrimSpace(names[min(i, len(names)-1)]))
	return a.Info
}

func drawWall(c *canvas.Canvas, r canvas.Rect) {
	c.Fill(r, r.W/5, c.Tint(c.Frontier, 0.25))
	c.Outline(r, r.W/5, 2.5, c.Frontier)
}

func dashedBox(c *canvas.Canvas, r canvas.Rect, color canvas.Color) {
	corners := []canvas.Point{canvas.Pt(r.X, r.Y), canvas.Pt(r.Right(), r.Y), canvas.Pt(r.Right(), r.Bottom()), canvas.Pt(r.X, r.Bottom())}
	for i, from := range corners {
		c.Dashes(from, corners[(i+1)%4], 2, max(r.W/4, 4), color)
	}
}

// star is five wedges round a disc.
func star(c *canvas.Canvas, at canvas.Point, radius float64, won bool) {
	color := c.Agent
	if !won {
		color, radius = c.Line, radius*0.8
	}
	for i := range 5 {
		angle := 2*math.Pi*float64(i)/5 - math.Pi/2
		c.Wedge(at.Add(canvas.Polar(radius/2, angle)), radius, radius*0.8, angle, 0, color)
	}
	c.Disc(at, radius*0.4, color)
}

func (s *levelTab) Film(canvas.Theme) canvas.Film {
	f := canvas.Film{Aspect: 1.6, Stage: func(*canvas.Canvas, canvas.Rect, int) {}, Caption: func(int) string { return "" }}
	if v := s.visit; v != nil {
		f.Steps, f.Caption = v.Length(), v.explain
		f.Stage = func(c *canvas.Canvas, r canvas.Rect, turn int) { v.draw(c, r, turn, 1) }
	}
	return f
}
