package match

import (
	"context"
	"slices"

	"searchlab/ai/adversarial"
)

// NoMove stands where there is no move to name.
const NoMove = -1

// A Fault is what was wrong with a move.
type Fault uint8

const (
	Unproven    Fault = iota // the game is lost after it, and may have been lost before
	MissedBlock              // the other side threatened to win at once, and could have been stopped
	ThrewAway                // with best play, the game was worth less after it than before
)

// A Review is what can be proven about why a game was lost.
type Review struct {
	Fault    Fault
	Move     int // the number of the loser's move at fault, from 1 and counting both sides
	Played   int
	Better   int             // or NoMove, which is only for an Unproven fault
	Outlooks map[int]Outlook // for the loser, after each move that it could have made
	First    bool            // of ThrewAway: it is proven that no earlier move threw anything away
}

// A Loss is a finished game that its last move won. A win must be worth at least 1.
type Loss[S any] struct {
	Game  adversarial.Game[S, int]
	Start S
	Moves []int

	// These only make the proofs quicker, and may be nil.
	Order func(S, []int) []int
	Key   func(S) uint64
}

// Review names a missed block if there was one, and otherwise the first move that is proven to have thrown
// away a draw or a win. It reports its progress from 0 to 1. If ctx ends, the Review means nothing.
func (l Loss[S]) Review(ctx context.Context, progress func(done float64)) Review {
	r := reviewer[S]{Loss: l, positions: []S{l.Start}, progress: progress}
	for n, move := range l.Moves {
		r.positions = append(r.positions, l.Game.Result(r.positions[n], move))
	}
	r.prover = prover[S]{
		ctx:     ctx,
		game:    l.Game,
		options: adversarial.Options[S, int]{Prune: true, Order: l.Order},
		player:  l.Game.Player(r.positions[r.lastTurn()]),
		budget:  nodesToSearchToTheEnd,
		spent:   r.report,
	}
	if l.Key != nil {
		r.prover.options.Table = adversarial.NewTable(reviewTableBits, l.Key)
	}

	review, found := r.missedBlock()
	if !found {
		review = r.firstMistake()
	}
	r.weighOtherMoves(&review)
	return review
}

// A reviewer goes back through a Loss. A turn is given as the number of moves before it.
type reviewer[S any] struct {
	Loss[S]
	positions []S // before each move, and after the last
	prover    prover[S]
	progress  func(done float64)
	examined  int // of the moves, from the last one back
}

// lastTurn is the loser's last.
func (r *reviewer[S]) lastTurn() int { return len(r.Moves) - 2 }

// report tells of the progress. Nodes count for most of it, since they take most of the time.
func (r *reviewer[S]) report() {
	const shareOfNodes, shareOfMoves = 0.75, 0.2
	nodes := 1 - float64(r.prover.budget)/nodesToSearchToTheEnd
	moves := float64(r.examined) / float64(len(r.Moves))
	r.progress(shareOfNodes*nodes + shareOfMoves*moves)
}

// about begins a Review of the move that was made at a turn.
func (r *reviewer[S]) about(turn int, fault Fault, better int) Review {
	review := Review{Fault: fault, Move: turn + 1, Played: r.Moves[turn], Better: better}
	review.Outlooks = map[int]Outlook{}
	return review
}

// winsAtOnce lists the moves that would win for whoever is to move.
func (r *reviewer[S]) winsAtOnce(s S) []int {
	if r.Game.Terminal(s) {
		return nil
	}
	return slices.DeleteFunc(r.Game.AppendActions(nil, s), func(move int) bool {
		next := r.Game.Result(s, move)
		return !r.Game.Terminal(next) || r.Game.Utility(next) == 0
	})
}

// missedBlock finds the latest threat that the loser left open, when taking its place would have stopped it.
func (r *reviewer[S]) missedBlock() (review Review, found bool) {
	for turn := r.lastTurn(); turn >= 0; turn -= 2 {
		for _, threat := range r.winsAtOnce(r.positions[turn+1]) {
			// A win on top of the disc just played was no threat before it.
			wasThere := threat != r.Moves[turn]
			if wasThere && len(r.winsAtOnce(r.Game.Result(r.positions[turn], threat))) == 0 {
				review = r.about(turn, MissedBlock, threat)
				review.Outlooks[review.Played] = Loses
				return review, true
			}
		}
	}
	return Review{}, false
}

// firstMistake works from the end, where proofs are cheap and help with the earlier ones.
func (r *reviewer[S]) firstMistake() Review {
	review := r.about(r.lastTurn(), Unproven, NoMove)
	review.Outlooks[review.Played] = Loses
	lostFromHere := true

	for turn := r.lastTurn(); turn >= 0 && r.prover.ctx.Err() == nil; turn -= 2 {
		after, _ := r.prover.outlook(r.positions[turn+1])
		before, best := r.prover.outlook(r.positions[turn])
		lostFromHere = lostFromHere && after == Loses

		switch {
		case provenWorse(before, after):
			review = r.about(turn, ThrewAway, best)
			review.Outlooks[best] = before
			review.Outlooks[review.Played] = after
			review.First = true
		case review.Fault == Unproven && lostFromHere:
			review = r.about(turn, Unproven, NoMove)
			review.Outlooks[review.Played] = Loses
		case !provenNoWorse(before, after):
			review.First = false
		}

		r.examined += 2
		r.report()
	}
	return review
}

func provenWorse(before, after Outlook) bool {
	if before == Wins {
		return after == Draws || after == Loses
	}
	return (before == Draws || before == Holds) && after == Loses
}

func provenNoWorse(before, after Outlook) bool {
	keptTheDraw := before == Draws && (after == Draws || after == Holds)
	return before == Loses || after == Wins || keptTheDraw
}

// weighOtherMoves takes a short look at each move that the loser could have made instead.
// If no better move is proven, it suggests the most promising that is not proven to lose.
func (r *reviewer[S]) weighOtherMoves(review *Review) {
	r.prover.budget = 0
	position := r.positions[review.Move-1]
	moves := r.Game.AppendActions(nil, position)
	for _, move := range moves {
		if _, known := review.Outlooks[move]; !known {
			review.Outlooks[move], _ = r.prover.outlook(r.Game.Result(position, move))
		}
	}

	if r.Order != nil {
		moves = r.Order(position, moves)
	}
	winnersReply := r.Moves[review.Move] // Taking its place is the plainest defence.
	for _, move := range slices.Insert(moves, 0, winnersReply) {
		outlook, playable := review.Outlooks[move]
		if review.Better == NoMove && playable && outlook != Loses {
			review.Better = move
		}
	}
}
