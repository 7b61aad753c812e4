//go:build !window

package scenes

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/words"
	"searchlab/scenes/internal/host"
)

func TestVersion1SettingsOpen(t *testing.T) {
	parallel(t)
	data, _ := os.ReadFile("testdata/settings-version1.json")
	u := userWith(t, write(t, "settings.json", string(data)), config.Spec{Scene: "maze"})
	u.see("path of 2 steps that costs 4")
	got := *u.app.Settings()
	if want := (host.Settings{Version: 3, Light: true, TextSize: 125, Muted: true, Folder: "mazes", Tab: "maze", Work: got.Work, Skills: map[string]host.Skill{}, Stars: map[string]int{},
		BestScores: map[string]int{"00000000075bcd15 3 chasing": 1234}, Passed: map[string]bool{"Agents: Reflex": true}}); !reflect.DeepEqual(got, want) {
		t.Errorf("%+v", got)
	}
}

func TestWorkComesBackAfterAKill(t *testing.T) {
	parallel(t)
	path := filepath.Join(t.TempDir(), "searchlab", "settings.json")
	u := userWith(t, path, config.Spec{Scene: "maze"})
	u.click("View", "Light theme", "Search: ", "DFS")
	u.tap(u.cell(9, 10))
	u.until("the autosave", func() bool {
		u.pass()
		data, _ := os.ReadFile(path)
		return strings.Contains(string(data), "searchlab maze 1")
	})
	// The first app is never closed.
	again := userWith(t, path, config.Spec{Scene: "maze"})
	if !again.maze().Equal(u.maze()) || again.saved().Algo != "dfs" || !again.app.Settings().Light {
		t.Errorf("it came back as %+v", again.saved())
	}
}

func TestDamagedSettingsAreKeptAndReported(t *testing.T) {
	parallel(t)
	for _, damage := range []string{`{"version": 1, "work": {"ma`, "", `{"version": 99}`,
		`{"version": 1, "work": {"arcade": {"problem": "a.lay", "text": "%PP%"}}}`} {
		path := write(t, "settings.json", damage)
		userWith(t, path, config.Spec{}).see("A copy of the settings file is kept")
		copies, _ := filepath.Glob(path + ".*")
		if kept, err := os.ReadFile(copies[0]); string(kept) != damage || err != nil {
			t.Errorf("the copy of %q holds %q", damage, kept)
		}
	}
}

func TestAFailedSaveSaysSoAndAnOverwriteAsksFirst(t *testing.T) {
	parallel(t)
	u, old := newUser(t, config.Spec{Scene: "maze"}), write(t, "old.maze", "precious")
	u.click("File", "Save…")
	u.see("In /")
	u.enter(filepath.Join(old, "under-a-file.maze"))
	u.see("That was not saved")
	u.click("OK", "File", "Save…")
	u.see("In /")
	u.enter(old)
	u.click("Keep it")
	if data, _ := os.ReadFile(old); string(data) != "precious" {
		t.Errorf("the file now holds %q", data)
	}
}

func TestWhatIsAddedToTheLabIsInTheWindow(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "graph"})
	u.app.Lab().Algorithms = append(u.app.Lab().Algorithms, algo.Algorithm{Info: words.Info{Name: "mine"}, Strategy: search.BFS})
	u.click("Search: ", "mine")
	u.press("End")
	u.see("that costs 450")
}

func TestTwoWindowsKeepEachOthersWork(t *testing.T) {
	parallel(t)
	path := filepath.Join(t.TempDir(), "settings.json")
	first, second := userWith(t, path, config.Spec{Scene: "maze"}), userWith(t, path, config.Spec{Scene: "maze"})
	first.tap(first.cell(9, 10))
	second.click("Graph", "Search: ", "UCS")
	first.app.Close()
	second.app.Close()
	third := userWith(t, path, config.Spec{Scene: "maze"})
	if !third.maze().Equal(first.maze()) || third.app.Settings().Work["graph"].Algo != "ucs" {
		t.Errorf("the file holds %+v", third.app.Settings().Work)
	}
}

func TestAReplacedDrawingSurvivesAQuitAndAFlagDoesNot(t *testing.T) {
	parallel(t)
	path := filepath.Join(t.TempDir(), "settings.json")
	u := userWith(t, path, config.Spec{Scene: "maze"})
	u.tap(u.cell(9, 10))
	u.app.Close()
	userWith(t, path, config.Spec{Source: config.Source{Problem: "lagoon"}, Search: config.Search{MaxNodes: 20}}).app.Close()
	later := userWith(t, path, config.Spec{Scene: "maze"})
	later.press("End")
	later.see("that costs 26")
	later.click("Undo")
	if !later.maze().Equal(u.maze()) {
		t.Error("Undo did not bring the drawing back")
	}
}

func TestVersion2SettingsOpen(t *testing.T) {
	parallel(t)
	data, _ := os.ReadFile("testdata/settings-version2.json")
	u := userWith(t, write(t, "settings.json", string(data)), config.Spec{Scene: "gametree"})
	u.press("End")
	u.see("MAX picks the second branch, worth 8")
	u.press("Ctrl+Z", "End")
	u.see("MIN picks the first branch, worth 1")
}

func TestAnotherWindowLeavesADrawingAlone(t *testing.T) {
	parallel(t)
	path := filepath.Join(t.TempDir(), "settings.json")
	open := func() *user { return userWith(t, path, config.Spec{Scene: "maze"}) }
	first, second, third := open(), open(), open()
	first.tap(first.cell(9, 10))
	first.app.Close()
	second.click("Search: ", "DFS")
	second.app.Close()
	if later := open(); !later.maze().Equal(first.maze()) || later.saved().Algo != "dfs" {
		t.Errorf("after a chip in another window: %+v", later.saved())
	}
	third.tap(third.cell(9, 9))
	third.app.Close()
	later := open()
	later.click("Undo")
	if !later.maze().Equal(first.maze()) {
		t.Error("after another drawing, Undo did not bring back the first")
	}
}

func TestADrawingOutlastsAnyNumberOfGeneratedMazes(t *testing.T) {
	parallel(t)
	path := filepath.Join(t.TempDir(), "settings.json")
	u := userWith(t, path, config.Spec{Scene: "maze"})
	u.tap(u.cell(9, 10))
	drawing := u.maze()
	for _, generator := range []string{"Prim", "Lakes", "Scatter"} {
		u.click("Generate", generator)
		u.see("Maze: " + generator)
		u.app.Close()
		u = userWith(t, path, config.Spec{Scene: "maze"})
	}
	u.click("Undo")
	if !u.maze().Equal(drawing) {
		t.Error("Undo did not bring the drawing back")
	}
}

func TestLargeWorkIsOpenedInTheBackground(t *testing.T) {
	parallel(t)
	path := filepath.Join(t.TempDir(), "settings.json")
	u := userWith(t, path, config.Spec{Source: config.Source{Problem: write(t, "big.dot", "digraph { S -> G }"+strings.Repeat("\n", 50_000))}})
	u.click("Graph: ", "Tidy")
	u.app.Close()
	data, _ := os.ReadFile(path)
	_ = os.WriteFile(path, []byte(strings.Replace(string(data), "rankdir", strings.Repeat(" ", 50_000)+"rankdir", 1)), 0o644)
	u = userWith(t, path, config.Spec{Scene: "arcade"})
	u.press("Ctrl+3")
	if !u.app.Busy() {
		t.Error("it was opened within a frame")
	}
	u.see("Graph: big.dot")
}
