package scenes

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"searchlab/game/config"
)

// roomLevel has a pellet in the middle of its board, where the cursor first shows.
const roomLevel = `searchlab level 2
kind: saboteur
walls: 1
algo: astar
heuristic: euclidean
board:
%%%%%%%
%     %
%P . %%
%%%%%%%
%%%%%%%
`

func (u *user) editLevel(name, text string) {
	spec := config.Spec{Scene: "maker", Source: config.Source{Problem: name, Text: text}}
	u.look(func() { u.app.Report(u.app.Show(spec)) })
}

func (u *user) madeLevels() (made map[string]string) {
	u.look(func() { made = maps.Clone(u.app.Settings().Made) })
	return made
}

func (u *user) expectLevels(want ...string) {
	u.t.Helper()
	if got := slices.Sorted(maps.Keys(u.madeLevels())); !slices.Equal(got, want) {
		u.t.Fatalf("the player's levels are %q, not %q", got, want)
	}
}

func TestALevelIsDrawnTestedEditedAndSent(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "maker"})
	u.see("It can be done in")
	u.expectLevels()

	u.click("Click to rename")
	u.enter("Maze 7")
	u.expectLevels("Maze 7")
	before := u.madeLevels()["Maze 7"]
	u.tap(u.area().Centre())
	if u.madeLevels()["Maze 7"] == before {
		t.Fatal("a click on the board drew nothing")
	}
	u.click("Undo")
	if u.madeLevels()["Maze 7"] != before {
		t.Fatal("Undo left the wall")
	}

	u.click("Test", "← Edit", "Send the link", "Copy")
	u.see("Copied the link")
	u.expectLevels("Maze 7")
	u.press("Ctrl+V")
	u.see("Ripple moves when you do")
	u.see("Maze 7")
}

func TestAHalfDrawnLevelIsKeptWithAllItsSettings(t *testing.T) {
	parallel(t)
	settings := filepath.Join(t.TempDir(), "settings.json")
	u := userWith(t, settings, config.Spec{})
	u.editLevel("Room", roomLevel)
	u.see("from 2 to 4 moves")
	u.press("2", "Up", " ", "t")
	u.see("The level needs a pellet")
	u.look(u.app.Close)

	u = userWith(t, settings, config.Spec{})
	u.look(func() { u.app.Turn("maker") })
	u.see("The level needs a pellet")
	u.press("3", "Up", "Right", " ")
	u.see("from 3 to 5 moves")
	u.expectLevels("Room")
	if text := u.madeLevels()["Room"]; !strings.Contains(text, "heuristic: euclidean") {
		t.Errorf("the level has lost its heuristic:\n%s", text)
	}
}

func TestNoLevelIsOverwrittenOrDeletedForGood(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{})
	u.editLevel("Room", roomLevel)
	other := strings.Replace(roomLevel, "walls: 1", "walls: 2", 1)
	u.editLevel("Room", other)
	u.click("My levels", "•••", "Copy")
	u.expectLevels("Room", "Room 2", "Room 3")

	u.click("Click to rename")
	u.enter("Room")
	u.see("Another of your levels has that name")
	u.click("Cancel", "My levels", "•••", "Delete")
	u.expectLevels("Room", "Room 2")
	u.press("Ctrl+Z")

	want := map[string]string{"Room": roomLevel, "Room 2": other, "Room 3": other}
	if got := u.madeLevels(); !maps.Equal(got, want) {
		t.Errorf("the player's levels are %q", got)
	}
}
