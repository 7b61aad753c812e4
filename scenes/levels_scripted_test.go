//go:build !window

package scenes

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/world"
)

func TestAClickInTheFrameThatLeavesALevelDoesNothing(t *testing.T) {
	t.Parallel()
	u := newUser(t, builtinLevel("tour-7", ""))
	u.move(u.find("Hint"))
	u.button(0, true)
	u.hands.(*scripted).in.Keys = []string{"Escape"}
	u.button(0, false)
	u.see("First steps")
}

func TestThereIsNoHintOnceAWalkIsWon(t *testing.T) {
	t.Parallel()
	u := newUser(t, builtinLevel("tour-7", ""))
	u.see("finish")
	u.winByHand("tour-7")
	u.press("h")
	u.see("No one can do it in fewer")
}

func TestTheWholeGameIsWonByHand(t *testing.T) {
	parallel(t)
	atlas, settings := loadAtlas(t), filepath.Join(t.TempDir(), "settings.json")
	_, allStars := atlas.Stars(world.Progress{})
	u := userWith(t, settings, config.Spec{Scene: "levels"})
	u.see(fmt.Sprint("0 of ", allStars))
	u.see("Finish 4 more levels of First steps to open")
	u.click("1")

	for w, world := range atlas {
		for s, stop := range world.Stops {
			u.see(fmt.Sprintf("World %d, level %d", w+1, s+1))
			u.playPar(stop.Level)
			u.see("No one can")
			u.press("Enter")
		}
	}
	u.see("You have outwitted all five")

	u.look(u.app.Close)
	again := userWith(t, settings, config.Spec{})
	again.click("To the map")
	again.see(fmt.Sprint(allStars, " of ", allStars))
}

func TestHelpMarksTheDaysResult(t *testing.T) {
	parallel(t)
	name := world.DailyName(time.Now())
	puzzle, err := world.Daily(t.Context(), lab.New(), name)
	if err != nil {
		t.Fatal(err)
	}

	u := newUser(t, config.Spec{Scene: "levels"})
	u.click("Today's puzzle")
	u.see("Answer")
	u.click("Hint")
	u.playPar(puzzle)
	u.see("A new puzzle comes each day")
	u.click("Copy my result")
	u.see("Copied")
	result, _ := u.app.Clipboard.Read()
	if !strings.Contains(result, "★★★") || !strings.HasSuffix(result, "with a hint") {
		t.Errorf("the result is %q", result)
	}
	u.click("← Map")
	u.see("Solved today")
}
