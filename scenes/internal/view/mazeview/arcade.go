package mazeview

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"searchlab/ai/agent"
	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/play"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
)

// A Match draws one game of the Arcade.
type Match struct {
	*play.Play
	Raced  bool                       // so its track is drawn all along, not only at the end
	Hunter func(ghost int) words.Info // if set, each ghost shows its search
	pixels Bitmap
}

// Draw shows the game on its way to a turn: glide runs from 0, just left the
// turn before, to 1, arrived. It returns where the board is.
func (m *Match) Draw(c *canvas.Canvas, area canvas.Rect, camera canvas.Camera, turn int, glide float64) Board {
	defer c.Clip(area)()
	if turn > m.Moves() || turn == 0 {
		turn, glide = min(turn, m.Moves()), 1
	}
	now, before := &m.Turns[turn], &m.Turns[max(turn-1, 0)]
	b := Place(now.Board, area, camera)

	thought := m.ThoughtAt(turn)
	if thought == nil {
		thought = &play.Thought{}
	}
	food := now.State
	if glide < 0.6 && before.Board == now.Board { // not swallowed yet
		food = before.State
	}
	playfield(c, b, &m.pixels, thought, food)

	if m.Raced || turn == m.Moves() && m.Done() {
		m.drawTrack(c, b, turn-int(1-math.Floor(glide)))
	}
	at := glideBetween(b, before.Agent, now.Agent, glide)
	drawPlan(c, b, at, now)
	if thought.Survival != nil && turn > 0 && !now.Over() {
		drawSurvival(c, b, at, thought.Survival)
	}
	if turn == m.Moves() && m.Status == agent.Stuck && m.Agent.Name == play.Reflex {
		nearest, _ := now.NearestPellet(now.Agent)
		c.Dashes(at, b.Centre(nearest), max(b.Size*0.07, 1.5), b.Size/4, c.Pruned)
		c.Ring(b.Centre(nearest), b.Size*0.32, 2, c.Pruned)
	}

	radius, color, mouth := max(b.Size*0.39, 4), c.Agent, math.Abs(math.Cos(glide*math.Pi))
	if now.Caught && glide == 1 {
		color, mouth = c.Pruned, 2
	}
	c.Chomper(at, radius, heading(now.Facing).Angle(), mouth*0.85, color)
	for i, g := range now.Ghosts {
		at := b.Centre(g.At)
		if len(before.Ghosts) == len(now.Ghosts) {
			at = ghostAt(b, before.Ghosts[i], g, glide)
		}
		if i < len(now.Hunts) {
			hunt := now.Hunts[i][:min(len(now.Hunts[i]), 300)]
			aside := canvas.Pt(1, 1).Mul(b.Size * 0.07 * (float64(i%4) - 1.5))
			Trail(b, at, hunt, func(from, to canvas.Point) {
				c.Segment(from.Add(aside), to.Add(aside), 1.5, canvas.Fade(GhostColor(&c.Theme, i), 0.55))
			})
		}
		var search words.Info
		if m.Hunter != nil {
			search = m.Hunter(i)
			c.Tag(at.Sub(canvas.Pt(0, radius*1.45+8)), canvas.Font(min(b.Size*0.26, 14), GhostColor(&c.Theme, i)).In(canvas.Bold), search.Title)
		}
		drawGhost(c, at, radius, i, g, search.Name)
	}
	return b
}

// drawTrack shows where the agent has been, with a heavier line wherever it passed again.
func (m *Match) drawTrack(c *canvas.Canvas, b Board, turn int) {
	const most = 3000
	passes := map[[2]grid.Cell]int{}
	for i := 1; i <= turn && turn <= most; i++ {
		from, to := m.Turns[i-1].Agent, m.Turns[i].Agent
		if dx, dy := b.Offset(from, to); dx+dy != 1 {
			continue
		}
		passage := [2]grid.Cell{min(from, to), max(from, to)}
		passes[passage]++
		if passes[passage] == 1 {
			c.Segment(b.Centre(from), b.Centre(to), max(b.Size*0.05, 1), c.Tint(c.Dim, 0.6))
		} else {
			c.Segment(b.Centre(from), b.Centre(to), max(b.Size*0.17, 2.5), c.Frontier)
		}
	}
}

func glideBetween(b Board, from, to grid.Cell, glide float64) canvas.Point {
	if dx, dy := b.Offset(from, to); dx+dy != 1 {
		return b.Centre(to)
	}
	return b.Centre(from).Lerp(b.Centre(to), glide)
}

// ghostAt spreads a scared ghost's move over the two turns that it takes.
func ghostAt(b Board, before, now arcade.Ghost, glide float64) canvas.Point {
	from := b.Step(now.At, now.Facing.Opposite())
	switch {
	case now.Scared == 0 || from == grid.Nowhere:
		return glideBetween(b, before.At, now.At, glide)
	case now.Scared%2 == 0:
		return glideBetween(b, before.At, now.At, glide/2)
	}
	return glideBetween(b, from, now.At, 0.5+glide/2)
}

// GhostColor tells the ghosts apart.
func GhostColor(t *canvas.Theme, i int) canvas.Color {
	return [...]canvas.Color{t.Pruned, t.Goal, t.Frontier, t.Explored}[i%4]
}

func drawGhost(c *canvas.Canvas, at canvas.Point, radius float64, i int, g arcade.Ghost, search string) {
	if g.Scared == 0 {
		ghost(c, at, radius, heading(g.Facing), GhostColor(&c.Theme, i), search)
		return
	}
	color := c.Dim
	if g.Scared <= 10 && g.Scared%2 == 0 {
		color = GhostColor(&c.Theme, i)
	}
	ghost(c, at, radius*0.72, heading(g.Facing).Mul(-1), color, search)
	c.Ring(at, radius*1.15, 1.5, c.Dim)
}

// playfield draws all that does not move.
func playfield(c *canvas.Canvas, b Board, pixels *Bitmap, t *play.Thought, s arcade.State) {
	searched, strength := t.Cells, 0.18
	if t.Repair { // they are few, and they are the point
		strength = 0.5
	}
	if !b.Detailed() {
		pixels.Fill(c, b, nil, nil)
		for _, cell := range searched {
			pixels.Plot(b, cell, c.Tint(c.Explored, strength+0.07))
		}
		for cell := range s.Pellets.All() {
			pixels.Plot(b, cell, c.Tint(c.Pellet, 0.55))
		}
		for cell := range s.Capsules.All() {
			pixels.Plot(b, cell, c.Text)
		}
		pixels.Draw(c, b)
		return
	}
	Water(c, b)
	for _, cell := range searched {
		c.Fill(b.Square(cell, 0.7), b.Size*0.16, canvas.Fade(c.Explored, strength))
	}
	Ripples(c, b)
	Walls(c, b)
	c.Ring(b.Centre(b.Start), b.Size*0.3, max(b.Size*0.04, 1), c.Dim)
	for i, g := range s.Ghosts {
		c.Outline(b.Square(g.Home, 0.5), b.Size*0.12, 1, canvas.Fade(GhostColor(&c.Theme, i), 0.6))
	}
	b.Each(func(cell grid.Cell) { drawFood(c, b, cell, s.Pellets.Has(cell), s.Capsules.Has(cell)) })
}

func drawFood(c *canvas.Canvas, b Board, cell grid.Cell, pellet, capsule bool) {
	if pellet {
		c.Disc(b.Centre(cell), max(b.Size*0.105, 1.8), c.Pellet)
	}
	if capsule {
		tilt := canvas.Pt(b.Size, -b.Size).Mul(0.09)
		c.Segment(b.Centre(cell).Sub(tilt), b.Centre(cell).Add(tilt), b.Size*0.32, c.Pellet)
	}
}

// drawPlan draws the moves to come, fading with distance, and a cross where a wall cuts them.
func drawPlan(c *canvas.Canvas, b Board, from canvas.Point, t *play.Turn) {
	const most = 1500
	plan := t.Plan[:min(len(t.Plan), most)]
	if len(plan) == 0 {
		return
	}
	cells := append([]grid.Cell{t.Agent}, t.Cells(plan)...)
	width := max(b.Size*0.075, 1.5)
	c.Dashes(from, b.Centre(t.Agent), width, b.Size/3, c.Accent)
	for i := len(cells) - 1; i > 0; i-- {
		// Keep to the right, so that there and back again are two lines.
		d := heading(plan[i-1])
		side := canvas.Pt(-d.Y, d.X).Mul(b.Size * 0.09 * min(float64(t.Thought.Pellets), 1))
		c.Dashes(b.Centre(cells[i-1]).Add(side), b.Centre(cells[i]).Add(side),
			width, max(b.Size/3, 7), c.Tint(c.Accent, max(1-float64(i)/50, 0.42)))
	}
	end := b.Centre(cells[len(cells)-1])
	if len(cells) > len(plan) {
		c.Ring(end, b.Size*0.31, max(b.Size*0.05, 1.5), c.Accent)
		return
	}
	c.Cross(end.Add(heading(plan[len(cells)-1]).Mul(b.Size)), b.Size*0.22, width*1.6, c.Pruned)
}

// Name titles the game: Replan · BFS.
func (m *Match) Name() string {
	if m.Agent.Name == play.Replan || m.Agent.Name == play.PlanOnce {
		return m.Agent.Title + " · " + m.Algorithm.Title
	}
	return m.Agent.Title
}

// Standing says in a few words how the game stands at a turn.
func (m *Match) Standing(t *canvas.Theme, turn int) (string, canvas.Color) {
	now := m.Turns[min(turn, m.Moves())]
	moves := words.Plural(now.Moves, "move")
	if now.Cost != now.Moves {
		moves += ", cost " + words.Count(now.Cost)
	}
	switch outcome := m.Outcome(); {
	case turn >= m.Moves() && m.Status == agent.Thinking && m.Moves() == 0 && m.Agent.Name != play.You:
		return "thinking", t.Accent
	case turn < m.Moves() || outcome == "":
		return fmt.Sprintf("%s, %s left", moves, words.Count(now.Pellets.Len())), t.Accent
	case m.Optimal():
		return moves + ", the best", t.Goal
	case outcome == "won":
		return moves, t.Explored
	case outcome == "gave-up":
		return "gave up", t.Pruned
	case outcome == "lost":
		return "caught after " + words.Count(now.Moves), t.Pruned
	}
	return "stuck after " + words.Count(now.Moves), t.Pruned
}

// Matches draws one game, or a race of several, and returns where each board is.
func Matches(c *canvas.Canvas, r canvas.Rect, matches []*Match, camera canvas.Camera, turn int, glide float64) []Board {
	if len(matches) == 1 {
		return []Board{matches[0].Draw(c, r, camera, turn, glide)}
	}
	aspect := Aspect(matches[0].Last().Board)
	var boards []Board
	for i, pane := range r.Panes(len(matches), aspect) {
		standing, color := matches[i].Standing(&c.Theme, turn)
		boards = append(boards,
			matches[i].Draw(c, c.Heading(pane, aspect, matches[i].Name(), standing, color), camera, turn, glide))
	}
	return boards
}

// Aspect returns a maze's width over its height.
func Aspect(m *grid.Maze) float64 { return float64(m.W) / float64(m.H) }

// ArcadeKeys returns the legend for some games.
func ArcadeKeys(t *canvas.Theme, matches []*Match) []canvas.Key {
	keys := []canvas.Key{{Mark: agentMark, Color: t.Agent, Label: "agent"}}
	last := matches[len(matches)-1]
	if name := last.Agent.Name; name == play.Replan || name == play.PlanOnce {
		keys = append(keys, canvas.Key{Mark: canvas.Dotted, Color: t.Accent, Label: "its plan"}, canvas.Key{Mark: canvas.Filled, Color: t.Tint(t.Explored, 0.3), Label: "searched"})
	}
	if slices.ContainsFunc(matches, func(m *Match) bool { return m.Agent.Name == play.Survivor && len(m.Last().Ghosts) > 0 }) {
		keys = append(keys, survivalKeys(t)...)
	}
	keys = append(keys, canvas.Key{Mark: canvas.Dot, Color: t.Pellet, Label: "pellet"})
	if last.Raced || last.Done() {
		keys = slices.Insert(keys, 1, canvas.Key{Mark: canvas.Solid, Color: t.Frontier, Label: "walked again"})
	}
	if last.Turns[0].Capsules.Len() > 0 {
		keys = append(keys, canvas.Key{Mark: canvas.Solid, Color: t.Pellet, Label: "capsule"})
	}
	if len(last.Last().Ghosts) > 0 {
		keys = append(keys, canvas.Key{Mark: ghostMark, Color: GhostColor(t, 0), Label: "ghost"})
	}
	return append(keys, WaterKeys(t, last.Last().Board)...)
}

// MatchFilm films one game, or a race of several, as far as it has been played.
func MatchFilm(t canvas.Theme, matches []*Match) canvas.Film {
	f := canvas.Film{Aspect: Aspect(matches[0].Last().Board), Legend: ArcadeKeys(&t, matches)}
	for _, m := range matches {
		f.Steps = max(f.Steps, m.Moves())
	}
	if len(matches) > 1 {
		f.Aspect *= 0.9
	}
	f.Stage = func(c *canvas.Canvas, r canvas.Rect, turn int) { Matches(c, r, matches, canvas.Camera{}, turn, 1) }
	f.Caption = func(turn int) string { return MatchCaption(matches, turn) }
	return f
}

// MatchCaption explains a turn of one game, or sums up a race.
func MatchCaption(matches []*Match, turn int) string {
	if len(matches) == 1 {
		return matches[0].Explain(min(turn, matches[0].Moves()))
	}
	var results []string
	for _, m := range matches {
		if turn < m.Moves() || !m.Done() {
			if m.Status == agent.Thinking && m.Moves() == 0 {
				return m.Agent.Title + " holds up the race. " + m.Explain(0)
			}
			return "The same board, move for move. Watch where their choices part."
		}
		standing, _ := m.Standing(&canvas.Theme{}, turn)
		results = append(results, m.Agent.Title+": "+standing+".")
	}
	return strings.Join(results, " ")
}

// Still draws a maze on which nothing is running, with some pellets and perhaps an agent.
func Still(c *canvas.Canvas, area canvas.Rect, m *grid.Maze, camera canvas.Camera, pellets []grid.Cell, agent grid.Cell) Board {
	defer c.Clip(area)()
	b := Place(m, area, camera)
	if b.Detailed() {
		Water(c, b)
		Ripples(c, b)
		Walls(c, b)
	} else {
		var pixels Bitmap
		pixels.Fill(c, b, nil, nil)
		pixels.Crowd(c, b, pellets, m.Find(grid.Goal))
		pixels.Draw(c, b)
	}
	Ends(c, b, pellets, m.Find(grid.Goal), agent)
	return b
}

// mostShapes is how many pellets or goals are drawn as shapes on a board of pixels.
const mostShapes = 5000

// Crowd plots the pellets and the goals that are too many for ends.
func (m *Bitmap) Crowd(c *canvas.Canvas, b Board, pellets, goals []grid.Cell) {
	for i, cells := range [][]grid.Cell{pellets, goals} {
		for j := 0; len(cells) > mostShapes && j < len(cells); j++ {
			m.Plot(b, cells[j], []canvas.Color{c.Tint(c.Pellet, 0.55), c.Goal}[i])
		}
	}
}

// Ends draws what a search starts from and is looking for.
func Ends(c *canvas.Canvas, b Board, pellets, goals []grid.Cell, agent grid.Cell) {
	if b.Detailed() || len(pellets) <= mostShapes {
		for _, cell := range pellets {
			drawFood(c, b, cell, true, false)
		}
	}
	if b.Detailed() || len(goals) <= mostShapes {
		for _, cell := range goals {
			Target(c, b.Centre(cell), max(b.Size*0.36, 6))
		}
	}
	if agent != grid.Nowhere {
		c.Chomper(b.Centre(agent), max(b.Size*0.36, 6), 0, 0.8, c.Agent)
	}
}

// StillFilm films a maze on which nothing can run.
func StillFilm(m *grid.Maze) canvas.Film {
	return canvas.Film{Aspect: Aspect(m), Caption: func(int) string { return "" },
		Stage: func(c *canvas.Canvas, r canvas.Rect, _ int) {
			Still(c, r, m, canvas.Camera{}, m.Find(grid.Pellet), m.Start)
		}}
}
