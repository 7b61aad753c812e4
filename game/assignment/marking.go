package assignment

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"searchlab/game/class"
	"searchlab/game/textfile"
	"searchlab/game/words"
)

// A Result is what came of one file that was handed in.
type Result struct {
	File    string // its path in the download
	Student string // the ID that the file gives, or "" if it gives none
	Name    string // whose the file is, if the download says so
	SiteID  string // the course site's own number for them

	Verdicts []Verdict // one for each question, or none if the file is not scored
	Trouble  Trouble   // why it is not scored
	Notes    []string  // sentences for the marker, which may name other students' files
	Doubtful bool      // it is scored, but the Notes say why a person should look
}

// Trouble is a reason why a file is not scored.
type Trouble string

const (
	NotAnswers      Trouble = "not-answers"      // it is another kind of file, or cannot be opened
	Unclear         Trouble = "unclear"          // it could be read in two ways, or lacks a line
	OtherAssignment Trouble = "other-assignment" // it answers another assignment
	SharedID        Trouble = "shared-id"        // another file gives the same student's ID
	Stopped         Trouble = "stopped"          // the marking was stopped first
)

const stoppedNote = "This file was not marked, because the marking was stopped."

// Scored reports whether the result has a Score.
func (r Result) Scored() bool { return r.Trouble == "" }

// NeedsLook reports whether a person should look at the file.
func (r Result) NeedsLook() bool { return !r.Scored() || r.Doubtful }

// Score counts the right answers.
func (r Result) Score() (score int) {
	for _, verdict := range r.Verdicts {
		if verdict.Right {
			score++
		}
	}
	return score
}

// Who names a row by the student's ID, the download's name for them, or the file's.
func (r Result) Who() string { return cmp.Or(r.Student, r.Name, baseName(r.File)) }

// Note joins the Notes.
func (r Result) Note() string { return strings.Join(r.Notes, " ") }

func (r *Result) refuse(trouble Trouble, why string) {
	r.Trouble = trouble
	r.Notes = append(r.Notes, why)
}

func (r *Result) doubt(why string) {
	r.Doubtful = true
	r.Notes = append(r.Notes, why)
}

// MarkAll marks a download's files, which come from [class.Listing.Files] with the limit LargestAnswers.
// For bytes in memory, a class.File needs only its Path and its Data.
//
// each, which may be nil, gets the results one at a time, with how many are done and how many there are.
// If ctx ends, the Marks still have a result for everyone, and the rest are Stopped.
func (a *Assignment) MarkAll(
	ctx context.Context, files []class.File, each func(r Result, done, total int),
) Marks {
	handIns, ignored := a.sortOut(ctx, files)

	marks := Marks{Assignment: a, Ignored: ignored}
	for _, h := range handIns {
		if h.Scored() && ctx.Err() != nil {
			h.refuse(Stopped, stoppedNote)
		}
		if h.Scored() {
			a.score(h)
		}

		marks.Results = append(marks.Results, h.Result)
		if each != nil && h.Trouble != Stopped {
			each(h.Result, len(marks.Results), len(handIns))
		}
	}
	slices.SortStableFunc(marks.Results, Compare)
	return marks
}

// Compare orders results for a table: those that need a look first, and then by name.
func Compare(a, b Result) int {
	rank := func(r Result) int {
		switch {
		case !r.Scored():
			return 0
		case r.Doubtful:
			return 1
		}
		return 2
	}
	if order := rank(a) - rank(b); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(strings.ToLower(a.Who()), strings.ToLower(b.Who())), cmp.Compare(a.File, b.File))
}

// A handIn is a file that has been read, and is on its way to a Result.
type handIn struct {
	Result
	file  class.File
	typed []string
	key   string // of the student's ID
}

func newHandIn(file class.File) *handIn {
	return &handIn{file: file, Result: Result{File: file.Path, Name: file.Student, SiteID: file.ID}}
}

func (a *Assignment) read(file class.File) *handIn {
	h := newHandIn(file)
	if file.Err != nil {
		h.refuse(NotAnswers, fmt.Sprintf("The file was not read, because %v.", file.Err))
		return h
	}

	text, err := textfile.Decode(baseName(file.Path), file.Data)
	if err != nil {
		h.refuse(NotAnswers, fmt.Sprintf("The file cannot be read as answers (%v).", err))
		return h
	}
	if !IsAnswers(text) {
		h.refuse(NotAnswers, fmt.Sprintf("This is not an answers file, whose first line is %q.", answersHeader))
		return h
	}

	answers, err := ParseAnswers(text)
	if CheckStudent(answers.Student) == nil {
		h.Student = answers.Student
		h.key = StudentKey(answers.Student)
	}
	h.typed = answers.Typed
	switch {
	case answers.Assignment != "" && !a.hasID(answers.Assignment):
		const other = "The file answers another assignment, %.40s. The ID of this one is %s."
		h.refuse(OtherAssignment, fmt.Sprintf(other, answers.Assignment, a.id))
	case err != nil:
		h.refuse(Unclear, fmt.Sprintf("A person must read this file (%v).", err))
	}
	return h
}

func (a *Assignment) score(h *handIn) {
	questions, _ := a.Questions(h.Student) // ParseAnswers has checked the ID
	for i, question := range questions {
		typed := ""
		if i < len(h.typed) {
			typed = h.typed[i]
		}
		verdict := question.Mark(typed)
		if verdict.Mistake == Unreadable {
			h.doubt(fmt.Sprintf("Answer %d cannot be read, so it earned nothing.", question.Number))
		}
		h.Verdicts = append(h.Verdicts, verdict)
	}

	if strings.Trim(h.Student, `"'“”‘’.,;`) != h.Student {
		h.doubt("The ID has punctuation around it, so it may give other questions than the student saw.")
	}
	if len(h.typed) > len(questions) {
		h.doubt(fmt.Sprintf("The file answers question %d, but the assignment has only %s.",
			len(h.typed), words.Plural(len(questions), "question")))
	}
}
