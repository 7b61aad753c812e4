//go:build !window

package scenes

import (
	"path/filepath"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/shell"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// A tally is the least that a scene can be. It shows some marks, and the key X adds one.
type tally struct {
	shell   tab.Shell
	history *tab.History
	marks   string
}

func tallyKind() tab.Kind {
	return tab.Kind{
		Info:       words.Info{Name: "tally"},
		Files:      tab.Files{Owns: func(f textfile.File) bool { return f.Ext() == ".tally" }},
		StartsHere: true,
		NewScreen: func(shell tab.Shell) tab.Scene {
			s := &tally{shell: shell}
			s.history = tab.NewHistory(s, func() func() { return tab.Nothing })
			return s
		},
	}
}

func (s *tally) History() *tab.History { return s.history }

func (s *tally) Open(spec config.Spec) error {
	s.marks = strings.TrimSpace(spec.Text)
	return nil
}

func (s *tally) Save() config.Spec {
	return config.Spec{Source: config.Source{Problem: "a.tally", Text: s.marks}}
}

func (s *tally) Update() {
	if s.shell.UI().Key("x") {
		s.marks += "x"
	}
}

func (s *tally) Stage(r canvas.Rect) {
	u := s.shell.UI()
	u.Write(r.CutTop(100), canvas.Left, canvas.Font(14, u.Text), "Marks: ("+s.marks+")")
	u.Row(r.CutTop(100), canvas.Left, ui.Item{Label: "Share", Do: s.shell.AskCopyLink})
}

func tallyUser(t *testing.T, settingsFile string) *user {
	t.Helper()
	a := shell.New(lab.New(), append([]tab.Kind{tallyKind()}, tabs()...), settingsFile)
	if err := a.Start(config.Spec{}); err != nil {
		t.Fatal(err)
	}
	u := &user{newHands(t, a), t, a}
	u.pass()
	return u
}

func TestAScreenHasTheWholeWindow(t *testing.T) {
	parallel(t)
	u := tallyUser(t, "")
	u.press("F5", "Ctrl+D") // which are for tabs alone
	if page := u.page(); page != "Marks: () Share" {
		t.Errorf("the window shows %q", page)
	}
	if area := u.area(); area != u.app.UI().Screen {
		t.Errorf("the scene has only %v", area)
	}

	u.press("m")
	u.see("Sound off")
	u.press("?")
	u.click("Close")

	u.press("Ctrl+1")
	u.see("Play levels")
	u.press("F5")
	u.look(func() { u.app.Turn("tally") })
	u.see("Marks: ()")
	if u.app.Presenting() {
		t.Error("Present went on with no tab to present")
	}
}

func TestAScreenIsOpenedSavedAndShared(t *testing.T) {
	parallel(t)
	settings := filepath.Join(t.TempDir(), "settings.json")
	u := tallyUser(t, settings)
	u.openFile(write(t, "b.tally", "xx"))
	u.see("Marks: (xx)")

	u.press("x")
	u.click("Share", "Copy")
	u.see("Copied the link")
	u.press("x")
	u.see("Marks: (xxxx)")
	u.press("Ctrl+V")
	u.see("Marks: (xxx)")

	u.look(u.app.Close)
	tallyUser(t, settings).see("Marks: (xxx)")
}
