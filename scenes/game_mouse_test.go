//go:build !window

package scenes

import (
	"testing"

	"searchlab/game/config"
	"searchlab/scenes/internal/canvas"
)

// newSmallWindow returns a user who has a mouse, and a window of a phone's size.
func newSmallWindow(t *testing.T, spec config.Spec) *user {
	u := newUser(t, spec)
	u.hands.(*scripted).size = canvas.Pt(360, 640)
	u.pass()
	return u
}

func TestEndlessIsPlayedByTheMouseAlone(t *testing.T) {
	t.Parallel()
	u := newSmallWindow(t, endlessAt(1, 3))
	for _, way := range []canvas.Point{{X: 40}, {Y: -40}, {X: -40}, {Y: 40}} {
		from := canvas.Pt(180, 240)
		u.drag(from, from.Add(way))
		u.letFramesPass(2)
	}
	if run := u.endlessRun(); run.Places == nil || u.wallsInHand() != 3 {
		t.Fatalf("a drag should start the chase, and drop no wall: %+v", run)
	}

	u.tap(canvas.Pt(80, 100))
	if left := u.wallsInHand(); left != 2 {
		t.Errorf("a click left %d walls", left)
	}
}

func TestADragOfTheMouseScrollsTheMapAndOpensNothing(t *testing.T) {
	t.Parallel()
	u := newSmallWindow(t, config.Spec{Scene: "levels"})
	before := u.find("First steps")

	door := u.find("Beat the computer").Add(canvas.Pt(0, 25))
	u.drag(door, door.Sub(canvas.Pt(0, 30))) // which ends on the same door
	u.pass()
	if moved := before.Y - u.find("First steps").Y; moved != 30 {
		t.Errorf("the map moved by %v", moved)
	}
	u.click("Beat the computer")
	u.see("Your move")
}

func TestTheMapShowsAllOfTheWorldThatWasLeft(t *testing.T) {
	t.Parallel()
	const titleToStars = 180
	for _, w := range loadAtlas(t) {
		u := newSmallWindow(t, builtinLevel(w.Stops[2].Name, ""))
		u.app.Settings().AllWorlds = true
		u.click("← Map")
		u.rest()

		isWhole := false
		for _, op := range u.app.UI().Ops {
			if op.Kind == canvas.Text && op.Text == w.Title {
				isWhole = op.Clip.Has(op.Centre) && op.Clip.Has(op.Centre.Add(canvas.Pt(0, titleToStars)))
			}
		}
		if !isWhole {
			t.Errorf("the world of %s is cut off", w.Title)
		}
	}
}
