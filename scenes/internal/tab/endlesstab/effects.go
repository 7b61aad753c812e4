package endlesstab

import (
	"fmt"
	"math"
	"slices"

	"searchlab/game/endless"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/view/mazeview"
)

// How long things last, in ticks.
const (
	popTicks    = endless.Second / 4
	burstTicks  = endless.Second
	speechTicks = 5 * endless.Second / 2
	quietTicks  = 12 * endless.Second // from the start of one line to the next, at the least
)

// effects are what is only for the eye. They run on the game's clock, so a pause holds them too.
type effects struct {
	pops    []pop
	catcher int // the ghost that last caught the player

	line    string
	speaker int
	quiet   int // the ticks until someone may speak again
}

// A pop marks where something has just happened.
type pop struct {
	endless.Event
	age, lasts int
}

func (e *effects) tick() {
	e.quiet = max(e.quiet-1, 0)
	for i := range e.pops {
		e.pops[i].age++
	}
	e.pops = slices.DeleteFunc(e.pops, func(p pop) bool { return p.age >= p.lasts })
}

func (e *effects) speaking() bool { return e.quiet > quietTicks-speechTicks }

// answerEvents shows and sounds what has just happened in the game.
func (s *screen) answerEvents() {
	for _, event := range s.game.TakeEvents() {
		s.keepBest()
		switch event.Kind {
		case endless.PelletEaten:
			s.mark(event, popTicks, host.BiteSound)
		case endless.CapsuleEaten:
			s.mark(event, burstTicks, host.CapsuleSound)
		case endless.GhostEaten:
			s.mark(event, burstTicks, host.GhostSound)
		case endless.WaveCleared:
			s.mark(event, burstTicks, host.WinSound)
			s.shell.Changed()
		case endless.PlayerCaught:
			s.mark(event, burstTicks, host.CaughtSound)
			s.effects.catcher = event.Ghost
			s.shell.Changed()
		case endless.WallDropped:
			s.shell.Sound(host.DropSound)
		case endless.PlanCut:
			s.letSpeak(event.Ghost)
		}
	}
}

func (s *screen) mark(event endless.Event, lasts int, sound host.Sound) {
	s.effects.pops = append(s.effects.pops, pop{Event: event, lasts: lasts})
	s.shell.Sound(sound)
}

// letSpeak gives a ghost its say, unless someone has spoken lately.
func (s *screen) letSpeak(ghost int) {
	if s.effects.quiet > 0 {
		return
	}

	s.effects.line = s.game.Remark(ghost)
	s.effects.speaker = ghost
	s.effects.quiet = quietTicks
	s.shell.Sound(host.VoiceOf(s.game.Ghosts[ghost].Character.Search))
}

func (s *screen) drawPops(b mazeview.Board) {
	u := s.u
	if u.Still {
		return
	}

	for _, p := range s.effects.pops {
		at := b.Centre(p.At)
		done := float64(p.age) / float64(p.lasts)
		spread := b.Size * canvas.Ease(done)
		color := canvas.Fade(u.Pellet, 1-done)

		switch p.Kind {
		case endless.PelletEaten:
			u.Ring(at, b.Size*0.15+spread*0.35, b.Size*0.05, color)
		case endless.CapsuleEaten:
			u.Ring(at, b.Size*0.3+spread*2, b.Size*0.08, color)
		case endless.GhostEaten:
			style := canvas.Font(max(b.Size*0.45, canvas.BodyText), color).In(canvas.Bold)
			u.Label(at.Sub(canvas.Pt(0, spread)), style, fmt.Sprint("+", endless.GhostPoints))
		default:
			const sparks = 12
			for i := range sparks {
				spark := at.Add(canvas.Polar(spread*1.8, 2*math.Pi*float64(i)/sparks))
				u.Disc(spark, b.Size*0.09, canvas.Fade(u.Agent, 1-done))
			}
		}
	}
}
