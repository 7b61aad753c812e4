package boardtab

import (
	"strconv"

	"searchlab/game/config"
	"searchlab/scenes/internal/boards"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

func (t *gameTab) Tools() (left, right []ui.Item) {
	if !t.Game.IsConnectFour {
		right = append(right, t.sideMenu()) // The panel beside a tree has no room for it.
	}
	if t.Game.EitherBegins {
		right = append(right, t.beginnerButton())
	}
	if t.undoesGames() && len(t.history.Past) > 0 {
		right = append(right, ui.Item{Label: "Undo", Tip: "Bring back the last game.", Do: t.history.Undo})
	}
	return t.shell.Siblings(), append(right, t.takeBackButton(), t.newGameButton())
}

// undoesGames reports whether Undo is on offer, as it is until a person has moved in a new game.
func (t *gameTab) undoesGames() bool { return t.fresh || len(t.Moves) == 0 }

func (t *gameTab) beginnerButton() ui.Item {
	return ui.Item{
		Label: t.Game.Players[t.Mover(0)] + " begins",
		Name:  "begins",
		Tip:   "Start a game in which the other side begins.",
		Do: func() {
			spec := t.Spec
			spec.MinFirst = !spec.MinFirst
			t.startAgain(spec, t.Counted())
		},
	}
}

func (t *gameTab) takeBackButton() ui.Item {
	return ui.Item{Label: "Take back", Tip: "Ctrl+Z", Disabled: !t.CanTakeBack(), Do: func() {
		t.TakeBack()
		t.changed()
	}}
}

func (t *gameTab) newGameButton() ui.Item {
	return ui.Item{Label: "New game", Tip: "N", Disabled: len(t.Moves) == 0, Do: t.newGame}
}

// keys reads the keyboard. A digit makes the move that follows n others.
func (t *gameTab) keys(n int) {
	u := t.shell.UI()
	for move := range 9 {
		if u.Key(strconv.Itoa(move+1)) && t.Human(n) {
			u.Later(func() { t.tryMove(min(n, len(t.Moves)), move) })
		}
	}

	if t.undoesGames() {
		t.history.Keys(u)
	}
	takeBack, newGame := t.takeBackButton(), t.newGameButton()
	if u.Key("Ctrl+Z", "Backspace") && !takeBack.Disabled {
		takeBack.Do()
	}
	if u.Key("n", "N") && !newGame.Disabled {
		newGame.Do()
	}
	if u.Key("h", "H") {
		t.Spec.Hints = !t.Spec.Hints
	}
}

// targets lets a person click the move that follows n others, and reports whether the pointer is on one.
func (t *gameTab) targets(board canvas.Rect, n int) (hovering bool) {
	u, p := t.shell.UI(), t.At(n)
	if !t.Human(n) || p.Over() {
		return false
	}

	for _, move := range p.Moves(nil) {
		r := t.Game.Target(board, move)
		if u.Hover(r) {
			hovering = true
			t.preview(r, p)
		}
		if u.Activated(t.Game.MoveName(move), r.Inset(3, 3), canvas.ButtonCorner) {
			u.Later(func() { t.tryMove(n, move) })
		}
	}
	return hovering
}

// preview shows what a click on a target would do.
func (t *gameTab) preview(target canvas.Rect, p boards.Position) {
	u := t.shell.UI()
	if t.Game.Preview == nil {
		u.Outline(target, canvas.ButtonCorner, 1.5, u.Text)
		return
	}
	t.Game.Preview(u.Canvas, target, p.Mover())
}

func (t *gameTab) drawHeadline(r canvas.Rect, text string) {
	u := t.shell.UI()
	u.Squeeze(r, canvas.Centre, canvas.Font(canvas.TitleText, u.Text).In(canvas.Bold), text)
}

func (t *gameTab) sideMenu() ui.Item {
	return tab.Menu("You: ", t.Game.Seats(), string(t.Spec.You), func(name string) {
		spec := t.Spec
		spec.You = config.Role(name)
		t.startAgain(spec, boards.Tally{})
	})
}

func (t *gameTab) tallyPanel(c *ui.Column) {
	if c.Room() < 30 {
		return
	}
	c.Take(6)
	c.Squeeze(c.Take(22), canvas.Left, canvas.Font(canvas.BodyText, c.Dim), t.SoFar())
}
