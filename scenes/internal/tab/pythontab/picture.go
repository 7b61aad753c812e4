package pythontab

import (
	"searchlab/game/homework"
	"searchlab/scenes/internal/canvas"
)

// A drawing draws something as it stands at one step, which is an index of the check's Walkthrough.Steps.
// If the walkthrough has no steps, it is 0. A drawing must keep inside r, which may be 250 by 150.
type drawing func(c *canvas.Canvas, r canvas.Rect, step int)

// A picture shows a check's exhibit. The zero picture takes no room.
type picture struct {
	draw drawing // it gets all the room that the sentences leave

	// below may be nil. It draws lists or a legend under the picture, in a strip of belowHeight.
	below       drawing
	belowHeight float64
}

// pictureOf is called once, when a check is chosen. Each kind of exhibit has a line here, and a file.
func pictureOf(check homework.Check) picture {
	switch exhibit := check.Exhibit.(type) {
	case homework.Race:
		return racePicture(exhibit)
	case homework.Costars:
		return costarsPicture(exhibit)
	case homework.Board:
		return mazePicture(exhibit)
	case homework.Position:
		return positionPicture(exhibit)
	case homework.GameTree:
		return gameTreePicture(exhibit)
	}
	return picture{}
}

// drawWhole draws both parts of a picture in one rectangle.
func (p picture) drawWhole(c *canvas.Canvas, r canvas.Rect, step int) {
	if p.below != nil {
		p.below(c, r.CutBottom(p.belowHeight), step)
	}
	if p.draw != nil {
		p.draw(c, r, step)
	}
}
