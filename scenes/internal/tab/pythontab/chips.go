package pythontab

import (
	"cmp"
	"math"
	"slices"

	"searchlab/game/config"
	"searchlab/game/homework"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/faultview"
)

// A chip stands for a check, or for a problem class that can be opened.
type chip struct {
	label, tip string
	verdict    homework.Verdict // "" if there is none yet
	refused    bool             // it is right, but CS188's autograder would refuse it
	progress   *float64         // while it is being made
	opens      bool             // it leads to another tab
	chosen     bool
	choose     func()
}

func (s *pythonTab) chips() (chips []chip) {
	for i := range s.tasks {
		chips = append(chips, s.taskChip(i))
	}
	if s.yours.Err == nil && !s.yours.Loading {
		for _, problem := range s.yours.Problems {
			chips = append(chips, s.problemChip(problem))
		}
	}
	return chips
}

func (s *pythonTab) titleOf(task homework.Task) string {
	return cmp.Or(s.kind.Titles[task.Name], task.Function)
}

func (s *pythonTab) taskChip(i int) chip {
	task := s.tasks[i]
	ch := chip{label: s.titleOf(task), chosen: i == s.chosen && s.duel == nil}
	ch.choose = func() {
		s.endDuel()
		s.picked = task.Name
		s.choose(i)
	}

	if i < len(s.checks) {
		ch.verdict = s.checks[i].Verdict
		ch.refused = s.checks[i].RefusedByCS188()
		ch.tip = task.Function + ": " + s.checks[i].Brief
	} else if i == len(s.checks) && !s.yours.Loading {
		ch.progress = new(s.progressOfCheck())
	}
	return ch
}

func (s *pythonTab) problemChip(p tab.YourProblem) chip {
	if p.Err != nil {
		report := func() { s.shell.Report(p.Err) }
		return chip{label: p.Class, tip: "This problem crashes.", verdict: homework.Wrong, choose: report}
	}

	spec := config.Spec{Scene: "graph"}
	spec.Problem = config.OutsideName(p.Class)
	spec.Algo = "bfs"
	return chip{label: p.Class, tip: "Open this problem in Graph.", opens: true, choose: func() { s.show(spec) }}
}

// verdictRoom is the width at the left of a chip that its mark takes.
const verdictRoom = 30

// refusedLabel stands under the label of a chip that is refused.
const refusedLabel = "CS188 refuses it"

func refusedStyle(u *ui.UI) canvas.Style { return canvas.Font(canvas.TinyText, u.Frontier) }

// drawChips cuts rows of equal chips from the top of some room.
func (s *pythonTab) drawChips(room *canvas.Rect) {
	const roomyWidth, widest = 600, 260
	const leastShare = 0.95 // of its width, to which a label may be squeezed
	u, chips := s.shell.UI(), s.chips()
	if len(chips) == 0 {
		return
	}
	height, size := float64(ui.ChipHeight), canvas.LabelText
	if room.W > roomyWidth {
		height, size = 38, canvas.CaptionText
	}
	if slices.ContainsFunc(s.checks, homework.Check.RefusedByCS188) { // a chip has two lines
		height += canvas.Gap
	}
	style := canvas.Font(size, u.Text)

	needed := 0.0
	for _, ch := range chips {
		needed = max(needed, verdictRoom+u.Width(ch.label, style)*leastShare)
		if ch.refused {
			needed = max(needed, verdictRoom+u.Width(refusedLabel, refusedStyle(u))+canvas.TightGap)
		}
	}
	mostInRow := max(math.Floor((room.W+canvas.Gap)/(needed+canvas.Gap)), 1)
	rows := math.Ceil(float64(len(chips)) / mostInRow)
	inRow := math.Ceil(float64(len(chips)) / rows)
	width := min((room.W+canvas.Gap)/inRow-canvas.Gap, max(widest, needed))

	for some := range slices.Chunk(chips, int(inRow)) {
		row := room.CutTop(height)
		room.CutTop(canvas.Gap)
		for _, ch := range some {
			ch.draw(u, row.CutLeft(width), style)
			row.CutLeft(canvas.Gap)
		}
	}
}

func (ch chip) draw(u *ui.UI, r canvas.Rect, style canvas.Style) {
	u.Fill(r, canvas.ButtonCorner, u.Surface(r, u.Panel))
	if ch.chosen {
		u.Outline(r, canvas.ButtonCorner, 2, u.Accent)
	}
	if u.Activated(ch.label, r, canvas.ButtonCorner) {
		u.Later(ch.choose)
	}
	u.Tip(r, ch.tip)

	ch.drawMark(u.Canvas, r.CutLeft(verdictRoom).Centre().Add(canvas.Pt(2, 0)))
	r.CutRight(canvas.TightGap)
	if ch.refused {
		const lineHeight = 15
		r = r.Inset(0, canvas.TightGap)
		u.Squeeze(r.CutBottom(lineHeight), canvas.Left, refusedStyle(u), refusedLabel)
	}
	u.Squeeze(r, canvas.Left, style, ch.label)
}

// drawMark shows the chip's verdict, or what stands in its place.
func (ch chip) drawMark(c *canvas.Canvas, at canvas.Point) {
	const radius = 6
	switch {
	case ch.opens:
		c.Label(at, canvas.Font(canvas.CaptionText, c.Explored).In(canvas.Bold), "→")
	case ch.refused:
		faultview.Warning.Draw(c, at)
	case ch.verdict != "":
		faultview.SignOf(ch.verdict).Draw(c, at)
	case ch.progress != nil: // a ring that fills
		c.Ring(at, radius, 1.5, c.Accent)
		c.Disc(at, 1+(radius-1)*(*ch.progress), c.Accent)
	default:
		c.Ring(at, radius, 1.5, c.Dim)
	}
}
