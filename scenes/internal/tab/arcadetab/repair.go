package arcadetab

import (
	"fmt"

	"searchlab/ai/search"
	"searchlab/game/play"
	"searchlab/game/words"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// repairBoard has one far pellet and many ways to it, which is where D* Lite's old costs are worth keeping.
const repairBoard = "roadworks"

// offersRepairBoard leaves alone a board that the user has made.
// It also leaves a game against ghosts, which has its own offer.
func (s *arcadeTab) offersRepairBoard() bool {
	m := s.onlyMatch()
	onOtherBuiltin := s.Builtin && s.Name != repairBoard
	return m != nil && m.Algorithm.Repairs && onOtherBuiltin && len(m.Last().Ghosts) == 0
}

// repairOffer opens repairBoard, paused with the first plan on show so that a wall can be drawn across it.
func (s *arcadeTab) repairOffer() ui.Item {
	tip := "Roadworks has one far pellet, so a repair saves much work."
	return ui.Item{Label: "Try it on Roadworks", Tip: tip, Do: func() {
		spec := tab.WithProblem(s.spec, repairBoard, "")
		spec.Step = 1
		s.Shell.Report(s.Open(spec))
	}}
}

// repairPanel compares the search that is lit with A* from scratch, if it is a repair after an edit.
func repairPanel(c *ui.Column, t *play.Thought) {
	c.Section("Expanded after an edit")
	if t == nil || !t.Repair {
		c.Remark("Draw a wall across its path, just ahead of it, and let it play on. " +
			"D* Lite then repairs its old plan. A* would start again.")
		return
	}
	if t.Status != search.Solved && t.Status != search.NoPath {
		c.Remark("D* Lite is still repairing its plan.")
		return
	}

	expanded, lit := t.Counts.Expanded, len(t.Cells)
	most := float64(max(expanded, t.FromScratch, 1))
	count := words.Count(expanded)
	if lit != expanded { // it expands a cell once to drop its old cost, and again to settle the new one
		count = fmt.Sprintf("%s, in %s", count, words.Plural(lit, "lit cell"))
	}
	c.Bar("D* Lite", count, float64(expanded)/most, c.Explored)
	c.Bar("A* from scratch", words.Count(t.FromScratch), float64(t.FromScratch)/most, c.Dim)
	c.Remark(t.RepairVerdict())
}
