//go:build !window

package scenes

import (
	"path/filepath"
	"reflect"
	"testing"

	"searchlab/game/config"
)

// comesBack checks that a link, and then a reload, show the same scene and words. It returns the user after the reload.
func (u *user) comesBack(settings string, words ...string) *user {
	u.t.Helper()
	for _, w := range words {
		u.see(w)
	}
	link, scene := u.copyLink(), u.shown()
	u.look(u.app.Close)

	reloaded := userWith(u.t, settings, config.Spec{})
	for _, again := range []*user{newUser(u.t, config.Spec{Source: config.Source{Problem: link}}), reloaded} {
		for _, w := range words {
			again.see(w)
		}
		again.until(config.Demo(scene), func() bool { return reflect.DeepEqual(again.shown(), scene) })
	}
	return reloaded
}

func TestAPracticeQuestionComesBack(t *testing.T) {
	parallel(t)
	settings := filepath.Join(t.TempDir(), "settings.json")
	u := userWith(t, settings, config.Spec{Scene: "lessons"})
	u.click("A mix", "Show me", "Next")
	u.see("BFS order")
	u.clickOnPage("the states")
	u.enter("G")
	u = u.comesBack(settings, "BFS order", "Step 1 is wrong")
	u.click("Show me")
	u.comesBack(settings, "BFS order", "The answer: ")
}

func TestAPageComesBackWithItsAnswer(t *testing.T) {
	parallel(t)
	settings := filepath.Join(t.TempDir(), "settings.json")
	u := userWith(t, settings, config.Spec{
		Scene:    "lessons",
		Source:   config.Source{Problem: "agents"},
		Progress: config.Progress{Step: 1},
	})
	u.clickOnPage("Stuck")
	u.comesBack(settings, "Reflex", "Right: Stuck.")
}

func TestADecksTextComesBackAsItWasTyped(t *testing.T) {
	parallel(t)
	settings := filepath.Join(t.TempDir(), "settings.json")
	u := userWith(t, settings, config.Spec{
		Source:   config.Source{Problem: "detour"},
		Progress: config.Progress{Step: 2},
	})
	u.press("Ctrl+D")
	u.click("Lessons", "My deck", "Edit pages…", "Add a page of text")
	u.see("Page 2")
	u.enter("#1 in C#")
	lines := []string{"Hint: look", "Then: expand", "Goal: the cheapest path", "Frontier = {S, A}", "## Next"}
	for _, line := range lines {
		u.enter(line)
	}
	u.click("OK", "Close")
	u.comesBack(settings, append(lines, "#1 in C#", "2 of 2")...)
}

func TestWallsAndMovesComeBack(t *testing.T) {
	parallel(t)
	settings := filepath.Join(t.TempDir(), "settings.json")
	u := userWith(t, settings, levelDemo(t, ringLevel, eastOfStart))
	u.see("8 moves")
	u.press("End")
	u.comesBack(settings, "Mine", "8 moves")

	u = userWith(t, settings, config.Spec{Scene: "levels", Source: config.Source{Problem: "chase-1"}})
	u.press("Down", "End")
	u.comesBack(settings, "1 turn")
}
