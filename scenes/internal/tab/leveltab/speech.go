package leveltab

import (
	"time"

	"searchlab/game/cast"
	"searchlab/game/grid"
	"searchlab/game/play"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

const speechTime = 2500 * time.Millisecond

// A speech is a line that is on show.
type speech struct {
	line  string
	ghost int // who says it, or -1 for the agent
	until time.Duration
	ends  int // the turn at which the route that it is about has been walked
}

// voice plays the sounds of the turns that have just been reached, and lets a character speak.
func (s *levels) voice(u *ui.UI, p *playback, game *play.Play) {
	if !p.greeted {
		p.greeted = true
		s.speak(u, p, game, p.heard)
	}

	reached := min(int(p.at), game.Moves())
	if reached <= p.heard {
		return
	}
	before, now := &game.Turns[p.heard], &game.Turns[reached]
	p.heard = reached
	switch {
	case now.Caught:
		s.shell.Sound(host.CaughtSound)
	case now.Pellets.Len() < before.Pellets.Len():
		s.shell.Sound(host.BiteSound + host.Sound(now.Pellets.Len()%2))
	}

	if isOutdated := reached >= min(p.speech.ends, game.Moves()); isOutdated {
		p.speech = speech{}
	}
	if u.Now >= p.speech.until {
		s.speak(u, p, game, reached)
	}
}

func (s *levels) speak(u *ui.UI, p *playback, game *play.Play, turn int) {
	remark, spoken := cast.RemarkAt(game, turn)
	if !spoken {
		return
	}

	ends := turn + len(remark.Plan.Route)
	p.speech = speech{line: remark.Line, ghost: -1, until: u.Now + speechTime, ends: ends}
	for i, ghost := range game.Turns[turn].Ghosts {
		if ghost.At == remark.At && play.GhostSearch(game.Spec, i) == remark.Who.Search {
			p.speech.ghost = i
		}
	}
	s.shell.Sound(host.VoiceOf(remark.Who.Search))
}

// cellThatMatters returns what speech must not cover: the marked cell, the newest wall or the player.
func (v *visit) cellThatMatters(m mazeview.Moment) grid.Cell {
	if marked := v.markedCell(); marked != grid.Nowhere {
		return marked
	}
	if walls := v.attempt.Walls; len(walls) > 0 {
		return walls[len(walls)-1]
	}
	return m.Now.Agent
}

// draw shows the line in a bubble until its time is up, and keeps one cell in view.
func (said speech) draw(u *ui.UI, m mazeview.Moment, keepClear grid.Cell) {
	if u.Now >= said.until {
		return
	}
	u.Wake()

	b, speaker := m.Board, m.AgentAt()
	if said.ghost >= 0 {
		speaker = m.GhostsAt()[said.ghost]
	}

	// A bubble would hide much of a phone's board, so there it goes over the board's top wall.
	if u.Narrow() {
		aboveTheFloor := canvas.Pt(speaker.X, b.Origin.Y+b.Size)
		gamekit.Bubble(u.Canvas, aboveTheFloor, 0, u.Screen.Inset(gap, 0), said.line)
		return
	}
	within := b.Area
	if isAbove := b.Centre(keepClear).Y < speaker.Y-b.Size/2; isAbove {
		within.CutTop(speaker.Y - within.Y) // which leaves room only below
	}
	gamekit.Bubble(u.Canvas, speaker, b.Size/2, within, said.line)
}
