// Package boardtab is the tab of any board game. A table seats the players and keeps the game, and beside it
// goes what the computer thought: its tree of boards, or a score under each column.
package boardtab

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"searchlab/ai/adversarial"
	"searchlab/game/config"
	"searchlab/game/words"
	"searchlab/scenes/internal/boards"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
)

// Kind describes a game's tab to the window.
func Kind(game boards.Game) tab.Kind {
	keys := []tab.KeyHelp{{Keys: "N", Does: "new game"}, {Keys: "H", Does: "hints"}}
	if pressed, does, ok := strings.Cut(game.Keys, ": "); ok {
		keys = slices.Insert(keys, 0, tab.KeyHelp{Keys: pressed, Does: does})
	}
	return tab.Kind{Info: game.Info, Group: "Games", Keys: keys, New: func(shell tab.Shell) tab.Tab {
		if game.Scored {
			return newScoresTab(table{shell: shell, game: game})
		}
		return newSearchTab(table{shell: shell, game: game})
	}}
}

// A table is who plays which side, the moves so far, and the tally.
type table struct {
	shell     tab.Shell
	game      boards.Game
	transport transport.Transport
	changed   func() // is called after every change to the game
	movedAt   time.Duration

	spec  config.Spec
	moves []int
	tally [3]int // of finished games: first player's wins, draws, second player's wins

	playedAt []strength   // of each move, which is then explained by the search that made it
	history  *tab.History // of whole games; a single move is taken back
	fresh    bool         // no person has moved since the last game was replaced
}

func (t *table) History() *tab.History          { return t.history }
func (t *table) Controls() *transport.Transport { return &t.transport }

// seat checks who plays and the moves so far, and takes them up.
func (t *table) seat(spec config.Spec) error {
	seat, err := words.Find(seats(), "side", string(cmp.Or(spec.You, config.FirstSide)))
	moves, movesErr := t.game.Replay(spec.Text, spec)
	if err = cmp.Or(err, movesErr); err != nil {
		return err
	}

	if t.spec.You != "" { // which it is only before the first game
		t.history.Replace()
		t.fresh = true
	}
	spec.You = config.Role(seat.Name)
	t.spec, t.moves = spec, moves
	t.playedAt = strengths(spec, len(moves))
	t.history.Made = false
	t.tally = [3]int{}
	copy(t.tally[:], spec.Score)
	return nil
}

func (t *table) at(moves int) boards.Position {
	return boards.After(t.game.Start(t.spec), t.moves[:moves])
}
func (t *table) now() boards.Position { return t.at(len(t.moves)) }
func (t *table) over() bool           { return t.now().Over() }

// mover returns who makes the move that follows a number of moves.
func (t *table) mover(moves int) int { return (moves + 2 + int(t.at(0).Mover())) % 2 }

// play makes a move after the first n, if it is legal.
func (t *table) play(n, move int) {
	if p := t.at(n); !p.Over() && slices.Contains(p.Moves(nil), move) {
		t.move(n, move)
		t.changed()
	}
}

func (t *table) newGame() { t.startAgain(t.spec, t.counted()) }

// startAgain starts another game, with a tally of those before it.
func (t *table) startAgain(spec config.Spec, tally [3]int) {
	if len(t.moves) > 0 {
		t.history.Record()
		t.fresh = true
	}
	t.spec, t.tally = spec, tally
	t.moves, t.playedAt = nil, nil
	t.history.Made = false
	t.changed()
}

// keepGames lets Undo bring back a game that another has replaced.
func (t *table) keepGames(s tab.Tab, changed func()) {
	t.changed = changed
	t.history = tab.NewHistory(s, func() func() {
		old := *t
		return func() {
			t.spec.MinFirst, t.spec.You = old.spec.MinFirst, old.spec.You
			t.moves, t.playedAt = old.moves, old.playedAt
			t.tally, t.fresh = old.tally, false
			changed()
		}
	})
	t.history.Settings = &t.spec
}

// move makes a move after the first n, and drops any later ones.
func (t *table) move(n, move int) {
	dropsMoves := n < len(t.moves)
	if dropsMoves {
		t.history.Record()
	}
	t.fresh = dropsMoves || (t.fresh && !t.human(n))
	t.history.Made = t.history.Made || t.human(n)

	t.moves = append(t.moves[:n:n], move)
	t.playedAt = append(t.playedAt[:n:n], strengthOf(t.spec))
	t.shell.Changed() // the computer's moves are no act of the user's, and must be saved too
}

// settingsAt returns those of the move that follows a number of moves.
func (t *table) settingsAt(n int) config.Spec {
	if n < len(t.moves) {
		return t.playedAt[n].over(t.spec)
	}
	return t.spec
}

func seats() []words.Info {
	return []words.Info{
		{Name: "first"},
		{Name: "second"},
		{Name: "both", Title: "Both", About: "Two people play."},
		{Name: "neither", Title: "Neither", About: "Watch it play itself."},
	}
}

// human reports whether a person makes the move that follows a number of moves.
func (t *table) human(moves int) bool {
	return t.spec.You == config.BothSides || string(t.spec.You) == seats()[t.mover(moves)].Name
}

// takeBack undoes moves until a person is to move again.
func (t *table) takeBack() {
	n := len(t.moves) - 1
	if t.spec.You != config.NeitherSide && !t.human(n) {
		n--
	}
	t.moves = t.moves[:max(n, 0)]
}

// counted returns the tally with this game in it, if it is over.
func (t *table) counted() [3]int {
	tally := t.tally
	if t.over() {
		tally[1-cmp.Compare(t.now().Utility(), 0)]++
	}
	return tally
}

// forMover turns a value for Max into one for whoever is to move.
func forMover(value float64, mover adversarial.Player) float64 {
	if mover == adversarial.Min {
		return -value
	}
	return value
}
