package markstab

import (
	"strings"

	"searchlab/game/textfile"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/faultview"
)

const detailColumn = "marks detail"

// A detail is all that there is to say about the chosen cell.
type detail struct {
	title string
	look  []string // why the row needs a look
	explanation
}

func detailOf(sh sheet, row, column int) detail {
	r := sh.rows[row]
	d := detail{title: r.name}
	if r.cell(column) != faultview.NoSign {
		d.title += ", " + sh.columns[column].name
		d.explanation = r.explain(column)
	} else if r.look == "" {
		d.headline = "This student has no mark in this column."
	}

	if r.look != "" {
		d.look = r.notes
	} else {
		d.remarks = append(d.remarks, r.notes...)
	}
	return d
}

// shown makes a student's text safe to draw, and short enough to wrap on every frame.
func shown(text string) string {
	const longest = 1000 // letters
	letters := []rune(strings.ReplaceAll(textfile.Printable(text), "\n", " "))
	if len(letters) > longest {
		return string(letters[:longest]) + "…"
	}
	return string(letters)
}

func (s *screen) drawDetail(r canvas.Rect) {
	const leastPicture, tallestShape, roomForRemarks = 170, 0.65, 52
	u, d := s.shell.UI(), s.detail
	u.Fill(r, canvas.PanelCorner, u.Panel)

	u.Scroll(detailColumn, r.Inset(0, canvas.WideGap), canvas.Margin+canvas.TightGap, func(c *ui.Column) {
		if d.title == "" {
			c.Remark("Each student's first wrong step will show here.")
			return
		}
		c.Prose(canvas.Font(canvas.LabelText, c.Dim).In(canvas.Bold), shown(d.title))
		for _, note := range d.look {
			c.Prose(canvas.Font(canvas.LeadText, c.Accent), shown(note))
		}
		c.Prose(canvas.Font(canvas.CaptionText, c.Text), shown(d.headline))

		if d.picture.Draw != nil {
			room := c.Room() - d.picture.BelowHeight - roomForRemarks
			height := max(min(room, c.Rest.W*tallestShape), leastPicture)
			d.picture.DrawWhole(c.Canvas, c.Take(height+d.picture.BelowHeight), d.step)
			c.Take(canvas.TightGap)
		}
		for _, remark := range d.remarks {
			c.Remark(shown(remark))
		}
	})
}
