package scenes

import (
	"path/filepath"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/level"
	"searchlab/game/world"
	"searchlab/scenes/internal/host"
)

func builtinLevel(name, moves string) config.Spec {
	return config.Spec{Scene: "levels", Source: config.Source{Problem: name}, Progress: config.Progress{Moves: moves}}
}

func loadAtlas(t testing.TB) world.Atlas {
	atlas, err := world.Load(lab.New())
	if err != nil {
		t.Fatal(err)
	}
	return atlas
}

// playPar plays a level's best attempt by the keyboard alone.
func (u *user) playPar(v level.Level) {
	par := v.Par(u.t.Context(), lab.New())
	keys := map[rune]string{'N': "Up", 'S': "Down", 'E': "Right", 'W': "Left", '.': " "}
	for _, letter := range par.MovesText() {
		u.press(keys[letter])
	}

	cursor := v.Board.Start
	for _, wall := range par.Walls {
		u.moveCursor(v.Board, cursor, wall)
		u.press(" ")
		cursor = wall
	}
}

func (u *user) moveCursor(board *grid.Maze, from, to grid.Cell) {
	fromX, fromY := board.XY(from)
	toX, toY := board.XY(to)
	presses := map[string]int{"Right": toX - fromX, "Left": fromX - toX, "Down": toY - fromY, "Up": fromY - toY}
	for key, times := range presses {
		for range times {
			u.press(key)
		}
	}
}

func (u *user) winByHand(name string) {
	atlas := loadAtlas(u.t)
	place, _ := atlas.Find(name)
	u.playPar(atlas.At(place).Level)
}

func TestTheBestIsOfferedAfterThreeTries(t *testing.T) {
	parallel(t)
	u := newUser(t, builtinLevel("chase-1", ""))
	u.see("finish")
	for try := range 3 {
		if strings.Contains(u.page(), "See best") {
			t.Fatalf("the best is offered after %d tries", try)
		}
		u.press("Right", "Right")
		u.see("You were caught")
		u.click("Restart")
	}

	u.click("Hint")
	u.see("10 turns in all")
	u.click("See best")
	u.see("This is the best: 10 turns")
	u.click("Back")
	u.see("0 turns")
}

func TestWASDWalksAndSpaceWaits(t *testing.T) {
	parallel(t)
	u := newUser(t, builtinLevel("chase-1", ""))
	u.press("s", " ", "w")
	u.until("three turns", func() bool { return u.saved().Moves == "S.N" })
}

func TestACardLeadsToTheCharactersThoughtAndItsLesson(t *testing.T) {
	parallel(t)
	u := newUser(t, builtinLevel("chase-1", ""))
	u.winByHand("chase-1")
	u.see("Cleared in 10 turns")
	u.click("Watch Ripple think")
	u.see("and found a way of")
	u.click("Back", "Learn breadth-first search")
	u.until("the lesson", func() bool { return u.app.Current.Name == "lessons" })
	u.click("Back to your game")
	u.see("Cleared in 10 turns")
}

func TestABoardBecomesALevelAndAFile(t *testing.T) {
	parallel(t)
	path := filepath.Join(t.TempDir(), "mine.level")
	u := newUser(t, config.Spec{Source: config.Source{Problem: "crumbs"}})
	u.click("Board: Crumbs", "Make it a level")
	u.see("It can be done in")
	u.click("Test")
	u.see("finish")
	u.click("•••", "Save the level…")
	u.enter(path)
	u.until("the file", func() bool { return host.Exists(path) })
	u.click("← Edit")
	u.see("My levels")
	u.openFile(path)
	u.see("Eat every pellet")
}

func TestAWalkThatWasSavedPartWayOpensThereAndIsWhole(t *testing.T) {
	parallel(t)
	spec := builtinLevel("chase-1", "S.")
	spec.Step = 1
	u := newUser(t, config.Spec{Source: config.Source{Problem: write(t, "a.demo", config.Demo(spec))}})
	u.see("1 turn")
	if saved := u.saved(); saved.Moves != "S." || saved.Step != 1 {
		t.Errorf("it opens as %+v", saved)
	}
	u.click("Play on")
	u.see("2 turns")
}

func TestAHintGoesWhenThePlayerMoves(t *testing.T) {
	parallel(t)
	u := newUser(t, builtinLevel("chase-1", "S"))
	u.click("Hint")
	u.see("in all")
	u.press("Backspace")
	u.see("Eat every pellet")
}

func TestAReopenedWalkCanBeUndone(t *testing.T) {
	parallel(t)
	u := newUser(t, builtinLevel("chase-1", "EE"))
	u.click("Undo")
	u.until("one move", func() bool { return u.saved().Moves == "E" })
}
