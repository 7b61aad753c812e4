package mazeview

import (
	"slices"

	"searchlab/game/play"
	"searchlab/scenes/internal/canvas"
)

// swallowed is how far through its glide the agent has eaten what is in the next cell.
const swallowed = 0.6

// A Match draws one game of the Arcade.
type Match struct {
	*play.Play
	Race   []*Match // all the games of its race, itself too; nil if it plays alone
	Secret bool     // nothing drawn may say which search its agent plans with
	pixels Bitmap
}

func (m *Match) title() string {
	if m.Secret {
		return m.Agent.Title
	}
	return m.Name()
}

// narrate explains a turn.
func (m *Match) narrate(turn int) string {
	namesSearch := m.Agent.Plans() && !(m.hasEndedBy(turn) && m.Last().Won())
	if m.Secret && namesSearch {
		return "The agent makes a plan, and then follows it."
	}
	return m.Explain(turn)
}

// hasEndedBy reports whether the game's end is to be shown at a turn. An agent learns that it is stuck only
// when it tries one more move. So while a race goes on, that shows at the next turn, even after a rewind.
func (m *Match) hasEndedBy(turn int) bool {
	if !m.Done() || turn < m.Moves() {
		return false
	}
	goesOn := func(other *Match) bool { return !other.Done() || other.Moves() > turn }
	return turn > m.Moves() || m.Last().Ended() || !slices.ContainsFunc(m.Race, goesOn)
}

// Draw shows the game on its way to a turn: glide runs from 0, just left the
// turn before, to 1, arrived. It returns where the board is.
func (m *Match) Draw(
	c *canvas.Canvas, area canvas.Rect, camera canvas.Camera, turn int, glide float64,
) Board {
	defer c.Clip(area)()
	ended := m.hasEndedBy(turn)
	moment := m.MomentAt(turn, glide)
	turn, glide = moment.Turn, moment.Glide
	now := moment.Now
	b := Place(now.Board, area, camera)
	moment.Board = b

	thought := m.ThoughtAt(turn)
	if thought == nil {
		thought = &play.Thought{}
	}
	drawPlayfield(c, b, &m.pixels, thought, moment.Uneaten())
	if m.Race != nil || ended {
		m.drawTrack(c, b, turn, glide)
	}

	at := moment.AgentAt()
	drawPlan(c, b, at, now)
	if thought.Survival != nil && turn > 0 && !now.Over() {
		drawSurvival(c, b, at, thought.Survival)
	}
	moment.DrawStuck(c)

	moment.DrawHunts(c)
	drawAgent(c, b, at, now, glide)
	moment.DrawGhosts(c)
	return b
}

// Matches draws one game, or a race of several, and returns where each board is.
func Matches(
	c *canvas.Canvas, r canvas.Rect, matches []*Match, camera canvas.Camera, turn int, glide float64,
) []Board {
	if len(matches) == 1 {
		return []Board{matches[0].Draw(c, r, camera, turn, glide)}
	}

	aspect := Aspect(matches[0].Last().Board)
	var boards []Board
	for i, pane := range r.Panes(len(matches), aspect) {
		m := matches[i]
		standing, color := m.Standing(&c.Theme, turn)
		below := c.Heading(pane, aspect, m.title(), standing, color)
		boards = append(boards, m.Draw(c, below, camera, turn, glide))
	}
	return boards
}

// MatchFilm films one game, or a race of several, as far as it has been played.
func MatchFilm(t canvas.Theme, matches []*Match) canvas.Film {
	film := canvas.Film{
		Aspect:  Aspect(matches[0].Last().Board),
		Legend:  ArcadeKeys(&t, matches),
		Caption: func(turn int) string { return MatchCaption(matches, turn) },
		Stage: func(c *canvas.Canvas, r canvas.Rect, turn int) {
			Matches(c, r, matches, canvas.Camera{}, turn, 1)
		},
	}
	for _, m := range matches {
		film.Steps = max(film.Steps, m.Moves())
	}
	if len(matches) > 1 {
		film.Aspect *= 0.9 // This leaves room for the headings.
	}
	return film
}
