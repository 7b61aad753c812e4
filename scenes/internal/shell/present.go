package shell

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"searchlab/game/config"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// The size that a slide is laid out for. It is scaled to the screen, so its type grows with that.
const slideWidth, slideHeight = 770, 490

// A presentation is the state of Present, which shows a tab with no tools, in large type.
type presentation struct {
	presenting    bool
	blanked       bool          // the screen is black, so that the room looks at the lecturer
	pointerParked bool          // it has not been used since the last key, so it points at nothing
	wasFullScreen bool          // before it began
	buttonsUntil  time.Duration // when its buttons go
	returnTo      string        // the scene that comes back when it ends, or ""
	besideTitle   canvas.Rect   // the room that the slide's title leaves
	stall         stall
}

// Presenting reports whether the window is in Present.
func (a *App) Presenting() bool { return a.presenting }

// Present shows the tab that is on show as slides.
func (a *App) Present() {
	if !a.onTab() {
		return
	}

	a.ui.CloseAll()
	a.setPresenting(true)
	a.wasFullScreen = a.FullScreen
	a.FullScreen = true
	a.buttonsUntil = 0
	a.Say("Page Down and Page Up step. B blanks the screen. Esc leaves.")
	a.toast.endsAtKey = true
}

// PresentAndReturn shows a Spec as slides. When they end, the scene that is now on show comes back.
func (a *App) PresentAndReturn(spec config.Spec) error {
	from := a.Current.Name
	if err := a.Show(spec); err != nil {
		return err
	}

	a.Present()
	a.returnTo = from
	return nil
}

// presentToReader is for someone who has followed a link. Nobody has told them the keys, so the buttons stay.
func (a *App) presentToReader() {
	if a.onTab() {
		a.setPresenting(true)
		a.buttonsUntil = math.MaxInt64
	}
}

func (a *App) endPresent() {
	a.setPresenting(false)
	a.FullScreen = a.wasFullScreen

	back := a.returnTo
	a.returnTo = ""
	if back != "" && a.onBook() { // or else the user has opened something else in the meantime
		a.Turn(back)
	}
}

func (a *App) setPresenting(on bool) {
	a.presenting = on
	a.blanked = false
	a.pointerParked = true
	if a.page != nil {
		a.page.NotePresenting(on)
	}
}

// title names what the tab shows.
func (a *App) title() string {
	return words.Sentence(cmp.Or(a.Tab().Status().Title, a.Current.Describe().Title))
}

// slideOf returns a book's page. Any other tab is one slide with no text.
func (a *App) slideOf(s tab.Tab) tab.Slide {
	if book, isBook := s.(tab.Book); isBook {
		return book.Slide()
	}
	return tab.Slide{Title: a.title(), HasScene: true, Bare: a.Current.BareSlides}
}

// slide updates a tab, and draws it as a slide.
func (a *App) slide(s tab.Tab) {
	if a.blankScreen() {
		return
	}
	u, page := a.ui, a.slideOf(s)
	a.watchPointer()
	a.clicker(s, page)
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
	a.besideTitle = a.slideHeading(top, page)

	a.Stage = r
	t, shareOfPage := s.Controls(), 1.0
	if page.HasScene {
		a.slideScene(r, s, page)
		shareOfPage = float64(t.At) / float64(max(t.Length(), 1))
	} else if page.Text != nil {
		u.Scroll("slide", r.Inset(0, 14), 4, func(c *ui.Column) { fitText(c, page, 25) })
	}

	pagesDone := float64(max(page.Page-1, 0)) + shareOfPage
	u.Fill(bar, 0, u.Line)
	u.Fill(bar.CutLeft(bar.W*pagesDone/float64(max(page.Pages, 1))), 0, u.Agent)

	if u.Key("Escape") {
		u.Later(a.endPresent)
	} else if u.Key("q", "Q") {
		u.Later(a.showQR)
	}
}

// watchPointer parks the pointer at a key, until it is used again.
func (a *App) watchPointer() {
	in := a.ui.In
	buttonIsUsed := in.Pressed != [3]bool{} || in.Down != [3]bool{}
	switch {
	case a.pointerMoved || buttonIsUsed || in.Wheel != 0:
		a.pointerParked = false
	case len(in.Keys) > 0:
		a.pointerParked = true
	}
}

// hidePointer takes the pointer off the screen, so that nothing lights up under it.
func (a *App) hidePointer() (restore func()) {
	at := a.ui.In.Pointer
	a.ui.In.Pointer = canvas.Pt(-1, -1)
	return func() { a.ui.In.Pointer = at }
}

// blankScreen answers the key that blanks the screen, and reports whether it has drawn this frame.
// The key or click that brings the slide back does nothing else.
func (a *App) blankScreen() bool {
	u := a.ui
	switch {
	case u.Key("b", "B"):
		a.blanked = !a.blanked
	case !a.blanked:
		return false
	case len(u.In.Keys) > 0 || u.Click(u.Screen):
		a.blanked = false
	}

	u.Fill(u.Screen, 0, canvas.Color{A: 255})
	if !a.blanked {
		u.Wake()
	}
	return true
}

// slideHeading draws the title and the page's number, and returns the room between them.
func (a *App) slideHeading(r canvas.Rect, page tab.Slide) canvas.Rect {
	u := a.ui
	if page.Pages > 0 {
		number := fmt.Sprint(page.Page, " of ", page.Pages)
		u.Write(r.CutRight(70), canvas.Right, canvas.Font(canvas.BodyText, u.Dim), number)
	}
	style := canvas.Font(canvas.SlideText, u.Text).In(canvas.Bold)
	u.Squeeze(r, canvas.Left, style, page.Title)

	r.CutLeft(u.Width(page.Title, style) + canvas.Margin)
	return r.Centre().Around(r.W, toastRoom)
}

func (a *App) showsButtons() bool { return a.ui.Now < a.buttonsUntil || a.ui.Narrow() }

// slideButtons stand in for a clicker while the pointer moves. It returns the room that is left.
func (a *App) slideButtons(r canvas.Rect, page tab.Slide) canvas.Rect {
	const linger = 1800 * time.Millisecond
	u := a.ui
	if a.pointerMoved {
		a.buttonsUntil = max(a.buttonsUntil, u.Now+linger)
	}
	if !a.showsButtons() {
		return r
	}

	key := func(label, key string) ui.Item { return ui.Item{Label: label, Do: func() { u.Send(key) }} }
	play := key("Play", " ")
	play.Disabled = !page.HasScene
	if a.Tab().Controls().Moving() {
		play.Label = "Pause"
	}

	row := []ui.Item{key("←", "PageUp"), key("→", "PageDown"), play, key("QR", "q"), key("Leave", "Escape")}
	u.Row(r.CutRight(u.RowWidth(row)+canvas.WideGap), canvas.Right, row...)
	return r
}

// fitText writes a page at the largest size, up to a limit, that fits its column.
func fitText(c *ui.Column, page tab.Slide, largest float64) {
	const overhang = 8 // the gap under the last line need not fit
	drawnBefore, top := len(c.Ops), c.Rest

	for size := largest; ; size-- {
		page.Text(c, size)
		if c.Room() >= -overhang || size <= canvas.SmallText {
			return
		}
		c.Ops = c.Ops[:drawnBefore]
		c.Rest = top
	}
}

// slideScene draws the page's text, the stage beside its panel, and the caption's sentence.
func (a *App) slideScene(r canvas.Rect, s tab.Tab, page tab.Slide) {
	u := a.ui
	if a.pointerParked {
		restore := a.hidePointer()
		defer restore()
	}

	if page.Text != nil {
		box, used := canvas.Rc(r.X, r.Y, r.W, r.H*0.26), 0.0
		u.Scroll("slide", box, 0, func(c *ui.Column) {
			fitText(c, page, 18)
			used = c.Rest.Y - r.Y
		})
		r.CutTop(min(used, box.H))
	}
	if page.Answers != nil {
		box, used := canvas.Rc(r.X, r.Y, r.W, r.H*0.3), 0.0
		u.Scroll("slide's answers", box, 0, func(c *ui.Column) {
			page.Answers(c)
			used = c.Rest.Y - r.Y
		})
		r.CutTop(canvas.Clamp(used, 0, box.H))
	}
	below := r.CutBottom(52)

	if listing := s.Code(); listing.Lines != nil && !page.Bare && !u.Narrow() {
		const leastPanelHeight = 152
		side := r.CutRight(min(r.W*0.42, 330))
		r.CutRight(canvas.Gap)
		u.Fill(side, 10, u.Panel)
		u.Scroll("slide's panel", side.Inset(0, canvas.Gap), canvas.Gap, func(c *ui.Column) {
			a.listing.Draw(c, listing, min(c.Room()*0.56, c.Room()-leastPanelHeight))
			s.Panel(c)
		})
	}

	a.stage(r, s)
	u.Paragraph(below, canvas.Left, canvas.Font(canvas.HeadingText, u.Text), s.Caption().Sentence)
}
