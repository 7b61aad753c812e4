package gameview

import (
	"fmt"
	"unicode/utf8"

	"searchlab/ai/adversarial"
	"searchlab/game/match"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
)

// mostFigureNodes is the most that a figure holds. More could not be read on any page.
const mostFigureNodes = 500

// The measures of a figure.
const (
	paperLine, paperEdge = 1, 1.2
	paperBestLine        = 3
	paperSide            = 28 // of an inner node
	paperLeafHeight      = 22
	paperRow             = 66
	besideNode           = 3
	roomToWrite          = 24 // for a value, to the right of an inner node
)

// Figure draws a game tree for a printed page. The question is the bare tree, and takes nothing from
// the search. The answer adds the values, the cuts and the best play. The tree adds α and β as well.
func Figure(s match.TreeStory, kind canvas.FigureKind) (canvas.Figure, error) {
	if len(s.Nodes) > mostFigureNodes {
		return nil, fmt.Errorf("this game tree has %s, and a figure has room for at most %d",
			words.Plural(len(s.Nodes), "node"), mostFigureNodes)
	}

	return func(c *canvas.Canvas) {
		f := treeFigure{style: canvas.Font(canvas.FigureText, c.Text)}
		f.treeDrawing = treeDrawing{story: s, looks: figureLooks(s, kind), forPaper: true}
		f.place(c)
		f.draw(c)
	}, nil
}

// figureLooks keeps as much of the search's last step as a kind of figure shows.
func figureLooks(s match.TreeStory, kind canvas.FigureKind) []look {
	looks := make([]look, len(s.Nodes))
	if kind == canvas.QuestionFigure {
		return looks
	}

	for id, node := range s.Nodes {
		last := lookAt(s, id, len(s.Events))
		l := &looks[id]
		l.pruned = last.pruned || parentIsPruned(s, looks, id)
		l.best = id == 0 || (last.best && looks[node.Parent].best)
		if len(node.Children) == 0 || l.pruned {
			continue
		}
		l.label = last.label
		if kind == canvas.TreeFigure {
			l.alpha, l.beta = last.alpha, last.beta
		}
	}
	return looks
}

// A treeFigure is a game tree with room for all its text at one size.
type treeFigure struct {
	treeDrawing
	style canvas.Style
}

func (f *treeFigure) isLeaf(id int) bool { return len(f.story.Nodes[id].Children) == 0 }

// holdsName reports whether a node's name is written inside it.
func (f *treeFigure) holdsName(id int) bool {
	return !f.isLeaf(id) && utf8.RuneCountInString(f.story.Nodes[id].State.Name) == 1
}

// leftOf returns the lines that stand to the left of an inner node.
func (f *treeFigure) leftOf(id int) (lines []string) {
	if name := f.story.Nodes[id].State.Name; name != "" && !f.holdsName(id) && !f.isLeaf(id) {
		lines = append(lines, name)
	}
	if l := f.looks[id]; l.hasWindow() {
		lines = append(lines, l.alpha, l.beta)
	}
	return lines
}

// odds returns the probability on the branch down to a node, or "".
func (f *treeFigure) odds(id int) string {
	node := f.story.Nodes[id]
	if node.Parent < 0 || f.story.Game.Player(f.story.Nodes[node.Parent].State) != adversarial.Chance {
		return ""
	}
	return f.story.Nodes[node.Parent].State.Chance(node.Action)
}

func (f *treeFigure) sizeOf(c *canvas.Canvas, id int) canvas.Point {
	const padding = 5
	if !f.isLeaf(id) {
		return canvas.Pt(paperSide, paperSide)
	}
	value := f.story.Number(f.story.Nodes[id].State.Value)
	return canvas.Pt(max(c.Width(value, f.style)+padding, paperLeafHeight-2), paperLeafHeight)
}

// reach returns how far a node and its text go to each side of its centre.
func (f *treeFigure) reach(c *canvas.Canvas, id int) (left, right float64) {
	const oddsSpread = 0.75 // branches are nearer to each other where their odds are written
	half := f.sizeOf(c, id).X / 2
	least := max(half, c.Width(f.odds(id), f.style)*oddsSpread)
	if f.isLeaf(id) {
		least = max(least, c.Width(f.story.Nodes[id].State.Name, f.style)/2)
		return least, least
	}

	left = least
	for _, line := range f.leftOf(id) {
		left = max(left, half+besideNode+c.Width(line, f.style))
	}
	value := max(c.Width(f.looks[id].label, f.style.In(canvas.Bold)), roomToWrite)
	return left, max(least, half+besideNode+value)
}

// place spreads the tree as far as suits a page, or further if its nodes would touch.
func (f *treeFigure) place(c *canvas.Canvas) {
	const easySlot, between = 46, 3
	children := make([][]int, len(f.story.Nodes))
	for id, node := range f.story.Nodes {
		children[id] = node.Children
	}
	at, size := canvas.Tidy(children)

	slot := min((canvas.FigureWidth-layerNameWidth)/size.X, easySlot)
	for a := range at {
		_, right := f.reach(c, a)
		for b := range at {
			if apart := at[b].X - at[a].X; at[a].Y == at[b].Y && apart > 0 {
				left, _ := f.reach(c, b)
				slot = max(slot, (right+between+left)/apart)
			}
		}
	}

	for id, p := range at {
		box := f.sizeOf(c, id)
		f.boxes = append(f.boxes, canvas.Pt(p.X*slot, p.Y*paperRow).Around(box.X, box.Y))
	}
}

func (f *treeFigure) draw(c *canvas.Canvas) {
	leftEdge := f.boxes[0].X
	for id, box := range f.boxes {
		left, _ := f.reach(c, id)
		leftEdge = min(leftEdge, box.Centre().X-left)
	}
	f.nameLayers(c, leftEdge-layerNameWidth)

	for id := 1; id < len(f.boxes); id++ {
		f.drawBranch(c, id)
	}
	for id := range f.boxes {
		f.drawNode(c, id)
	}
}

func (f *treeFigure) drawBranch(c *canvas.Canvas, id int) {
	const dashPeriod, crossAt, crossReach, crossWidth = 6, 0.5, 4.5, 2
	from, to := BranchEnds(f.boxes, f.story, id)
	switch l := f.looks[id]; {
	case l.pruned:
		c.Dashes(from, to, paperLine, dashPeriod, c.Pruned)
		if !parentIsPruned(f.story, f.looks, id) {
			c.Cross(from.Lerp(to, crossAt), crossReach, crossWidth, c.Pruned)
		}
	case l.best:
		c.Segment(from, to, paperBestLine, c.Goal)
	default:
		c.Segment(from, to, paperLine, c.Text)
	}
}

func (f *treeFigure) drawNode(c *canvas.Canvas, id int) {
	const oddsAt, lineHeight = 0.68, 1.1
	box, state := f.boxes[id], f.story.Nodes[id].State
	leading := f.style.Size * lineHeight
	if odds := f.odds(id); odds != "" {
		from, to := BranchEnds(f.boxes, f.story, id)
		c.Tag(from.Lerp(to, oddsAt), f.style, odds)
	}

	nameAt := f.drawShape(c, id, c.Text)
	if f.isLeaf(id) {
		c.Label(box.Centre(), f.style, f.story.Number(state.Value))
		nameAt.Y += leading * 0.7
	}
	if state.Name != "" && (f.isLeaf(id) || f.holdsName(id)) {
		c.Label(nameAt, f.style, state.Name)
	}

	lines := f.leftOf(id)
	for i, line := range lines {
		x := box.X - besideNode - c.Width(line, f.style)/2
		y := box.Centre().Y + (float64(i)-float64(len(lines)-1)/2)*leading
		c.Label(canvas.Pt(x, y), f.style, line)
	}
	if value, bold := f.looks[id].label, f.style.In(canvas.Bold); value != "" {
		c.Label(canvas.Pt(box.Right()+besideNode+c.Width(value, bold)/2, box.Centre().Y), bold, value)
	}
}
