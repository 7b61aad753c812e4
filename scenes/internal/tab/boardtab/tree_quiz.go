package boardtab

import (
	"context"
	"fmt"
	"slices"

	"searchlab/ai/adversarial"
	"searchlab/game/config"
	"searchlab/game/gametree"
	"searchlab/scenes/internal/boards"
)

const (
	quizDepth    = 2
	quizBranches = 4 // With more, the leaves would be too small to read.
)

// quiz opens the next moves in the Game tree tab, to be worked by hand.
func (s *searchTab) quiz() {
	game, p := s.Game, s.Now()
	s.shell.Wait("Making the quiz", func(ctx context.Context, _ func(float64)) func() {
		tree := quizTree(ctx, game, p, quizDepth)
		return func() { s.showQuiz(p, tree) }
	})
}

func (s *searchTab) showQuiz(p boards.Position, tree *gametree.Node) {
	spec := config.Spec{Scene: "gametree"}
	spec.Text = tree.String()
	spec.MinFirst = p.Mover() == adversarial.Min
	spec.Algo = s.Spec.Algo
	spec.Course = s.Spec.Course
	spec.Quiz = true

	s.shell.Report(s.shell.Show(spec))
	if len(p.Moves(nil)) > quizBranches {
		s.shell.Say(fmt.Sprintf("Each node shows only %d of its moves. The best move is one of them.", quizBranches))
	}
}

// quizTree turns some layers from a position into a tree. Its leaves are the values of those positions.
// If ctx ends first, the tree means nothing.
func quizTree(ctx context.Context, game boards.Game, p boards.Position, depth int) *gametree.Node {
	if depth == 0 || p.Over() {
		return &gametree.Node{Value: game.BestPlay(ctx, p).Value}
	}

	moves := p.Moves(nil)
	if len(moves) > quizBranches {
		best := game.BestPlay(ctx, p).Action
		if ctx.Err() != nil {
			return &gametree.Node{}
		}
		others := slices.DeleteFunc(moves, func(move int) bool { return move == best })
		moves = []int{best, others[0], others[len(others)/2], others[len(others)-1]}
		slices.Sort(moves)
	}

	node := &gametree.Node{}
	for _, move := range moves {
		node.Children = append(node.Children, quizTree(ctx, game, p.After(move), depth-1))
	}
	return node
}
