package boardtab

import (
	"context"
	"slices"

	"searchlab/ai/adversarial"
	"searchlab/game/config"
	"searchlab/game/match"
	"searchlab/scenes/internal/boards"
)

// recordedLayers is how much of a search is kept. To see deeper, a node is opened and searched again.
const recordedLayers = 2

type (
	boardStory = match.Story[boards.Position, int]
	boardTree  = adversarial.Tree[boards.Position, int]
)

// An analysis is all that a searchTab shows about one position.
type analysis struct {
	moves    int // that led to it
	decision adversarial.Decision[int]
	story    boardStory

	minimaxNodes, alphaBetaNodes int
}

// ready is false until the tab's first search has ended.
func (a analysis) ready() bool { return a.story.Tree != nil }

func (a analysis) steps() int {
	if !a.ready() {
		return 0
	}
	return len(a.story.Events)
}

// analyse searches the position after some moves, and records the layers that spec.Opened leads to.
func analyse(ctx context.Context, game boards.Game, moves []int, spec config.Spec) analysis {
	options, _ := game.Options(ctx, spec) // They were checked when the tab opened.
	position := boards.After(game.Start(spec), moves)
	count := func(prune bool) int {
		other := options
		other.Prune = prune
		return adversarial.Search(boards.Rules{}, position, other).Nodes
	}
	a := analysis{moves: len(moves), minimaxNodes: count(false), alphaBetaNodes: count(true)}

	tree := &boardTree{MaxPly: recordedLayers}
	options.Record = tree
	a.decision = adversarial.Search(boards.Rules{}, position, options)

	// Each opened node is searched again, with the α and β that it had.
	for _, move := range spec.Opened {
		children := tree.Nodes[0].Children
		i := slices.IndexFunc(children, func(id int) bool { return tree.Nodes[id].Action == move })
		if i < 0 || len(tree.Nodes[children[i]].Children) == 0 {
			break
		}
		node := tree.Nodes[children[i]]
		entered := tree.Events[node.Events[0]]

		tree = &boardTree{MaxPly: recordedLayers}
		options.Record = tree
		options.Depth = max(options.Depth-1, 0)
		adversarial.SearchWithin(boards.Rules{}, node.State, options, entered.Alpha, entered.Beta)
	}

	a.story = boardStory{
		Tree:     tree,
		Game:     boards.Rules{},
		Players:  game.Players,
		MoveName: game.MoveName,
		Signed:   true,
		Prunes:   options.Prune,
	}
	return a
}
