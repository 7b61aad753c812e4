package leveltab

import (
	"slices"

	"searchlab/game/level"
	"searchlab/game/words"
	"searchlab/game/world"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
)

// count returns the score of what is on show, and whether it can earn stars.
// A walk that was caught cannot, and nor can an agent's trip that leaves a pellet.
func (v *visit) count() (score int, counts bool) {
	watchingBest := v.view == bestShown && v.watch.job == nil
	switch {
	case watchingBest && v.Builds():
		return v.watch.best.Score(), true
	case watchingBest:
		turn, _ := v.watch.playback.turn()
		return turn, true
	case !v.Builds():
		return v.turnInPlay(), !v.try.Turns[v.turnInPlay()].Caught
	}
	return v.try.Score(), v.try.Cleared()
}

// drawCount writes large the count that the stars go by, with what it counts beside it.
func (v *visit) drawCount(u *ui.UI, r canvas.Rect) {
	count, counts := v.count()
	if v.Kind.HighWins && !counts { // the length of a trip that fails means nothing
		if v.trying == nil {
			u.Write(r, canvas.Left, canvas.Font(canvas.HeadingText, u.Dim), "No score")
		}
		return
	}

	unit := v.Kind.Unit(v.Level)
	if count != 1 {
		unit += "s"
	}
	if countsWalls := v.Builds() && !v.Kind.HighWins; countsWalls { // "Walls left" is on show too
		unit += " used"
	}

	number := words.Count(count)
	large := canvas.Font(canvas.GiantText, u.Text).In(canvas.Bold)
	small := canvas.Font(canvas.LeadText, u.Dim)
	if !u.Narrow() {
		r.CutLeft(max(r.W-u.Width(number, large)-gap-u.Width(unit, small), 0) / 2)
	}
	r.CutLeft(u.Write(r, canvas.Left, large, number) + gap)
	u.Write(r.Moved(canvas.Pt(0, gap)), canvas.Left, small, unit)
}

// drawStars shows the three stars over their marks. Where fewer is better they go out as the count
// passes them, and where more is better they light up as it reaches them.
// If the attempt has failed, none is lit.
func (v *visit) drawStars(u *ui.UI, r canvas.Rect) {
	if !v.hasPar() {
		return
	}
	marks := v.Marks(*v.par)
	score, counts := v.count()

	for i, place := range gamekit.Columns(r, world.StarsInALevel, 0) {
		mark := marks[slices.IndexFunc(marks, func(m level.Mark) bool { return m.Stars > i })]
		lit, label := score <= mark.Score, "≤ "+words.Count(mark.Score)
		if v.Kind.HighWins {
			lit = score >= mark.Score
			label = "≥ " + words.Count(mark.Score)
		}
		if mark.Score == level.AnyScore {
			label = "finish"
		}

		place = place.Centre().Around(place.W, finger)
		u.Write(place.CutBottom(canvas.LabelText), canvas.Centre, canvas.Font(canvas.LabelText, u.Dim), label)
		gamekit.Star(u.Canvas, place.Centre(), 14, counts && lit)
	}
}
