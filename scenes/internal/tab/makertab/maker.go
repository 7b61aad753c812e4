// Package makertab is Make a level: the screen on which a player draws levels, keeps them and sends them.
package makertab

import (
	"errors"

	"searchlab/game/config"
	"searchlab/game/level"
	"searchlab/game/words"
	"searchlab/scenes/internal/edit"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/tab"
)

// Kind describes the screen to the shell.
func Kind() tab.Kind {
	return tab.Kind{
		Info: words.Info{Name: gamekit.MakerScene, Title: "Make a level"},
		Help: help(),
		Keys: append([]tab.KeyHelp{
			{Keys: "Arrows, Space", Does: "move the cursor, draw there"},
			{Keys: "1 to 6", Does: "choose what to draw"},
			{Keys: "T", Does: "test the level"},
		}, tab.DrawKeys()...),
		// The level screen is listed first, so a file that names no scene is played.
		Files:     tab.Files{Owns: level.Is},
		NewScreen: newMaker,
	}
}

type maker struct {
	shell   tab.Shell
	history *tab.History
	editor  edit.MazeEditor
	verdict verdict
	sheet
}

// A sheet is the level that is on show.
type sheet struct {
	name  string
	text  string // its file, which is as it came until the level is changed
	draft level.Draft
}

func newMaker(shell tab.Shell) tab.Scene {
	s := &maker{shell: shell}
	s.history = tab.NewHistory(s, s.capture)

	s.editor.Shell = shell
	s.editor.Tool = edit.WallTool()
	s.editor.Changed = s.noticeDrawing
	s.editor.Join(s.history)
	return s
}

func (s *maker) History() *tab.History { return s.history }
func (s *maker) Close()                { s.verdict.stop() }
func (s *maker) Copy() string          { return s.text }

// capture takes in all of the player's levels, so that Undo also brings back one that was deleted or renamed.
func (s *maker) capture() (restore func()) {
	shown, putBack := s.sheet, s.shell.Settings().RememberMade()
	return func() {
		putBack()
		s.show(shown)
	}
}

// Open shows one of the player's levels. Any other level, or a maze, is copied to them under a free name.
func (s *maker) Open(spec config.Spec) error {
	if spec.Problem == "" && spec.Text == "" {
		if s.name == "" {
			s.show(s.anySheet())
		}
		return nil
	}

	next, err := s.read(spec)
	if err != nil {
		return err
	}
	next.name = s.nameFor(next)
	s.turnTo(next)
	return nil
}

// read returns the level that a Spec holds, or a tour of its maze.
func (s *maker) read(spec config.Spec) (sheet, error) {
	if level.Is(tab.FileOf(spec)) {
		return sheetOf(spec.Problem, spec.Text)
	}

	problem, err := s.shell.Problem(spec)
	if err != nil {
		return sheet{}, err
	}
	if problem.Maze == nil {
		return sheet{}, errors.New("a level can be made only from a maze, or from another level")
	}
	draft, err := level.NewDraft(level.Tour().Name, problem.Maze, 0, config.Spec{})
	if err != nil {
		return sheet{}, err
	}
	return sheet{name: problem.Title, text: draft.Text(), draft: draft}, nil
}

// Save leaves out a starting board that nobody has touched, which Open would take for a level to keep.
func (s *maker) Save() config.Spec {
	if !s.isKept() {
		return config.Spec{Scene: gamekit.MakerScene}
	}
	return s.specFor(gamekit.MakerScene)
}

func (s *maker) specFor(scene string) config.Spec {
	return config.Spec{Scene: scene, Source: config.Source{Problem: s.name, Text: s.text}}
}

// show puts a level on the screen, and starts to work out how it stands.
func (s *maker) show(next sheet) {
	s.sheet = next
	s.editor.Maze = next.draft.Board
	s.putDownUselessBrush()
	s.verdict.restart(s.shell, next.draft)
	s.shell.Changed()
}

// revise keeps and shows another version of the level. Its caller has recorded a step for Undo.
func (s *maker) revise(draft level.Draft) {
	s.show(sheet{name: s.name, text: draft.Text(), draft: draft})
	s.keep()
}

func (s *maker) noticeDrawing() {
	if s.editor.Maze != s.draft.Board {
		s.revise(s.draft.WithBoard(s.editor.Maze))
	}
}

// change is revise as one step for Undo.
func (s *maker) change(draft level.Draft) {
	if draft.Text() != s.draft.Text() {
		s.history.Record()
		s.revise(draft)
	}
}

// test plays the level. It is kept first, since that is how the level screen knows to lead back here.
func (s *maker) test() {
	s.keep()
	s.verdict.stop()
	s.shell.Report(s.shell.Show(s.specFor(gamekit.LevelsScene)))
}

func (s *maker) sendLink() {
	s.shell.AskCopyLinkTo(s.specFor(gamekit.LevelsScene), "The link holds this level, ready to play.")
}

// AskSave offers the level as a file.
func (s *maker) AskSave() {
	file := tab.TextFormat("Level", ".level", "The file holds the whole level.", s.text)
	s.shell.AskSave(s.name, []tab.Format{file}, 0)
}

func (s *maker) Update() {
	u := s.shell.UI()
	s.history.Keys(u)
	s.drawingKeys()
	if u.Key("t", "T") && s.verdict.playable {
		u.Later(s.test)
	}
	s.verdict.update(s.shell, s.draft)
}
