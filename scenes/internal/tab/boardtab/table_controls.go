package boardtab

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"searchlab/game/config"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// buttons returns Take back and New game, and Undo until a person has moved in the game that replaced another.
func (t *table) buttons() []ui.Item {
	undoable := len(t.moves) > 1 || len(t.moves) == 1 && (t.human(0) || t.spec.You == config.NeitherSide)
	items := []ui.Item{
		{Label: "Take back", Tip: "Ctrl+Z", Disabled: !undoable, Do: func() { t.takeBack(); t.changed() }},
		{Label: "New game", Tip: "N", Disabled: len(t.moves) == 0, Do: t.newGame},
	}
	if len(t.history.Past) > 0 && (t.fresh || len(t.moves) == 0) {
		items = slices.Insert(items, 0, ui.Item{Label: "Undo", Tip: "Bring back the last game.", Do: t.history.Undo})
	}
	return items
}

func (t *table) Tools() (left, right []ui.Item) {
	if t.game.EitherBegins {
		right = []ui.Item{{Label: t.game.Players[t.mover(0)] + " begins", Name: "begins", Tip: "Start a game in which the other side begins.", Do: func() {
			spec := t.spec
			spec.MinFirst = !spec.MinFirst
			t.startAgain(spec, t.counted())
		}}}
	}
	return t.shell.Siblings(), append(right, t.buttons()...)
}

// keys lets a digit make the move that follows n others.
func (t *table) keys(n int) {
	u := t.shell.UI()
	for move := range 9 {
		if u.Key(strconv.Itoa(move+1)) && t.human(n) {
			u.Later(func() { t.play(min(n, len(t.moves)), move) })
		}
	}
	if t.fresh || len(t.moves) == 0 {
		t.history.Keys(u)
	}
	buttons := t.buttons()
	for i, button := range buttons[len(buttons)-2:] {
		if u.Key([][]string{{"Ctrl+Z", "Backspace"}, {"n", "N"}}[i]...) && !button.Disabled {
			button.Do()
		}
	}
	if u.Key("h", "H") {
		t.spec.Hints = !t.spec.Hints
	}
}

// targets lets a person click the move that follows n others, and reports whether the pointer is on one.
func (t *table) targets(board canvas.Rect, n int) (hovering bool) {
	u, p := t.shell.UI(), t.at(n)
	if !t.human(n) || p.Over() {
		return false
	}
	for _, move := range p.Moves(nil) {
		r := t.game.Target(board, move)
		if u.Hover(r) && t.game.Preview != nil {
			t.game.Preview(u.Canvas, r, p.Mover())
		} else if u.Hover(r) {
			u.Outline(r, 8, 1.5, u.Text)
		}
		hovering = hovering || u.Hover(r)
		if u.Activated(t.game.MoveName(move), r.Inset(3, 3), 8) {
			u.Later(func() { t.play(n, move) })
		}
	}
	return hovering
}

func (t *table) sideMenu() ui.Item {
	list := seats()
	list[0].Title, list[1].Title = t.game.Players[0], t.game.Players[1]
	return tab.Menu("You: ", list, string(t.spec.You), func(name string) {
		spec := t.spec
		spec.You = config.Role(name)
		t.startAgain(spec, [3]int{})
	})
}

func (t *table) tallyPanel(c *ui.Column) {
	if c.Room() < 30 {
		return
	}
	tally := t.counted()
	captions := [3]string{t.game.Players[0], "draws", t.game.Players[1]}
	switch t.spec.You {
	case config.FirstSide:
		captions[0], captions[2] = "you", "computer"
	case config.SecondSide:
		captions[0], captions[2], tally[0], tally[2] = "you", "computer", tally[2], tally[0]
	}
	c.Take(6)
	c.Squeeze(c.Take(22), canvas.Left, canvas.Font(canvas.BodyText, c.Dim), fmt.Sprintf("So far: %s %d · draws %d · %s %d", captions[0], tally[0], tally[1], captions[2], tally[2]))
}

// headline says whose turn it is, or how the game ended.
func (t *table) headline() string {
	over, utility := t.over(), t.now().Utility()
	winner := (1 - cmp.Compare(utility, 0)) / 2
	mover, alone := t.mover(len(t.moves)), t.spec.You == config.FirstSide || t.spec.You == config.SecondSide
	switch {
	case over && utility == 0:
		return "A draw"
	case over && string(t.spec.You) == seats()[winner].Name:
		return "You win!"
	case over:
		return t.game.Players[winner] + " wins"
	case !t.human(len(t.moves)):
		return t.game.Players[mover] + " is thinking"
	case alone:
		return "Your move, as " + t.game.Players[mover]
	}
	return t.game.Players[mover] + " to move"
}
