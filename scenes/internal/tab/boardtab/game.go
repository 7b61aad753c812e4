// Package boardtab is the tab of any board game. It shows a [boards.Match], and beside it
// what the computer thought: its tree of boards, or a score under each column.
package boardtab

import (
	"slices"
	"time"

	"searchlab/game/config"
	"searchlab/scenes/internal/boardkit"
	"searchlab/scenes/internal/boards"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
)

// Kind describes a game's tab to the window.
func Kind(game boards.Game) tab.Kind {
	keys := []tab.KeyHelp{{Keys: "N", Does: "new game"}, {Keys: "H", Does: "hints"}}
	if game.Keys != "" {
		keys = slices.Insert(keys, 0, tab.KeyHelp{Keys: game.Keys, Does: game.KeysDo})
	}

	newTab := func(shell tab.Shell) tab.Tab {
		shared := gameTab{Match: boards.Match{Game: game}, shell: shell}
		if game.IsConnectFour {
			return newScoresTab(shared)
		}
		return newSearchTab(shared)
	}
	return tab.Kind{
		Info:  game.Info,
		Help:  help(),
		Group: "Games",
		Keys:  keys,
		New:   newTab,

		BareSlides: true, // the boards need the whole width
	}
}

// A gameTab is what the two kinds of tab share: a match, with Undo and the controls that change it.
type gameTab struct {
	boards.Match
	shell     tab.Shell
	transport transport.Transport
	changed   func() // is called after every change to the game
	movedAt   time.Duration
	review    boardkit.Review

	history *tab.History // of whole games; a single move is taken back
	fresh   bool         // no person has moved since the last game was replaced
}

func (t *gameTab) History() *tab.History          { return t.history }
func (t *gameTab) Controls() *transport.Transport { return &t.transport }

// Save holds the match, and the step on show.
func (t *gameTab) Save() config.Spec {
	spec := t.Saved()
	spec.Step = t.transport.At
	return spec
}

// open takes up a saved match. On an error it changes nothing.
func (t *gameTab) open(spec config.Spec) error {
	opened, err := t.Game.OpenMatch(spec)
	if err != nil {
		return err
	}

	isFirstGame := t.Spec.You == ""
	if !isFirstGame {
		t.history.Replace()
		t.fresh = true
	}
	t.Match = opened
	t.review.Close()
	t.history.Made = false
	return nil
}

// keepGames lets Undo bring back a game that another has replaced.
func (t *gameTab) keepGames(s tab.Tab, changed func()) {
	t.changed = changed
	t.history = tab.NewHistory(s, func() func() {
		old := t.Match
		return func() {
			t.Restore(old)
			t.fresh = false
			changed()
		}
	})
	t.history.Settings = &t.Spec
}

// tryMove makes a move after the first n, if it is legal.
func (t *gameTab) tryMove(n, move int) {
	if t.Legal(n, move) {
		t.recordMove(n, move)
		t.changed()
	}
}

// recordMove makes a move after the first n. Undo can bring back any later ones that it drops.
func (t *gameTab) recordMove(n, move int) {
	if t.Human(n) {
		t.fresh = false
	}
	if dropsMoves := n < len(t.Moves); dropsMoves {
		t.history.Record()
		t.fresh = true
	}
	t.history.Made = t.history.Made || t.Human(n)

	t.Play(n, move)
	t.shell.Changed() // The computer's moves are no act of the user's, and must be saved too.
}

func (t *gameTab) newGame() { t.startAgain(t.Spec, t.Counted()) }

// startAgain starts another game, with a tally of those before it.
func (t *gameTab) startAgain(spec config.Spec, tally boards.Tally) {
	if len(t.Moves) > 0 {
		t.history.Record()
		t.fresh = true
	}
	spec.Varied = false // A game that begins here has the plain search.
	spec.Thought = false
	t.Restart(spec, tally)
	t.history.Made = false
	t.changed()
}
