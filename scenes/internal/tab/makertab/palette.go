package makertab

import (
	"searchlab/game/grid"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/edit"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/castview"
	"searchlab/scenes/internal/view/mazeview"
)

// A brush is a button of the palette.
type brush struct {
	label, tip string
	tool       edit.Tool
	picture    func(c *canvas.Canvas, r canvas.Rect)
	useless    string // says why, if this kind of level has no use for it
}

func (s *maker) brushes() []brush {
	deepWater := edit.WaterTools()[1]
	water := brush{label: "Water", tip: deepWater.Tip, tool: deepWater, picture: tile(grid.Deep, grid.Empty)}
	if !s.draft.HasWater() {
		water.useless = "A " + s.draft.Kind.Title + " has no water. Choose another kind of level first."
	}

	ghost := brush{
		label:   "Ghost",
		tip:     "Place a character who hunts you. Drag one to move it.",
		tool:    edit.Tool{Item: grid.Ghost},
		picture: figure(s.draft.NextHunter()),
	}
	if !s.draft.HasGhosts() {
		ghost.useless = "Only a Chase has ghosts. Choose that kind of level first."
	}

	return []brush{
		{label: "Wall", tip: edit.WallTool().Tip, tool: edit.WallTool(), picture: tile(grid.Wall, grid.Empty)},
		{label: "Floor", tip: "Floor clears a cell.", tool: edit.EraseTool(), picture: tile(grid.Floor, grid.Empty)},
		{label: "Pellet", tool: edit.Tool{Item: grid.Pellet}, picture: tile(grid.Floor, grid.Pellet)},
		water,
		{label: "Start", tip: edit.StartTool().Tip, tool: edit.StartTool(), picture: figure(s.draft.Walker())},
		ghost,
	}
}

// tile pictures one cell, just as the board draws it.
func tile(terrain grid.Terrain, item grid.Item) func(*canvas.Canvas, canvas.Rect) {
	return func(c *canvas.Canvas, r canvas.Rect) {
		cell := grid.New(1, 1)
		cell.Paint(0, terrain)
		cell.Put(0, item)

		b := mazeview.Place(cell, r, canvas.Camera{})
		c.Fill(b.Square(0, 1), b.Size/6, c.Background)
		mazeview.Ground(c, b)
		mazeview.Food(c, b)
	}
}

func figure(search string) func(*canvas.Canvas, canvas.Rect) {
	return func(c *canvas.Canvas, r canvas.Rect) {
		pose := castview.Pose{Facing: mazeview.Facing(grid.East)}
		castview.Draw(c, r.Centre(), min(r.W, r.H)*0.42, search, pose)
	}
}

func (s *maker) pickUp(b brush) {
	if b.useless != "" {
		s.shell.Say(b.useless)
		return
	}
	s.editor.Tool = b.tool
}

// putDownUselessBrush goes back to walls, if a change of kind has left nothing for the brush in hand to do.
func (s *maker) putDownUselessBrush() {
	for _, b := range s.brushes() {
		if b.tool == s.editor.Tool && b.useless != "" {
			s.editor.Tool = edit.WallTool()
		}
	}
}

// drawPalette shares the brushes among some rows.
func (s *maker) drawPalette(r canvas.Rect, rows int) {
	brushes := s.brushes()
	var places []canvas.Rect
	for _, row := range gamekit.Rows(r, rows, canvas.Gap) {
		places = append(places, gamekit.Columns(row, len(brushes)/rows, canvas.Gap)...)
	}
	for i, b := range brushes {
		s.drawBrush(places[i], b)
	}
}

func (s *maker) drawBrush(r canvas.Rect, b brush) {
	const labelHeight = 20
	u := s.shell.UI()
	gamekit.Tile(u, r, u.Chip, ui.Item{Name: b.label, Tip: b.tip, Do: func() { s.pickUp(b) }})

	inside := r.Inset(canvas.TightGap, r.H/12)
	label := canvas.Font(canvas.LabelText, u.Text)
	if b.tool == s.editor.Tool {
		u.Outline(r, gamekit.CardCorner, 3, u.Accent)
		label = label.In(canvas.Bold)
	}
	u.Squeeze(inside.CutBottom(labelHeight), canvas.Centre, label, b.label)
	b.picture(u.Canvas, inside.Inset(0, inside.H/12))

	if b.useless != "" {
		u.Fill(r, gamekit.CardCorner, canvas.Fade(u.Background, 0.65))
	}
}
