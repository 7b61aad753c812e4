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
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/lesson"
	"searchlab/scenes/internal/tab"
)

func TestSteppingByLineForwardsAndBack(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Source: config.Source{Problem: "detour"}, Progress: config.Progress{Step: 1}})
	u.click("step by line")
	lines := []string{
		"The frontier is not empty", "picks A", "A is not a goal.", "A is now marked as explored.",
		"A has 2 successors.", "has reached B before",
		"This path to B has g = 3. It replaces the waiting node, which has g = 5.",
		"has not reached C before", "C is new",
	}
	for i, line := range lines {
		u.press(".")
		u.see(line)
		u.see(fmt.Sprint([]int{2, 1, 1, 1, 1, 1, 1, 1, 2}[i], " waiting"))
	}
	for _, line := range slices.Backward(lines) {
		u.see(line)
		u.press(",")
	}
	u.click("Options", "Graph search", "Tree search")
	u.expectAbsent("mark its state as explored", "cheaper")
}

func TestYouChooseAndBehaveLikeASearch(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Source: config.Source{Problem: "detour"}})
	u.click("You choose", "S", "S A")
	u.press(",") // and think again
	u.click("S B", "S B D", "S B D G")
	u.see("your path costs 11. The cheapest costs 9. You behaved like Greedy.")
	u.see("YOU AND THE ALGORITHMS")
	u.press("Ctrl+2")
	u.click("You choose")
	m := u.maze()
	u.tap(u.cell(m.XY(m.Start)))
	u.see("You explored " + m.Name(m.Start))
}

// clickTo presses one of a clicker's keys until a page, counted from 1, is on show.
// Each press has time to take effect, as it has in a lecture.
func (u *user) clickTo(page int, key string) {
	u.t.Helper()
	const mostClicks = 45
	book := u.app.Tab().(tab.Book)
	for clicks := 0; book.Slide().Page != page; clicks++ {
		if clicks > mostClicks {
			u.t.Fatalf("%s never reaches page %d: %s", key, page, u.page())
		}
		u.press(key)
		u.until("the step", func() bool {
			u.pass()
			return u.app.Tab().Controls().Goal <= u.app.Tab().Controls().At
		})
	}
}

func TestAClickerGivesEachLectureAndGoesBack(t *testing.T) {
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
			u.clickTo(i+1, "PageDown")
		}
		for i := range slices.Backward(l.Pages) {
			u.clickTo(i+1, "PageUp")
		}

		if u.press("Escape"); u.app.Presenting() || u.app.FullScreen {
			t.Error("Escape does not leave")
		}
	}
}

// presenting gives a deck that has one page, and then a page of text.
func presenting(t *testing.T, firstPage string) *user {
	path := write(t, "talk.lesson", "searchlab lesson 4\n# Talk\n## One\n"+firstPage+"\n## Two\nThat is all.\n")
	u := newUser(t, config.Spec{Source: config.Source{Problem: path}})
	u.press("F5")
	u.awaitPage()
	return u
}

func TestAClickerGetsPastAnAgentThatDoesNotMoveAtOnce(t *testing.T) {
	parallel(t)
	for _, agent := range []string{"plan-once", "you"} {
		presenting(t, "show: scene=arcade problem=errands agent="+agent).clickTo(2, "PageDown")
	}
}

func TestAClickerWorksWhileAnAnswerIsBeingTyped(t *testing.T) {
	parallel(t)
	u := presenting(t, "show: scene=gametree text=[4,8]\nask: What is it worth?\nanswer: value")
	u.until("the answer box", func() bool {
		u.press("Tab")
		_, isTyping := u.app.UI().Typing()
		return isTyping
	})
	u.press("7")
	u.clickTo(2, "PageDown")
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
	u.see("found a path")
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

// expectNoneUntaught clicks through the slide on show. It fails if any of some words comes on the screen.
func (u *user) expectNoneUntaught(untaught []string) {
	u.t.Helper()
	book := u.app.Tab().(tab.Book)
	slide := book.Slide()
	u.awaitPage()

	for book.Slide().Page == slide.Page {
		page := u.page()
		for _, word := range untaught {
			if strings.Contains(page, word) {
				u.t.Fatalf("%q comes before it is taught: %s", word, page)
			}
		}
		u.press("PageDown")
		u.until("the step", func() bool {
			u.pass()
			return u.app.Tab().Controls().Goal <= u.app.Tab().Controls().At
		})
	}
}

func TestNoSlideNamesASearchBeforeItIsTaught(t *testing.T) {
	parallel(t)
	// The first of each list is in the title of the slide that teaches them all.
	topics := [][]string{
		{"DFS", "Depth-first", "stack"}, {"BFS", "Breadth-first", "queue"}, {"UCS", "Uniform-cost"},
		{"reedy"}, {"A*"}, {"inimax"}, {"Alpha-beta", "α"},
	}
	for _, deck := range lab.Builtins("decks") {
		l, err := lesson.Parse(deck.File)
		if err != nil {
			t.Fatal(err)
		}
		u := newUser(t, config.Spec{Scene: "lessons", Source: config.Source{Problem: deck.Name}})
		u.press("F5")

		untaught := slices.Clone(topics)
		for _, page := range l.Pages[:len(l.Pages)-1] {
			isTaught := func(topic []string) bool { return strings.Contains(page.Title, topic[0]) }
			untaught = slices.DeleteFunc(untaught, isTaught)
			u.awaitPage()
			if picks := page.Spec.Picks; picks != nil && u.app.Tab().Controls().Length() != len(picks) {
				t.Errorf("%s: some of the picks are not legal", page.Title)
			}
			u.expectNoneUntaught(slices.Concat(untaught...))
		}
	}
}

func TestASlideThatIsSolvedByHandAnswersAndTurnsBackAtOnce(t *testing.T) {
	parallel(t)
	spec := config.Spec{Scene: "lessons", Source: config.Source{Problem: "search-lecture"}}
	spec.Step = 8
	u := newUser(t, spec)
	u.press("F5")
	u.see("What are the states")
	u.press("PageDown")
	u.see("The optimal solution costs 418.")
	u.press("PageUp")
	u.see("A search problem: the goal")
}

func TestAParkedPointerMarksNothingOnASlide(t *testing.T) {
	parallel(t)
	u := presenting(t, "show: scene=maze problem=lagoon algo=bfs\npanel: no")
	shapesWithPointerAt := func(at canvas.Point, keys ...string) int {
		u.move(at)
		u.press(keys...)
		u.letFramesPass(2)
		return len(u.app.UI().Ops)
	}
	corner := canvas.Pt(2, 2)
	onBoard := u.area().Centre().Mul(u.app.UI().Scale)

	plain := shapesWithPointerAt(corner, "Home")
	if shapesWithPointerAt(onBoard) == plain {
		t.Error("a pointer that moves marks nothing")
	}
	if shapesWithPointerAt(onBoard, "Home") != plain {
		t.Error("the pointer still marks a cell after a key")
	}
}

func TestTheHintInPresentGoesAtTheFirstKey(t *testing.T) {
	parallel(t)
	u := presenting(t, "Some words.")
	u.see("B blanks the screen.")
	u.press("PageDown")
	u.expectAbsent("B blanks")
}

func TestWithNoClipboardTheMessageGivesAWayForward(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "graph"})
	u.app.Clipboard.Write = func(string) error { return host.NoClipboard{} }
	u.press("Ctrl+C")
	u.see("This computer has no clipboard program.")
	u.see("save your work as a file")
}
