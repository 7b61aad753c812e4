package scenes

import (
	"slices"
	"strings"
	"testing"

	"searchlab/game/lab"
	"searchlab/scenes/internal/lesson"
)

// What a student would answer or do on each page. The lessons themselves hold no answers.
func solutions() map[string]func(*user) {
	pick := func(label string) func(*user) { return func(u *user) { u.click(label) } }
	number := func(text string) func(*user) {
		return func(u *user) {
			u.tap(u.find("-1"))
			u.enter(text)
		}
	}
	task := func(do func(*user)) func(*user) { return func(u *user) { do(u); u.click("Check") } }
	flood := task(func(u *user) { u.click("Deep"); u.drag(u.cell(10, 5), u.cell(10, 9)) })
	return map[string]func(*user){
		"Reflex": pick("Stuck"), "Replan, or plan once": pick("Plan once"),
		"Break it": task(func(u *user) {
			u.click("Erase")
			u.tap(u.cell(1, 2))
			u.click("Pellet")
			u.tap(u.cell(1, 2))
		}),
		"Four parts": number("4"), "What a state must hold": number("67*2^9"), "Too many to list": pick("Gave up"),
		"The loop": pick("C"), "A node is not a state": number("16"), "Loops": pick("Gave up"),
		"A stack": number("46"), "A queue": pick("DFS"), "Memory": pick("BFS"),
		"Start over, a little deeper": number("11"), "The price": number("123450"),
		"Water": number("26"), "The goal can wait": pick("A"), "Move the contours": flood,
		"First": pick("UCS"), "Second": pick("Greedy"), "Third": pick("BFS"), "Fourth": pick("A*"), "Fifth": pick("DFS"),
		"A sense of direction": pick("Fagaras"), "Fool it": flood,
		"Paid, plus still to pay": pick("Rimnicu Vilcea"), "Consistent": pick("No"), "When memory runs out": pick("IDA*"),
		"Admissible":   task(func(u *user) { u.click("3*manhattan"); u.enter("dx+dy") }),
		"Taking turns": number("4"), "One more layer": number("8"), "A real game": number("1"),
		"Enough to know": number("3"), "In tic-tac-toe": number("0"),
		"Order matters": task(func(u *user) {
			for _, leaf := range []string{"5", "9"} {
				u.click(leaf)
				u.enter("1")
			}
		}),
		"Guess at the horizon": number("57"), "Beyond the horizon": pick("Yes"),
		"Beat it": task(func(u *user) {
			u.markCell(0)
			u.see("O is thinking")
			u.see("Your move")
			u.markCell(8)
			u.see("O is thinking")
			u.see("Your move")
		}),
	}
}

func TestEveryLessonCanBeFinishedAndEveryQuestionCanBeFailed(t *testing.T) {
	parallel(t)
	u, pages := newUser(t, lab.Spec{Scene: "lessons"}), 0
	for i, builtin := range lab.Builtins("lessons") {
		l, err := lesson.Parse(builtin.File)
		if err != nil {
			t.Fatal(err)
		}
		for _, page := range l.Pages {
			sheet, err := page.Work(t.Context(), u.app.Lab())
			if err != nil {
				t.Fatalf("%s: %v", page.Title, err)
			}
			u.see(sheet.Ask[:15])
			if page.Mystery() && strings.Contains(u.page(), "Cells show") {
				t.Errorf("%s says what its search orders by", page.Title)
			}
			switch wrong := slices.IndexFunc(sheet.Choices, func(c lesson.Choice) bool { return !c.Right }); {
			case page.Task():
				u.click("Check")
				u.see("Not yet")
			case wrong >= 0:
				u.click(sheet.Choices[wrong].Label)
				u.see("No. ")
			default:
				u.click("a number")
				u.enter("-1")
				u.see("No. ")
			}
			if strings.Contains(u.page(), ", DONE") {
				t.Errorf("%s counts as done after a wrong answer", page.Title)
			}
			solutions()[page.Title](u)
			u.see("Right. ")
			u.see(", DONE")
			pages++
			if i+1 < len(lab.Builtins("lessons")) || page.Line != l.Pages[len(l.Pages)-1].Line {
				u.click("Next")
			}
		}
	}
	if passed := len(u.app.Settings().Passed); passed != pages || pages != len(solutions()) {
		t.Errorf("%d of %d pages are kept as passed, with %d solutions", passed, pages, len(solutions()))
	}
}
