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

// Draw goes over Match.Draw, at some time on a clock. It reports whether it is still moving.
func (f *Flourish) Draw(c *canvas.Canvas, b Board, m *Match, turn int, glide float64, now time.Duration) (moving bool) {
	turn = min(turn, m.Moves())
	if turn == 0 {
		return false
	}
	t, before := &m.Turns[turn], &m.Turns[turn-1]
	if f.turn == nil || f.turn.Moves != t.Moves || f.turn.Agent != t.Agent || glide < 0.6 {
		f.turn, f.since = t, now
	}
	at, age := b.Centre(t.Agent), (now - f.since).Seconds()
	sparks, reach, life, colors := 6, 0.75, 0.25, []canvas.Color{c.Pellet}
	switch {
	case t.Caught:
		sparks, reach, life, colors = 14, 1.7, 0.8, []canvas.Color{c.Pruned, c.Agent}
	case t.Won():
		sparks, reach, life, colors = 36, 4, 1.1, []canvas.Color{c.Agent, c.Goal, c.Explored, c.Frontier}
	case t.Pellets.Len() == before.Pellets.Len():
		return false
	}
	gone := age / life
	for i := 0; i < sparks && gone < 1 && glide >= 0.6; i++ {
		far := b.Size * (0.3 + reach*math.Sqrt(gone)*(1-0.22*float64(i%3)))
		c.Disc(at.Add(canvas.Polar(far, 2*math.Pi*float64(i)/float64(sparks))), max(b.Size*0.07, 1.5)*(1-gone*gone), colors[i%len(colors)])
	}
	return gone < 1
}
