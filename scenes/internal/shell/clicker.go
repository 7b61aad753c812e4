package shell

import (
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
)

const (
	longRun      = 32 // is more steps than anyone would click through, so a click plays them
	openingSteps = 3  // of a long run are still taken one at a time, to show how it begins
)

// A stall counts the clicks in a row that were made at one step of one run.
// An agent that plans a whole tour takes many such clicks, one for each node, before it makes a move.
type stall struct {
	run    *transport.Transport
	step   int
	clicks int
}

// countClick notes a click, and returns how many came just before it at the same step.
func (s *stall) countClick(t *transport.Transport) (earlier int) {
	if s.run != t || s.step != t.At {
		*s = stall{run: t, step: t.At}
	}
	s.clicks++
	return s.clicks - 1
}

// clicker answers the keys that a presenter's clicker sends.
func (a *App) clicker(s tab.Tab, page tab.Slide) {
	u := a.ui
	arrowsAreTaken := !a.onBook() && (a.Current.OwnsArrows || s.Status().Steered)
	arrow := func(name string) bool { return !arrowsAreTaken && u.Key(name) }

	t := s.Controls()
	page.FirstStep = max(page.FirstStep, t.First)
	openedAtEnd := page.FirstStep > t.First && t.Complete() && page.FirstStep >= t.Length()
	if openedAtEnd { // it has no steps left, so the clicker may use the whole run
		page.FirstStep = t.First
	}

	switch {
	case openedAtEnd && t.AtEnd() && (u.Key("PageUp") || arrow("Left")):
		t.PauseAt(t.First)
	case u.Key("PageDown") || arrow("Right"):
		a.clickForward(s, page)
	case u.Key("PageUp") || arrow("Left"):
		a.clickBack(s, page)
	case a.onBook() && u.Key("Down"):
		a.turnPage(s, +1)
	case a.onBook() && u.Key("Up"):
		a.turnPage(s, -1)
	}
}

// clickForward steps through the scene, then shows the page's answer, and then turns the page.
func (a *App) clickForward(s tab.Tab, page tab.Slide) {
	t := s.Controls()
	awaitsPlayer := a.onBook() && s.Status().Steered && t.At >= t.Length() // a clicker cannot steer
	sceneIsOver := !page.HasScene || t.AtEnd() || t.Goal == transport.ToTheEnd || awaitsPlayer
	stepsShown := t.At - page.FirstStep + a.stall.countClick(t)

	switch {
	case sceneIsOver:
		if book, isBook := s.(tab.Book); isBook && !book.Reveal() {
			a.turnPage(s, +1)
		}
	case isLong(t, page) && t.Moving():
		t.Seek(transport.ToTheEnd)
	case isLong(t, page) && stepsShown >= openingSteps:
		t.Playing = true
	default:
		t.Forward()
	}
}

// clickBack steps back to where the scene opened, and then turns the page back.
func (a *App) clickBack(s tab.Tab, page tab.Slide) {
	t := s.Controls()
	switch {
	case !page.HasScene || t.At <= page.FirstStep:
		a.turnPage(s, -1)
	case isLong(t, page) && t.At > page.FirstStep+openingSteps:
		t.PauseAt(page.FirstStep)
	default:
		t.Back()
	}
}

// isLong reports whether a run is too long to click through. One that goes line by line never is.
func isLong(t *transport.Transport, page tab.Slide) bool {
	manySteps := t.Length()-page.FirstStep > longRun
	return !t.Complete() || (manySteps && t.Beats == nil)
}

// turnPage does nothing to a tab that has no pages.
func (a *App) turnPage(s tab.Tab, by int) {
	if book, isBook := s.(tab.Book); isBook {
		a.ui.Later(func() {
			book.Turn(by)
			a.listing.Forget()
		})
	}
}
