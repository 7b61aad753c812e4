package scenes

import (
	"path/filepath"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/scenes/internal/canvas"
)

func (u *user) paste(text string) {
	u.look(func() { _ = u.app.Clipboard.Write(text) })
	u.press("Ctrl+V")
}

func TestAnExamQuestionFromTheClipboard(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "graph", Search: config.Search{Algo: "ucs"}})
	u.paste("S B 3\r\nS A 3\r\nA D 2\r\nB G 3\r\nB C 2\r\n")
	u.click("One-way")
	u.see("Read as a list of arcs with costs, one-way")
	u.paste("S 5\nA 9\nB 3\nC 1\nD 1")
	u.see("Read as the heuristic")
	u.click("Quiz me", "Check my trace")
	u.see("List the states")
	u.paste("S A B D\nC G")
	u.see("S A B D C G")
	u.press("Enter")
	u.see("successors come in alphabetical order")
	u.click("Use this setting")
	u.see("Your order is correct.")
	u.click("Close")
	u.press("Ctrl+C")
	u.see("Copied the problem")
	if text, _ := u.app.Clipboard.Read(); !strings.Contains(text, `"A" [pos`) || !strings.Contains(text, "h=9") {
		t.Errorf("it copied %s", text)
	}
	u.paste("Dear class,\nit is due on Friday.")
	u.see("does not know this kind of file")
	u.press("Enter")
	u.paste("max(B = min(3, 12), chance(1/4: 8, 3/4: 4))")
	u.see("of 7 nodes examined")
	u.press("End")
	u.see("MAX picks the second branch, worth 5")
}

func TestTypingAGraph(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "graph"})
	u.click("Type")
	u.see("on each line")
	u.enter("A S 2")
	u.enter("A G x")
	u.click("Two-way", "Draw it")
	u.see("In the arcs, line 2")
	u.click("A G x")
	u.press("End", "Backspace", "4")
	u.click("Draw it")
	u.see("Graph: Typed")
	u.press("End")
	u.see("that costs 6")
	u.press("Ctrl+Z")
	u.see("Graph: Romania")
}

func TestAGraphTypedAsAnExamWritesItIsThereAfterAQuit(t *testing.T) {
	parallel(t)
	path := filepath.Join(t.TempDir(), "settings.json")
	u := userWith(t, path, config.Spec{Scene: "graph"})
	u.click("Type")
	u.see("on each line")
	u.enter("S-A 2")
	u.enter("A -> G: 3")
	u.tap(canvas.Pt(300, 400)) // which must not close it
	u.click("A 4")
	u.enter("h(S) = 5, A=3")
	u.click("Draw it")
	u.see("S h 5 A h 3")
	u.look(u.app.Close)
	u = userWith(t, path, config.Spec{})
	u.click("Type")
	u.see("S, A, 2 A, G, 3")
	u.click("Draw it")
	u.press("End")
	u.see("that costs 5")
}

func TestSolvingTheJugsByHand(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Source: config.Source{Problem: "jugs:4,3,2"}})
	u.click("Solve by hand", "fill A", "pour A into B")
	u.see("You are at 1,3 after 2 actions")
	u.press(",", ",")
	u.click("fill B", "pour B into A", "fill B", "pour B into A")
	u.see("You solved it in 4 actions. Your path costs 4. No solution is cheaper.")
	u.click("Race")
	u.see("STANDINGS")
}

func TestTheQuizAsksForAlphaAndBeta(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Source: config.Source{Problem: write(t, "a.tree", "A = max(B = min(3, 12), C = min(2, 7))")}})
	u.click("Quiz me", "Ask for α and β too", "B")
	u.enter("3, -inf, 3")
	u.click("7", "C")
	u.enter("2, -inf, 2")
	u.click("Check")
	u.see("It leaves with α = 3 and β = 2")
	u.click("C")
	u.enter("<=2, 3, 2")
	u.click("A")
	u.enter("3, 3, inf")
	u.click("Check")
	u.see("Right: every value")
}

func TestOMayBegin(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "tictactoe"})
	u.click("X begins")
	u.until("O's move", func() bool { return len(u.saved().Text) == 1 })
	u.see("Your move, as X")
	u.see("O picks")
}
