package makertab

import (
	"context"
	"time"

	"searchlab/game/grid"
	"searchlab/game/level"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// settling is the wait after an edit, so that a drag does not start a search for each cell.
const settling = 150 * time.Millisecond

// A verdict is the line that says how the level stands, and the search that works it out.
type verdict struct {
	level.Standing // with no sentence until it is known
	playable       bool
	cutOff         []grid.Cell

	due time.Duration // when the search is to begin
	job *host.Job[level.Standing]
}

// restart forgets all that was known of the last draft. A flaw shows at once.
func (v *verdict) restart(shell tab.Shell, draft level.Draft) {
	v.stop()

	flaw := draft.Flaw(shell.Lab())
	*v = verdict{
		Standing: level.Standing{Sentence: flaw},
		playable: flaw == "",
		cutOff:   draft.CutOff(),
		due:      shell.UI().Now + settling,
	}
}

// stop ends the search. The next update begins it again.
func (v *verdict) stop() {
	v.job.Abandon()
	v.job = nil
}

func (v *verdict) update(shell tab.Shell, draft level.Draft) {
	if v.Sentence != "" {
		return
	}

	u, lab := shell.UI(), shell.Lab()
	u.Wake()
	if v.job == nil && u.Now >= v.due {
		v.job = host.BeginWithin(level.LongestProof, func(ctx context.Context) level.Standing {
			return draft.Standing(ctx, lab)
		})
	}
	if standing, ready := v.job.Take(u); ready {
		v.Standing = standing
		v.job = nil
	}
}

// draw writes the line after a coloured dot. In a long search, a bar shows its time running out.
func (v *verdict) draw(u *ui.UI, r canvas.Rect, size float64) {
	const dotRadius, barHeight, noticed = 5, 3, time.Second
	sentence := v.Sentence
	dot := u.Pruned
	switch {
	case sentence == "":
		sentence = "Searchlab is trying your level…"
		dot = u.Dim
	case v.Good:
		dot = u.Goal
	}

	if spent := u.Now - v.due; v.job != nil && spent > noticed {
		share := min(float64(spent)/float64(level.LongestProof), 1)
		u.Fill(canvas.Rc(r.X, r.Bottom()-barHeight, r.W*share, barHeight), barHeight/2, u.Dim)
	}
	u.Disc(r.CutLeft(2*dotRadius+canvas.Gap).Centre(), dotRadius, dot)
	r.CutLeft(canvas.TightGap)
	u.Paragraph(r, canvas.Left, canvas.Font(size, u.Text), sentence)
}
