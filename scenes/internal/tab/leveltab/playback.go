package leveltab

import (
	"math"

	"searchlab/game/level"
	"searchlab/game/play"
	"searchlab/game/world"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

// How fast a game is shown.
const (
	stepsASecond = 8.0
	longestTrip  = 3.5 // seconds, so a long trip is shown faster
	catchUp      = 6.0 // a walk that is n steps behind the player goes at n times this
)

// A playback is how much of a game has been shown. The game itself is played at once, and this follows it.
type playback struct {
	at      float64 // in turns; between two of them, things are gliding
	target  int
	paused  bool // it was opened at an earlier turn than its last, and waits there
	opensAt int  // the turn to wait at, once the trip that was opened has been worked out
	isNews  bool // the player has just changed the walls, so the agent will walk its new trip

	heard    int // the last turn whose sound has been played
	greeted  bool
	speech   speech
	flourish mazeview.Flourish
}

// turn returns the turn that is being shown, and how far things have glided towards it, from 0 to 1.
func (p *playback) turn() (turn int, glide float64) {
	next := math.Ceil(p.at)
	return int(next), 1 - (next - p.at)
}

func (p *playback) moving() bool { return p.at < float64(p.target) }

// headFor glides on to a later turn, or jumps back to an earlier one.
func (p *playback) headFor(turn int) {
	p.target = turn
	p.at = min(p.at, float64(turn))
	p.heard = min(p.heard, turn)
	p.speech = speech{}
}

func (p *playback) jumpTo(turn int) {
	p.headFor(turn)
	p.at = float64(turn)
	p.heard = turn
}

// openAt shows a saved walk of some length at a Spec's Step.
func (p *playback) openAt(step, length int) {
	if step == 0 || max(step, 0) >= length {
		p.jumpTo(length)
		return
	}
	p.jumpTo(max(step, 0))
	p.paused = true
}

// beginTrip shows an agent's new trip. One that gets stuck among the player's walls is always walked,
// so that it is seen to. Before the first wall, the agent waits at its start.
func (p *playback) beginTrip(try level.Try) {
	p.jumpTo(0)
	p.greeted = false
	switch {
	case p.opensAt > 0 && p.opensAt < try.Moves():
		p.openAt(p.opensAt, try.Moves())
	case p.isNews || (len(try.Walls) > 0 && !try.Cleared()):
		p.headFor(try.Moves())
	}
	p.opensAt = 0
}

// advance lets a frame's time pass, at some steps a second.
func (p *playback) advance(u *ui.UI, rate float64) {
	if !p.moving() {
		return
	}
	u.Wake()
	p.at = min(p.at+rate*u.In.Elapsed.Seconds(), float64(p.target))
	if u.Still {
		p.at = float64(p.target)
	}
}

// tripRate returns the speed at which a whole game is shown.
func tripRate(game *play.Play) float64 { return max(stepsASecond, float64(game.Moves())/longestTrip) }

// turnInPlay returns the turn of a walk that the next move follows.
func (v *visit) turnInPlay() int {
	if v.playback.paused {
		return v.playback.target
	}
	return v.try.Moves()
}

// playOn shows the rest of an attempt that was opened part of the way through.
func (v *visit) playOn() {
	v.playback.paused = false
	v.playback.headFor(v.try.Moves())
}

// isOver reports whether nothing is left to do but to begin again. A longer trip can always be tried for.
func (v *visit) isOver() bool {
	if v.Kind.HighWins {
		return v.earned() == world.StarsInALevel
	}
	return v.earned() > 0
}

// playBack moves the picture on, with its sounds and speech, and brings the card once a win has been seen.
func (s *levels) playBack(u *ui.UI) {
	v := s.visit
	if v.isWatching() {
		s.advanceWatch(u)
		return
	}
	if v.trying != nil {
		return
	}

	p := &v.playback
	rate := tripRate(v.try.Play)
	if !v.Builds() {
		rate = max(stepsASecond, catchUp*(float64(p.target)-p.at))
	}
	p.advance(u, rate)
	s.voice(u, p, v.try.Play)

	if !p.moving() && !p.paused {
		s.settle()
	}
}

// settle deals with an attempt that has been shown to its end.
func (s *levels) settle() {
	v := s.visit
	p := &v.playback
	hasEnoughWalls := v.Builds() && v.hasPar() && len(v.attempt.Walls) >= len(v.par.Walls)
	if hasEnoughWalls || v.try.Last().Caught {
		s.countTry()
	}

	justWon := v.isOver() && (p.isNews || !v.Builds())
	switch {
	case v.par == nil || v.view != playing || v.wanted != playing:
	case justWon:
		p.isNews = false
		v.setView(cardShown)
	case v.Builds() && v.try.Cleared(): // back to the start, where the pellets can be seen
		p.isNews = false
		if p.at > 0 {
			p.jumpTo(0)
			p.greeted = false // Its first line is true again, and now there is time to read it.
			s.shell.UI().Wake()
		}
	}
}
