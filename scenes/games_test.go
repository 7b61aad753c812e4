package scenes

import (
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/scenes/internal/canvas"
)

func (u *user) markCell(cell int) {
	stage := u.area()
	centre := stage.CutLeft(stage.W * 0.36).Centre()
	u.tap(centre.Add(canvas.Pt(float64(cell%3-1)*100, float64(cell/3-1)*100+23)))
}

// awaitTurn reports false when the game is over.
func (u *user) awaitTurn(moves int) (goesOn bool) {
	u.until("a turn or the end", func() bool {
		page := u.page()
		goesOn = !strings.Contains(page, "Play again") && !strings.Contains(page, "Why did I lose?")
		return !goesOn || len(u.saved().Text) == moves
	})
	return goesOn
}

func TestTicTacToeToItsEndByClicks(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "tictactoe"})
	for moves := 0; u.awaitTurn(moves); moves += 2 {
		played := u.saved().Text
		isFree := func(digit rune) bool { return !strings.ContainsRune(played, digit) }
		u.markCell(strings.IndexFunc("123456789", isFree))
	}
	u.see("O wins")
	u.see("computer 1")
}

func TestLosingConnectFourAndFindingOutWhy(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "connect4"})
	centre := u.area().Centre()
	for moves := 0; u.awaitTurn(moves); moves += 2 {
		u.tap(centre.Add(canvas.Pt([]float64{-200, 200}[moves/2%2], 0)))
	}
	u.see("Blue wins")
	u.click("Why did I lose?")
	u.see("On your turn")
	before := u.saved().Text
	u.click("Try another move")
	if after := u.saved().Text; len(after) >= len(before) || len(after)%2 != 0 {
		t.Errorf("the game went from %s to %s", before, after)
	}
}

func TestAGameTreeIsEditedAndSearched(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "gametree"})
	u.press("End")
	u.see("MAX picks the first branch, worth 4. The search examined 10 positions")
	u.click("3")
	u.enter("6")
	u.see("MAX picks the second branch, worth 6")
	u.press("Ctrl+Z")
	u.see("worth 4")
}

func TestTheTreeQuizRejectsPruningTooMuch(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "gametree"})
	u.click("Quiz me", "8", "Check")
	u.see("You pruned too much")
	u.click("8", "Check")
	u.see("This node has no value yet")
}

func TestATicTacToePositionBecomesAQuiz(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "tictactoe"})
	u.click("Quiz me")
	u.see("Each node shows only 4 of its moves.")
	if saved := u.saved(); saved.Scene != "gametree" || !saved.Quiz {
		t.Errorf("the scene is %s, and its quiz is %v", saved.Scene, saved.Quiz)
	}
}
