package scenes

import (
	"math"
	"path/filepath"
	"testing"

	"searchlab/game/config"
)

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
