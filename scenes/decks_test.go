//go:build !window

package scenes

import (
	"path/filepath"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/scenes/internal/host"
)

func detourAt(step int) config.Spec {
	return config.Spec{
		Source:   config.Source{Problem: "detour"},
		Search:   config.Search{Algo: "ucs"},
		Progress: config.Progress{Step: step},
	}
}

func TestDecksHaveNamesAndReopenAtTheirPages(t *testing.T) {
	parallel(t)
	settings := filepath.Join(t.TempDir(), "settings.json")
	u := userWith(t, settings, detourAt(2))
	u.press("Ctrl+D")
	u.click("Lessons", "New deck…")
	u.enter("My deck")
	u.see("You already have a deck with this name.")
	u.click("Cancel", "New deck…")
	u.enter("Week 2")
	u.click("Close")
	u.press("Ctrl+2", "Ctrl+D", "Ctrl+D")
	u.see("page 2 of “Week 2”")
	u.click("Lessons", "Week 2", "Next", "Contents", "My deck")
	u.see("1 of 1")
	u.click("Contents")
	u.app.Close()

	u = userWith(t, settings, config.Spec{Scene: "lessons"})
	u.click("Week 2")
	u.see("2 of 2")
	u.click("Edit pages…", "Rename…")
	u.enter("Week 3")
	u.click("Delete deck…", "Delete")
	if decks := u.app.Settings().Decks; len(decks) != 1 || decks[host.FirstDeck] == "" {
		t.Errorf("the decks are %q", decks)
	}
}

func TestSomeoneElsesDeckIsNotMine(t *testing.T) {
	parallel(t)
	path := write(t, "theirs.lesson", "searchlab lesson 3\n# My deck\n## One\nSome words.\n")
	newUser(t, config.Spec{Source: config.Source{Problem: path}}).see("A shared deck")
}

func TestAPageKeepsAChangeOfSearchWhenAsked(t *testing.T) {
	parallel(t)
	u := newUser(t, detourAt(2))
	u.press("Ctrl+D")
	u.click("Lessons", "My deck", "Search: UCS", "BFS", "Keep this change")
	l, err := u.app.Settings().Deck(host.FirstDeck).Lesson()
	if err != nil || l.Pages[0].Spec.Algo != "bfs" || strings.Contains(u.page(), "Keep this change") {
		t.Errorf("the deck is %+v: %v", l, err)
	}
}

func TestAPageAddedAtTheEndOfItsRunStepsFromTheStart(t *testing.T) {
	parallel(t)
	u := newUser(t, detourAt(2))
	u.press("End")
	u.see("found a path")
	u.press("Ctrl+D")
	u.click("Lessons", "My deck")
	u.press("F5")
	u.see("found a path")
	u.press("PageUp", "PageDown")
	u.until("the first step", func() bool { u.pass(); return u.app.Tab().Controls().At == 1 })
}

func TestKeysBlankTheScreenAndShowTheTree(t *testing.T) {
	parallel(t)
	u := newUser(t, detourAt(2))
	u.press("F5", "t")
	if pane := u.saved().Pane; pane != "tree" {
		t.Errorf("the pane is %q", pane)
	}

	u.press("b")
	if page := strings.TrimSpace(u.page()); page != "" {
		t.Errorf("a blank screen says %q", page)
	}
	u.press("PageDown")
	u.see("2 waiting")
	if at := u.app.Tab().Controls().Goal; at > 2 {
		t.Errorf("the key that ended the blank went on to step %d", at)
	}
}

func TestASlideMarksTheRoomsAnswer(t *testing.T) {
	parallel(t)
	path := write(t, "quiz.lesson", "searchlab lesson 4\n# Quiz\n## One\n"+
		"show: scene=graph problem=toll-road\nask: Which is cheaper?\n"+
		"answer: least cost algo=bfs|ucs\nwrong: bfs | It pays the toll.\n")
	u := newUser(t, config.Spec{Source: config.Source{Problem: path}})
	u.press("F5")
	choose := func(label string) {
		u.pass()
		u.tap(u.find(label).Mul(u.app.UI().Scale))
	}
	choose("BFS")
	u.see("It pays the toll.")
	choose("UCS")
	u.see("Right")
}
