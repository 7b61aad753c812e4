package scenes

import (
	"math"
	"path/filepath"
	"testing"

	"searchlab/game/lab"
	"searchlab/internal/level"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/view/mazeview"
)

// TestEveryLevelIsWonByHand plays each one's par with the mouse and the keys.
func TestEveryLevelIsWonByHand(t *testing.T) {
	parallel(t)
	l, settings := lab.New(), filepath.Join(t.TempDir(), "settings.json")
	u := userWith(t, settings, lab.Spec{})
	u.click("Play levels")
	u.see("0 of 72")
	u.tap(u.findIn(canvas.Rc(0, 0, 1e4, 280), "1"))
	for i, b := range lab.Builtins("levels") {
		v, _ := level.Parse(l, b.File)
		par := v.Par(t.Context(), l)
		u.see(b.Title)
		for _, c := range par.Walls {
			u.tap(mazeview.Place(v.Board, u.area(), canvas.Camera{}).Centre(c))
		}
		for _, letter := range par.MovesText() {
			u.press(map[rune]string{'N': "Up", 'S': "Down", 'E': "Right", 'W': "Left", '.': "w"}[letter])
		}
		u.press("End")
		if u.see("that is par"); i < 23 {
			u.click("Next")
		}
	}
	u.look(u.app.Close)
	again := userWith(t, settings, lab.Spec{Scene: "levels"})
	again.click("Levels")
	again.see("72 of 72")
}

func TestUndoHintsAndTheBest(t *testing.T) {
	parallel(t)
	u := newUser(t, lab.Spec{Scene: "levels", Problem: "chase-1"})
	u.press("Right", "Right")
	u.see("Caught")
	u.click("Undo", "Undo")
	u.see("par, proven")
	u.click("Hint")
	u.see("you can finish in 10")
	u.click("Show the best")
	u.see("The best 10 turns")
	u.press("Down")
	u.see("1 pellet to go")
}

func TestABoardBecomesALevelAndAFile(t *testing.T) {
	parallel(t)
	path := filepath.Join(t.TempDir(), "mine.level")
	u := newUser(t, lab.Spec{Problem: "crumbs"})
	u.click("Board: Crumbs", "Make it a level", "Tour")
	u.see("par, proven")
	u.click("Save…")
	u.enter(path)
	u.until("the file", func() bool { return host.Exists(path) })
	u.click("Levels", "Today's level")
	u.see("The level of")
	u.openFile(path)
	u.see("mine.level Eat every pellet")
}

func TestBeingAGhost(t *testing.T) {
	parallel(t)
	for key, x := range map[string]int{"Left": 4, "Right": 6} {
		u := newUser(t, lab.Spec{Problem: write(t, "a.lay", "%%%%%%%%%%%\n%    G    %\n% %%%%%%% %\n%P       .%\n%%%%%%%%%%%")})
		u.click("Be a ghost")
		u.see("You are the ringed ghost")
		u.press(key)
		u.until("a move", func() bool { return u.saved().Step > 1 })
		u.press(" ", "Home", ".")
		u.until("the first move", func() bool { return u.saved().Step == 1 })
		want := u.cell(x, 1)
		u.until("the ghost to go "+key, func() bool { return math.Abs(u.findIn(u.area(), "you").X-want.X) < 2 })
	}
}
