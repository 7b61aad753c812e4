package leveltab

import (
	"context"
	"time"

	"searchlab/game/cast"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/level"
	"searchlab/game/play"
	"searchlab/game/world"
	"searchlab/scenes/internal/edit"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
)

// A visit is one level, and what has been done on it.
type visit struct {
	world.Stop
	lab    *lab.Lab
	origin origin
	place  world.Place // if its origin is the map
	text   string      // if its origin is a file

	attempt  level.Attempt
	try      level.Try // of the attempt, or of an earlier one while the agent is still thinking
	trying   *host.Job[level.Try]
	asOpened bool // the attempt came with the level, so it may be someone else's
	counted  bool // the attempt has been counted as a try

	// The settings keep no record of a level from a file, so these two cover this visit.
	tries  int
	wasWon bool

	par     *level.Par // nil until it is known
	solving *host.Job[level.Par]

	view     view
	wanted   view // the view that the level was opened with, until there is a par to show it by
	playback playback
	hint     hint
	watch    watch
	card     card
	cursor   edit.Cursor                 // where Space puts a wall
	placed   map[grid.Cell]time.Duration // when each wall was put down
}

// An origin is where a level came from.
type origin int

const (
	fromTheMap origin = iota
	fromTheCalendar
	fromAFile   // or a link, or the maker
	fromThePast // it is built in, but no longer on the map
)

// A view is what a level shows. It is saved as a Spec's Help.
type view string

const (
	playing     view = ""
	hinted      view = "hint"
	bestShown   view = "best"
	thoughtSeen view = "thought"
	cardShown   view = "card"
	endingShown view = "ending"
)

// begin starts the search for par, and shows the board as it is before any move.
func (v *visit) begin() {
	v.placed = map[grid.Cell]time.Duration{}
	v.dropHint()

	still := config.Spec{Players: config.Players{Agent: play.Reflex, Ghosts: v.Spec.Ghosts}}
	game, _ := v.lab.Play(v.Board, still) // the level has been checked
	v.try = level.Try{Play: game, Level: v.Level}

	puzzle, l := v.Level, v.lab
	v.solving = host.BeginWithin(level.LongestProof, func(ctx context.Context) level.Par {
		return puzzle.Par(ctx, l)
	})
}

// setAttempt replaces the attempt. A walk is played at once, but an agent may have to think.
func (v *visit) setAttempt(attempt level.Attempt) {
	v.trying.Abandon()
	v.trying = nil
	v.setView(playing)
	v.wanted = playing
	v.attempt = attempt
	v.counted = false
	v.asOpened = false
	v.playback.paused = false
	v.playback.opensAt = 0

	puzzle, l := v.Level, v.lab
	if v.Builds() {
		v.playback.isNews = len(attempt.Walls) > 0
		v.trying = host.Begin(func(ctx context.Context) level.Try { return puzzle.Try(ctx, l, attempt) })
		return
	}
	v.try = puzzle.Try(context.Background(), l, attempt)
	v.attempt.Moves = attempt.Moves[:v.try.Moves()] // a walk ends when it is caught
	v.playback.headFor(v.try.Moves())
}

// setView puts away whatever was on show over the board.
func (v *visit) setView(next view) {
	v.dropHint()
	v.watch.job.Abandon()
	v.watch = watch{}
	v.card = card{}
	v.view = next
}

// takeFinishedWork collects what has been worked out in the background.
func (v *visit) takeFinishedWork(u *ui.UI) {
	if par, ready := v.solving.Take(u); ready {
		v.solving = nil
		v.par = &par
	}
	if try, ready := v.trying.Take(u); ready {
		v.trying = nil
		v.try = try
		v.playback.beginTrip(try)
	}
	if rest, ready := v.hint.job.Take(u); ready {
		v.hint.job = nil
		v.hintTheWayOn(rest)
	}
	if recording, ready := v.watch.job.Take(u); ready {
		v.watch = watch{recording: recording}
	}
}

// hasPar reports whether there is a best attempt to aim at.
func (v *visit) hasPar() bool { return v.par != nil && v.par.Found && !v.Idle(*v.par) }

// earned returns the stars of the attempt.
func (v *visit) earned() int {
	if v.par == nil || v.trying != nil || !v.try.Cleared() {
		return 0
	}
	return v.Stars(*v.par, v.try.Score())
}

// untouched reports whether the player has yet to do anything.
func (v *visit) untouched() bool { return len(v.attempt.Moves)+len(v.attempt.Walls) == 0 }

// agentSearch names the search of the agent that walks the board, if a character stands for it.
// It is "" for the player, and for an agent with no character.
func (v *visit) agentSearch() string {
	if !v.Builds() || !v.try.Agent.Plans() {
		return ""
	}
	who, _ := cast.Of(v.try.Algorithm.Name)
	return who.Search
}

// character returns whom the level is about: its first ghost, its agent, or else the character of its world.
func (s *levels) character() (who cast.Character, found bool) {
	v := s.visit
	switch {
	case len(v.try.Last().Ghosts) > 0:
		return cast.Of(play.GhostSearch(v.try.Spec, 0))
	case v.Builds() && v.try.Agent.Plans():
		return cast.Of(v.agentSearch())
	case v.origin == fromTheMap:
		return cast.Of(s.atlas[v.place.World].Search)
	}
	return cast.Character{}, false
}
