package homeworktab

import (
	"strings"

	"searchlab/game/assignment"
	"searchlab/game/graph"
	"searchlab/game/match"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/gameview"
	"searchlab/scenes/internal/view/searchview"
)

// drawWording writes a question, and the rules that settle its answer.
func drawWording(c *ui.Column, q assignment.Question) {
	c.Prose(leadStyle(c.UI), q.Wording())

	rules := q.Conventions()
	if gamekit.Small(c.UI) {
		rules = []string{strings.Join(rules, " ")}
	}
	for _, rule := range rules {
		c.Remark(rule)
	}
}

// A picture is the problem of a question, with no search on it.
type picture struct {
	form   assignment.Form
	camera canvas.Camera

	graph *graph.Graph // nil for a tree

	story     match.TreeStory
	leaves    []int // the story's nodes, from left to right
	leafNames []string
}

func newPicture(q assignment.Question) picture {
	p := picture{form: q.Skill.Form()}
	if q.Tree != nil {
		p.story = q.Story()
		p.leaves = assignment.LeafNodes(p.story, 0)
		p.leafNames = q.LeafNames()
		return p
	}

	p.graph = q.Drawn()
	return p
}

// isCrowded reports whether the problem is larger than a generated one, and so may need zooming.
func (p *picture) isCrowded() bool {
	const usualStates, usualLeaves = 7, 12
	return len(p.leaves) > usualLeaves || (p.graph != nil && len(p.graph.States) > usualStates)
}

// placeIn takes the picture's room from a column, and spreads it over the column's margins.
func (p *picture) placeIn(c *ui.Column) canvas.Rect {
	const usualHeight, crowdedHeight = 230, 360
	height := float64(usualHeight)
	if p.isCrowded() {
		height = crowdedHeight
	}
	return c.Take(height).Inset(-canvas.Gap, 0)
}

// draw crosses out the leaves that an answer lists. It returns the name of a state or a leaf that
// was tapped, if the answer is a list of those.
func (p *picture) draw(u *ui.UI, r canvas.Rect, listed []string) (tapped string) {
	u.Fill(r, gamekit.CardCorner, u.Panel)
	if p.isCrowded() {
		p.drawZoom(u, &r)
	}

	if p.graph != nil {
		return p.drawGraph(u, r)
	}
	return p.drawTree(u, r, listed)
}

// drawZoom cuts a row of buttons from the foot of the picture. A drag moves a picture that is zoomed.
func (p *picture) drawZoom(u *ui.UI, r *canvas.Rect) {
	const mostDoublings = 4
	row := r.CutBottom(gamekit.ButtonHeight+canvas.Gap).Inset(canvas.Gap, 0)
	isZoomed := p.camera.Doublings > 0
	u.Row(row, canvas.Right,
		ui.Item{Label: "Zoom in", Tip: "Then drag the picture to move it.", Do: func() { u.Send("+") }},
		ui.Item{Label: "Show all", Disabled: !isZoomed, Do: func() { p.camera = canvas.Camera{} }},
	)

	if isZoomed && u.Drag(*r, ui.Primary) && !u.In.Pressed[ui.Primary] {
		p.camera.Pan = p.camera.Pan.Add(u.Moved)
		u.TakeSwipe()
	}
	u.Navigate(*r, &p.camera, mostDoublings)
}

func (p *picture) drawGraph(u *ui.UI, r canvas.Rect) (tapped string) {
	diagram := searchview.PlaceGraph(p.graph, searchview.Extent(p.graph), r, p.camera)
	searchview.Graph(u.Canvas, diagram)

	if p.form != assignment.StateList || !u.Tap(r) {
		return ""
	}
	if state := diagram.StateAt(u.In.Pointer); state >= 0 {
		return p.graph.States[state].Name
	}
	return ""
}

func (p *picture) drawTree(u *ui.UI, r canvas.Rect, listed []string) (tapped string) {
	asksForLeaves := p.form == assignment.LeafSet
	crossed := match.NewWorking()
	for i, leaf := range p.leaves {
		crossed.Cuts[leaf] = asksForLeaves && includes(listed, p.leafNames[i])
	}
	r.CutRight(canvas.Gap)
	boxes := gameview.WorkedTree(u.Canvas, r, p.story, p.camera, crossed)

	for i, leaf := range p.leaves {
		if asksForLeaves && u.Tap(boxes[leaf].Inset(-2, -canvas.WideGap).Intersect(r)) {
			return p.leafNames[i]
		}
	}
	return ""
}
