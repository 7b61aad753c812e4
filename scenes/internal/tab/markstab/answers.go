package markstab

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"searchlab/game/assignment"
	"searchlab/game/class"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/view/faultview"
	"searchlab/scenes/internal/worksheet"
)

// markAnswers marks files against the instructor's copy of an assignment.
func markAnswers(a *assignment.Assignment, files []class.File) marker {
	return func(ctx context.Context, progress *progressReport) sheet {
		var results []assignment.Result
		return answersSheet(a.MarkAll(ctx, files, func(result assignment.Result, done, total int) {
			results = append(results, result)
			soFar := results
			progress.advance(float64(done) / float64(total))
			progress.offer(func() sheet {
				sorted := slices.SortedStableFunc(slices.Values(soFar), assignment.Compare)
				return answersSheet(assignment.Marks{Assignment: a, Results: sorted})
			})
		}))
	}
}

func answersSheet(marks assignment.Marks) sheet {
	a := marks.Assignment
	sh := sheet{
		title:     a.Title(),
		summary:   marks.Summary(),
		ignored:   marks.Ignored,
		homework:  a.ID(),
		fileName:  textfile.SafeName(a.Title()),
		deckTitle: "Mistakes in " + a.Title(),
		handout:   new(a.Spec()),
		csv:       func() []byte { return marks.Table().Spreadsheet() },
		feedback:  func() []worksheet.Feedback { return worksheet.FeedbackOnAnswers(marks) },
	}

	for i, skill := range a.Skills() {
		sh.columns = append(sh.columns, column{name: fmt.Sprint("question ", i+1), heading: skill.Title()})
	}
	for _, result := range marks.Results {
		sh.rows = append(sh.rows, answersRow(result))
	}
	for _, common := range marks.Common() {
		sh.mistakes = append(sh.mistakes, mistake{common.Headline, common.Count, common.Sentence, common.Example})
	}
	return sh
}

func answersRow(result assignment.Result) row {
	r := row{
		key:     result.File,
		name:    result.Who(),
		look:    whyLookAtAnswers(result),
		notes:   append(slices.Clone(result.Notes), "The file is "+result.File+"."),
		explain: func(column int) explanation { return explainAnswer(result.Verdicts[column]) },
	}
	if result.Name != "" && result.Name != r.name {
		r.name += " · " + result.Name
	}
	if result.Scored() {
		r.score = strconv.Itoa(result.Score())
	}

	for _, verdict := range result.Verdicts {
		r.cells = append(r.cells, answerCell(verdict))
	}
	return r
}

func answerCell(v assignment.Verdict) faultview.Sign {
	switch {
	case v.Right:
		return faultview.Tick
	case v.Mistake == assignment.Unanswered:
		return faultview.Dash
	case v.Mistake == assignment.Unreadable:
		return faultview.Query
	}
	return faultview.Cross
}

const stoppedLook = "The marking was stopped first."

func whyLookAtAnswers(result assignment.Result) string {
	isUnreadable := func(v assignment.Verdict) bool { return v.Mistake == assignment.Unreadable }
	switch {
	case !result.NeedsLook():
		return ""
	case result.Trouble == assignment.NotAnswers:
		return "This is not an answers file."
	case result.Trouble == assignment.Unclear:
		return "A line is missing or unclear."
	case result.Trouble == assignment.OtherAssignment:
		return "It answers another assignment."
	case result.Trouble == assignment.SharedID:
		return "Another file gives the same ID."
	case result.Trouble == assignment.Stopped:
		return stoppedLook
	case slices.ContainsFunc(result.Verdicts, isUnreadable):
		return "An answer cannot be read."
	}
	return result.Notes[0]
}

func explainAnswer(v assignment.Verdict) explanation {
	e := explanation{headline: v.Reason(), picture: faultview.OfAnswer(v)}
	if v.Mistake != assignment.Unanswered {
		e.remarks = []string{"The student wrote: " + v.Typed}
	}
	if v.Right {
		e.headline = "The answer is right."
	} else {
		e.remarks = append(e.remarks, "The right answer is: "+v.Question.Answer())
	}

	e.remarks = append(e.remarks, "The question was: "+v.Question.Wording())
	return e
}
