//go:build !window

package scenes

import (
	"path/filepath"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/scenes/internal/tab"
)

func TestNumberedGhostsSurviveASaveFromTheMazeTab(t *testing.T) {
	parallel(t)
	const board = "%%%%%%%\n%P.3 2%\n% G 4 %\n%%%%%%%\n"
	for _, name := range []string{"b.maze", "b.lay"} {
		u := newUser(t, config.Spec{Scene: "maze", Source: config.Source{Problem: write(t, "a.lay", board)}})
		before := u.maze()
		path := filepath.Join(t.TempDir(), name)
		u.click("File", "Save…")
		u.saveAs(path)
		u.openFile(path)
		u.see(": " + name)
		if after := u.maze(); len(after.GhostNumbers) != 3 || !after.Equal(before) {
			t.Errorf("%s: the ghosts are now %v", name, after.GhostNumbers)
		}
	}
}

func TestATextThatCouldNotBeOpenedIsNotSaved(t *testing.T) {
	const limit = 32 << 20
	text := strings.Repeat("x", limit+1)
	if data, err := tab.TextFormat("Demo", ".demo", "", text).Write(t.Context(), nil); err == nil || data != nil {
		t.Error("a text over the limit is saved")
	}
	if _, err := tab.TextFormat("Demo", ".demo", "", text[:limit]).Write(t.Context(), nil); err != nil {
		t.Error(err)
	}
}
