package boardtab

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"searchlab/ai/adversarial"
	"searchlab/scenes/internal/boards"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/gameview"
)

// secondsToArrive is how long a move takes to appear on the board.
const secondsToArrive = 0.45

// treeLayout divides the stage into a headline, the board and the tree.
// On a slide the tree gets more room, since it must be read from the back of a hall.
func treeLayout(r canvas.Rect, onSlide bool) (headline, board, tree canvas.Rect) {
	boardShare := 0.36
	if onSlide {
		boardShare = 0.22
	}
	left := r.CutAlong(boardShare, 0.56)
	r.CutLeft(canvas.Gap)

	headline, board = boardLayout(left)
	return headline, board, r
}

// boardLayout puts a square board in the middle of r, under its headline.
func boardLayout(r canvas.Rect) (headline, board canvas.Rect) {
	side := max(min(r.W-24, r.H-50), 9)
	block := r.Centre().Around(side, side+46)
	headline = block.CutTop(36)
	block.CutTop(10)
	return headline.Inset(-10, 0), block
}

func (s *searchTab) Stage(r canvas.Rect) {
	u := s.shell.UI()
	headline, board, tree := treeLayout(r, s.shell.Presenting())
	if s.hidesSearch {
		headline, board = boardLayout(r)
	}
	switch {
	case s.review.Done():
		s.drawHeadline(headline, "Why did I lose?")
	case s.paused() && !s.transport.Moving():
		s.drawHeadline(headline, "Paused")
	default:
		s.drawHeadline(headline, s.Headline())
	}

	arrived := min((u.Now-s.movedAt).Seconds()/secondsToArrive, 1)
	if s.review.Done() {
		s.At(s.review.Move).Draw(u.Canvas, board, -1, 1, 1)
		s.review.Draw(u.Canvas, board)
	} else {
		s.Now().Draw(u.Canvas, board, s.Newest(len(s.Moves)), arrived, 1)
	}
	s.targets(board, len(s.Moves))
	if s.Spec.Hints && !s.Over() {
		s.drawHints(board)
	}

	if s.hidesSearch {
		return
	}

	u.Fill(tree, canvas.PanelCorner, canvas.Mix(u.Background, u.Panel, 0.55))
	if s.analysis.ready() {
		for _, spot := range s.drawTree(u.Canvas, tree, s.analysis.story, s.transport.At) {
			s.treeNode(spot)
		}
	}
	if len(s.Spec.Opened) > 0 {
		up := ui.Item{Label: "↑ Up", Tip: "Go back to the layer above.", Do: s.goUp}
		u.Row(tree.Inset(10, 10).Intersect(tree.CutTop(42)), canvas.Left, up)
	}
}

func (s *searchTab) goUp() {
	s.Spec.Opened = slices.Clone(s.Spec.Opened[:len(s.Spec.Opened)-1])
	s.reopen()
}

func (s *searchTab) drawTree(c *canvas.Canvas, r canvas.Rect, story boardStory, step int) []gameview.Spot {
	drawBoard := func(r canvas.Rect, p boards.Position, opacity float64) { p.Draw(c, r, -1, 1, opacity) }
	return gameview.BoardTree(c, r, story, step, s.unfolded(story), drawBoard)
}

// unfolded returns the child of the root whose children the user has asked to see, or 0.
func (s *searchTab) unfolded(story boardStory) int {
	if len(s.Spec.Picks) == 1 && slices.Contains(story.Nodes[0].Children, s.Spec.Picks[0]) {
		return s.Spec.Picks[0]
	}
	return 0
}

// followHints works out the hints for the position on the board, in the background.
func (s *searchTab) followHints() {
	game, p := s.Game, s.Now()
	if position := boards.Text(s.Moves) + game.Players[p.Mover()]; s.hintsFor != position {
		s.hints = nil
		s.hintsFor = position
		s.hinting.Abandon()
		s.hinting = host.Begin(func(ctx context.Context) map[int]float64 { return game.ProvenValues(ctx, p) })
	}
	if hints, ready := s.hinting.Take(s.shell.UI()); ready {
		s.hints = hints
		s.hinting = nil
	}
}

// drawHints tags each move with what it leads to.
func (s *searchTab) drawHints(board canvas.Rect) {
	u := s.shell.UI()
	s.followHints()

	for _, move := range slices.Sorted(maps.Keys(s.hints)) {
		word, ink := "draws", u.Dim
		if value := s.hints[move]; value > 0 {
			word, ink = "wins", u.Goal
		} else if value < 0 {
			word, ink = "loses", u.Pruned
		}
		u.Tag(s.Game.Target(board, move).Centre(), canvas.Font(canvas.LeadText, ink), word)
	}
}

// treeNode lets a board of the tree be opened: first to show its children, then as the root.
func (s *searchTab) treeNode(spot gameview.Spot) {
	u, story := s.shell.UI(), s.analysis.story
	event, reached := story.At(spot.Node, s.transport.At)
	isLeaf := event.Kind == adversarial.Utility || event.Kind == adversarial.Estimate
	if spot.Node == 0 || !reached || isLeaf || s.thinking != nil {
		return
	}

	if u.Hover(spot.Rect) {
		u.Outline(spot.Inset(-3, -3), spot.W/9+3, 1.5, u.Text)
	}
	if !u.Activated(fmt.Sprint("node ", spot.Node), spot.Rect, canvas.RowCorner) {
		return
	}

	if story.Nodes[spot.Node].Parent == 0 && !spot.Unfolded {
		s.Spec.Picks = []int{spot.Node}
		return
	}
	s.Spec.Opened = slices.Concat(s.Spec.Opened, story.MovesTo(spot.Node))
	u.Later(s.reopen)
}

func (s *searchTab) Film(t canvas.Theme) canvas.Film {
	a := s.analysis
	if !a.ready() {
		a = analyse(context.Background(), s.Game, s.Moves, s.Spec)
	}

	return canvas.Film{
		Steps:   a.steps(),
		Aspect:  1.9,
		Legend:  gameview.GameKeys(&t),
		Caption: a.story.Explain,
		Stage: func(c *canvas.Canvas, r canvas.Rect, step int) {
			_, board, tree := treeLayout(r, false)
			s.Now().Draw(c, board, -1, 1, 1)
			s.drawTree(c, tree, a.story, step)
		},
	}
}
