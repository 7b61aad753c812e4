package hometab

import (
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
)

// beginPage draws the title of a page behind a door, and the way back. It returns the room under them.
func (s *home) beginPage(r canvas.Rect, title string) canvas.Rect {
	const widest, tallest = 860.0, 560.0
	u := s.shell.UI()
	top := r.CutTop(gamekit.ButtonHeight)
	r.CutTop(canvas.Gap)

	back := ui.Item{Label: "← Home", Do: s.turnTo(frontPage)}
	gamekit.CutButton(u, &top, back)
	top.CutLeft(canvas.Margin)
	gamekit.Title(u, top, title, "")

	return r.Centre().Around(min(r.W, widest), min(r.H, tallest))
}

// An offer is one thing that can be done from a page: a sentence or two, and a button.
type offer struct {
	title, about string
	button       ui.Item
}

// drawOffer draws a card with the button at its right. On an upright phone, it is beside the title.
func drawOffer(u *ui.UI, r canvas.Rect, o offer) {
	u.Fill(r, gamekit.CardCorner, u.Panel)
	titleSize := canvas.HeadingText
	aboutSize := canvas.LeadText
	buttonWidth := 210.0
	padding := canvas.Pt(24, 16)
	if gamekit.Small(u) {
		titleSize = canvas.CaptionText
		aboutSize = canvas.LabelText
		buttonWidth = 176
		padding = canvas.Pt(canvas.WideGap, canvas.TightGap)
	}
	r = r.Inset(padding.X, padding.Y)

	var title, button canvas.Rect
	if u.Narrow() && !gamekit.Sideways(u) {
		title = r.CutTop(gamekit.ButtonHeight + canvas.WideGap)
		button = title.CutRight(buttonWidth)
	} else {
		button = r.CutRight(buttonWidth)
		r.CutRight(padding.X)
		title = r.CutTop(r.H * 0.42)
	}

	u.Squeeze(title, canvas.Left, canvas.Font(titleSize, u.Text).In(canvas.Bold), o.title)
	u.Paragraph(r, canvas.Left, canvas.Font(aboutSize, u.Dim), o.about)
	gamekit.Button(u, button.Centre().Around(button.W, gamekit.ButtonHeight), o.button)
}
