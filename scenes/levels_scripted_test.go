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
	u.awaitPar()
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

// sendResult copies a result on a site. It returns a friend who has followed the link in it.
func (u *user) sendResult(button string) (friend *user) {
	u.t.Helper()
	const site = "https://example.edu/lab/"
	u.app.Settings().Site = site
	u.click(button)
	u.see("Copied your result")

	result, _ := u.app.Clipboard.Read()
	line, address, _ := strings.Cut(result, "\n")
	if !strings.HasPrefix(line, "Searchlab ") || !strings.HasPrefix(address, site) {
		u.t.Fatalf("the result is %q", result)
	}
	friend = newUser(u.t, config.Spec{})
	friend.follow(address)
	return friend
}

func TestAResultLeadsAFriendToTheSamePuzzleUnplayed(t *testing.T) {
	parallel(t)
	const name = "daily:2027-01-31"
	puzzle, err := world.Daily(t.Context(), lab.New(), name)
	if err != nil {
		t.Fatal(err)
	}
	u := newUser(t, builtinLevel(name, ""))
	u.awaitPar()
	u.playPar(puzzle)

	friend := u.sendResult("Copy my result")
	friend.see("The puzzle of 31 January")
	if got := friend.saved(); got.Problem != name || got.Moves != "" || len(got.Picks) > 0 {
		t.Errorf("the link opens %s", inJSON(got))
	}
}

func TestAResultOfEndlessLeadsAFriendToTheSameMazes(t *testing.T) {
	parallel(t)
	spec := endlessAt(5, 1)
	spec.Seed = 7
	u := newUser(t, spec)
	u.startRunning()

	friend := u.sendResult("Copy result")
	friend.see("Here comes Drill")
	if got := friend.saved(); got.Seed != 7 || got.Run.Score != 0 {
		t.Errorf("the link opens %s", inJSON(got))
	}
}
