//go:build !window

package scenes

import (
	"fmt"
	"testing"

	"searchlab/game/config"
	"searchlab/scenes/internal/canvas"
)

// expectTextFits fails if any words on show are cut short, off the screen, too small to read or on top of others.
func (u *user) expectTextFits() {
	u.t.Helper()
	const smallestText = 10
	u.expectClearText(u.app.Current.Name)

	screen := u.app.UI().Screen
	for _, op := range u.app.UI().Ops {
		if op.Kind != canvas.Text {
			continue
		}
		ink := inkOf(op)
		isWhole := screen.Has(canvas.Pt(ink.X, ink.Y)) && screen.Has(canvas.Pt(ink.Right(), ink.Bottom()))
		if !isWhole || op.Size < smallestText {
			u.t.Errorf("%q does not fit: it is at %.0f, in size %.0f", op.Text, ink, op.Size)
		}
	}
}

func TestEveryScreenOfTheGameFitsAPhone(t *testing.T) {
	t.Parallel()
	atlas := loadAtlas(t)
	for _, size := range []canvas.Point{{X: 360, Y: 640}, {X: 390, Y: 844}, {X: 640, Y: 360}, {X: 844, Y: 390}} {
		t.Run(fmt.Sprint(size.X, "x", size.Y), func(t *testing.T) {
			u := newUser(t, config.Spec{Scene: "home"})
			u.hands.(*scripted).size = size
			u.app.Settings().Still = true
			for _, scene := range []string{"home", "endless", "versus", "maker"} {
				u.app.Turn(scene)
				u.rest()
				u.expectTextFits()
			}

			// The first and last level of each world have every kind, and the longest sentences.
			for _, w := range atlas {
				for _, stop := range append(w.Stops[:1:1], w.Stops[len(w.Stops)-1]) {
					if err := u.app.Show(builtinLevel(stop.Name, "")); err != nil {
						t.Fatal(err)
					}
					u.rest()
					u.expectTextFits()
					u.playPar(stop.Level)
					u.see("No one can")
					u.expectTextFits()
				}
			}
			u.click("The ending")
			u.see("outwitted")
			u.expectTextFits()
		})
	}
}
