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
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
)

// inkOf returns the box round the letters of a text.
func inkOf(op canvas.Op) canvas.Rect {
	height := op.Size * 0.7
	return canvas.Rc(op.Centre.X, op.Centre.Y-height, 2*op.Half.X, height)
}

// isCutShort reports whether a text ends in an ellipsis that its writer did not put there.
func isCutShort(text string) bool {
	meant := []string{"Open…", "Counting…", "New deck…", "…"} // the last stands for the start of a long list
	isMeant := slices.Contains(meant, text) || strings.HasSuffix(text, " is running…")
	return strings.HasSuffix(text, "…") && !isMeant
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

// wake ends the window's rest, with a key that does nothing.
func (u *user) wake() { u.press("Shift") }

// visitPages shows each page of each built-in lesson or deck in a folder.
func (u *user) visitPages(folder string, visit func(where string)) {
	u.t.Helper()
	for _, builtin := range lab.Builtins(folder) {
		l, err := lesson.Parse(builtin.File)
		if err != nil {
			u.t.Fatal(err)
		}
		for i := range l.Pages {
			spec := config.Spec{Scene: "lessons", Source: config.Source{Problem: builtin.Name}}
			spec.Step = l.LinkNumber(i)
			if err := u.app.Show(spec); err != nil {
				u.t.Fatal(err)
			}
			u.wake()
			visit(fmt.Sprintf("%s, page %d", builtin.Name, i+1))
		}
	}
}

func TestNoTextOverlapsOrIsClippedOnAPage(t *testing.T) {
	t.Parallel()
	for _, d := range smallDisplays() {
		t.Run(d.name, func(t *testing.T) {
			u := userAt(t, d, config.Spec{Scene: "lessons"})
			u.visitPages("lessons", u.expectClearScene)
			u.visitPages("decks", u.expectClearScene)
		})
	}
}

func TestNoTextOverlapsOrIsClippedOnASlide(t *testing.T) {
	t.Parallel()
	for _, d := range smallDisplays() {
		t.Run(d.name, func(t *testing.T) {
			u := userAt(t, d, config.Spec{Scene: "lessons"})
			u.press("F5")
			u.until("the note on the keys to go", func() bool { return !strings.Contains(u.page(), "B blanks") })
			u.visitPages("decks", u.expectClearSlide)
			if d.name == "1024x768" { // a projector
				u.visitPages("lessons", u.expectClearSlide)
			}
		})
	}
}

// expectClearSlide checks a slide's text as it opens, and at the end of its run with its answer on show.
func (u *user) expectClearSlide(where string) {
	u.t.Helper()
	const framesToSettle = 30
	if !u.app.Presenting() {
		u.t.Fatalf("%s is not a slide", where)
	}
	u.awaitPage()
	u.expectClearText(where)

	book := u.app.Tab().(tab.Book)
	book.Reveal()
	u.app.Tab().Controls().Seek(transport.ToTheEnd)
	u.wake()
	u.until("the end of the run", func() bool {
		u.pass()
		return !u.app.Tab().Controls().Moving()
	})
	u.letFramesPass(framesToSettle)
	u.expectClearText(where + ", at its end")
}
