// Package markstab is the screen on which an instructor marks a class, of answers or of code.
//
// A download is read (download.go), waits for whatever it needs (prepare.go), and is then marked in the
// background (marking.go). Both kinds of work become a sheet, which is all that the drawing knows.
//
// Names and marks live only in memory. The screen's Spec is empty, so no link, demo or autosave holds them.
package markstab

import (
	"errors"

	"searchlab/game/config"
	"searchlab/game/python"
	"searchlab/game/words"
	"searchlab/scenes/internal/tab"
)

const title = "Mark a class"

// Kind describes the screen to the window.
func Kind() tab.Kind {
	return tab.Kind{
		Info: words.Info{Name: tab.MarksScene, Title: title},
		Help: help(),
		Keys: []tab.KeyHelp{
			{Keys: "Arrows", Does: "choose a cell of the table"},
			{Keys: "Page Up, Page Down", Does: "move by ten students"},
			{Keys: "Home, End", Does: "go to the first student, the last"},
			{Keys: "Enter, Esc", Does: "on a small screen, open the cell, go back"},
			{Keys: "Ctrl+S", Does: "save the marks"},
		},
		NewScreen: newScreen,
		Transient: true,
		Marks:     true,
	}
}

func help() tab.Help {
	return tab.Help{
		Purpose: "Here you mark a whole class, of answers or of Python. Nothing leaves this computer.",
		Try: []string{
			"Drop the zip from your course site on the window.",
			"Click a cell to see where that student went wrong.",
			"Add a common mistake to a deck, and present it in your next lecture.",
			"Save the marks before you close Searchlab, because it does not keep them.",
		},
	}
}

type screen struct {
	shell   tab.Shell
	history *tab.History
	python  *python.Runtime // once some code has been brought; it is confined, unless the user turned that off

	waiting *download // has been read, and needs something from the user
	rules   codeRules
	marking *marking // nil until the first begins

	marksPutAside bool // the screen asks for another class, and offers the way back to these marks

	pane   pane
	table  tableView
	detail detail // of the chosen cell
	deck   deckView
}

func newScreen(shell tab.Shell) tab.Scene {
	s := &screen{shell: shell, rules: codeRules{course: defaultCourse}}
	s.history = tab.NewHistory(s, func() func() { return tab.Nothing })
	return s
}

func (s *screen) History() *tab.History { return s.history }

// Open asks for a class, unless one is being marked. No Spec holds a class.
func (s *screen) Open(spec config.Spec) error {
	if spec.Problem != "" || spec.Text != "" {
		return errors.New("the scene marks opens no problem; drop the class's zip on it")
	}
	s.marksPutAside = s.marking != nil && !s.marking.running()
	return nil
}

func (s *screen) showsMarks() bool { return s.marking != nil && s.waiting == nil && !s.marksPutAside }

// Save is empty, whatever has been marked.
func (s *screen) Save() config.Spec { return config.Spec{} }

func (s *screen) Update() {
	if s.marking != nil && s.marking.update(s.shell.UI()) {
		s.followSheet()
	}

	switch {
	case s.wantsStarter() && s.shell.UI().Key("Escape"):
		s.turnToStarter(s.waiting, false)
	case s.waiting != nil && s.shell.UI().Key("Escape"):
		s.cancel()
	case s.showsMarks():
		s.readKeys()
	}
}

// Close stops the marking, and waits for the students' programs to end.
func (s *screen) Close() {
	if s.marking != nil {
		s.marking.stop()
	}
	if s.python != nil {
		s.python.Close()
	}

	s.cancel()
	if s.marking != nil {
		s.marking.download.close()
	}
}
