package ui

import "searchlab/scenes/internal/canvas"

// A scroll is what a column remembers between frames.
type scroll struct {
	offset  float64     // how far it has been scrolled
	content float64     // the height of all that is in it
	window  canvas.Rect // the part that can be seen
}

// reveal scrolls by the least that brings a rectangle into view.
func (s *scroll) reveal(r canvas.Rect) {
	below := max(r.Bottom()+canvas.Gap-s.window.Bottom(), 0)
	above := max(s.window.Y-(r.Y-canvas.Gap), 0)
	s.offset += below - above
}

// hidden returns how much of the content's height cannot be seen at once.
func (s *scroll) hidden() float64 { return max(s.content-s.window.H, 0) }

// Scroll runs body in a column with a margin at each side. The name keeps its place between frames.
func (u *UI) Scroll(name string, r canvas.Rect, margin float64, body func(*Column)) {
	if u.scrolls[name] == nil {
		u.scrolls[name] = &scroll{}
	}
	u.scrolling(u.scrolls[name], r, margin, body)
}

// ScrollToTop rewinds a named column.
func (u *UI) ScrollToTop(name string) { delete(u.scrolls, name) }

func (u *UI) scrolling(s *scroll, r canvas.Rect, margin float64, body func(*Column)) {
	const widestBar, bottomless = 14, 1e9
	defer u.Clip(r)()
	s.window = r
	barWidth := min(margin, widestBar)
	bar := canvas.Rc(r.Right()-barWidth, r.Y, barWidth, r.H)
	if u.Drag(bar, Primary) && !u.In.Swiping {
		s.offset = (u.In.Pointer.Y-r.Y)/r.H*s.content - r.H/2
	}
	s.offset = canvas.Clamp(s.offset, 0, s.hidden())

	top := r.Y - s.offset
	c := &Column{UI: u, Rest: canvas.Rc(r.X+margin, top, r.W-2*margin, bottomless), top: top, scroll: s}
	outer := u.column
	u.column = s
	body(c)
	u.column = outer
	s.content = c.Rest.Y - top

	// The input is read after the body, so that a column inside this one has the first use of it.
	if s.hidden() > 0.5 {
		u.readScrolling(s)
		u.drawThumb(s)
	}
}

// readScrolling moves a column by the keys, the wheel and the fingers.
func (u *UI) readScrolling(s *scroll) {
	const perKey, perNotch = 64, 48
	inView := u.Visible().H > 0 // it may be inside another column, and scrolled out of that
	if inView && u.Key("Up", "Ctrl+Up") {
		s.offset -= perKey
	}
	if inView && u.Key("Down", "Ctrl+Down") {
		s.offset += perKey
	}

	if u.Hover(s.window) && len(u.In.Fingers) == 0 {
		s.offset -= u.In.Wheel*perNotch + u.In.Pan.Y
		u.In.useUpScrolling()
	}

	swiped := u.In.Swiping && !u.swipeTaken && u.Drag(s.window, Primary)
	if swiped && !u.In.Pressed[Primary] {
		to := canvas.Clamp(s.offset-u.Moved.Y, 0, s.hidden())
		u.Moved.Y -= s.offset - to // what is left over scrolls the outer column
		s.offset = to
	}
}

func (u *UI) drawThumb(s *scroll) {
	const width, shortest = 4, 24
	r := s.window
	height := max(r.H*r.H/s.content, shortest)
	along := canvas.Clamp(s.offset/s.hidden(), 0, 1)
	thumb := canvas.Rc(r.Right()-canvas.Gap, r.Y+(r.H-height)*along, width, height)
	u.Fill(thumb, width/2, canvas.Fade(u.Dim, 0.7))
}
