//go:build !window

package scenes

import (
	"path/filepath"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/scenes/internal/canvas"
)

// These tests do a second thing in the middle of a first.

// midRun is two moves into a row of five pellets.
func midRun(t *testing.T) *user {
	u := newUser(t, config.Spec{
		Source:   config.Source{Problem: write(t, "hall.lay", hall("P.....   "))},
		Progress: config.Progress{Step: 2},
	})
	u.see("18 score 2 moves 3 pellets left")
	return u
}

func TestANewBoardIsANewGame(t *testing.T) {
	parallel(t)
	u := midRun(t)
	u.click("Generate", "Clear")
	u.see("0 score 0 moves 0 pellets left")
}

func TestErasingTheLastPelletIsNoWin(t *testing.T) {
	parallel(t)
	u := midRun(t)
	u.click("Erase")
	u.drag(u.cell(4, 6), u.cell(6, 6))
	u.see("You erased the last pellet")
	u.press("Ctrl+Z", "End")
	u.see("cleared the board in 5 moves. The score is 545")
}

func TestUndoingAWallLeavesPelletsEaten(t *testing.T) {
	parallel(t)
	u := midRun(t)
	u.tap(u.cell(2, 6))
	u.press("Ctrl+Z", "End")
	u.see("cleared the board in 5 moves. The score is 545")
}

func TestRestartAfterAnEditIsOnTheNewBoard(t *testing.T) {
	parallel(t)
	u := midRun(t)
	u.tap(u.cell(2, 6))
	u.press(",")
	u.see("before your edit")
	u.press("Home")
	u.see("The board has 4 pellets")
	u.press("End")
	u.see("cleared the board in 7 moves")
}

func (u *user) reopenAsDemo() {
	path := filepath.Join(u.t.TempDir(), "a.demo")
	u.click("File", "Save demo")
	u.saveAs(path)
	u.click("Board: ", "Hook")
	u.openFile(path)
}

func TestADemoReplaysEditsAndKeys(t *testing.T) {
	parallel(t)
	u := midRun(t)
	u.tap(u.cell(4, 6))
	u.press(".")
	u.click("Search: ", "BFS")
	u.press("End")
	u.see("cleared the board in 7 moves. The score is 533")
	u.reopenAsDemo()
	u.see("cleared the board in 7 moves. The score is 533")

	u.openFile(write(t, "guard.lay", "%%%%%%%\n%P. G.%\n%%%%%%%\n"))
	u.see("Board: guard.lay")
	u.click("You play")
	u.press("Right")
	u.see("You have two lives left")
	u.press(" ")
	u.reopenAsDemo()
	u.see("You have two lives left")
	u.tap(u.cell(3, 0))
	u.click("You", "You")
	u.see("You have two lives left")
}

func TestVersion2DemoOpens(t *testing.T) {
	parallel(t)
	newUser(t, config.Spec{Source: config.Source{Problem: "testdata/version2.demo"}}).see("27 score")
}

func TestTheQuizTellsTwoNodesOfOneStateApart(t *testing.T) {
	parallel(t)
	text := "digraph { S -> A [cost=1] S -> B [cost=9] A -> B [cost=1] B -> G [cost=20] }"
	u := newUser(t, config.Spec{
		Source: config.Source{Problem: write(t, "g.dot", text)},
		Search: config.Search{Algo: "ucs", Repeats: "none"},
	})
	u.click("Quiz me", "Which node is next?", "S A", "S B")
	u.see("No. The search picks the lowest value first. S→A→B has g = 2, and S→B has g = 9")
	u.click("S A B")
	u.see("2 right, 1 wrong")
}

func TestATraceIsMarkedAgainWhenTheCourseChanges(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{
		Source: config.Source{Problem: "first-trace"},
		Search: config.Search{Algo: "dfs", Course: "cs188"},
	})
	u.click("Quiz me", "Check my trace")
	u.enter("A B D F C E")
	u.see("Your order is correct.")
	u.click("Course: ", "Default")
	u.see("Step 3 is wrong")
}

func TestUndoKeepsThePuzzlesCount(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Source: config.Source{Problem: "puzzle:8,5,3,2,0,7,4,1,6"}})
	u.press("Up", "Left", "Down", "Ctrl+Z")
	u.see("You have made 2 moves")
}

func TestALevelDoesNotRewriteAPastMove(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "connect4"})
	u.press("4")
	u.see("The search looked 4 moves ahead")
	u.click("Level: ", "Easy")
	u.see("The search looked 4 moves ahead")
	u.click("Tic-tac-toe")
	u.press("1")
	u.see("Your move")
	u.see("O picks the centre, worth 0")
	u.click("Level: ", "Easy")
	u.until("the new depth", func() bool { return u.saved().Depth == 1 })
	u.see("O picks the centre, worth 0")
}

func TestChoosingASideKeepsTheGameAndTheTallyTrue(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "connect4", Source: config.Source{Text: "1212121"}})
	u.click("You: ", "Orange")
	u.see("You win!")
	u.click("You: ", "Blue")
	u.see("you 0 · draws 0 · computer 0")
	u.press("Ctrl+Z")
	u.see("You win!")
}

func TestTheComputerMovesEvenAfterAStepBack(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "tictactoe"})
	u.press("1")
	u.see("O picks")
	u.press(",")
	u.see("Your move")
}

func TestTheTreeQuizKeepsItsAnswers(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "gametree", Source: config.Source{Text: "[[4,8],[3,9]]"}})
	u.click("Quiz me", "9")
	u.tap(canvas.Pt(u.find("8").Lerp(u.find("3"), 0.5).X, u.find("8").Y-320))
	u.enter(">=4")
	u.see("≥ 4")
	u.press("End", "Home")
	u.click("Search: ", "Minimax", "Search: ", "Alpha-beta", "End quiz", "Quiz me")
	u.see("≥ 4")
	u.press("Ctrl+Z")
	u.expectAbsent("≥ 4")
	u.press("Ctrl+Y")
	u.see("≥ 4")
}

func TestATypedTreeSurvivesATypoAndTheQuizOfAnotherGame(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "gametree"})
	u.click("Tree", "Type your own")
	u.enter("[[1,2],[3,4]")
	u.see("] or ) is missing")
	u.enter("]")
	u.click("Tic-tac-toe", "You: ", "Both")
	u.press("5")
	u.click("Quiz me", "Undo")
	u.press("End")
	u.see("MAX picks the second branch, worth 3")
}

func TestAGraphKeepsOnlyWhatWasAccepted(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "graph"})
	u.click("Graph: ", "New")
	s := u.area().Centre().Sub(canvas.Pt(400, 100))
	a := s.Add(canvas.Pt(200, 100))
	graphHas := func(text string, want bool) {
		t.Helper()
		if dot := u.saved().Text; strings.Contains(dot, text) != want {
			t.Errorf("%s should be there: %v\n%s", text, want, dot)
		}
	}
	u.tap(s)
	u.tap(a)
	u.enter("Gate")
	u.press("Enter")
	graphHas("role=goal", false)
	u.drag(s, a)
	u.enter("25x")
	u.see("not a number")
	graphHas(`"Gate" [label=1]`, true)
	u.press("Backspace")
	u.click("Two-way", "Graph: ", "Tidy", "Undo")
	graphHas(`"Gate" [label=25, dir=both]`, true)

	u.click("Graph: ", "New")
	u.tap(s)
	u.move(s)
	u.button(0, true)
	u.move(a)
	u.move(s)
	u.button(0, false)
	graphHas(`"S" -> "S" [label=1]`, true)
}

func TestATaskIsNotPassedWithNonsenseInTheBox(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{
		Scene:    "lessons",
		Source:   config.Source{Problem: "astar"},
		Progress: config.Progress{Step: 2},
	})
	u.click("3*manhattan")
	u.enter("dx x 100")
	u.click("Check")
	u.see("what is in the box is not a heuristic")
}

func TestALessonKeepsADrawingThroughResetAndTurningThePage(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{
		Scene:    "lessons",
		Source:   config.Source{Problem: "greedy"},
		Progress: config.Progress{Step: 2},
	})
	u.tap(u.cell(10, 5))
	drawing := u.maze()
	u.click("Reset", "Back", "Next", "Undo")
	if !u.maze().Equal(drawing) {
		t.Error("the drawing is gone")
	}
}
