package scenes

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"searchlab/ai/adversarial"
	"searchlab/game/lab"
	"searchlab/scenes/internal/games"
	"searchlab/scenes/internal/ui"
)

// A table is what the two board games share: who plays which side, the moves so far, and the tally.
type table struct {
	spec  lab.Spec
	names [2]string // of the first and second player
	moves []int
	tally [3]int // of finished games: first player's wins, draws, second player's wins

	playedWith []lab.Spec // the settings at each move, which are the ones that explain it
	history    *history   // of whole games; a single move is taken back
	fresh      bool       // no person has moved since the last game was replaced
}

func (t *table) undo() *history { return t.history }

// keepGames lets Undo bring back a game that another has replaced.
func (t *table) keepGames(s scene, changed func()) {
	t.history = newHistory(s, func() func() {
		old := *t
		return func() {
			t.spec.You, t.moves, t.playedWith, t.tally, t.fresh = old.spec.You, old.moves, old.playedWith, old.tally, false
			changed()
		}
	})
}

// replace starts on another game.
func (t *table) replace(spec lab.Spec, moves []int) {
	if len(t.moves) > 0 {
		t.history.record()
		t.fresh = true
	}
	t.spec, t.moves, t.playedWith = spec, moves, slices.Repeat([]lab.Spec{spec}, len(moves))
}

// move makes a move after the first n, and drops any later ones.
func (t *table) move(n, move int) {
	if n < len(t.moves) {
		t.history.record()
	}
	t.fresh = n < len(t.moves) || t.fresh && !t.human(n)
	t.moves, t.playedWith = append(t.moves[:n:n], move), append(t.playedWith[:n:n], t.spec)
}

// settingsAt returns those of the move that follows a number of moves.
func (t *table) settingsAt(n int) lab.Spec {
	if n < len(t.moves) {
		return t.playedWith[n]
	}
	return t.spec
}

func seats() []lab.Info {
	return []lab.Info{
		{Name: "first"},
		{Name: "second"},
		{Name: "both", Title: "Both", About: "Two people play."},
		{Name: "neither", Title: "Neither", About: "Watch it play itself."},
	}
}

// seated fills in and checks who plays.
func seated(spec lab.Spec) (lab.Spec, error) {
	seat, err := lab.Find(seats(), "side", cmp.Or(spec.You, "first"))
	spec.You = seat.Name
	return spec, err
}

// human reports whether a person makes the move that follows a number of moves.
func (t *table) human(moves int) bool {
	return t.spec.You == "both" || t.spec.You == seats()[moves%2].Name
}

// takeBack undoes moves until a person is to move again.
func (t *table) takeBack() {
	n := len(t.moves) - 1
	if t.spec.You != "neither" && !t.human(n) {
		n--
	}
	t.moves = t.moves[:max(n, 0)]
}

// text writes the moves as digits, from 1.
func (t *table) text() string {
	var b strings.Builder
	for _, move := range t.moves {
		b.WriteString(strconv.Itoa(move + 1))
	}
	return b.String()
}

// buttons returns Take back and New game, and Undo once there is a game to bring back.
func (t *table) buttons(newGame, changed func()) []ui.Item {
	undoable := len(t.moves) > 1 || len(t.moves) == 1 && t.spec.You != "second"
	items := []ui.Item{
		{Label: "Take back", Tip: "Ctrl+Z", Disabled: !undoable, Do: func() { t.takeBack(); changed() }},
		{Label: "New game", Tip: "N", Disabled: len(t.moves) == 0, Do: newGame},
	}
	if len(t.history.past) > 0 {
		items = slices.Insert(items, 0, ui.Item{Label: "Undo", Tip: "Bring back the last game.", Do: t.history.undo})
	}
	return items
}

func (t *table) keys(u *ui.UI, newGame, changed func()) {
	if t.fresh || len(t.moves) == 0 {
		t.history.keys(u)
	}
	buttons := t.buttons(newGame, changed)
	for i, button := range buttons[len(buttons)-2:] {
		if u.Key([][]string{{"Ctrl+Z", "Backspace"}, {"n", "N"}}[i]...) && !button.Disabled {
			button.Do()
		}
	}
	if u.Key("h", "H") {
		t.spec.Hints = !t.spec.Hints
	}
}

func (t *table) sidePanel(c *ui.Column, changed func()) {
	c.Section("You play")
	list := seats()
	list[0].Title, list[1].Title = t.names[0], t.names[1]
	c.Chips(choices(list, t.spec.You, func(name string) {
		spec := t.spec
		spec.You = name
		t.replace(spec, nil)
		t.tally = [3]int{}
		changed()
	})...)
}

// counted returns the tally with one more game in it, if that is over.
func (t *table) counted(over bool, utility float64) [3]int {
	tally := t.tally
	if over {
		tally[1-cmp.Compare(utility, 0)]++
	}
	return tally
}

func (t *table) tallyPanel(c *ui.Column, tally [3]int) {
	captions := [3]string{t.names[0], "draws", t.names[1]}
	switch t.spec.You {
	case "first":
		captions[0], captions[2] = "you", "computer"
	case "second":
		captions[0], captions[2], tally[0], tally[2] = "you", "computer", tally[2], tally[0]
	}
	c.Section("So far")
	c.Tiles(ui.Tile{Value: lab.Count(tally[0]), Caption: captions[0]}, ui.Tile{Value: lab.Count(tally[1]), Caption: captions[1]},
		ui.Tile{Value: lab.Count(tally[2]), Caption: captions[2]})
}

// headline says whose turn it is, or how the game ended.
func (t *table) headline(over bool, utility float64) string {
	mover, alone := len(t.moves)%2, t.spec.You == "first" || t.spec.You == "second"
	switch {
	case over && utility == 0:
		return "A draw"
	case over && alone && t.human(len(t.moves)-1):
		return "You win!"
	case over:
		return t.names[1-mover] + " wins"
	case !t.human(mover):
		return t.names[mover] + " is thinking"
	case alone:
		return "Your move, as " + t.names[mover]
	}
	return t.names[mover] + " to move"
}

// forMover turns a value for Max into one for whoever is to move.
func forMover(value float64, mover adversarial.Player) float64 {
	if mover == adversarial.Min {
		return -value
	}
	return value
}

// gameSearchChips chooses between minimax and alpha-beta, and says what the choice does.
func gameSearchChips(c *ui.Column, spec *lab.Spec, changed func(), more ...ui.Item) {
	algorithm, _ := lab.Find(games.Algorithms(), "", cmp.Or(spec.Algo, "alphabeta"))
	c.Chips(append(choices(games.Algorithms(), algorithm.Name, func(name string) { spec.Algo = name; changed() }), more...)...)
	c.Remark(algorithm.About)
}
