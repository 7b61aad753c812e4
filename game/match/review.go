package match

import (
	"context"
	"fmt"

	"searchlab/ai/adversarial"
	"searchlab/game/connect4"
)

// A Review is what can be proven about where a game of Connect Four was lost.
type Review struct {
	Move   int     // from 1: the loser's first move after which the loss is proven
	Blamed bool    // the game is proven not to have been lost before it
	Better int     // and then a column that would have held
	Scores []Score // of the columns before it
}

// Explain says what was proven about the game that was reviewed.
func (r Review) Explain(moves []int) string {
	played := moves[r.Move-1] + 1
	if r.Blamed {
		return fmt.Sprintf("This move lost the game. After column %d the loss is proven, and column %d is proven to hold at least a draw.", played, r.Better+1)
	}
	return fmt.Sprintf("After this move, in column %d, the loss is proven. The search could not settle whether the game was lost before it.", played)
}

// A review's budgets count nodes, so the same game always gets the same review.
const (
	nodesToFindTheMove = 12_000_000
	nodesForAColumn    = 250_000
	nodesBetweenChecks = 1024 // how often a search asks whether to continue
	reviewTableBits    = 21
)

// ReviewLoss goes back through a game that has been won, to find the move that lost it.
func ReviewLoss(ctx context.Context, moves []int) Review {
	var game connect4.Game
	boards := make([]connect4.Board, len(moves))
	for n := 1; n < len(moves); n++ {
		boards[n] = game.Result(boards[n-1], moves[n-1])
	}

	// Start before the loser's last move, and go back for as long as the game was already lost.
	n := len(moves) - 2
	p := &prover{
		ctx:    ctx,
		loser:  game.Player(boards[n]),
		table:  adversarial.NewTable(reviewTableBits, connect4.Board.Key),
		budget: nodesToFindTheMove,
	}
	before := p.prove(boards[n])
	for n >= 2 && before.Proven && before.Value != 0 {
		n -= 2
		before = p.prove(boards[n])
	}

	r := Review{Move: n + 1, Blamed: before.Proven && before.Value == 0, Better: before.Column}
	for _, column := range game.AppendActions(nil, boards[n]) {
		p.budget = nodesForAColumn
		score := before
		if column == moves[n] {
			score = p.lost()
		} else if !r.Blamed || column != r.Better {
			score = p.prove(game.Result(boards[n], column))
		}
		score.Column = column
		r.Scores = append(r.Scores, score)
	}
	return r
}

// A prover asks only whether a position is lost for one player, which lets alpha-beta cut the most.
type prover struct {
	ctx    context.Context
	loser  adversarial.Player
	table  *adversarial.Table[connect4.Board]
	budget int
}

// lost is −1 if the loser is Max, and 1 if it is Min.
func (p *prover) lost() Score {
	return Score{Value: float64(2*p.loser) - 1, Proven: true, Known: true, Bound: true}
}

// prove looks for a short forced loss, which is quick, before it searches to the end.
func (p *prover) prove(b connect4.Board) Score {
	loss := p.lost().Value
	options := adversarial.Options[connect4.Board, int]{
		Prune: true,
		Order: connect4.Order,
		Table: p.table,
		Continue: func() bool {
			p.budget -= nodesBetweenChecks
			return p.budget > 0 && p.ctx.Err() == nil
		},
	}

	for _, depth := range []int{6, 12, 0} {
		options.Depth = depth
		switch d := adversarial.SearchWithin(connect4.Game{}, b, options, min(loss, 0), max(loss, 0)); {
		case d.Stopped:
			return Score{}
		case d.Value*loss >= 1:
			return p.lost()
		case d.Exact:
			return Score{Column: d.Action, Proven: true, Known: true, Bound: true}
		}
	}
	return Score{}
}
