package markstab

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"searchlab/game/class"
	"searchlab/game/homework"
	"searchlab/game/homework/grader"
	"searchlab/game/words"
	"searchlab/scenes/internal/view/faultview"
	"searchlab/scenes/internal/worksheet"
)

// markCode runs each student's Python.
func markCode(m class.Marker, d *download) marker {
	return func(ctx context.Context, progress *progressReport) sheet {
		var done []class.Row
		watcher := class.Watcher{Progress: progress.advance, Row: func(_ int, row class.Row) {
			done = append(done, row)
			soFar := done
			progress.offer(func() sheet { return codeSheet(d, soFar) })
		}}

		rows, _ := m.Class(ctx, d.code.Students, watcher) // the screen keeps no Python that this would refuse
		return codeSheet(d, rows)
	}
}

func codeSheet(d *download, rows []class.Row) sheet {
	checks := class.CheckNames(rows)
	work := strings.ReplaceAll(strings.Join(filesWith(checks), "-"), ".py", "")
	sh := sheet{
		title:     d.name,
		ignored:   d.code.Ignored,
		mistakes:  codeMistakes(class.NewReport(rows, nil)),
		homework:  work,
		fileName:  cmp.Or(work, "code"),
		deckTitle: "Mistakes in " + cmp.Or(words.List(filesWith(checks)), "the code"),
		csv:       func() []byte { return class.Spreadsheet(rows) },
		feedback:  func() []worksheet.Feedback { return worksheet.FeedbackOnCode(rows) },
	}
	for _, name := range checks {
		sh.columns = append(sh.columns, column{name: name, heading: name})
	}

	var needLook, others []row
	for _, marked := range rows {
		if r := codeRow(marked, checks); r.look != "" {
			needLook = append(needLook, r)
		} else {
			others = append(others, r)
		}
	}
	byName := func(a, b row) int { return cmp.Compare(strings.ToLower(a.name), strings.ToLower(b.name)) }
	slices.SortStableFunc(needLook, byName)
	slices.SortStableFunc(others, byName)

	sh.rows = slices.Concat(needLook, others)
	sh.summary = codeSummary(rows, len(needLook))
	return sh
}

// filesWith lists the courses' files that some checks belong to.
func filesWith(checks []string) (files []string) {
	isAmongThem := func(name string) bool { return slices.Contains(checks, name) }
	for _, kind := range grader.Kinds() {
		if slices.ContainsFunc(kind.Checks, isAmongThem) {
			files = append(files, kind.File)
		}
	}
	return files
}

// codeSummary is a line such as "185 of 187 marked · mean 3.1 of 4 · 2 need a look".
func codeSummary(rows []class.Row, needLook int) string {
	var total, outOf float64
	scored := 0
	for _, r := range rows {
		if mark := r.Total(); mark.Score != nil {
			total += *mark.Score
			outOf = max(outOf, mark.OutOf)
			scored++
		}
	}

	parts := []string{words.Plural(len(rows), "student")}
	if scored < len(rows) { // the mean is only of these
		parts[0] = words.Count(scored) + " of " + words.Count(len(rows)) + " marked"
	}
	if scored > 0 {
		parts = append(parts, fmt.Sprintf("mean %.1f of %s", total/float64(scored), words.Number(outOf)))
	}
	if needLook == 1 {
		parts = append(parts, "1 needs a look")
	} else if needLook > 1 {
		parts = append(parts, words.Count(needLook)+" need a look")
	}
	return strings.Join(parts, " · ")
}

func codeRow(marked class.Row, checks []string) row {
	r := row{
		key:     marked.Student.Path + "\n" + marked.Student.Name,
		name:    marked.Student.Name,
		look:    whyLookAtCode(marked),
		notes:   slices.Concat(whatToKnow(marked), marked.Notes()),
		explain: func(column int) explanation { return explainCode(marked, checks[column]) },
	}
	if id := marked.Student.ID; id != "" && id != r.name {
		r.name += " · " + id
	}
	if score, outOf := marked.Total().Cells(); score != "" {
		r.score = score + "/" + outOf
	}

	for _, result := range marked.Results {
		r.notes = append(r.notes, "The file is "+result.File+".")
	}
	for _, verdict := range marked.Verdicts(checks) {
		r.cells = append(r.cells, faultview.SignOf(homework.Verdict(verdict)))
	}
	return r
}

// whatToKnow tells what no cell of a row tells, and what to do if the row has no score.
func whatToKnow(marked class.Row) (notes []string) {
	if !marked.Done || len(marked.Results) == 0 {
		return []string{marked.Reason()}
	}

	for _, gap := range marked.Gaps {
		notes = append(notes, gap.Reason)
	}
	for _, result := range marked.Results {
		if result.Error != "" {
			notes = append(notes, result.Error)
		}
	}
	if marked.Total().Score == nil {
		notes = append(notes, "This student has no score. Mark their file by hand, and type the score into the saved table.")
	}
	return notes
}

func whyLookAtCode(marked class.Row) string {
	didNotLoad := func(result class.Result) bool { return result.Error != "" }
	switch {
	case !marked.Done:
		return stoppedLook
	case len(marked.Results) == 0:
		return "There is nothing to mark."
	case slices.ContainsFunc(marked.Results, didNotLoad):
		return "A file did not load."
	case marked.Total().Score == nil:
		return "A function could not be tested."
	}
	return ""
}

func explainCode(marked class.Row, name string) explanation {
	for _, result := range marked.Results {
		if check, has := result.Checks[name]; has {
			return explainCheck(check)
		}
	}
	return explanation{headline: "The student did not hand this in."}
}

func explainCheck(check homework.Check) explanation {
	e := explanation{headline: check.Reason}
	if check.Faulty() {
		e.picture = faultview.OfCheck(check)
		e.step = check.Walkthrough.FirstWrong
	}

	if told := strings.TrimSpace(check.Walkthrough.Seen + " " + check.Diagnosis); told != "" {
		e.remarks = append(e.remarks, "Check my code would tell the student: “"+told+"”")
	}
	for _, reason := range check.Also {
		e.remarks = append(e.remarks, "Also: "+reason)
	}
	if check.CausedBy != "" {
		e.remarks = append(e.remarks, "This costs no points, because the fault is in "+check.CausedBy+".")
	}
	if check.Supplied {
		e.remarks = append(e.remarks, "The course supplies this function, so it earns no points.")
	}
	e.remarks = append(e.remarks, check.Notes...)
	return e
}
