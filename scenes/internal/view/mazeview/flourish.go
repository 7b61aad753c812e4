package mazeview

import (
	"math"
	"time"

	"searchlab/game/play"
	"searchlab/scenes/internal/canvas"
)

// A Flourish adds to a game what is only for the eye: pellets that pop, and a burst at a win or a death.
type Flourish struct {
	turn  *play.Turn
	since time.Duration
}

// A burst is a ring of sparks.
type burst struct {
	sparks  int
	reach   float64 // in cells
	seconds float64
	colors  []canvas.Color
}

// Draw goes over Match.Draw, at some time on a clock. It reports whether it is still moving.
func (f *Flourish) Draw(
	c *canvas.Canvas, b Board, m *Match, turn int, glide float64, now time.Duration,
) (moving bool) {
	turn = min(turn, m.Moves())
	if turn == 0 {
		return false
	}
	t := &m.Turns[turn]
	sameTurn := f.turn != nil && f.turn.Moves == t.Moves && f.turn.Agent == t.Agent
	if !sameTurn || glide < swallowed {
		f.turn = t
		f.since = now
	}

	var effect burst
	switch {
	case t.Caught:
		effect = burst{sparks: 14, reach: 1.7, seconds: 0.8, colors: []canvas.Color{c.Pruned, c.Agent}}
	case t.Won():
		colors := []canvas.Color{c.Agent, c.Goal, c.Explored, c.Frontier}
		effect = burst{sparks: 36, reach: 4, seconds: 1.1, colors: colors}
	case t.Pellets.Len() != m.Turns[turn-1].Pellets.Len():
		effect = burst{sparks: 8, reach: 0.6, seconds: 0.32, colors: []canvas.Color{c.Pellet, c.Agent}}
	default:
		return false
	}

	progress := (now - f.since).Seconds() / effect.seconds
	if progress < 1 && glide >= swallowed {
		effect.draw(c, b, b.Centre(t.Agent), progress)
	}
	return progress < 1
}

// draw shows a ring and the sparks, which fly out and fade as progress runs from 0 to 1.
func (e burst) draw(c *canvas.Canvas, b Board, at canvas.Point, progress float64) {
	const ringReach = 0.55 // of the sparks'
	ring := b.Size * (0.35 + ringReach*e.reach*math.Sqrt(progress))
	c.Ring(at, ring, max(b.Size*0.07*(1-progress), 1), canvas.Fade(e.colors[0], 0.7*(1-progress)))

	radius := max(b.Size*0.07, 1.5) * (1 - progress*progress)
	for i := range e.sparks {
		speed := 1 - 0.22*float64(i%3)
		distance := b.Size * (0.3 + e.reach*math.Sqrt(progress)*speed)
		angle := 2 * math.Pi * float64(i) / float64(e.sparks)
		c.Disc(at.Add(canvas.Polar(distance, angle)), radius, e.colors[i%len(e.colors)])
	}
}
