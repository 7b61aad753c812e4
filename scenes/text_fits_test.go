//go:build !window

package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/lesson"
)

// inkOf returns the box round the letters of a text.
func inkOf(op canvas.Op) canvas.Rect {
	height := op.Size * 0.7
	return canvas.Rc(op.Centre.X, op.Centre.Y-height, 2*op.Half.X, height)
}

// isCutShort reports whether a text ends in an ellipsis that its writer did not put there.
func isCutShort(text string) bool {
	meant := []string{"Open…", "Counting…", "New deck…"}
	return strings.HasSuffix(text, "…") && !slices.Contains(meant, text)
}

// textsInView leaves out the texts that have been scrolled or panned away.
func (u *user) textsInView() (texts []canvas.Op) {
	for _, op := range u.app.UI().Ops {
		if op.Kind == canvas.Text && strings.TrimSpace(op.Text) != "" && inkOf(op).Overlaps(op.Clip) {
			texts = append(texts, op)
		}
	}
	return texts
}

// expectClearText fails if a text in view is cut short, runs off the side of its box, or is on top of another.
func (u *user) expectClearText(where string) {
	u.t.Helper()
	const slack = 1 // pixel
	texts := u.textsInView()
	for i, op := range texts {
		ink := inkOf(op)
		isClipped := ink.X < op.Clip.X-slack || ink.Right() > op.Clip.Right()+slack
		if isClipped || isCutShort(op.Text) {
			u.t.Errorf("%s: %q does not fit at %.0f", where, op.Text, ink)
		}
		for _, other := range texts[:i] {
			shared := ink.Intersect(op.Clip).Intersect(inkOf(other).Intersect(other.Clip))
			if shared.W > slack && shared.H > slack {
				u.t.Errorf("%s: %q is on top of %q", where, op.Text, other.Text)
			}
		}
	}
}

// expectClearScene checks a scene's text, before and after scrolling.
func (u *user) expectClearScene(where string) {
	u.t.Helper()
	u.awaitPage()
	u.expectClearText(where)

	const linesInAScreen = 6
	for range linesInAScreen {
		u.press("Ctrl+Down")
	}
	u.pass()
	u.expectClearText(where + ", scrolled")
}

// showsCrowdedMap reports whether the map of Romania is on a stage too small for all its names and costs.
func (u *user) showsCrowdedMap() bool {
	const leastWidth = 450
	return u.shown().Problem == "romania" && u.area().W < leastWidth
}

func TestNoTextOverlapsOrIsClippedInATab(t *testing.T) {
	t.Parallel()
	for _, d := range smallDisplays() {
		t.Run(d.name, func(t *testing.T) {
			for _, kind := range tabs() {
				if kind.New != nil { // the game's screens have a test of their own
					u := userAt(t, d, config.Spec{Scene: kind.Name})
					u.app.Tab().Controls().PauseAt(0)
					u.rest()
					u.expectClearScene(kind.Name)
				}
			}
		})
	}
}

func TestNoTextOverlapsOrIsClippedOnAPage(t *testing.T) {
	t.Parallel()
	for _, d := range smallDisplays() {
		t.Run(d.name, func(t *testing.T) {
			u := userAt(t, d, config.Spec{Scene: "lessons"})
			for _, builtin := range lab.Builtins("lessons") {
				l, err := lesson.Parse(builtin.File)
				if err != nil {
					t.Fatal(err)
				}
				for i := range l.Pages {
					spec := config.Spec{Scene: "lessons", Source: config.Source{Problem: builtin.Name}}
					spec.Step = i + 1
					if err := u.app.Show(spec); err != nil {
						t.Fatal(err)
					}
					if !u.showsCrowdedMap() {
						u.expectClearScene(fmt.Sprintf("%s, page %d", builtin.Name, i+1))
					}
				}
			}
		})
	}
}
