package faultview

import (
	"searchlab/ai/search"
	"searchlab/game/assignment"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/gameview"
	"searchlab/scenes/internal/view/searchview"
)

// OfAnswer shows a question as it stands where an answer goes wrong. The picture has only one step.
func OfAnswer(v assignment.Verdict) Picture {
	if v.Question.Tree != nil {
		return treeAtFault(v)
	}
	return graphAtFault(v)
}

// treeAtFault shows the whole search, if the fault has no step of its own.
func treeAtFault(v assignment.Verdict) Picture {
	const roomForWindows = 520
	story := v.Question.Story()
	step := v.Step
	if step == 0 {
		step = len(story.Events)
	}
	return Picture{Draw: func(c *canvas.Canvas, r canvas.Rect, _ int) {
		if r.W < roomForWindows { // the fault's sentence gives the α and β that matter
			gameview.ValuedTree(c, r, story, step)
		} else {
			gameview.WrittenTree(c, r, story, canvas.Camera{}, step)
		}
	}}
}

// graphAtFault rings the states that are at fault.
func graphAtFault(v assignment.Verdict) Picture {
	const ringGap, ringWidth = 5, 3
	g := v.Question.Drawn()
	extent := searchview.Extent(g)
	var traces []*searchview.Trace
	if v.Step > 0 {
		traces = append(traces, &searchview.Trace{Run: v.Question.Search()})
	}

	return Picture{Draw: func(c *canvas.Canvas, r canvas.Rect, _ int) {
		var diagram searchview.Diagram
		if traces == nil {
			diagram = searchview.PlaceGraph(g, extent, r, canvas.Camera{})
			searchview.Graph(c, diagram)
		} else {
			diagram = searchview.GraphTraces(c, r, traces, extent, canvas.Camera{}, v.Step, search.None)[0]
		}
		for _, state := range v.Places {
			c.Ring(diagram.At(state), diagram.Radius+ringGap, ringWidth, c.Pruned)
		}
	}}
}
