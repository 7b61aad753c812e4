package boards

import (
	"cmp"
	"fmt"
	"slices"

	"searchlab/game/config"
	"searchlab/game/words"
)

// A Match is a game in progress: who sits where, the moves so far, the computer's strength,
// and a tally of earlier games. It draws nothing, so any screen can hold one.
//
// A copy of a Match is not changed by later moves, which makes it a snapshot for Undo.
type Match struct {
	Game  Game
	Spec  config.Spec // You says who sits where, and the search's settings give the computer's strength
	Moves []int
	Tally Tally // of the games before this one

	playedAt []strength // of each move, so that a move is explained by the search that made it
}

// A Tally counts finished games: the first player's wins, the draws, and the second player's wins.
type Tally [3]int

// Seats lists the places that a person can take. The first two are in the order of the Players.
func (g Game) Seats() []words.Info {
	return []words.Info{
		{Name: string(config.FirstSide), Title: g.Players[0]},
		{Name: string(config.SecondSide), Title: g.Players[1]},
		{Name: string(config.BothSides), Title: "Both", About: "Two people play against each other."},
		{Name: string(config.NeitherSide), Title: "Neither", About: "The computer plays against itself."},
	}
}

// At returns the position after the first n moves.
func (m *Match) At(n int) Position { return After(m.Game.Start(m.Spec), m.Moves[:n]) }

// Now returns the position after all the moves.
func (m *Match) Now() Position { return m.At(len(m.Moves)) }

// Over reports whether the game has ended.
func (m *Match) Over() bool { return m.Now().Over() }

// Mover returns the player, 0 or 1, who makes the move that follows n others. n may be -1.
func (m *Match) Mover(n int) int {
	beginner := int(m.At(0).Mover())
	return (beginner + n + 2) % 2
}

// Human reports whether a person makes the move that follows n others.
func (m *Match) Human(n int) bool {
	return m.Spec.You == config.BothSides || m.isYou(m.Mover(n))
}

// isYou reports whether a player is the one person who is playing the computer.
func (m *Match) isYou(player int) bool {
	if player == 0 {
		return m.Spec.You == config.FirstSide
	}
	return m.Spec.You == config.SecondSide
}

// PlaysItself reports whether the computer has both seats.
func (m *Match) PlaysItself() bool { return m.Spec.You == config.NeitherSide }

// HumanLost reports whether the game has been won against a person.
func (m *Match) HumanLost() bool { return m.Now().Utility() != 0 && m.Human(len(m.Moves)) }

// Legal reports whether a move can follow the first n.
func (m *Match) Legal(n, move int) bool {
	p := m.At(n)
	return !p.Over() && slices.Contains(p.Moves(nil), move)
}

// Play makes a legal move after the first n, and drops any later ones.
func (m *Match) Play(n, move int) {
	m.Moves = append(m.Moves[:n:n], move)
	m.playedAt = append(m.playedAt[:n:n], strengthOf(m.Spec))
}

// Newest returns the last of the first n moves, or -1 if n is 0.
func (m *Match) Newest(n int) int {
	if n == 0 {
		return -1
	}
	return m.Moves[n-1]
}

// CanTakeBack reports whether there is a move that the computer would not just make again for a person.
func (m *Match) CanTakeBack() bool {
	if len(m.Moves) == 1 {
		return m.Human(0) || m.PlaysItself()
	}
	return len(m.Moves) > 1
}

// TakeBack undoes moves until a person is to move again. If nobody plays, it undoes one.
func (m *Match) TakeBack() {
	n := len(m.Moves) - 1
	if !m.PlaysItself() && !m.Human(n) {
		n--
	}
	m.Moves = m.Moves[:max(n, 0)]
}

// Restart begins another game, with a tally of those before it.
func (m *Match) Restart(spec config.Spec, tally Tally) {
	*m = Match{Game: m.Game, Spec: spec, Tally: tally}
}

// Restore brings back an earlier game and its seats. The computer keeps its present settings.
func (m *Match) Restore(old Match) {
	spec := m.Spec
	spec.MinFirst = old.Spec.MinFirst
	spec.Players = old.Spec.Players

	*m = old
	m.Spec = spec
}

// Counted returns the tally with this game in it, if it is over.
func (m *Match) Counted() Tally {
	tally := m.Tally
	if m.Over() {
		tally[1-cmp.Compare(m.Now().Utility(), 0)]++
	}
	return tally
}

// SoFar puts the tally in words. A person who plays the computer comes first.
func (m *Match) SoFar() string {
	const form = "Results: %s %d · draws %d · %s %d"
	tally := m.Counted()
	switch {
	case m.isYou(0):
		return fmt.Sprintf(form, "you", tally[0], tally[1], "computer", tally[2])
	case m.isYou(1):
		return fmt.Sprintf(form, "you", tally[2], tally[1], "computer", tally[0])
	}
	return fmt.Sprintf(form, m.Game.Players[0], tally[0], tally[1], m.Game.Players[1], tally[2])
}

// Headline says whose turn it is, or how the game ended.
func (m *Match) Headline() string {
	if m.Over() {
		return m.ending()
	}

	mover := m.Mover(len(m.Moves))
	name := m.Game.Players[mover]
	switch {
	case m.isYou(mover):
		return "Your move, as " + name
	case m.Human(len(m.Moves)):
		return name + " to move"
	}
	return name + " is thinking"
}

func (m *Match) ending() string {
	utility := m.Now().Utility()
	if utility == 0 {
		return "A draw"
	}

	winner := 0
	if utility < 0 {
		winner = 1
	}
	if m.isYou(winner) {
		return "You win!"
	}
	return m.Game.Players[winner] + " wins"
}
