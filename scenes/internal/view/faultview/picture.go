// Package faultview draws where a student went wrong: the failing case of a check, or a step of an answer.
package faultview

import (
	"searchlab/game/homework"
	"searchlab/game/homework/agentscheck"
	"searchlab/game/homework/degreescheck"
	"searchlab/game/homework/multiagentscheck"
	"searchlab/game/homework/searchcheck"
	"searchlab/game/homework/tictactoecheck"
	"searchlab/scenes/internal/canvas"
)

// A Drawing draws something as it stands at one step, which is an index of the check's Walkthrough.Steps.
// If the walkthrough has no steps, it is 0. A drawing must keep inside r, which may be 250 by 150.
type Drawing func(c *canvas.Canvas, r canvas.Rect, step int)

// A Picture shows one fault. The zero Picture takes no room.
type Picture struct {
	Draw Drawing // it gets all the room that the sentences leave

	// Below may be nil. It draws lists or a legend under the picture, in a strip of BelowHeight.
	Below       Drawing
	BelowHeight float64
}

// OfCheck prepares the picture of a check's exhibit. Each kind of exhibit has a line here, and a file.
func OfCheck(check homework.Check) Picture {
	switch exhibit := check.Exhibit.(type) {
	case searchcheck.Race:
		return racePicture(exhibit)
	case degreescheck.Costars:
		return costarsPicture(exhibit)
	case agentscheck.Board:
		return mazePicture(exhibit)
	case tictactoecheck.Position:
		return positionPicture(exhibit)
	case multiagentscheck.GameTree:
		return gameTreePicture(exhibit)
	}
	return Picture{}
}

// DrawWhole draws both parts of a picture in one rectangle.
func (p Picture) DrawWhole(c *canvas.Canvas, r canvas.Rect, step int) {
	if p.Below != nil {
		p.Below(c, r.CutBottom(p.BelowHeight), step)
	}
	if p.Draw != nil {
		p.Draw(c, r, step)
	}
}
