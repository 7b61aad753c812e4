package makertab

import (
	"searchlab/game/grid"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

// An entry is a line of the list of the player's levels.
type entry struct {
	sheet
	unreadable error // as a level from a later release may be; it can still be renamed or deleted
}

// openList shows the player's levels, to open, copy, rename or delete.
func (s *maker) openList() {
	const width = 480
	u := s.shell.UI()
	var entries []entry
	for _, name := range s.names() {
		kept, err := sheetOf(name, s.made()[name])
		entries = append(entries, entry{kept, err})
	}

	body := func(c *ui.Column) {
		c.Remark("Each level is kept as you draw it.")
		for _, e := range entries {
			s.drawEntry(c, e)
		}
	}
	u.OpenDialog("My levels", width, body, func() []ui.Item {
		return []ui.Item{u.Dismiss("Close"), {Label: "New level", Do: s.leavingList(s.startAnother)}}
	})
}

func (s *maker) leavingList(do func()) func() {
	return func() {
		s.shell.UI().CloseAll()
		do()
	}
}

func (s *maker) drawEntry(c *ui.Column, e entry) {
	const height, pictureWidth = 64, 72
	u := c.UI
	r := c.Take(height)
	c.Take(canvas.Gap)

	more := r.CutRight(gamekit.ButtonHeight).Centre().Around(gamekit.ButtonHeight, gamekit.ButtonHeight)
	r.CutRight(canvas.Gap)
	open := func() { s.turnTo(e.sheet) }
	if e.unreadable != nil {
		open = func() { s.shell.Report(e.unreadable) }
	}
	gamekit.Tile(u, r, u.Chip, ui.Item{Name: "Open " + e.name, Do: s.leavingList(open)})
	if e.name == s.name {
		u.Outline(r, gamekit.CardCorner, 2, u.Accent)
	}
	gamekit.Button(u, more, s.entryMenu(e))

	inside := r.Inset(canvas.WideGap, canvas.Gap)
	picture := inside.CutLeft(pictureWidth)
	inside.CutLeft(canvas.WideGap)
	about := "This level cannot be read."
	if e.unreadable == nil {
		about = e.draft.Kind.Title
		drawThumbnail(u, picture, e.sheet)
	}
	nameStyle := canvas.Font(canvas.CaptionText, u.Text).In(canvas.Bold)
	u.Write(inside.CutTop(inside.H*0.55), canvas.Left, nameStyle, e.name)
	u.Write(inside, canvas.Left, canvas.Font(canvas.BodyText, u.Dim), about)
}

func (s *maker) entryMenu(e entry) ui.Item {
	return ui.Item{Label: "•••", Name: "More for " + e.name, Menu: func() []ui.Item {
		return []ui.Item{
			{Label: "Copy", Disabled: e.unreadable != nil, Do: s.leavingList(func() { s.duplicate(e.sheet) })},
			{Label: "Rename…", Do: s.leavingList(func() { s.askName(e.sheet) })},
			{Label: "Delete", Do: s.leavingList(func() { s.remove(e.name) })},
		}
	}}
}

// drawThumbnail draws the walls, the start and the pellets, unless the cells would be too small to see.
func drawThumbnail(u *ui.UI, r canvas.Rect, of sheet) {
	b := mazeview.Place(of.draft.Board, r, canvas.Camera{})
	if b.Size < 1 || !r.Overlaps(u.Visible()) {
		return
	}
	b.Each(func(c grid.Cell) {
		switch {
		case !b.Open(c):
			u.Fill(b.Square(c, 1), 0, u.Wall)
		case c == b.Start:
			u.Disc(b.Centre(c), b.Size/2, u.Agent)
		case b.Items[c] == grid.Pellet:
			u.Disc(b.Centre(c), b.Size/4, u.Pellet)
		}
	})
}
