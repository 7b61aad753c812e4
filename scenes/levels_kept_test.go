//go:build !window

package scenes

import (
	"path/filepath"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/words"
)

const (
	ringLevel = "searchlab level 1\nkind: saboteur\nwalls: 2\nboard:\n%%%%%%%\n%P   .%\n% %%% %\n%     %\n%%%%%%%"
	// The cells of ringLevel that are just east of the start, and just south of it.
	eastOfStart, southOfStart = 9, 15
)

func levelDemo(t *testing.T, text string, walls ...int) config.Spec {
	spec := config.Spec{
		Scene:    "levels",
		Source:   config.Source{Problem: "Mine", Text: text},
		Progress: config.Progress{Picks: walls},
	}
	return config.Spec{Source: config.Source{Problem: write(t, "a.demo", config.Demo(spec))}}
}

func TestALevelWhereNoWallHelpsSaysSo(t *testing.T) {
	parallel(t)
	for kind, message := range map[string]string{"saboteur": "No wall can make", "guide": "with no help"} {
		u := newUser(t, levelDemo(t, "searchlab level 1\nkind: "+kind+"\nwalls: 2\nboard:\n%%%%%%\n%P  .%\n%%%%%%"))
		u.see(message)
	}
}

func TestATripThatFailsHasNoScore(t *testing.T) {
	parallel(t)
	u := newUser(t, levelDemo(t, ringLevel, eastOfStart, southOfStart))
	u.see("No score")
	u.click("Finish")
	u.expectAbsent("A trip of")
}

func TestLevelsThatWereLeftAreThereAfterAQuit(t *testing.T) {
	parallel(t)
	settings := filepath.Join(t.TempDir(), "settings.json")
	u := userWith(t, settings, levelDemo(t, ringLevel, eastOfStart))
	u.see("8 moves")
	u.click("← Map", "1")
	u.press("Right")
	u.see("1 move")
	u.click("← Map")
	u.look(u.app.Close)

	u = userWith(t, settings, config.Spec{})
	u.click("•••", "Levels that you opened", "Mine")
	u.see("8 moves")
	u.click("← Map", "1")
	u.see("1 move")
}

func TestALinkToALevelHoldsItsWallsAndItsHelp(t *testing.T) {
	parallel(t)
	for help, shown := range map[string]string{"Hint": "wall that you need", "See best": "This is the best"} {
		u := newUser(t, levelDemo(t, ringLevel, eastOfStart))
		u.click(help)
		u.see(shown)
		v := newUser(t, config.Spec{Source: config.Source{Problem: u.copyLink()}})
		v.see(shown)
		v.see("8 moves")
	}
}

func TestUndoLeadsBackFromALinkToALevel(t *testing.T) {
	parallel(t)
	link := newUser(t, levelDemo(t, strings.Replace(ringLevel, "walls: 2", "walls: 1", 1))).copyLink()
	u := newUser(t, levelDemo(t, ringLevel, eastOfStart))
	u.see("8 moves")
	u.follow(link)
	u.see("4 moves")
	u.press("Ctrl+Z")
	u.see("8 moves")
}

func TestAnOldLevelSaysWhichLinesItPassedOver(t *testing.T) {
	parallel(t)
	twice := strings.Replace(ringLevel, "walls: 2", "walls: 1\nwalls: 2", 1)
	u := newUser(t, config.Spec{Source: config.Source{Problem: write(t, "old.level", twice)}})
	u.see("Some lines were not read")
	u.click("Play")
	u.see("Place 2 walls")
}

func TestALinkDoesNotLoseTheAttemptThatWasLeft(t *testing.T) {
	parallel(t)
	link := newUser(t, builtinLevel("chase-1", "")).copyLink()
	u := newUser(t, builtinLevel("chase-1", ""))
	u.press("Down")
	u.click("← Map")
	u.follow(link)
	u.see("0 turns")
	u.see("Wait")
	u.click("Undo")
	u.see("1 turn")
}

func TestSomeoneElsesSolutionEarnsNoStars(t *testing.T) {
	parallel(t)
	solver := newUser(t, builtinLevel("tour-7", ""))
	solver.winByHand("tour-7")
	solver.see("Cleared in")

	u := newUser(t, config.Spec{Source: config.Source{Problem: solver.copyLink()}})
	u.see("Cleared in")
	u.click("← Map")
	u.see("0 of 108")
}

func TestATripThatWasSavedPartWayOpensThere(t *testing.T) {
	parallel(t)
	spec := builtinLevel("saboteur-2", "")
	spec.Step = 5
	u := newUser(t, config.Spec{Source: config.Source{Problem: write(t, "a.demo", config.Demo(spec))}})
	u.see("Play on")
	if step := u.saved().Step; step != 5 {
		t.Errorf("it is at step %d", step)
	}
}

func TestAGuideSaysWhatToDoAndWhyATryFails(t *testing.T) {
	parallel(t)
	const width = 7 // of the board, whose start is at 1,1
	for sentence, walls := range map[string][]int{
		"Your friend only steps towards the nearest pellet":  nil,
		"A wall blocks each step towards the circled pellet": {3*width + 2},
		"Your walls leave no way to a pellet":                {1*width + 3},
	} {
		spec := builtinLevel("guide-1", "")
		spec.Picks = walls
		u := newUser(t, spec)
		u.see(sentence)
		u.see(words.Plural(len(walls), "wall") + " used")
	}
}
