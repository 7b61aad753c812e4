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

	s.heading(c)
	for i := range s.tasks {
		s.taskRow(c, i)
	}
	for _, p := range s.yours.Problems {
		s.problemRow(c, p)
	}
	s.source(c)
}

// heading names the file.
func (s *pythonTab) heading(c *ui.Column) {
	top := c.Take(38)
	bold := canvas.Font(canvas.HeadingText, c.Text).In(canvas.Bold)
	top.CutLeft(c.Write(top, canvas.Left, bold, filepath.Base(s.yours.Path)) + canvas.Gap)

	const hint = "runs again when you save it"
	if style := canvas.Font(canvas.SmallText, c.Dim); c.Width(hint, style) <= top.W {
		c.Write(top, canvas.Right, style, hint)
	}
}

func (s *pythonTab) taskRow(c *ui.Column, i int) {
	check := homework.Check{Brief: "…"}
	if i < len(s.checks) {
		check = s.checks[i]
	} else if i == len(s.checks) {
		check.Brief = fmt.Sprintf("testing: %d%%", s.progress.Load())
	}

	row(c, s.tasks[i].Function, check, i == s.chosen && s.duel == nil, func() {
		s.endDuel()
		s.picked = true
		s.choose(i)
	})
}

func (s *pythonTab) problemRow(c *ui.Column, p tab.YourProblem) {
	if p.Err != nil {
		crashed := homework.Check{Verdict: homework.Wrong, Brief: "it crashes"}
		row(c, p.Class, crashed, false, func() { s.Shell.Report(p.Err) })
		return
	}

	spec := config.Spec{Scene: "graph"}
	spec.Problem = config.OutsideName(p.Class)
	spec.Algo = "bfs"
	row(c, p.Class, homework.Check{Brief: "a problem: open it"}, false, func() { s.show(spec) })
}

// source shows the user's code at the line that failed, or that the step on show has come to.
func (s *pythonTab) source(c *ui.Column) {
	failure, _ := errors.AsType[*transcript.Failure](s.yours.Err)
	switch {
	case failure != nil:
		pseudocode.Source(c, failure.Source, transcript.Call{Line: failure.Line})
	case s.duel != nil:
	case len(s.Traces) > 0 && s.Traces[0].Replay != nil:
		call := s.Traces[0].Replay.At(max(s.Transport.At, 1))
		if call.Line == 0 { // It asked nothing of the problem.
			call.Line = lineOf(s.check().Function, s.yours.File.Source)
		}
		pseudocode.Source(c, s.yours.File.Source, call)
	case s.check().Line > 0:
		pseudocode.Source(c, s.yours.File.Source, transcript.Call{Line: s.check().Line})
	}
}

// lineOf returns the line on which a function is defined, or 0.
func lineOf(function string, source []string) int {
	defines := func(line string) bool { return strings.HasPrefix(line, "def "+function+"(") }
	return 1 + slices.IndexFunc(source, defines)
}

// row draws a function's name and its verdict, to be clicked.
func row(c *ui.Column, name string, check homework.Check, chosen bool, choose func()) {
	const corner = 7
	r := c.Take(36).Inset(0, 2)
	c.Fill(r, corner, c.Surface(r, c.Background))
	if chosen {
		c.Outline(r, corner, 1.5, c.Accent)
	}
	if c.Activated(name, r, corner) {
		c.Later(choose)
	}
	c.Tip(r, strings.Join(check.Notes, " "))

	ink := c.Dim
	if check.Faulty() {
		ink = c.Pruned
	}
	drawVerdict(c, r.CutLeft(34).Centre(), check)
	r.CutRight(10)
	r.CutLeft(c.Write(r, canvas.Left, canvas.Font(canvas.BodyText, c.Text).In(canvas.Mono), name) + canvas.Gap)
	c.Squeeze(r, canvas.Right, canvas.Font(canvas.SmallText, ink), check.Brief)
}

// drawVerdict shows a verdict by its shape as well as its colour: a tick, a cross, a question mark or a dash.
func drawVerdict(c *ui.Column, at canvas.Point, check homework.Check) {
	switch {
	case check.Verdict == homework.Right:
		c.Segment(at.Add(canvas.Pt(-5, 0)), at.Add(canvas.Pt(-1, 4)), 2, c.Goal)
		c.Segment(at.Add(canvas.Pt(-1, 4)), at.Add(canvas.Pt(6, -5)), 2, c.Goal)
	case check.Faulty():
		c.Cross(at, 4.5, 2, c.Pruned)
	case check.Verdict == homework.Untested:
		c.Write(at.Around(20, 20), canvas.Centre, canvas.Font(canvas.LeadText, c.Accent).In(canvas.Bold), "?")
	default:
		c.Segment(at.Add(canvas.Pt(-4, 0)), at.Add(canvas.Pt(4, 0)), 2, c.Dim)
	}
}

func (s *pythonTab) Caption() tab.Caption {
	switch {
	case s.yours.Path == "":
		return tab.Caption{Sentence: "Drop your search.py or tictactoe.py on the window."}
	case s.yours.Err != nil:
		return tab.Caption{Sentence: s.yours.Err.Error()}
	case s.duel != nil:
		return tab.Caption{Sentence: s.duel.explain()}
	case s.yours.File != nil && s.tasks == nil && s.yours.Problems == nil:
		return tab.Caption{Sentence: "It has no function or problem class that Searchlab knows by name."}
	case len(s.Traces) == 0:
		return tab.Caption{Sentence: explanation(s.check())}
	}

	theirs := s.Traces[0]
	caption := tab.Caption{Legend: theirs.Keys(s.Shell.UI().Theme)}
	if s.Transport.At >= theirs.Steps() && theirs.Done() {
		caption.Hint = "Step back to follow your code"
		caption.Sentence = explanation(s.check())
	} else {
		caption.Sentence = theirs.Explain(s.Transport.At)
	}
	return caption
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
