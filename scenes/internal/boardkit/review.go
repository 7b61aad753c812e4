// Package boardkit holds what Beat the computer and the games' tabs both show:
// the Level menu, and "Why did I lose?".
package boardkit

import (
	"context"
	"fmt"
	"sync/atomic"

	"searchlab/game/match"
	"searchlab/scenes/internal/boards"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
)

// A Review answers "Why did I lose?" in the background, for any screen. The zero Review has not been asked.
type Review struct {
	match.Review // once it is Done

	lost    boards.Match
	job     *host.Job[match.Review]
	percent *atomic.Int32
}

// Begin starts to review a match that has been won.
func (r *Review) Begin(lost boards.Match) {
	r.Close()
	percent := new(atomic.Int32)
	r.lost = lost
	r.percent = percent
	r.job = host.Begin(func(ctx context.Context) match.Review {
		return lost.ReviewLoss(ctx, func(done float64) { percent.Store(int32(100 * done)) })
	})
}

// Close stops the review, or puts its answer away.
func (r *Review) Close() {
	r.job.Abandon()
	*r = Review{}
}

// Update is called on each frame. It reports whether the answer has just come.
func (r *Review) Update(u *ui.UI) (answered bool) {
	found, answered := r.job.Take(u)
	if answered {
		r.Review = found
		r.job = nil
	}
	return answered
}

// Running reports whether the answer is being worked out.
func (r *Review) Running() bool { return r.job != nil }

// Done reports whether there is an answer.
func (r *Review) Done() bool { return r.Move > 0 }

// Progress returns how far a Running review has come, from 0 to 1.
func (r *Review) Progress() float64 { return float64(r.percent.Load()) / 100 }

// Sentence says how far a Running review has come, or gives the answer of one that is Done.
func (r *Review) Sentence() string {
	if r.Running() {
		return fmt.Sprintf("The search is checking each move of the game. It is %d%% done.", r.percent.Load())
	}
	return r.Explain(r.lost.Game.MoveName)
}

// Draw marks the move at fault and the better one, on a board that shows the game up to the move at fault.
func (r *Review) Draw(c *canvas.Canvas, board canvas.Rect) {
	before := r.lost.At(r.Move - 1)
	mark := func(move int, color canvas.Color, word string) {
		cell := before.Landing(board, move)
		c.Ring(cell.Centre(), cell.W*0.47, max(cell.W*0.045, 3), color)
		size := canvas.Clamp(cell.W*0.2, canvas.SmallText, canvas.HeadingText)
		c.Tag(cell.Centre(), canvas.Font(size, color).In(canvas.Bold), word)
	}

	mark(r.Played, c.Pruned, "played")
	if r.Better != match.NoMove {
		word := map[match.Fault]string{match.MissedBlock: "block", match.ThrewAway: "better", match.Unproven: "try"}
		mark(r.Better, c.Goal, word[r.Fault])
	}
}
