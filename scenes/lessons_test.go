package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/gametree"
	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/lesson"
	"searchlab/scenes/internal/view/mazeview"
)

// solutions are what a student would answer or do on each page, worked out by hand. The lessons themselves hold no answers.
func solutions() map[string]func(*user) {
	pick := func(labels ...string) func(*user) { return func(u *user) { u.clickOnPage(labels...) } }
	typed := func(text string) func(*user) { return func(u *user) { u.enter(text) } } // the field has kept the keyboard
	task := func(do func(*user)) func(*user) { return func(u *user) { do(u); u.click("Check") } }
	clicks := func(labels ...string) func(*user) { return task(func(u *user) { u.click(labels...) }) }
	leaves := func(value string, leaves ...string) func(*user) {
		return task(func(u *user) {
			for _, leaf := range leaves {
				u.tap(u.findIn(u.area(), leaf))
				u.enter(value)
			}
		})
	}
	flood := task(func(u *user) { u.click("Deep"); u.drag(u.cell(10, 5), u.cell(10, 9)) })
	return map[string]func(*user){
		"Reflex": pick("Stuck"), "Replan, or plan once": pick("Plan once"),
		"Break it": task(func(u *user) {
			u.click("Erase")
			u.tap(u.cell(1, 2))
			u.click("Pellet")
			u.tap(u.cell(1, 2))
		}),
		"Four parts": typed("4"), "Two jugs": clicks("fill B", "pour B into A", "fill B", "pour B into A"), "A solution, or the best": typed("8"),
		"Leave things out": pick("The agent's cell", "Check"), "What a state must hold": typed("67*2^9"), "Too many to list": pick("Gave up"),
		"Keep them scared": pick("The agent's cell", "Which pellets are left", "Which capsules are left", "How long the ghosts stay scared", "Check"),
		"Unfold it":        clicks("S", "A", "B", "B"), "A node is not a state": typed("16"), "A tree with no end": clicks("S", "a", "b", "a", "b", "a", "b"),
		"The loop": pick("C"), "You pick the nodes": clicks("S", "S A", "S A B", "S A B D", "S A B D G"), "Cycles": pick("Gave up"), "The explored set": typed("12"),
		"Newest first": pick("E"), "Does it find the best path?": typed("46"), "Time and space": typed("7"),
		"Make its path long": task(func(u *user) { u.drag(u.cell(20, 7), u.cell(23, 7)); u.drag(u.cell(4, 7), u.cell(1, 7)) }),
		"Oldest first":       pick("e"), "A goal that is far away": pick("DFS"), "Memory": pick("BFS"),
		"Let DFS win": task(func(u *user) {
			left := u.area().Panes(2, 21.0/13)[0]
			board := mazeview.Place(u.maze(), canvas.NewCanvas(canvas.Dark()).Heading(left, 21.0/13, "", "", canvas.Color{}), canvas.Camera{})
			u.drag(board.Centre(board.At(13, 11)), board.Centre(board.At(1, 1)))
		}),
		"Start over, a little deeper": typed("11"), "The price": typed("123450"), "Breadth first, then depth": pick("BFS"),
		"Water": typed("26"), "The goal can wait": func(u *user) { u.click("S A") }, "Move the contours": flood,
		"A sense of direction": pick("Fagaras"), "As if there were no walls": pick("UCS"), "Fool it": flood,
		"Add g and h": pick("C"), "Relax the rules": pick("Manhattan"), "Consistent": pick("No"), "When memory runs out": pick("IDA*"),
		"Write an admissible heuristic": task(func(u *user) { u.click("3*manhattan"); u.enter("dx+dy") }),
		"First":                         pick("UCS"), "Second": pick("Greedy"), "Third": pick("BFS"), "Fourth": pick("A*"), "Fifth": pick("DFS"),
		"Taking turns": typed("4"), "One more layer": typed("8"), "Turn the game": leaves("6", "2", "4"), "A real game": typed("1"),
		"Some leaves do not matter": typed("3"), "Alpha and beta together": typed("4, 8, 9"), "A bound is not a value": typed("1"), "In tic-tac-toe": typed("0"),
		"Order matters":         leaves("1", "5", "9"),
		"Stop at a depth limit": typed("57"), "Beyond the horizon": pick("Yes"), "Chance": typed("5"),
		"Nodes that wait": typed("2"), "Check the path": typed("4"),
		"An estimate that is too high": typed("7"), "Compare h with the true cost": pick("Yes"),
		"The expensive path comes first": pick("A"),
		"Alpha: the best so far for MAX": typed("6"), "Beta: the best so far for MIN": typed("3"),
		"When a reflex is enough": task(func(u *user) { u.click("Erase"); u.tap(u.cell(9, 4)) }),
		"States and actions":      typed("2"), "What a node holds": typed("9"),
		"Does it always find a path?": pick("Solved"),
		"How much work does UCS do?":  typed("6"), "One loop, three frontiers": pick("UCS"),
		"MAX and MIN": typed("4"), "Estimate the value": typed("1"),
		"Beat it": task(func(u *user) {
			for _, cell := range []string{"1", "9"} {
				u.press(cell)
				u.until("O's reply", func() bool { return len(u.shown().Text)%2 == 0 })
			}
		}),
	}
}

// clickOnPage clicks in a lesson's own column.
func (u *user) clickOnPage(labels ...string) {
	for _, label := range labels {
		u.tap(u.findIn(canvas.Rc(0, 0, u.area().X, 1e4), label))
	}
}

func TestEveryLessonCanBeFinishedAndEveryQuestionCanBeFailed(t *testing.T) {
	parallel(t)
	u, pages, asked := newUser(t, config.Spec{Scene: "lessons"}), 0, 0
	u.click("Agents")
	for _, builtin := range lab.Builtins("lessons") {
		l, err := lesson.Parse(builtin.File)
		if err != nil {
			t.Fatal(err)
		}
		for _, page := range l.Pages {
			sheet, err := page.Work(t.Context(), u.app.Lab())
			if words := len(strings.Fields(sheet.Text)); err != nil || words > 110 {
				t.Fatalf("%s has %d words: %v", page.Title, words, err)
			}
			u.see(strings.TrimPrefix(sheet.Text, "- ")[:10])
			if page.Ask != "" {
				u.failAndPass(l, sheet)
				asked++
			}
			if pages++; strings.Contains(u.page(), "Finish") && builtin.Name == "evaluation" {
				u.click("Finish")
			} else {
				u.click("Next")
			}
		}
	}
	u.see(fmt.Sprintf("%d of %[1]d pages done", pages))
	if asked != len(solutions()) {
		t.Errorf("%d questions have %d solutions", asked, len(solutions()))
	}
	u.click("Agents")
	u.see("The answer: Stuck.")
}

func (u *user) failAndPass(l lesson.Lesson, sheet lesson.Sheet) {
	u.see("YOUR TURN")
	if sheet.Mystery() && (strings.Contains(u.page(), "A cell shows") || strings.Contains(u.page(), "cells show") || strings.Contains(u.page(), "frontier ←")) {
		u.t.Errorf("%s says what its search orders by", sheet.Title)
	}
	switch wrong := slices.IndexFunc(sheet.Choices, func(c lesson.Choice) bool { return !c.Right }); {
	case sheet.Task() || sheet.Ticks != nil:
		u.clickOnPage("Check")
		u.see("Not yet")
	case wrong >= 0:
		u.clickOnPage(sheet.Choices[wrong].Label)
		u.see("Not quite. ")
	default:
		u.clickOnPage(sheet.Prompt)
		u.enter("77")
		u.until("a reason", func() bool {
			return strings.Contains(u.page(), "Not quite. ") || strings.Contains(u.page(), `no leaf "77"`)
		})
	}
	u.look(func() {
		if u.app.Settings().Passed[l.Title+": "+sheet.Title] {
			u.t.Errorf("%s counts as done after a wrong answer", sheet.Title)
		}
	})
	solutions()[sheet.Title](u)
	u.see("clear my answer")
}

func TestProgressCarriesOverToARenamedLesson(t *testing.T) {
	parallel(t)
	u := userWith(t, write(t, "settings.json", `{"version": 1, "text_size": 100, "passed": {"DFS and BFS: A stack": true, "DFS and BFS: Memory": true}}`), config.Spec{Scene: "lessons"})
	u.see("2 of 88 pages done")
}

func TestPracticeGetsHarderAndComesBackToAMiss(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "lessons"})
	u.click("Minimax values")
	for range 2 {
		u.see("level 1 of 3")
		u.clickOnPage("a number")
		root, _ := gametree.Parse(u.shown().Text)
		best := 0.0
		for _, branch := range root.Children {
			best = max(best, min(branch.Children[0].Value, branch.Children[1].Value, branch.Children[2].Value))
		}
		u.enter(fmt.Sprint(best))
		u.see("Right: ")
		u.click("Next")
	}
	u.see("level 2 of 3")
	u.click("Contents", "A mix")
	u.see("DFS order")
	u.clickOnPage("the states")
	u.enter("G")
	u.see("Step 1 is wrong")
	u.click("Next")
	u.see("BFS order")
	u.click("Show me", "Next")
	u.see("DFS order")
}

func TestPlayingAPracticeQuestionGivesUpOnIt(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "lessons"})
	u.click("UCS order")
	u.see("YOUR TURN")
	u.press(".")
	u.see("The answer: ")
}
