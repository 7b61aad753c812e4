//go:build !window

package scenes

import (
	"errors"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/world"
)

// awaitPar waits for the marks under a level's stars.
func (u *user) awaitPar() {
	u.t.Helper()
	u.until("the stars' marks", func() bool { return strings.ContainsAny(u.page(), "≤≥") })
}

// goldAtTheTop counts the gold shapes above the board, which are those of the stars that are lit.
func (u *user) goldAtTheTop() (count int) {
	const headerHeight = 64
	u.pass()
	for _, op := range u.app.UI().Ops {
		if op.Color == u.app.UI().Agent && op.Centre.Y < headerHeight {
			count++
		}
	}
	return count
}

func TestNoStarIsLitOnceYouAreCaught(t *testing.T) {
	t.Parallel()
	u := newUser(t, builtinLevel("chase-1", "EE"))
	u.awaitPar()
	u.see("You were caught")
	if u.goldAtTheTop() > 0 {
		t.Error("a star is lit")
	}
	u.click("Undo")
	if u.goldAtTheTop() == 0 {
		t.Error("the stars did not come back")
	}
}

func TestAChaseSaysThatAClickIsOneStep(t *testing.T) {
	t.Parallel()
	newUser(t, builtinLevel("chase-1", "S")).see("In a chase, a click moves you only one step.")
}

func TestNoPuzzleShowsItsBestBeforeATry(t *testing.T) {
	t.Parallel()
	for _, spec := range []config.Spec{builtinLevel("daily:2027-01-31", ""), levelDemo(t, ringLevel)} {
		u := newUser(t, spec)
		u.awaitPar()
		if strings.Contains(u.page(), "See best") {
			t.Errorf("%s offers its best", spec.Problem)
		}
	}
}

func TestALevelFromAFileShowsItsBestAfterThreeTries(t *testing.T) {
	t.Parallel()
	u := newUser(t, levelDemo(t, "searchlab level 2\nkind: tour\nboard:\n%%%%%%\n%P  .%\n%%%%%%"))
	for range 3 {
		u.press("Right", "r")
		u.pass()
	}
	u.click("See best")
	u.see("This is the best: 3 moves")
}

func TestAResultThatCannotBeCopiedIsShown(t *testing.T) {
	t.Parallel()
	const name = "daily:2027-01-31"
	puzzle, err := world.Daily(t.Context(), lab.New(), name)
	if err != nil {
		t.Fatal(err)
	}
	u := newSmallWindow(t, builtinLevel(name, ""))
	u.app.Clipboard.Write = func(string) error { return errors.New("there is no clipboard") }
	u.awaitPar()
	u.playPar(puzzle)

	u.click("Copy my result")
	u.see("Searchlab 2027-01-31")
	u.see("3 stars,")
}

func TestAGuideOpensUnplayed(t *testing.T) {
	t.Parallel()
	u := newUser(t, builtinLevel("guide-2", ""))
	u.awaitPar()
	u.see("0 walls used")
	u.rest()

	for _, op := range u.app.UI().Ops {
		if op.Color == u.app.UI().Pruned {
			t.Fatal("the board marks a failure before the player has done anything")
		}
	}
}

func TestACharactersLineGoesWithItsRoute(t *testing.T) {
	t.Parallel()
	const (
		corridor       = "searchlab level 2\nkind: saboteur\nwalls: 1\nalgo: greedy\nboard:\n%%%%%%%%\n%P .  .%\n%%%%%%%%"
		betweenPellets = 13
	)
	u := newUser(t, levelDemo(t, corridor, betweenPellets))
	u.see("That pellet looks closest this way!")
	u.see("Hey! I can find no way!")
}
