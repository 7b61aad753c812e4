//go:build !window

package scenes

import (
	"path/filepath"
	"reflect"
	"strings"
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

// keepsItsAnswerToItself checks that a reload shows a page with its reply, and that a link shows the same
// page as it first opened. It returns the user after the reload.
func (u *user) keepsItsAnswerToItself(settings, page, reply string) *user {
	u.t.Helper()
	u.see(reply)
	link, scene, shared := u.copyLink(), u.shown(), u.standing()
	u.look(u.app.Close)
	if shared.Reply != nil || shared.Changes != nil {
		u.t.Errorf("a link or a demo would hold %s", config.Demo(shared))
	}

	student := newUser(u.t, config.Spec{Source: config.Source{Problem: link}})
	student.see(page)
	student.see("YOUR TURN")
	student.see("Show me")
	if shown := student.shown(); strings.Contains(student.page(), reply) || shown.Text != scene.Text || shown.Step > 0 {
		u.t.Errorf("the link opens %s, and shows %s", config.Demo(shown), student.page())
	}

	reloaded := userWith(u.t, settings, config.Spec{})
	reloaded.see(page)
	reloaded.see(reply)
	reloaded.until(config.Demo(scene), func() bool { return reflect.DeepEqual(reloaded.shown(), scene) })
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
	u = u.keepsItsAnswerToItself(settings, "BFS order", "Step 1 is wrong")
	u.click("Show me")
	u.press("End")
	u.keepsItsAnswerToItself(settings, "BFS order", "The answer: ")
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
	u.keepsItsAnswerToItself(settings, "Reflex", "Right: Stuck.")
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

func TestATypedHeuristicIsStillThereAfterATurnOfThePage(t *testing.T) {
	parallel(t)
	const beaten = "which is less than 80."
	u := newUser(t, config.Spec{Scene: "lessons", Source: config.Source{Problem: "astar"}})
	u.click("Next", "Next", "Next", "3*manhattan")
	u.enter("dx+dy")
	u.click("Check")
	u.see(beaten)

	u.click("Next", "Back")
	u.see("dx+dy")
	u.see(beaten)
}

func TestAPassedTaskIsNotShownAsDoneOnAFreshScene(t *testing.T) {
	parallel(t)
	const passed = `{"version": 3, "text_size": 100, "passed": {"A*: Write an admissible heuristic": true}}`
	u := userWith(t, write(t, "settings.json", passed), config.Spec{Scene: "lessons", Source: config.Source{Problem: "astar"}})
	u.click("Next", "Next", "Next")
	u.see("makes A* explore fewer")
	u.expectAbsent("clear my answer") // The task must not look done, with the h that fails it.
}

func TestOnlyCellsWithNumbersHaveACaptionAboutThem(t *testing.T) {
	parallel(t)
	const caption = "Reached cells show g + h"
	spec := config.Spec{Scene: "maze", Source: config.Source{Problem: "false-promise"}}
	spec.Algo = "astar"
	u := newUser(t, spec)
	u.see(caption)

	u.hands.(*scripted).size.Y = 480
	u.pass()
	u.see("frontier")
	if strings.Contains(u.page(), caption) {
		t.Errorf("the cells are too small for numbers, but the window shows: %s", u.page())
	}
}

func TestAnUnfinishedPracticeQuestionWaitsAndTheLevelStays(t *testing.T) {
	parallel(t)
	const atLevel2 = `{"version": 3, "text_size": 100, "skills": {"cuts": {"right": 2}}}`
	u := userWith(t, write(t, "settings.json", atLevel2), config.Spec{Scene: "lessons"})
	u.click("Alpha-beta cuts")
	u.clickOnPage("the leaves")
	u.enter("none")
	u.see("never reads the leaf")
	tree := u.shown().Text

	u.click("Contents", "Agents", "Practice", "Alpha-beta cuts")
	u.see("never reads the leaf")
	if again := u.shown().Text; again != tree {
		t.Errorf("the question was %s, and is now %s", tree, again)
	}

	u.click("Show me", "Contents", "Alpha-beta cuts")
	u.see("the leaves, or none")
	u.see("level 2 of 3")
}
