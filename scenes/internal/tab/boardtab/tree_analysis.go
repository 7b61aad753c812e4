package boardtab

import (
	"context"
	"slices"

	"searchlab/ai/adversarial"
	"searchlab/game/config"
	"searchlab/game/gametree"
	"searchlab/game/match"
	"searchlab/scenes/internal/boards"
)

// An analysis is all that a searchTab shows about one position.
type analysis struct {
	moves    int // that led to it
	decision adversarial.Decision[int]
	nodes    [2]int // by minimax and by alpha-beta
	story    match.Story[boards.Position, int]
}

func analyse(ctx context.Context, game boards.Game, moves []int, spec config.Spec) analysis {
	options, _ := game.Options(ctx, spec) // checked when the tab opened
	a, position, rules := analysis{moves: len(moves)}, boards.After(game.Start(spec), moves), boards.Rules{}
	for i := range a.nodes {
		other := options
		other.Prune = i == 1
		a.nodes[i] = adversarial.Search(rules, position, other).Nodes
	}
	// Only two layers are recorded. Opening a node searches it again, with the α and β that it had.
	tree := &adversarial.Tree[boards.Position, int]{MaxPly: 2}
	options.Record = tree
	a.decision = adversarial.Search(rules, position, options)
	for _, move := range spec.Opened {
		children := tree.Nodes[0].Children
		i := slices.IndexFunc(children, func(id int) bool { return tree.Nodes[id].Action == move })
		if i < 0 || len(tree.Nodes[children[i]].Children) == 0 {
			break
		}
		node := tree.Nodes[children[i]]
		entered := tree.Events[node.Events[0]]
		tree = &adversarial.Tree[boards.Position, int]{MaxPly: 2}
		options.Record, options.Depth = tree, max(options.Depth-1, 0)
		adversarial.SearchWithin(rules, node.State, options, entered.Alpha, entered.Beta)
	}
	a.story = match.Story[boards.Position, int]{
		Tree: tree, Game: rules, Players: game.Players, MoveName: game.MoveName, Signed: true, Prunes: options.Prune}
	return a
}

// bestPlay looks as far as the game allows.
func bestPlay(game boards.Game, p boards.Position) adversarial.Decision[int] {
	options, _ := game.Options(context.Background(), config.Spec{Search: config.Search{Ordering: true}})
	return adversarial.Search(boards.Rules{}, p, options)
}

// quizBranches is as many as leave the leaves readable.
const quizBranches = 4

// written turns some layers from a position into a tree. Its leaves are the values of those positions.
func written(game boards.Game, p boards.Position, depth int) *gametree.Node {
	if depth == 0 || p.Over() {
		return &gametree.Node{Value: bestPlay(game, p).Value}
	}
	n, moves := &gametree.Node{}, p.Moves(nil)
	if len(moves) > quizBranches {
		best := bestPlay(game, p).Action
		others := slices.DeleteFunc(moves, func(move int) bool { return move == best })
		moves = slices.Sorted(slices.Values([]int{best, others[0], others[len(others)/2], others[len(others)-1]}))
	}
	for _, move := range moves {
		n.Children = append(n.Children, written(game, p.After(move), depth-1))
	}
	return n
}
