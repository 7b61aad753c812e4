//go:build !window

package scenes

import (
	"fmt"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/scenes/internal/boards"
	"searchlab/scenes/internal/canvas"
)

func versus(game, moves string, depth int) config.Spec {
	return config.Spec{
		Scene:  "versus",
		Source: config.Source{Game: game, Text: moves},
		Search: config.Search{Depth: depth},
	}
}

func (u *user) awaitMoves(n int) string {
	u.t.Helper()
	u.until(fmt.Sprint(n, " moves"), func() bool { return len(u.saved().Text) == n })
	return u.saved().Text
}

func TestVersusIsWonAndTheCardLeadsOn(t *testing.T) {
	t.Parallel()
	u := newUser(t, versus("tictactoe", "1425", 1))
	u.press("3")
	u.see("You win!")
	u.click("Try Medium")
	if got := u.saved(); got.Text != "" || got.Depth != 2 || got.Score[0] != 1 || got.Seed != 1 {
		t.Errorf("the next game is %s", inJSON(got))
	}
	u.click("Undo")
	u.see("You win!")
}

func TestTheCardOfABoardGameLeadsToTheMap(t *testing.T) {
	t.Parallel()
	u := newUser(t, versus("tictactoe", "1425", 1))
	u.press("3")
	u.see("See the board")
	u.click("← Map")
	u.see("First steps")
}

func TestVersusShowsTheSearchThatMadeTheMove(t *testing.T) {
	t.Parallel()
	for seed := range uint64(4) {
		spec := versus("connect4", "", 2)
		spec.Seed = seed
		u := newUser(t, spec)
		u.press("4")
		moves := u.awaitMoves(2)
		u.click("Level: ", "Hard", "•••", "Show its search")
		u.see("Blue chose column " + moves[1:])
		u.see("The search looked 2 moves ahead")
		u.click("Back to your game")
		u.see("Your move, as Orange")

		u.click("Tic-tac-toe")
		u.press("5")
		cell := int(u.awaitMoves(2)[1] - '1')
		u.click("•••", "Show its search")
		u.see("O picks " + boards.TicTacToe().MoveName(cell) + ",")
	}
}

func TestVersusExplainsTheComputersMoveAfterYouHaveWon(t *testing.T) {
	t.Parallel()
	u := newUser(t, versus("tictactoe", "1593748", 1))
	u.click("•••", "Show its search")
	u.see("O picks")
	u = newUser(t, versus("connect4", "1212121", 1))
	u.click("•••", "Show its search")
	u.see("Blue chose column 2")
}

func TestWhatItThoughtIsShownOnTheBoardForEachOfItsMoves(t *testing.T) {
	t.Parallel()
	u := newUser(t, config.Spec{})
	u.app.Report(u.app.Show(versus("tictactoe", "1523", 0)))
	u.click("What did it think?")
	u.see("This is its turn 2 of 2. It looked to the end of the game.")
	u.see("It played the top right. It had to block you there, or you could win on your next move.")

	u.press("7")
	u.click("← Earlier")
	u.see("It played the centre.")
	u.see("After any other move, you could win.")
	u.press("Escape")
	u.see("Your move, as X")
	if got := u.saved().Text; got != "1523" {
		t.Errorf("the game has become %s", got)
	}
}

func TestWhatItThoughtFitsEveryScreen(t *testing.T) {
	t.Parallel()
	for _, size := range []canvas.Point{{X: 360, Y: 640}, {X: 640, Y: 360}, {X: 800, Y: 600}} {
		for _, spec := range []config.Spec{versus("connect4", "4453", 4), versus("tictactoe", "1523", 2)} {
			u := newUser(t, spec)
			u.hands.(*scripted).size = size
			u.pass()
			u.click("What did it think?")
			u.see("It played")
			u.expectTextFits()
		}
	}
}

func TestVersusIsInterruptedWhileItThinks(t *testing.T) {
	t.Parallel()
	u, settings := keptUser(t, versus("connect4", "", 12))
	for _, button := range []string{"Undo", "New game"} {
		u.press("4", "5")
		u.see("The computer is thinking")
		u.click(button)
		for range 50 {
			u.pass()
		}
		u.awaitMoves(0)
	}

	u.press("4")
	u.click("Level: ", "Easy", "Tic-tac-toe")
	u.press("5")
	u.app.Close()

	u = userWith(t, settings, config.Spec{})
	ticTacToe := u.awaitMoves(2)
	u.click("Connect Four")
	connectFour := u.awaitMoves(2)
	if ticTacToe[0] != '5' || connectFour[0] != '4' || u.saved().Depth != 1 {
		t.Errorf("the games came back as %s and %s", ticTacToe, inJSON(u.saved()))
	}
}

func TestTheTallyFollowsYouToTheOtherSide(t *testing.T) {
	t.Parallel()
	u := newUser(t, versus("tictactoe", "14253", 1))
	u.click("First: you")
	u.see("Your move, as O")
	u.see("You 1 Draws 0 Computer 0")
}

func TestWhyDidILoseIsTheSameInTheGameAndInItsTab(t *testing.T) {
	t.Parallel()
	tab := config.Spec{Scene: "tictactoe", Source: config.Source{Text: "152397"}}
	for _, spec := range []config.Spec{versus("tictactoe", tab.Text, 0), tab} {
		u := newUser(t, spec)
		u.click("Why did I lose?")
		u.see("You missed a block. On your turn 3")
		u.click("Try another move")
		if got := u.saved().Text; got != "1523" {
			t.Errorf("%s went back to %s", spec.Scene, got)
		}
	}
}

func TestAReviewCanBeStopped(t *testing.T) {
	t.Parallel()
	tab := config.Spec{Scene: "connect4", Source: config.Source{Text: "14157376"}}
	for _, spec := range []config.Spec{versus("connect4", tab.Text, 4), tab} {
		u := newUser(t, spec)
		u.click("Why did I lose?")
		u.see("% done")
		u.click("Stop")
		if strings.Contains(u.page(), "% done") {
			t.Errorf("%s goes on", spec.Scene)
		}
	}
}

func TestVersusOpensFromItsDemo(t *testing.T) {
	t.Parallel()
	u := newUser(t, config.Spec{Scene: "maze"})
	u.drop(write(t, "a.demo", config.Demo(versus("connect4", "44", 2))))
	u.see("Level: Medium")
	u.see("Your move, as Orange")
}
