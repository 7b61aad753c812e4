package homework

import (
	"context"
	"fmt"

	"searchlab/game/python"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

// A Task is a Check that is still to be made.
type Task struct {
	Name, Function string
	Supplied       bool
	Examine        func(*Exam) Check // nil if the file lacks the function
}

// An Exam is the making of one check. Its Session has a Python of its own, which no other check can disturb.
type Exam struct {
	Options
	Ctx      context.Context
	File     *python.File
	Session  *python.Session
	Progress func(done float64) // from 0 to 1
}

// Run makes the check, and reports its progress from 0 to 1. If ctx ends first, the result means nothing.
func (t Task) Run(ctx context.Context, file *python.File, options Options,
	progress func(done float64)) Check {
	if t.Examine == nil {
		return t.Label(Check{Verdict: Missing, Brief: "not there", Reason: "The file has no " + t.Function + "."})
	}

	exam := &Exam{Options: options, Ctx: ctx, File: file, Session: file.NewSession(), Progress: progress}
	defer exam.Session.Close()

	check := t.Examine(exam)
	if check.Verdict != Missing {
		check.Notes = append(check.Notes, exam.Session.Notes()...)
	}
	return t.Label(check)
}

// Label gives a check the names of its task.
func (t Task) Label(c Check) Check {
	c.Name = t.Name
	c.Function = t.Function
	c.Supplied = t.Supplied
	return c
}

// Aside returns an Exam of the same file, with a new Python and all its time, whose progress is not shown.
// Close its Session afterwards.
func (e *Exam) Aside() *Exam {
	other := *e
	other.Session = e.File.NewSession()
	other.Progress = func(float64) {}
	return &other
}

// SecondsLeft returns how much of its processor time the check still has.
func (e *Exam) SecondsLeft() float64 { return e.budget() - e.Session.Spent() }

// OutOfTime reports whether the check must stop before its next trial.
func (e *Exam) OutOfTime() bool { return e.SecondsLeft() <= 0 || e.Ctx.Err() != nil }

// CutShort is the check of a list of trials that ran out of time. trial is what one of them is called.
func (e *Exam) CutShort(tried, untried int, trial string) Check {
	c := UntestedBecause("too slow to finish", fmt.Sprintf(
		"It used all of its %s s of processor time before the tests had ended. It had passed %s.",
		words.Number(e.budget()), words.Plural(tried, trial)))
	c.Tried = tried
	c.Untried = untried
	return c
}

// Excuse returns an Untested check if the latest call may have gone wrong because of something that we lack.
// failure is that call's, or nil if it returned.
func (e *Exam) Excuse(failure *transcript.Failure) (Check, bool) {
	if failure != nil && failure.Kind.Blameless() {
		return Stopped(failure), true
	}
	if name := e.Session.Lacked(); name != "" {
		reason := fmt.Sprintf("It could not be tested. It asks for %s, which Searchlab does not have.", name)
		return UntestedBecause("it needs what we lack", reason), true
	}
	return Check{}, false
}
