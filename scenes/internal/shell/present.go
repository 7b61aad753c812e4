package shell

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/ui"
)

// The size that a slide is laid out for. It is scaled to the screen, so its type grows with that.
const slideWidth, slideHeight = 770, 490

// longRun is more steps than anyone would click through, so a click plays them.
const longRun = 32

// present shows the tab with no tools, in large type.
func (a *App) present() {
	if !a.framed() {
		return
	}
	a.ui.CloseAll()
	a.setPresenting(true)
	a.wasFull, a.FullScreen = a.FullScreen, true
	a.buttonsUntil = 0
	a.Say("Page Down and Page Up step. Esc leaves.")
}

// presentToReader is Present for someone who has followed a link. Nobody has told them the keys, so its buttons stay.
func (a *App) presentToReader() {
	if !a.framed() {
		return
	}
	a.setPresenting(true)
	a.buttonsUntil = math.MaxInt64
}

func (a *App) endPresent() {
	a.setPresenting(false)
	a.FullScreen = a.wasFull
}

func (a *App) setPresenting(on bool) {
	a.presenting = on
	if a.page != nil {
		a.page.NotePresenting(on)
	}
}

func (a *App) Presenting() bool { return a.presenting }

// title names what the tab shows.
func (a *App) title() string {
	return words.Sentence(cmp.Or(a.Tab().Status().Title, a.Current.Describe().Title))
}

func (a *App) slide(s tab.Tab) {
	u, page := a.ui, tab.Slide{Title: a.title(), HasScene: true, Bare: a.Current.BareSlides}
	book, _ := s.(tab.Book)
	if book != nil {
		page = book.Slide()
	}
	a.clicker(s, book, page)
	s.Update()
	r := u.Screen
	bar := r.CutBottom(4)
	r = r.Inset(min(r.W/30, 22), 12)
	top := r.CutTop(44)
	if u.Narrow() {
		a.slideButtons(r.CutBottom(40), page)
	} else {
		top = a.slideButtons(top, page)
	}
	if page.Pages > 0 {
		u.Write(top.CutRight(70), canvas.Right, canvas.Font(canvas.BodyText, u.Dim), fmt.Sprint(page.Page, " of ", page.Pages))
	}
	u.Squeeze(top, canvas.Left, canvas.Font(canvas.SlideText, u.Text).In(canvas.Bold), page.Title)
	a.Stage = r
	t, done := s.Controls(), 1.0
	if page.HasScene {
		a.slideScene(r, s, page)
		done = float64(t.At) / float64(max(t.Length(), 1))
	} else if page.Text != nil {
		u.Scroll("slide", r.Inset(0, 14), 4, func(c *ui.Column) { a.fitText(c, page, 25) })
	}
	u.Fill(bar, 0, u.Line)
	u.Fill(bar.CutLeft(bar.W*(float64(max(page.Page-1, 0))+done)/float64(max(page.Pages, 1))), 0, u.Agent)
	if u.Key("Escape") {
		u.Later(a.endPresent)
	} else if u.Key("q", "Q") {
		u.Later(a.showQR)
	}
}

// slideButtons stand in for a clicker while the pointer moves. It returns the room that is left.
func (a *App) slideButtons(r canvas.Rect, page tab.Slide) canvas.Rect {
	u := a.ui
	if a.stirred {
		a.buttonsUntil = max(a.buttonsUntil, u.Now+1800*time.Millisecond)
	}
	if u.Now >= a.buttonsUntil && !u.Narrow() {
		return r
	}
	key := func(label, key string) ui.Item { return ui.Item{Label: label, Do: func() { u.Send(key) }} }
	play := key("Play", " ")
	if a.Tab().Controls().Moving() {
		play.Label = "Pause"
	}
	play.Disabled = !page.HasScene
	buttons := []ui.Item{key("←", "PageUp"), key("→", "PageDown"), play, key("QR", "q"), key("Leave", "Escape")}
	u.Row(r.CutRight(u.RowWidth(buttons)+12), canvas.Right, buttons...)
	return r
}

// fitText writes a page as large as fits its column.
func (a *App) fitText(c *ui.Column, page tab.Slide, size float64) {
	for first, top := len(c.Ops), c.Rest; ; size-- {
		page.Text(c, size)
		if c.Room() >= -8 || size <= 12 {
			return
		}
		c.Ops, c.Rest = c.Ops[:first], top
	}
}

func (a *App) slideScene(r canvas.Rect, s tab.Tab, page tab.Slide) {
	u := a.ui
	if page.Text != nil {
		used := 0.0
		u.Scroll("slide", canvas.Rc(r.X, r.Y, r.W, r.H*0.26), 0, func(c *ui.Column) { a.fitText(c, page, 18); used = c.Rest.Y - r.Y })
		r.CutTop(min(used, r.H*0.26))
	}
	below := r.CutBottom(52)
	if listing := s.Code(); listing.Lines != nil && !page.Bare && !u.Narrow() {
		side := r.CutRight(min(r.W*0.42, 330))
		r.CutRight(8)
		u.Fill(side, 10, u.Panel)
		u.Scroll("slide's panel", side.Inset(0, 8), 8, func(c *ui.Column) {
			a.listing.Draw(c, listing, min(c.Room()*0.56, c.Room()-152))
			s.Panel(c)
		})
	}
	a.Stage = r
	s.Stage(r)
	u.Paragraph(below, canvas.Left, canvas.Font(canvas.HeadingText, u.Text), s.Caption().Sentence)
}

// clicker steps through a scene, then shows the page's answer, and then turns the page.
func (a *App) clicker(s tab.Tab, book tab.Book, page tab.Slide) {
	u, t := a.ui, s.Controls()
	steers := book == nil && (a.Current.OwnsArrows || s.Status().Steered)
	pressed := func(key, arrow string) bool { return u.Key(key) || !steers && u.Key(arrow) }
	long := !t.Complete() || t.Length()-page.FirstStep > longRun && t.Beats == nil
	turn := func(by int) {
		if book != nil {
			u.Later(func() { book.Turn(by); a.listing.Forget() })
		}
	}
	switch {
	case pressed("PageDown", "Right"):
		switch {
		case !page.HasScene || t.AtEnd() || t.Goal == transport.ToTheEnd:
			if book != nil && !book.Reveal() {
				turn(+1)
			}
		case long && t.Moving():
			t.Seek(transport.ToTheEnd)
		case long && t.At >= page.FirstStep+3: // a few steps first, to see how it begins
			t.Playing = true
		default:
			t.Forward()
		}
	case pressed("PageUp", "Left"):
		if !page.HasScene || book != nil && t.At <= page.FirstStep || t.At == 0 {
			turn(-1)
		} else if long && t.At > page.FirstStep+3 {
			t.PauseAt(page.FirstStep)
		} else {
			t.Back()
		}
	case book != nil && !steers && u.Key("Down"):
		turn(+1)
	case book != nil && !steers && u.Key("Up"):
		turn(-1)
	}
}
