package shell

import (
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// narrowFrame is the frame on a phone: the stage, and under it the page or the panel, in one column that scrolls.
func (a *App) narrowFrame(r canvas.Rect, s tab.Tab) {
	book, reading := s.(tab.Book)
	a.ui.Scroll("narrow "+a.Current.Name, r.Inset(-a.margin(), 0), a.margin(), func(c *ui.Column) {
		a.Stage = canvas.Rect{}
		if !reading {
			a.workbench(c.Take(min(r.H*0.86, r.W+190)), s, false)
		} else if book.Slide().HasScene {
			a.workbench(c.Take(r.H*0.5), s, false)
		}
		c.Take(6)
		if reading {
			book.Page(c.Take(c.Room()))
		}
		if !reading || len(s.Choices()) > 0 {
			c.Take(2)
			a.sidePanel(c.Take(r.H*0.8), s)
		}
	})
}
