package match

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"searchlab/ai/adversarial"
	"searchlab/game/connect4"
	"searchlab/game/tictactoe"
)

// An oracle is minimax by its definition, with a memory. It shares no search with the review.
type oracle[S comparable] struct {
	game  adversarial.Game[S, int]
	known map[S]int
}

// value is 1, 0 or −1 for whoever is to move.
func (o oracle[S]) value(s S) int {
	if o.game.Terminal(s) {
		return cmp.Compare(ForMover(o.game.Utility(s), o.game.Player(s)), 0)
	}
	best, known := o.known[s]
	if known {
		return best
	}

	best = -1
	for _, move := range o.game.AppendActions(nil, s) {
		best = max(best, o.worth(s, move))
	}
	o.known[s] = best
	return best
}

func (o oracle[S]) worth(s S, move int) int { return -o.value(o.game.Result(s, move)) }

// losesAtOnce reports whether a move lets the other side win with its next.
func (o oracle[S]) losesAtOnce(s S, move int) bool {
	s = o.game.Result(s, move)
	return !o.game.Terminal(s) && slices.ContainsFunc(o.game.AppendActions(nil, s), func(reply int) bool {
		end := o.game.Result(s, reply)
		return o.game.Terminal(end) && o.game.Utility(end) != 0
	})
}

// check compares a review with the truth. threatened says whether the other side could win if the mover passed.
func (o oracle[S]) check(t *testing.T, loss Loss[S], threatened func(s S, move int) bool) Fault {
	positions := []S{loss.Start}
	for n, move := range loss.Moves {
		positions = append(positions, o.game.Result(positions[n], move))
	}

	missedBlock, firstMistake := 0, 0
	for n := len(loss.Moves) % 2; n < len(loss.Moves); n += 2 {
		s, played := positions[n], loss.Moves[n]
		blocks := func(move int) bool { return threatened(s, move) && !o.losesAtOnce(s, move) }
		if o.losesAtOnce(s, played) && slices.ContainsFunc(o.game.AppendActions(nil, s), blocks) {
			missedBlock = n + 1
		}
		if firstMistake == 0 && o.worth(s, played) < o.value(s) {
			firstMistake = n + 1
		}
	}

	r := loss.Review(t.Context(), func(float64) {})
	s := positions[r.Move-1]
	var right bool
	switch {
	case missedBlock > 0:
		right = r.Fault == MissedBlock && r.Move == missedBlock && !o.losesAtOnce(s, r.Better)
	case firstMistake > 0:
		right = r.Fault == ThrewAway && r.Move == firstMistake && r.First && o.worth(s, r.Better) == o.value(s)
	default:
		right = r.Fault == Unproven && r.Better == NoMove // It was lost from the start.
	}
	for move, outlook := range r.Outlooks {
		right = right && outlook == [...]Outlook{Loses, Draws, Wins}[o.worth(s, move)+1]
	}
	if !right {
		t.Fatalf("%v from %v: the missed block is move %d and the first mistake %d, but the review is %+v",
			loss.Moves, loss.Start, missedBlock, firstMistake, r)
	}
	return r.Fault
}

// playOut plays at random, among the moves that choose leaves, for some moves or to the end.
func playOut[S any](
	game adversarial.Game[S, int], s S, most int, rng *rand.Rand, choose func(S, []int) []int,
) (end S, moves []int) {
	for !game.Terminal(s) && len(moves) < most {
		legal := choose(s, game.AppendActions(nil, s))
		move := legal[rng.IntN(len(legal))]
		moves = append(moves, move)
		s = game.Result(s, move)
	}
	return s, moves
}

func anyMove[S any](_ S, moves []int) []int { return moves }

func TestAReviewOfTicTacToeAgreesWithBruteForce(t *testing.T) {
	t.Parallel()
	var game tictactoe.Game
	truth := oracle[tictactoe.Board]{game, map[tictactoe.Board]int{}}
	threatened := func(b tictactoe.Board, cell int) bool {
		other := "OX"[game.Player(b)]
		row, column := cell/3*3, cell%3
		for _, line := range [][3]int{{row, row + 1, row + 2}, {column, column + 3, column + 6}, {0, 4, 8}, {2, 4, 6}} {
			completes := !slices.ContainsFunc(line[:], func(at int) bool { return at != cell && b.Mark(at) != other })
			if completes {
				return true
			}
		}
		return false
	}

	rng, faults := rand.New(rand.NewPCG(1, 0)), map[Fault]int{}
	for range 2000 {
		if end, moves := playOut(game, tictactoe.Board{}, 9, rng, anyMove); game.Utility(end) != 0 {
			loss := Loss[tictactoe.Board]{Game: game, Moves: moves, Order: tictactoe.Order}
			faults[truth.check(t, loss, threatened)]++
		}
	}
	if faults[MissedBlock] < 100 || faults[ThrewAway] < 50 || faults[Unproven] > 0 {
		t.Errorf("the faults found were %v", faults)
	}
}

// wouldMakeFour reports whether the player who is not to move has three in a line with a column's next cell.
func wouldMakeFour(b connect4.Board, column int) bool {
	other := 1 - b.Discs()%2
	run := func(dx, dy int) (discs int) {
		x, y := column+dx, b.Height(column)+dy
		for x >= 0 && x < connect4.Columns && y >= 0 && y < connect4.Rows && b.Disc(x, y) == other {
			discs++
			x, y = x+dx, y+dy
		}
		return discs
	}
	return slices.ContainsFunc([][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}}, func(d [2]int) bool {
		return run(d[0], d[1])+run(-d[0], -d[1]) >= 3
	})
}

func TestAReviewOfAConnectFourEndingAgreesWithBruteForce(t *testing.T) {
	t.Parallel()
	var game connect4.Game
	rng, faults := rand.New(rand.NewPCG(1, 0)), map[Fault]int{}
	for games := 0; faults[MissedBlock] < 15 || faults[ThrewAway] < 25; games++ {
		start, _ := playOut(game, connect4.Board{}, 27, rng, connect4.Order)
		choose := connect4.Order
		if games%3 == 0 {
			choose = anyMove
		}
		end, moves := playOut(game, start, 42, rng, choose)
		if len(moves) < 4 || game.Utility(end) == 0 {
			continue
		}
		loss := Loss[connect4.Board]{game, start, moves, connect4.Order, connect4.Board.Key}
		truth := oracle[connect4.Board]{game, map[connect4.Board]int{}}
		faults[truth.check(t, loss, wouldMakeFour)]++
	}
}

func lossOf(columns string) Loss[connect4.Board] {
	_, moves, _ := connect4.Parse(columns)
	return Loss[connect4.Board]{Game: connect4.Game{}, Moves: moves, Order: connect4.Order, Key: connect4.Board.Key}
}

func TestAMissedBlockIsNamed(t *testing.T) {
	t.Parallel()
	r := lossOf("1212131").Review(t.Context(), func(float64) {})
	got := r.Explain(func(column int) string { return "column " + strconv.Itoa(column+1) })
	if !strings.HasSuffix(got, "turn 3 you played column 3, but the other side was about to win in column 1.") {
		t.Errorf("the review says %q", got)
	}
}

func TestWithNoProofTheWinnersReplyIsSuggested(t *testing.T) {
	t.Parallel()
	loss := lossOf("14157376") // Blue makes an open three in the bottom row.
	start, _, _ := connect4.Parse("1415")
	r := reviewer[connect4.Board]{Loss: loss, positions: []connect4.Board{4: start}}
	r.prover = prover[connect4.Board]{ctx: t.Context(), game: loss.Game, spent: func() {}}
	r.prover.options = adversarial.Options[connect4.Board, int]{Prune: true, Order: connect4.Order}

	review := r.about(4, Unproven, NoMove)
	r.weighOtherMoves(&review)
	if review.Better != 2 || review.Outlooks[6] != Loses {
		t.Errorf("the review is %+v", review)
	}
}

func TestAReviewShowsItsProgressAndStops(t *testing.T) {
	t.Parallel()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()

	var reports []float64
	lossOf("4455667").Review(ctx, func(done float64) {
		reports = append(reports, done)
		if done > 0.1 {
			stop()
		}
	})
	if !slices.IsSorted(reports) || len(reports) < 10 || reports[len(reports)-1] > 0.2 {
		t.Errorf("it made %d reports, and ended at %v", len(reports), reports[len(reports)-1])
	}
}

func TestABlockThatWouldHaveWonSaysSo(t *testing.T) {
	t.Parallel()
	moves := []int{3, 4, 7, 0, 8, 2, 1, 6} // X could have filled the bottom row, but played 1.
	loss := Loss[tictactoe.Board]{Game: tictactoe.Game{}, Moves: moves, Order: tictactoe.Order}
	got := loss.Review(t.Context(), func(float64) {}).Explain(strconv.Itoa)
	if !strings.Contains(got, "would also have won you the game") {
		t.Errorf("the review says %q", got)
	}
}
