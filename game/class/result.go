package class

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/game/homework"
)

// A Result is what came of grading one file.
type Result struct {
	File    string                    `json:"file"`
	Passed  bool                      `json:"passed"`
	Error   string                    `json:"error,omitempty"` // why it did not load
	Checks  map[string]homework.Check `json:"checks"`
	Student string                    `json:"student"`
	ID      string                    `json:"id"`
	Mark
	Notes []string `json:"notes,omitempty"` // about which file was taken

	InOrder []homework.Check `json:"-"`

	courseName string // of the file, in a class
}

// newResult scores what [grader.Grade] returned.
func newResult(file string, checks []homework.Check, err error, points Points) Result {
	r := Result{File: file, Checks: map[string]homework.Check{}, InOrder: checks, Mark: zeroMark()}
	allRight := true
	for _, check := range checks {
		r.Checks[check.Name] = check
		r.Mark = r.plus(Mark{Score: points.Earned(check), OutOf: points.Worth(check)})
		allRight = allRight && check.Verdict == homework.Right
	}

	if err != nil {
		r.Error = err.Error()
		r.Score = nil
	}
	r.Passed = err == nil && allRight && !r.isBlank()
	return r
}

// isBlank reports whether the file loaded, and has nothing but what the course handed out.
func (r Result) isBlank() bool {
	isWritten := func(c homework.Check) bool { return !c.Supplied && c.Verdict != homework.Missing }
	return r.Error == "" && !slices.ContainsFunc(r.InOrder, isWritten)
}

// worstFault says why the file did not pass. Of faults that are as bad as each other, it gives the first.
func (r Result) worstFault() string {
	if r.Error != "" {
		return r.Error
	}

	worstFirst := []homework.Verdict{homework.Untested, homework.Wrong, homework.Missing, homework.Wasteful}
	for _, verdict := range worstFirst {
		for _, check := range r.InOrder {
			if check.Verdict == verdict && check.CausedBy == "" {
				return check.Name + ": " + strings.TrimSpace(check.Diagnosis+" "+check.Reason)
			}
		}
	}
	if !r.Passed {
		return "It has only what the course supplies."
	}
	return ""
}

// Text describes each check, and gives the score.
func (r Result) Text() string {
	var text strings.Builder
	shared := r.sharedNotes()
	for _, check := range r.InOrder {
		details := strings.ReplaceAll(describe(check, shared), "\n", "\n  ")
		text.WriteString(check.Function + ": " + string(check.Verdict) + "\n  " + details + "\n")
	}

	for _, line := range append(shared, r.Sentence()) {
		text.WriteString(line + "\n")
	}
	return text.String()
}

// sharedNotes lists the notes that every check has, and so are about the whole file.
func (r Result) sharedNotes() []string {
	if len(r.InOrder) < 2 {
		return nil
	}

	shared := slices.Clone(r.InOrder[0].Notes)
	for _, check := range r.InOrder {
		shared = slices.DeleteFunc(shared, func(note string) bool { return !slices.Contains(check.Notes, note) })
	}
	return shared
}

// describe gives all that is known about a check, less the notes that are shown elsewhere.
func describe(check homework.Check, shownElsewhere []string) string {
	lines := slices.Concat([]string{check.Reason}, WhereToLook(check))
	if check.Counterexample != "" {
		isInReason := strings.Contains(check.Reason, check.Counterexample)
		if !isInReason {
			lines = append(lines, strings.TrimSpace(check.Counterexample))
		}
	}

	for _, reason := range check.Also {
		lines = append(lines, "Also: "+reason)
	}
	if check.CausedBy != "" {
		lines = append(lines, "This costs no points, because the fault is in "+check.CausedBy+".")
	}
	if check.Supplied {
		lines = append(lines, "The course supplies this function, so it earns no points.")
	}
	for _, note := range check.Notes {
		if !slices.Contains(shownElsewhere, note) {
			lines = append(lines, note)
		}
	}
	return strings.Join(lines, "\n")
}

// WhereToLook gives a check's diagnosis, and what was seen at the first step that is wrong.
func WhereToLook(check homework.Check) (lines []string) {
	if check.Diagnosis != "" {
		lines = append(lines, check.Diagnosis)
	}

	walk := check.Walkthrough
	if walk.Seen == "" || walk.FirstWrong >= len(walk.Steps) {
		return lines
	}
	if line := walk.Steps[walk.FirstWrong].Line; line > 0 {
		return append(lines, fmt.Sprintf("Where to look, at line %d: %s", line, walk.Seen))
	}
	return append(lines, "Where to look: "+walk.Seen)
}

// whyNoScore gives the error, or else the first check that is untested.
func (r Result) whyNoScore() string {
	for _, check := range r.InOrder {
		if check.Verdict == homework.Untested && r.Error == "" {
			return check.Name + ": " + check.Reason
		}
	}
	return r.Error
}
