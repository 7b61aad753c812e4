package searchview

import (
	"math"
	"testing"

	"searchlab/game/graph"
	"searchlab/scenes/internal/canvas"
)

func TestACostKeepsOffACrossingAndStaysOnItsArc(t *testing.T) {
	square := &graph.Graph{
		States: []graph.State{{X: 0, Y: 0}, {X: 100, Y: 100}, {X: 100, Y: 0}, {X: 0, Y: 100}},
		Arcs:   []graph.Arc{{From: 0, To: 1, Cost: 2}, {From: 2, To: 3, Cost: 3}, {From: 0, To: 2, Cost: 4}},
	}
	area := canvas.Rc(0, 0, 500, 500)
	d := PlaceGraph(square, Extent(square), area, canvas.Camera{})

	for diagonal := range 2 {
		offset := d.CostAt(diagonal).Sub(area.Centre())
		onADiagonal := math.Abs(math.Abs(offset.X)-math.Abs(offset.Y)) < 0.01
		if offset.Len() < 13 || !onADiagonal {
			t.Errorf("the cost of arc %d is at %v from the crossing", diagonal, offset)
		}
		if got := d.ArcAt(d.CostAt(diagonal)); got != diagonal {
			t.Errorf("a click on the cost of arc %d finds arc %d", diagonal, got)
		}
	}
	if d.CostAt(2) != d.Middle(2) {
		t.Error("the cost of an arc that nothing crosses has left its middle")
	}
}
