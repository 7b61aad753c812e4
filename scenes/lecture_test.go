//go:build !window

package scenes

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/lesson"
)

func TestSteppingByLineForwardsAndBack(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Source: config.Source{Problem: "detour"}, Progress: config.Progress{Step: 1}})
	u.click("step by line")
	lines := []string{
		"The frontier is not empty", "picks A", "A is not a goal.", "A is now marked as explored.",
		"A has 2 successors.", "This path to B has g = 3. It replaces the waiting node, which has g = 5.", "C is new",
	}
	for i, line := range lines {
		u.press(".")
		u.see(line)
		u.see(fmt.Sprint([]int{2, 1, 1, 1, 1, 1, 2}[i], " waiting"))
	}
	for _, line := range slices.Backward(lines) {
		u.see(line)
		u.press(",")
	}
	u.click("Options", "Graph search", "Tree search")
	if page := u.page(); strings.Contains(page, "mark its state as explored") || strings.Contains(page, "cheaper") {
		t.Errorf("a tree search shows a rule that is not in force: %s", page)
	}
}

func TestYouChooseAndBehaveLikeASearch(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Source: config.Source{Problem: "detour"}})
	u.click("You choose", "S", "S A")
	u.press(",") // and think again
	u.click("S B", "S B D", "S B D G")
	u.see("your path costs 11. The cheapest costs 9. You behaved like Greedy.")
	u.see("BESIDE THE SEARCHES")
	u.press("Ctrl+2")
	u.click("You choose")
	m := u.maze()
	u.tap(u.cell(m.XY(m.Start)))
	u.see("You explored " + m.Name(m.Start))
}

func TestAClickerGivesEachLecture(t *testing.T) {
	parallel(t)
	for _, deck := range lab.Builtins("decks") {
		l, err := lesson.Parse(deck.File)
		if err != nil {
			t.Fatal(err)
		}
		u := newUser(t, config.Spec{Scene: "lessons", Source: config.Source{Problem: deck.Name}})
		u.press("F5")
		for i, page := range l.Pages {
			if _, err := page.Work(t.Context(), u.app.Lab()); err != nil {
				t.Errorf("%s: %v", page.Title, err)
			}
			for clicks := 0; !strings.Contains(u.page(), fmt.Sprint(i+1, " of ", len(l.Pages))); clicks++ {
				if u.press("PageDown"); clicks > 45 {
					t.Fatalf("%s is never reached: %s", page.Title, u.page())
				}
				u.until("the scene", func() bool { u.pass(); return u.app.Tab().Controls().Goal <= u.app.Tab().Controls().At })
			}
		}
		if u.press("Escape"); u.app.Presenting() || u.app.FullScreen {
			t.Error("Escape does not leave")
		}
	}
}

func TestAClickerStepsBackOverAPageBreak(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Source: config.Source{Problem: "detour"}, Search: config.Search{Algo: "ucs"}})
	u.press("Ctrl+D", "Ctrl+2", "Ctrl+D")
	u.click("Lessons", "My deck")
	u.press("F5", "End")
	u.see("EXPLORED, IN ORDER")
	u.press("PageDown")
	u.see("2 of 2")
	u.press("PageUp")
	u.see("Found a path")
}

func TestMakingADeck(t *testing.T) {
	parallel(t)
	path := filepath.Join(t.TempDir(), "settings.json")
	u := userWith(t, path, config.Spec{
		Source:   config.Source{Problem: "detour"},
		Search:   config.Search{Algo: "ucs"},
		Progress: config.Progress{Step: 2},
	})
	u.click("File", "Add to deck", "Games")
	u.press("5", "Ctrl+D")
	u.see("Added as page 2")
	u.click("Lessons", "My deck", "Edit pages…", "Add a page of text")
	u.see("Page 2")
	u.enter("Hello")
	u.click("OK", "↑", "Remove", "Undo", "Close")
	u.app.Close()
	l, err := userWith(t, path, config.Spec{}).app.Settings().Deck("my-deck").Lesson()
	if err != nil || len(l.Pages) != 3 || l.Pages[0].Spec.Step != 2 || l.Pages[1].Spec.Text != "5" || l.Pages[2].Title != "Hello" {
		t.Errorf("%+v, %v", l, err)
	}
}

// Whatever the size, what changes at each step is in view without scrolling.
func TestTheFrontierIsAboveTheFold(t *testing.T) {
	parallel(t)
	for _, size := range []canvas.Point{{X: 1280, Y: 800}, {X: 853, Y: 533}, {X: 800, Y: 600}, {X: 640, Y: 400}} {
		u := newUser(t, config.Spec{Source: config.Source{Problem: "romania"}, Progress: config.Progress{Step: 2}})
		u.hands.(*scripted).size = size
		u.until("rest", func() bool { u.pass(); return u.app.Resting() })
		for _, words := range []string{"if it is new, or its path is cheaper", "413 193 220", "211"} {
			if page := u.page(); !strings.Contains(page, words) {
				t.Errorf("at %v there is no %q in: %s", size, words, page)
			}
		}
	}
}
