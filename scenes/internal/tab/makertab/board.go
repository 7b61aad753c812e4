package makertab

import (
	"strconv"

	"searchlab/game/grid"
	"searchlab/game/level"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/castview"
	"searchlab/scenes/internal/view/mazeview"
)

// drawingKeys chooses a brush by its number. Nothing else here needs the arrows, so they are the cursor's.
func (s *maker) drawingKeys() {
	for i, b := range s.brushes() {
		if s.shell.UI().Key(strconv.Itoa(i + 1)) {
			s.pickUp(b)
		}
	}
	s.editor.CursorKeys()
}

// drawBoard draws the level, and lets the pointer draw on it.
func (s *maker) drawBoard(area canvas.Rect) {
	u := s.shell.UI()
	defer u.Clip(area)()

	b := mazeview.Place(s.draft.BoardAsPlayed(), area, s.editor.Camera)
	if b.Detailed() {
		mazeview.Ground(u.Canvas, b)
		mazeview.Food(u.Canvas, b)
		drawFigures(u.Canvas, b, s.draft)
		for _, pellet := range s.verdict.cutOff {
			u.Ring(b.Centre(pellet), mazeview.ActorRadius(b), max(b.Size/20, 1.5), u.Pruned)
		}
	} else {
		mazeview.Still(u.Canvas, area, b.Maze, s.editor.Camera, b.Find(grid.Pellet), b.Start)
	}

	s.editor.Pointer([]mazeview.Board{b})
}

// drawFigures numbers the ghosts if there are several, as their menu does.
// A ghost that takes no part in this kind of level is a shadow.
func drawFigures(c *canvas.Canvas, b mazeview.Board, draft level.Draft) {
	radius := mazeview.ActorRadius(b)
	if b.Start != grid.Nowhere {
		pose := castview.Pose{Facing: mazeview.Facing(grid.East)}
		castview.Draw(c, b.Centre(b.Start), radius, draft.Walker(), pose)
	}

	hunters := draft.Hunters()
	for i, ghost := range hunters {
		at := b.Centre(ghost.Home)
		castview.Draw(c, at, radius, ghost.Search, castview.Pose{Shadow: !draft.HasGhosts()})
		if len(hunters) > 1 && draft.HasGhosts() {
			c.Tag(at.Add(canvas.Pt(radius, radius)), canvas.Font(canvas.SmallText, c.Text), strconv.Itoa(i+1))
		}
	}
}
