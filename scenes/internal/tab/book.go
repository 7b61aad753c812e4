package tab

import (
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

// A Book is a Tab with pages, each of which may have another tab beside it.
type Book interface {
	// Page draws the page, and returns the room that is left for its scene.
	Page(canvas.Rect) (rest canvas.Rect)
	// NarrowPage is Page for a phone, where all is in one column that scrolls.
	// The frame draws the page's scene and that scene's panel, where the page calls for them.
	NarrowPage(r canvas.Rect, scene, panel func(*ui.Column))
	Slide() Slide
	// Turn goes forward or back by some pages, and reports whether there is such a page.
	Turn(by int) bool
	// Reveal shows the answer to the page's question, and reports whether it was hidden.
	Reveal() bool
}

// A Slide is a page as Present shows it.
type Slide struct {
	Title       string
	Page, Pages int
	Text        func(c *ui.Column, size float64)
	Answers     func(c *ui.Column) // draws the controls that take an answer, if the page is waiting for one

	HasScene  bool
	Bare      bool // the scene has no panel beside it
	FirstStep int  // the step that the scene opens at
}

// A Guided tab does what a lesson asks of it, from one frame to the next.
type Guided interface{ Guide(Guide) }

// A Guide is what a lesson asks of the tab beside it.
type Guide struct {
	HideSearch, HideOutcome bool
	Locked                  bool // a click must not begin an edit

	// Answer is set while the question is which node comes next. A click on a state then answers it.
	Answer func(state string)
}

// WatchFirst stands in for a sentence that a Guide hides.
func WatchFirst(presenting bool) string {
	if presenting { // a slide has no play button
		return "Press Page Down to watch, and Page Up to go back."
	}
	return "Press play to watch. Rewind as often as you like."
}
