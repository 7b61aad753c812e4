package versustab

import (
	"slices"
	"strconv"
	"time"

	"searchlab/game/config"
	"searchlab/scenes/internal/boards"
	"searchlab/scenes/internal/host"
)

// These are counted from a move.
const (
	timeToArrive     = 450 * time.Millisecond
	pauseBeforeReply = 600 * time.Millisecond
	pauseBeforeCard  = 1500 * time.Millisecond // so that the winning line is seen
)

func (s *screen) sinceMove() time.Duration { return s.shell.UI().Now - s.movedAt }

func (s *screen) yourTurn() bool { return !s.Over() && s.Human(len(s.Moves)) }

func (s *screen) computersTurn() bool { return !s.Over() && !s.Human(len(s.Moves)) }

func (s *screen) youWon() bool { return s.Now().Utility() != 0 && !s.HumanLost() }

func (s *screen) Update() {
	u := s.shell.UI()
	s.keys()
	s.review.Update(u)
	if s.thought != nil {
		s.thought.update(u)
	}

	if s.computersTurn() {
		s.think()
	}
	if s.arriving && s.Over() && !s.endSounded && s.sinceMove() >= timeToArrive {
		s.endSounded = true
		s.shell.Sound(s.endSound())
	}

	settledAfter := timeToArrive
	if s.Over() {
		settledAfter = pauseBeforeCard
	}
	if s.computersTurn() || (s.arriving && s.sinceMove() < settledAfter) {
		u.Wake()
	}
}

// think starts the computer's search, and plays its move once the person's has been seen to land.
func (s *screen) think() {
	if s.thinking == nil {
		s.thinking = host.Begin(s.Match.Reply)
	}
	if s.sinceMove() < pauseBeforeReply {
		return
	}
	if move, ready := s.thinking.Take(s.shell.UI()); ready {
		s.move(move)
	}
}

func (s *screen) endSound() host.Sound {
	switch {
	case s.youWon():
		return host.WinSound
	case s.HumanLost():
		return host.CaughtSound
	}
	return host.StarSound
}

func (s *screen) keys() {
	u := s.shell.UI()
	for move := range 9 {
		if u.Key(strconv.Itoa(move + 1)) {
			s.tryMove(move)
		}
	}
	if u.Key("Ctrl+Z", "Backspace") {
		s.undo()
	}
	if u.Key("n", "N") && len(s.Moves) > 0 {
		s.newGame()
	}
	if s.cardOnShow() && !u.Focused() && u.Key("Enter") {
		s.newGame()
	}
	if (s.Over() || s.thought != nil) && u.Key("Escape") {
		s.closeCard()
	}
}

// tryMove makes a person's move, if it is their turn, the move is legal, and the board shows the present.
func (s *screen) tryMove(move int) {
	if s.yourTurn() && s.thought == nil && s.Legal(len(s.Moves), move) {
		s.move(move)
	}
}

func (s *screen) move(move int) {
	s.Play(len(s.Moves), move)
	s.changed()
	s.arriving = true
	s.endSounded = false
	s.shell.Sound(host.DropSound)
	s.shell.Changed() // The window saves only after the user acts, and the computer's moves count too.
}

// undo takes back a move. Before there is one, it brings back the game that this one replaced.
func (s *screen) undo() {
	if !s.CanTakeBack() {
		s.history.Undo()
		return
	}
	s.TakeBack()
	s.changed()
}

// rethink drops a search that was begun at another level.
func (s *screen) rethink() {
	s.thinking.Abandon()
	s.thinking = nil
}

func (s *screen) newGame() { s.startAgain(s.Spec, s.Counted()) }

// swapSides starts a game that the other side begins. The tally is kept by side, so it turns round.
func (s *screen) swapSides() {
	spec := s.Spec
	spec.You = config.FirstSide
	if s.Human(0) {
		spec.You = config.SecondSide
	}
	tally := s.Counted()
	slices.Reverse(tally[:])
	s.startAgain(spec, tally)
}

// startAgain starts another game with the next seed, so that it goes differently.
func (s *screen) startAgain(spec config.Spec, tally boards.Tally) {
	if s.CanTakeBack() {
		s.history.Record()
	}
	spec.Seed++
	s.Restart(spec, tally)
	s.changed()
}

// switchTo puts this game aside, and takes up another where it was left. The level stays.
func (s *screen) switchTo(game boards.Game) {
	if game.Name == s.Game.Name {
		return
	}
	spec := config.Spec{Source: config.Source{Game: game.Name}, Players: s.Spec.Players}
	isIt := func(left config.Spec) bool { return left.Game == game.Name }
	if i := slices.IndexFunc(s.aside, isIt); i >= 0 {
		spec = s.aside[i]
	}
	s.aside = slices.DeleteFunc(slices.Clone(s.aside), isIt)
	other, err := openMatch(spec)
	if err != nil {
		s.shell.Report(err) // It came from a damaged file, and the next try begins a new game.
		return
	}

	for _, level := range game.Levels() {
		if level.Name == s.Level().Name {
			other.SetLevel(level)
		}
	}
	s.aside = append(s.aside, s.Saved())
	s.Match = other
	s.history.Past = nil // Undo stays within the game on show.
	s.changed()
}

// retry takes the game back to just before the move that the review has named. The loss still counts.
func (s *screen) retry() {
	s.history.Record()
	s.Tally = s.Counted()
	s.Moves = s.Moves[:s.review.Move-1]
	s.changed()
}
