package gamekit

import (
	"searchlab/game/config"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

// TeachersPage is the page of Home that leads to the teachers' screens.
const TeachersPage = "for-teachers"

// TeachersSpec returns the Spec that opens that page.
func TeachersSpec() config.Spec {
	return config.Spec{Scene: HomeScene, Source: config.Source{Problem: TeachersPage}}
}

// A Heading is the top row of a screen: one button, a title, and a menu of all else.
type Heading struct {
	Button          ui.Item
	Title, Subtitle string
	Menu            func() []ui.Item
}

// Draw cuts its room from the top of a page.
func (h Heading) Draw(u *ui.UI, page *canvas.Rect) {
	row := page.CutTop(ButtonHeight)
	page.CutTop(canvas.Gap)

	CutButton(u, &row, h.Button)
	Button(u, row.CutRight(ButtonHeight+canvas.Gap), MenuButton(h.Menu))

	row = row.Inset(canvas.WideGap, 0)
	Title(u, row, shortened(u, h.Title, row.W), h.Subtitle)
}

// shortened cuts a user's text that would have to be squeezed until it could not be read.
func shortened(u *ui.UI, text string, width float64) string {
	lines := u.Wrap(text, canvas.Font(canvas.LabelText, u.Text).In(canvas.Bold), width)
	if len(lines) <= 1 {
		return text
	}
	return lines[0] + "…"
}

// Footer cuts a row of buttons from the foot of a page.
func Footer(u *ui.UI, page *canvas.Rect, items ...ui.Item) {
	const widestButton = 220
	row := page.CutBottom(ButtonHeight)
	page.CutBottom(canvas.Gap)
	Buttons(u, row.CutRight(min(row.W, widestButton*float64(len(items)))), items...)
}

// Form draws a card whose contents scroll. The name keeps its place between frames.
func Form(u *ui.UI, name string, r canvas.Rect, body func(*ui.Column)) {
	margin := canvas.Margin
	if Small(u) {
		margin = canvas.WideGap
	}

	u.Fill(r, CardCorner, u.Panel)
	u.Scroll(name, r.Inset(0, canvas.TightGap), margin, func(c *ui.Column) {
		c.Take(margin - canvas.TightGap)
		body(c)
		c.Take(canvas.TightGap)
	})
}

// HasTwoColumns reports whether a page has room for two cards side by side.
func HasTwoColumns(page canvas.Rect) bool {
	const leastWidth = 760
	return page.W >= leastWidth
}
