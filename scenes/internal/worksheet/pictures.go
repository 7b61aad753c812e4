package worksheet

import (
	"fmt"
	"html/template"

	"searchlab/game/assignment"
	"searchlab/game/graph"
	"searchlab/game/match"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/faultview"
	"searchlab/scenes/internal/view/gameview"
	"searchlab/scenes/internal/view/searchview"
)

// The sizes of pictures.
const (
	pictureWidth = 640
	graphHeight  = 236
	treeHeight   = 270
)

// An easel draws the pictures of one HTML page.
type easel struct {
	*canvas.Canvas
	drawn int // so that each picture has IDs of its own
}

func newEasel() *easel {
	paper := canvas.Light()
	paper.Background = paper.Panel
	paper.Dim = paper.Text

	e := &easel{Canvas: canvas.NewCanvas(paper)}
	e.Scale = canvas.VectorScale
	return e
}

func (e *easel) picture(height float64, draw func(canvas.Rect)) template.HTML {
	size := canvas.Pt(pictureWidth, height)
	draw(e.Reset(size))
	e.drawn++
	return template.HTML(e.SVG(size, fmt.Sprint("p", e.drawn, "-"))) // SVG escapes its text
}

// heightOf gives more room to a graph that is large, or is not wide and flat as ours are.
func heightOf(g *graph.Graph) float64 {
	const fewStates, flat = 7, 0.4
	if extent := searchview.Extent(g); len(g.States) > fewStates || extent.H > flat*extent.W {
		return 1.7 * graphHeight
	}
	return graphHeight
}

// graph draws a graph with no search on it.
func (e *easel) graph(g *graph.Graph) template.HTML {
	return e.picture(heightOf(g), func(r canvas.Rect) {
		diagram := searchview.PlaceGraph(g, searchview.Extent(g), r.Inset(20, 0), canvas.Camera{})
		searchview.Graph(e.Canvas, diagram)
	})
}

func (e *easel) bareTree(story match.TreeStory) template.HTML {
	return e.picture(treeHeight, func(r canvas.Rect) {
		gameview.WorkedTree(e.Canvas, r, story, canvas.Camera{}, match.Working{})
	})
}

func (e *easel) searchedTree(story match.TreeStory, step int) template.HTML {
	return e.picture(treeHeight, func(r canvas.Rect) {
		gameview.WrittenTree(e.Canvas, r, story, canvas.Camera{}, step)
	})
}

// solution draws a tree with its values and cuts. A graph's answer needs no drawing.
func (e *easel) solution(q assignment.Question) template.HTML {
	if q.Tree == nil {
		return e.graph(q.Drawn())
	}
	story := q.Story()
	return e.searchedTree(story, len(story.Events))
}

// fault draws a problem as it stands where an answer goes wrong.
func (e *easel) fault(v assignment.Verdict) template.HTML {
	height := float64(treeHeight)
	if g := v.Question.Graph; g != nil {
		height = heightOf(g)
	}
	return e.picture(height, func(r canvas.Rect) { faultview.OfAnswer(v).Draw(e.Canvas, r.Inset(20, 0), 0) })
}
