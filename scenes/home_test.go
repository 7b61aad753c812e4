//go:build !window

package scenes

import (
	"path/filepath"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/python/pythontest"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/shell"
)

const homeMotto = "See how a computer"

// firstLaunch starts the app just as the command line does, so it may open Home.
func firstLaunch(t *testing.T, settingsFile string, flags config.Spec) *user {
	t.Helper()
	a := shell.New(lab.New(), tabs(), settingsFile)
	if err := a.Start(flags); err != nil {
		t.Fatal(err)
	}
	u := &user{newHands(t, a), t, a}
	u.pass()
	return u
}

func (u *user) expectScene(name string) {
	u.t.Helper()
	u.pass()
	if got := u.app.Current.Name; got != name {
		u.t.Fatalf("the scene is %s, not %s", got, name)
	}
}

func TestHomeOpensFirstAndThenWhereYouLeft(t *testing.T) {
	parallel(t)
	settings := filepath.Join(t.TempDir(), "settings.json")
	u := firstLaunch(t, settings, config.Spec{})
	u.see(homeMotto)
	u.click("Explore", "Maze")
	u.look(u.app.Close)

	u = firstLaunch(t, settings, config.Spec{})
	u.expectScene("maze")
	u.click("Searchlab")
	u.see(homeMotto)
	u.click("Explore")
	u.expectScene("maze")
	u.press("Ctrl+0")
	u.see(homeMotto)
}

func TestHomeIsSkippedByFlagsAndFiles(t *testing.T) {
	parallel(t)
	for _, c := range []struct {
		scene string
		flags config.Spec
	}{
		{"arcade", config.Spec{Search: config.Search{Algo: "bfs"}}},
		{"arcade", config.Spec{Players: config.Players{Agent: "reflex"}}},
		{"arcade", config.Spec{Source: config.Source{Problem: write(t, "search.py", "")}}},
		{"graph", config.Spec{Source: config.Source{Problem: "romania"}}},
		{"puzzle", config.Spec{Scene: "puzzle"}},
	} {
		firstLaunch(t, "", c.flags).expectScene(c.scene)
	}
}

func TestHomesDoorsLeadSomewhere(t *testing.T) {
	parallel(t)
	u := firstLaunch(t, "", config.Spec{})
	u.press("Tab", "Enter")
	u.expectScene("levels")

	u.press("Ctrl+0")
	u.click("Learn")
	if first := lab.Builtins("lessons")[0].Name; u.saved().Problem != first {
		t.Errorf("Learn opened %q, not %q", u.saved().Problem, first)
	}

	u.click("Searchlab", "For teachers", "Open a deck", "Search and games")
	if got := u.saved().Problem; got != "games-lecture" {
		t.Errorf("the deck is %q", got)
	}
	u.click("Searchlab", "For teachers", "Set homework")
	u.expectScene("set-homework")

	u.click("← Back")
	u.see("Open a deck")
	u.press("Escape")
	u.click("Check my code")
	u.see("tictactoe.py")
	u.click("Choose a file…")
	u.see("Go to")
}

func TestHomesExampleRunsOnlyWhenAskedAndIsFaulty(t *testing.T) {
	parallel(t)
	pythontest.Save(t, "search.py", "") // skips the test if there is no Python
	u := firstLaunch(t, "", config.Spec{})
	u.click("Check my code", "Try the example", "Cancel")
	if name := u.app.Yours().Name; name != "" {
		t.Fatalf("%s was run", name)
	}

	u.click("Try the example", "Run it")
	u.see("2 are right, 1 is wrong and 1 is not written yet.")
	if page := u.page(); !strings.Contains(page, "It returns S → G, which costs 3") {
		t.Errorf("the example should have just one fault, but the window shows %s", page)
	}

	if folder := u.app.Settings().Folder; folder != "" {
		t.Errorf("the example has left the folder %q in the settings", folder)
	}
}

func TestHomesAgentPlansAgainAndIsNeverShutInForGood(t *testing.T) {
	parallel(t)
	for _, still := range []bool{false, true} {
		u := firstLaunch(t, "", config.Spec{})
		u.app.Settings().Still = still
		u.press(" ")
		u.see("It found another way")

		for y := 130.0; y < 660; y += 25 {
			u.drag(canvas.Pt(575, y), canvas.Pt(1200, y))
		}
		u.see("no way through")
		u.see("Drag to draw a wall")
	}
}

func TestHomeRestsWithLessMotion(t *testing.T) {
	parallel(t)
	u := firstLaunch(t, "", config.Spec{})
	u.app.Settings().Still = true
	for range 150 {
		u.pass()
	}
	if !u.app.Resting() {
		t.Error("the window still asks for frames")
	}
}

func TestHomesHelpListsNoTransport(t *testing.T) {
	parallel(t)
	u := firstLaunch(t, "", config.Spec{})
	u.press("?")
	u.see("choose any control")
	u.expectAbsent("step back")
}
