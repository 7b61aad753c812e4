//go:build !window

package scenes

import (
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/play"
	"searchlab/scenes/internal/canvas"
)

// fingers are scripted hands on a phone, where the mouse's button is a finger.
type fingers struct {
	*scripted
	at   canvas.Point
	down bool
}

func newPhone(t testing.TB, spec config.Spec) *user {
	u := newUser(t, spec)
	f := &fingers{scripted: u.hands.(*scripted)}
	f.size, u.hands = canvas.Pt(390, 844), f
	u.pass()
	return u
}

func (f *fingers) button(_ int, down bool) { f.down = down; f.move(f.at) }

func (f *fingers) move(to canvas.Point) {
	if f.at = to; f.down {
		f.in.Fingers = []canvas.Point{to.Mul(f.app.UI().Scale)}
	}
	f.frame()
}

// swipeTo swipes up from the foot of the page until some words show.
func (u *user) swipeTo(words string) {
	u.until(words, func() bool {
		u.move(canvas.Pt(150, 600))
		u.button(0, true)
		for y := 580.0; y >= 540; y -= 20 {
			u.move(canvas.Pt(150, y))
		}
		u.button(0, false)
		return strings.Contains(u.page(), words)
	})
}

func TestAPhoneTakesALesson(t *testing.T) {
	t.Parallel()
	u := newPhone(t, config.Spec{})
	u.click("Arcade", "Lessons", "A*", "Next", "Next", "Next")
	u.see("Write an admissible heuristic")
	u.swipeTo("Check")
	u.click("Show me", "Next")
	u.see("5 of 9")
}

func TestAPhoneDrawsAndSteers(t *testing.T) {
	t.Parallel()
	u := newPhone(t, config.Spec{Scene: "maze"})
	stage := u.area()
	if u.drag(u.cell(1, 1), u.cell(9, 9)); u.saved().Text == "" || u.area() != stage {
		t.Error("a swipe on the stage did not draw, or scrolled the page")
	}
	u = newPhone(t, config.Spec{Scene: "arcade", Players: config.Players{Agent: play.You}})
	u.drag(u.area().Centre(), u.area().Centre().Add(canvas.Pt(60, 5)))
	u.until("a move east", func() bool { return strings.HasPrefix(u.standing().Moves, "E") })
	if u.saved().Text != "" {
		t.Error("the swipe drew as well")
	}
}
