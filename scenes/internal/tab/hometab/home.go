// Package hometab is the front door: a live board, and a door to each part of Searchlab.
package hometab

import (
	"errors"

	"searchlab/game/config"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/tab"
)

// A page is one of Home's screens. Its name is the Problem of a Spec.
type page string

const (
	frontPage    page = ""
	codePage     page = "check-my-code"
	teachersPage page = gamekit.TeachersPage
)

type home struct {
	shell   tab.Shell
	history *tab.History
	page    page
	board   liveBoard
}

// Kind describes the screen to the window.
func Kind() tab.Kind {
	return tab.Kind{
		Info: words.Info{Name: gamekit.HomeScene, Title: "Home"},
		Help: help(),
		Keys: []tab.KeyHelp{
			{Keys: "Drag", Does: "draw walls, or erase your own"},
			{Keys: "Space", Does: "drop a wall in its way"},
			{Keys: "Esc", Does: "go back to the doors"},
		},
		NewScreen:  newHome,
		StartsHere: true,
	}
}

func newHome(shell tab.Shell) tab.Scene {
	s := &home{shell: shell, board: newLiveBoard(shell)}
	s.history = tab.NewHistory(s, func() func() { return tab.Nothing })
	return s
}

func (s *home) History() *tab.History { return s.history }

// Open turns to the page that a Spec names.
func (s *home) Open(spec config.Spec) error {
	named := page(spec.Problem)
	isPage := named == frontPage || named == codePage || named == teachersPage
	if !isPage || spec.Text != "" {
		return errors.New("the scene home opens no file or problem")
	}
	s.page = named
	return nil
}

// Save holds only the page, since the walls on the board would soon have faded.
func (s *home) Save() config.Spec {
	return config.Spec{Source: config.Source{Problem: string(s.page)}}
}

func (s *home) Update() {
	if s.page == frontPage {
		s.board.update()
	} else if s.shell.UI().Key("Escape") {
		s.page = frontPage
	}
}

func (s *home) Stage(screen canvas.Rect) {
	r := gamekit.Page(s.shell.UI(), screen, "")
	switch s.page {
	case codePage:
		s.drawCodePage(r)
	case teachersPage:
		s.drawTeachersPage(r)
	default:
		s.drawFrontPage(r)
	}
}

// turnTo returns the action that shows a page.
func (s *home) turnTo(p page) func() { return func() { s.page = p } }
