//go:build !window

package scenes

import "testing"

func TestAClickInTheFrameThatLeavesALevelDoesNothing(t *testing.T) {
	t.Parallel()
	u := newUser(t, builtinLevel("tour-7", ""))
	u.move(u.find("Hint"))
	u.button(0, true)
	u.hands.(*scripted).in.Keys = []string{"Escape"}
	u.button(0, false)
	u.see("First steps")
}

func TestThereIsNoHintOnceAWalkIsWon(t *testing.T) {
	t.Parallel()
	u := newUser(t, builtinLevel("tour-7", ""))
	u.see("finish")
	u.winByHand("tour-7")
	u.press("h")
	u.see("No one can do it in fewer")
}
