// Package leveltab is the game's map, and the screen on which one level is played.
//
// A [visit] holds one level and what has been done on it. screen.go lays it out, board.go draws its board,
// playback.go moves the picture on, and card.go is what a win brings.
package leveltab

import (
	"searchlab/game/level"
	"searchlab/game/words"
	"searchlab/game/world"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/tab"
)

// levels is the scene. It shows a level if one is open or on its way, and otherwise the map.
type levels struct {
	shell   tab.Shell
	history *tab.History
	atlas   world.Atlas

	visit  *visit
	coming *comingPuzzle

	cameFrom    *world.Place // the level that was just left, if it is on the map
	mapScrolled bool         // the map has been scrolled to that level, or else to the one that it suggests
}

// Kind describes the scene to the window.
func Kind() tab.Kind {
	return tab.Kind{
		Info: words.Info{Name: gamekit.LevelsScene},
		Help: help(),
		Keys: []tab.KeyHelp{
			{Keys: "Arrows, WASD or a click", Does: "walk"},
			{Keys: "Arrows, then Space", Does: "choose a cell, then put a wall there or take it away"},
			{Keys: "Space", Does: "wait a turn, in a chase"},
			{Keys: "Backspace, R, H", Does: "undo, restart, hint"},
			{Keys: "Enter, Esc", Does: "go on after a win, go back"},
		},
		NewScreen: newScene,
		Files:     tab.Files{Owns: level.Is},
	}
}

func newScene(shell tab.Shell) tab.Scene {
	atlas, err := world.Load(shell.Lab())
	shell.Report(err)

	s := &levels{shell: shell, atlas: atlas}
	s.history = tab.NewHistory(s, func() (restore func()) {
		if s.visit == nil {
			return tab.Nothing
		}
		return s.restorer(s.visit.attempt)
	})
	return s
}

// restorer returns a step of undo, which does nothing once the level is left.
func (s *levels) restorer(attempt level.Attempt) func() {
	v := s.visit
	return func() {
		if s.visit == v {
			v.setAttempt(attempt)
		}
	}
}

// change makes a new attempt, which can be undone.
func (s *levels) change(attempt level.Attempt) {
	s.history.Record()
	s.visit.setAttempt(attempt)
}

func (s *levels) History() *tab.History { return s.history }

func (s *levels) progress() world.Progress {
	settings := s.shell.Settings()
	return world.Progress{Stars: settings.Stars, AllOpen: settings.AllWorlds}
}

func (s *levels) Update() {
	u := s.shell.UI()
	s.awaitPuzzle(u)
	if s.visit == nil {
		return
	}

	s.visit.takeFinishedWork(u)
	s.restoreView()
	s.history.Keys(u)
	s.keys(u)
	s.playBack(u)
	s.keepStars()
}

func (s *levels) Stage(r canvas.Rect) {
	u := s.shell.UI()
	switch {
	case s.coming != nil:
		s.drawWait(u, r)
	case s.visit != nil:
		s.drawLevel(u, r)
	default:
		s.drawMap(u, r)
	}
}

// AskSave saves the level as a file.
func (s *levels) AskSave() {
	v := s.visit
	if v == nil {
		s.shell.Say("Open a level to save it.")
		return
	}
	file := tab.TextFormat("Level", ".level", "Its par is worked out whenever it is opened.", v.Text())
	s.shell.AskSave(v.Title, []tab.Format{file}, 0)
}

func (s *levels) Close() {
	if s.coming != nil {
		s.coming.job.Abandon()
	}
	if v := s.visit; v != nil {
		v.solving.Abandon()
		v.trying.Abandon()
		v.hint.job.Abandon()
		v.watch.job.Abandon()
	}
}
