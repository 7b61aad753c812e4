package pythontab

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"searchlab/game/config"
	"searchlab/game/homework"
	"searchlab/game/transcript"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/pseudocode"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

func (s *pythonTab) Tools() (left, right []ui.Item) { return nil, nil }
func (s *pythonTab) Choices() []ui.Item             { return nil }
func (s *pythonTab) Code() pseudocode.Listing       { return pseudocode.Listing{} }

func (s *pythonTab) Panel(c *ui.Column) {
	if s.yours.Path == "" {
		return
	}
	top := c.Take(38)
	top.CutLeft(c.Write(top, canvas.Left, canvas.Font(canvas.HeadingText, c.Text).In(canvas.Bold), filepath.Base(s.yours.Path)) + 8)
	const hint = "runs again when you save it"
	if style := canvas.Font(canvas.SmallText, c.Dim); c.Width(hint, style) <= top.W {
		c.Write(top, canvas.Right, style, hint)
	}
	for i, task := range s.tasks {
		check := homework.Check{Brief: "…"}
		if i < len(s.checks) {
			check = s.checks[i]
		} else if i == len(s.checks) {
			check.Brief = fmt.Sprintf("testing: %d%%", s.progress.Load())
		}
		row(c, task.Function, check, i == s.chosen && s.duel == nil, func() { s.endDuel(); s.picked = true; s.choose(i) })
	}
	for _, p := range s.yours.Problems {
		if p.Err != nil {
			row(c, p.Class, homework.Check{Verdict: homework.Wrong, Brief: "it crashes"}, false, func() { s.Shell.Report(p.Err) })
		} else {
			row(c, p.Class, homework.Check{Brief: "a problem: open it"}, false, func() {
				s.show("graph", config.Spec{
					Source: config.Source{Problem: config.OutsideName(p.Class)},
					Search: config.Search{Algo: "bfs"},
				})
			})
		}
	}
	failure, _ := errors.AsType[*transcript.Failure](s.yours.Err)
	switch {
	case failure != nil:
		pseudocode.Source(c, failure.Source, transcript.Call{Line: failure.Line})
	case s.duel != nil:
	case len(s.Traces) > 0 && s.Traces[0].Replay != nil:
		source, call := s.yours.File.Source, s.Traces[0].Replay.At(max(s.Transport.At, 1))
		if call.Line == 0 { // it asked nothing of the problem
			call.Line = 1 + slices.IndexFunc(source, func(line string) bool { return strings.HasPrefix(line, "def "+s.check().Function+"(") })
		}
		pseudocode.Source(c, source, call)
	case s.check().Line > 0:
		pseudocode.Source(c, s.yours.File.Source, transcript.Call{Line: s.check().Line})
	}
}

// row shows a verdict by its shape as well as its colour.
func row(c *ui.Column, name string, check homework.Check, chosen bool, choose func()) {
	r, ink := c.Take(36).Inset(0, 2), c.Dim
	c.Fill(r, 7, c.Surface(r, c.Background))
	if chosen {
		c.Outline(r, 7, 1.5, c.Accent)
	}
	if c.Activated(name, r, 7) {
		c.Later(choose)
	}
	c.Tip(r, strings.Join(check.Notes, " "))
	switch at := r.CutLeft(34).Centre(); {
	case check.Verdict == homework.Right:
		c.Segment(at.Add(canvas.Pt(-5, 0)), at.Add(canvas.Pt(-1, 4)), 2, c.Goal)
		c.Segment(at.Add(canvas.Pt(-1, 4)), at.Add(canvas.Pt(6, -5)), 2, c.Goal)
	case check.Faulty():
		ink = c.Pruned
		c.Cross(at, 4.5, 2, ink)
	case check.Verdict == homework.Untested:
		c.Write(canvas.Rc(at.X-10, at.Y-10, 20, 20), canvas.Centre, canvas.Font(canvas.LeadText, c.Accent).In(canvas.Bold), "?")
	default:
		c.Segment(at.Add(canvas.Pt(-4, 0)), at.Add(canvas.Pt(4, 0)), 2, ink)
	}
	r.CutRight(10)
	r.CutLeft(c.Write(r, canvas.Left, canvas.Font(canvas.BodyText, c.Text).In(canvas.Mono), name) + 8)
	c.Squeeze(r, canvas.Right, canvas.Font(canvas.SmallText, ink), check.Brief)
}

func (s *pythonTab) Caption() tab.Caption {
	switch c := s.check(); {
	case s.yours.Path == "":
		return tab.Caption{Sentence: "Drop your search.py or tictactoe.py on the window."}
	case s.yours.Err != nil:
		return tab.Caption{Sentence: s.yours.Err.Error()}
	case s.duel != nil:
		return tab.Caption{Sentence: s.duel.explain()}
	case s.yours.File != nil && s.tasks == nil && s.yours.Problems == nil:
		return tab.Caption{Sentence: "It has no search, heuristic, problem class or tic-tac-toe function that Searchlab knows by name."}
	case len(s.Traces) == 0:
		return tab.Caption{Sentence: explanation(c)}
	case s.Transport.At >= s.Traces[0].Steps() && s.Traces[0].Done():
		return tab.Caption{Legend: s.Traces[0].Keys(s.Shell.UI().Theme), Hint: "Step back to follow your code", Sentence: explanation(c)}
	}
	return tab.Caption{Legend: s.Traces[0].Keys(s.Shell.UI().Theme), Sentence: s.Traces[0].Explain(s.Transport.At)}
}

// explanation gives a check's reason, and then its other faults or else its notes.
func explanation(c homework.Check) string {
	sentences := []string{c.Reason}
	for _, reason := range c.Also {
		sentences = append(sentences, "Also: "+reason)
	}
	if !c.Faulty() {
		sentences = append(sentences, c.Notes...)
	}
	return strings.Join(sentences, " ")
}
