// Package versustab is Beat the computer: the board games in the game's own dress.
// The rules, the levels and the review come from boards and boardkit, which the games' tabs use too.
package versustab

import (
	"cmp"
	"errors"
	"time"

	"searchlab/game/config"
	"searchlab/game/words"
	"searchlab/scenes/internal/boardkit"
	"searchlab/scenes/internal/boards"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
)

const title = "Beat the computer"

// Kind describes the screen to the window.
func Kind() tab.Kind {
	return tab.Kind{
		Info: words.Info{Name: gamekit.VersusScene, Title: title},
		Help: help(),
		Keys: []tab.KeyHelp{
			{Keys: "1 to 9", Does: "play a cell or a column"},
			{Keys: "Ctrl+Z", Does: "undo"},
			{Keys: "N", Does: "new game"},
		},
		NewScreen: newScreen,
	}
}

// A screen holds a person's match against the computer.
type screen struct {
	boards.Match
	aside   []config.Spec // the other games, as they were left
	shell   tab.Shell
	history *tab.History // of whole games; a single move is taken back

	thinking *host.Job[int]
	review   boardkit.Review
	thought  *thoughtView // nil unless it is on show

	movedAt    time.Duration
	arriving   bool // the last move was made just now, and was not loaded or uncovered by Undo
	endSounded bool
	cardClosed bool
}

func newScreen(shell tab.Shell) tab.Scene {
	s := &screen{shell: shell}
	s.history = tab.NewHistory(s, func() func() {
		old, aside := s.Match, s.aside
		return func() {
			s.Match = old
			s.aside = aside
			s.changed()
		}
	})
	return s
}

func (s *screen) History() *tab.History { return s.history }

// Open takes the game's name from the Spec's Game, and its moves from the Text.
func (s *screen) Open(spec config.Spec) error {
	opened, err := openMatch(spec)
	if err != nil {
		return err
	}

	if len(s.Moves) > 0 {
		s.history.Replace()
	}
	s.Match = opened
	s.aside = spec.Aside
	s.changed()
	return nil
}

// openMatch reads a saved match. With no game named, it is tic-tac-toe at the easiest level.
func openMatch(spec config.Spec) (boards.Match, error) {
	game, err := words.Find(boards.All(), "game", cmp.Or(spec.Game, boards.All()[0].Name))
	if err != nil {
		return boards.Match{}, err
	}
	if spec.Game == "" {
		spec.Depth = cmp.Or(spec.Depth, game.Levels()[0].Depth)
	}
	spec.Game = game.Name
	spec.Varied = true
	spec.MinFirst = false // You alone says who begins.
	spec.Aside = nil

	m, err := game.OpenMatch(spec)
	if err == nil && m.Human(0) == m.Human(1) {
		err = errors.New("you play one side against the computer here, so your side must be first or second")
	}
	return m, err
}

// Save holds the games that are aside too.
func (s *screen) Save() config.Spec {
	spec := s.Saved()
	spec.Aside = s.aside
	return spec
}

// Close stops whatever is being worked out.
func (s *screen) Close() {
	s.thinking.Abandon()
	s.thinking = nil
	s.review.Close()
	s.closeThought()
}

// changed follows any change to the game. Nothing that was being worked out applies any more.
func (s *screen) changed() {
	s.Close()
	s.movedAt = s.shell.UI().Now
	s.arriving = false
	s.cardClosed = false
	s.shell.UI().Wake()
}
