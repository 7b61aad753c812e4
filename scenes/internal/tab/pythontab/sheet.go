package pythontab

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/homework"
	"searchlab/game/homework/grader"
	"searchlab/game/transcript"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/faultview"
	"searchlab/scenes/internal/view/searchview"
)

// A sheet is all that the tab has to say just now. Any part but the headline may be absent.
type sheet struct {
	headline    string
	remarks     []string
	progress    *float64 // of whatever is being waited for, from 0 to 1
	picture     faultview.Picture
	whereToLook []string

	source   []string
	aboutLit string        // what the lit line means
	step     homework.Step // its Printed is all the output so far
	isRun    bool          // there are steps to go through
}

// sheet describes the state that the tab is in.
func (s *pythonTab) sheet() sheet {
	switch {
	case s.yours.Name == "":
		return sheet{
			headline: "Drop your search.py on the window.",
			remarks:  []string{"You can also choose a file or a zip, or paste your code.", knownFiles()},
		}
	case s.yours.Err != nil:
		return s.failureSheet()
	case s.yours.Loading:
		return sheet{headline: "Python is reading " + s.yours.Name + "."}
	case s.duel != nil:
		return s.duelSheet()
	case s.tasks == nil && s.yours.Problems != nil:
		return sheet{headline: "Choose a problem to open it.", source: s.yours.File.Source}
	case s.tasks == nil:
		return sheet{
			headline: "There is nothing to test.",
			remarks:  []string{"It has no function or problem class that Searchlab knows by name.", knownFiles()},
			source:   s.yours.File.Source,
		}
	}
	return s.checkSheet()
}

func knownFiles() string {
	return "Searchlab knows these files: " + strings.Join(grader.FileNames(), ", ") + "."
}

// failureSheet is for a file that did not load.
func (s *pythonTab) failureSheet() sheet {
	sh := sheet{headline: s.yours.Name + " did not run."}
	failure, isInCode := errors.AsType[*transcript.Failure](s.yours.Err)
	if !isInCode {
		sh.remarks = []string{words.Sentence(strings.TrimSuffix(s.yours.Err.Error(), ".")) + "."}
		return sh
	}

	sh.remarks = []string{"Python stopped while it was reading the file, so no function was tested."}
	sh.whereToLook = []string{failure.Text}
	sh.source = failure.Source
	sh.step.Line = failure.Line
	return sh
}

func (s *pythonTab) duelSheet() sheet {
	source := s.yours.File.Source
	return sheet{
		headline: "You play against your minimax.",
		picture:  faultview.Picture{Draw: s.duel.draw},
		source:   source,
		step:     homework.Step{Says: s.duel.explain(), Line: definitionOf("minimax", source)},
		isRun:    true,
	}
}

// checkSheet shows the chosen check, which may not have been made yet.
func (s *pythonTab) checkSheet() sheet {
	check, function := s.check(), s.tasks[s.chosen].Function
	sh := sheet{source: s.yours.File.Source, picture: s.picture}

	switch {
	case check.Verdict == "":
		sh.headline = "Searchlab is testing your " + s.tasks[len(s.checks)].Function + "."
		sh.progress = new(s.progressOfCheck())
	case check.Faulty():
		sh.headline = check.Reason
		sh.whereToLook = whereToLook(check)
		for _, reason := range check.Also {
			sh.remarks = append(sh.remarks, "Also: "+reason)
		}
	case check.Verdict == homework.Missing:
		sh.headline = fmt.Sprintf("Your %s is %s.", function, check.Brief)
		sh.remarks = []string{"Searchlab will test it when you have written the code."}
	case check.Verdict == homework.Untested:
		sh.headline = fmt.Sprintf("Your %s could not be tested.", function)
		sh.remarks = append([]string{check.Reason}, check.Notes...)
	default:
		sh.headline = fmt.Sprintf("Your %s is %s.", function, check.Brief)
		isRefusal := func(note string) bool { return note == check.Refusal }
		notes := slices.DeleteFunc(slices.Clone(check.Notes), isRefusal)
		sh.remarks = []string{strings.Join(append([]string{check.Reason}, notes...), " ")}
		if check.RefusedByCS188() {
			sh.whereToLook = []string{check.Refusal}
		}
	}

	if steps := check.Walkthrough.Steps; len(steps) > 0 {
		sh.step = stepWithOutput(steps, s.walk.At)
		sh.isRun = len(steps) > 1
	} else if len(s.sample.Traces) > 0 {
		s.addSample(&sh)
	} else {
		sh.step.Line = check.Line
	}
	if sh.step.Line == 0 {
		sh.step.Line = definitionOf(function, sh.source)
	}

	switch {
	case sh.isRun && check.Faulty():
		sh.aboutLit = "The lit line is running. The fault may be elsewhere."
	case sh.isRun:
		sh.aboutLit = "The lit line is running."
	}
	return sh
}

// whereToLook says what was seen, unless the headline has said it, and then names the fault if that is known.
func whereToLook(check homework.Check) (sentences []string) {
	if walk := check.Walkthrough; walk.Seen != "" && !walk.RepeatsReason {
		sentences = append(sentences, walk.Seen)
	}
	if check.Diagnosis != "" {
		sentences = append(sentences, check.Diagnosis)
	}

	switch {
	case sentences != nil:
		return sentences
	case check.CausedBy != "":
		return []string{"Correct your " + check.CausedBy + " first."}
	case check.Line > 0:
		return []string{fmt.Sprintf("Your code stopped on line %d.", check.Line)}
	}
	return nil
}

// stepWithOutput returns a step, with all that has been printed up to it.
func stepWithOutput(steps []homework.Step, at int) homework.Step {
	var printed strings.Builder
	for _, earlier := range steps[:at+1] {
		printed.WriteString(earlier.Printed)
	}

	step := steps[at]
	step.Printed = printed.String()
	return step
}

// addSample shows a search that has no walkthrough at work on a graph.
func (s *pythonTab) addSample(sh *sheet) {
	const legendHeight = 36
	trace, at := s.sample.Traces[0], s.sample.Transport.At
	extent := searchview.Extent(trace.Problem.Drawn())
	sh.picture = faultview.Picture{
		Draw: func(c *canvas.Canvas, r canvas.Rect, step int) {
			searchview.GraphTraces(c, r, s.sample.Traces, extent, canvas.Camera{}, step, search.None)
		},
		Below: func(c *canvas.Canvas, r canvas.Rect, _ int) {
			c.Legend(r, searchview.KeysAt(c.Theme, s.sample.Traces, at, false))
		},
		BelowHeight: legendHeight,
	}

	sh.isRun = true
	sh.step.Says = trace.Explain(at)
	if trace.Replay != nil {
		call := trace.Replay.At(max(at, 1))
		sh.step.Line = call.Line
		sh.step.Variables = call.Variables
		sh.step.Printed = call.Printed
	}
}
