package scenes

import (
	"math"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/level"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/view/mazeview"
)

// TestEveryLevelIsWonByHand plays each one's par with the mouse and the keys.
func TestEveryLevelIsWonByHand(t *testing.T) {
	parallel(t)
	l, settings := lab.New(), filepath.Join(t.TempDir(), "settings.json")
	u := userWith(t, settings, config.Spec{})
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
	again := userWith(t, settings, config.Spec{Scene: "levels"})
	again.click("Levels")
	again.see("72 of 72")
}

func TestUndoHintsAndTheBest(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "levels", Source: config.Source{Problem: "chase-1"}})
	u.press("Right", "Right")
	u.see("Caught")
	u.click("Undo", "Undo")
	u.see("par, proven")
	u.click("Hint")
	u.see("10 turns in all")
	u.click("Show the best")
	u.see("The best 10 turns")
	u.press("Down")
	u.see("1 pellet to go")
}

func TestABoardBecomesALevelAndAFile(t *testing.T) {
	parallel(t)
	path := filepath.Join(t.TempDir(), "mine.level")
	u := newUser(t, config.Spec{Source: config.Source{Problem: "crumbs"}})
	u.click("Board: Crumbs", "Make it a level", "Tour")
	u.see("par, proven")
	u.click("Save…")
	u.enter(path)
	u.until("the file", func() bool { return host.Exists(path) })
	u.click("Levels", "Today's level")
	u.see("The level of")
	u.openFile(path)
	u.see("mine Eat every pellet")
}

func TestBeingAGhost(t *testing.T) {
	parallel(t)
	for key, x := range map[string]int{"Left": 4, "Right": 6} {
		u := newUser(t, config.Spec{Source: config.Source{Problem: write(t, "a.lay", "%%%%%%%%%%%\n%    G    %\n% %%%%%%% %\n%P       .%\n%%%%%%%%%%%")}})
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

// demo saves one, and opens it in another window.
func (u *user) demo() *user {
	path := filepath.Join(u.t.TempDir(), "a.demo")
	u.click("File", "Save demo")
	u.saveAs(path)
	return newUser(u.t, config.Spec{Source: config.Source{Problem: path}})
}

func TestAGhostsDemoReopensAtItsStep(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Source: config.Source{Problem: "haunt"}})
	u.click("Be a ghost")
	for i, key := range []string{"Left", "Down", "Right", "Up"} {
		u.press(key)
		u.until("some moves", func() bool { return u.saved().Step > 3*i+2 })
		if i == 1 {
			u.press(",", ",") // and play on from there
		}
	}
	u.press(" ", ",")
	step, at := u.saved().Step, u.findIn(u.area(), "you")
	again := u.demo()
	again.until("the step", func() bool { return again.saved().Step == step })
	again.until("the ghost", func() bool { return again.findIn(again.area(), "you") == at })
}

func TestALevelsDemoReopensAsItWas(t *testing.T) {
	parallel(t)
	const board = "\nboard:\n%%%%%%%\n%P   .%\n% %%% %\n%     %\n%%%%%%%"
	for _, spec := range []config.Spec{
		{Source: config.Source{Problem: "chase-1"}, Progress: config.Progress{Moves: "S.", Step: 1}}, {Source: config.Source{Problem: "saboteur-1"}}, {Source: config.Source{Problem: "2027-01-01"}}, {Source: config.Source{Problem: "2027-01-02"}},
		{
			Source:   config.Source{Problem: "Your tour level", Text: "searchlab level 1\nkind: tour" + board},
			Progress: config.Progress{Moves: "EES", Step: 2},
		},
		{
			Source:   config.Source{Problem: "/gone/mine.level", Text: "searchlab level 1\nkind: saboteur\nwalls: 1" + board},
			Progress: config.Progress{Picks: []int{10}, Step: 5},
		},
	} {
		spec.Scene = "levels"
		u := newUser(t, config.Spec{Source: config.Source{Problem: write(t, "a.demo", config.Demo(spec))}})
		if u.see("par, proven"); spec.Step == 0 { // a wall or a walk, whichever it takes
			for x := 0.3; len(u.saved().Moves)+len(u.saved().Picks) == 0; x += 0.02 {
				u.tap(canvas.Pt(u.area().X+u.area().W*x, u.area().Centre().Y))
			}
			u.press("End", ",")
		}
		want := u.saved()
		if spec.Step != 0 && (want.Step != spec.Step || want.Moves != spec.Moves || !slices.Equal(want.Picks, spec.Picks)) {
			t.Errorf("%+v opens as %+v", spec, want)
		}
		again := u.demo()
		again.until(config.Demo(want), func() bool { return reflect.DeepEqual(again.saved(), want) })
	}
}

func TestAHintIsForTheTurnThatItWasAskedAt(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{
		Scene:    "levels",
		Source:   config.Source{Problem: "chase-1"},
		Progress: config.Progress{Moves: "S"},
	})
	u.see("par, proven")
	u.click("Hint")
	u.see("in all")
	u.press("Home")
	u.see("1 pellet to go")
	u.click("Hint", "Show the best")
	u.see("Yours beside the best")
}

func TestAReopenedWalkCanBeUndone(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{
		Scene:    "levels",
		Source:   config.Source{Problem: "chase-1"},
		Progress: config.Progress{Moves: "EE"},
	})
	u.click("Take it back")
	u.until("one move", func() bool { return u.saved().Moves == "E" })
}

func TestALevelIsAsItWasLeft(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "levels", Source: config.Source{Problem: "chase-1"}})
	u.press("Down")
	u.click("Levels", "1")
	u.see("YOUR TURNS 1")
}
