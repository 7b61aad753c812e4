package homework

import (
	"encoding/json"
	"fmt"
	"strings"

	"searchlab/game/python"
	"searchlab/game/transcript"
)

// A Case is one call of a plain function, and how to judge its answer.
type Case struct {
	Arguments []any // each goes as its JSON: see [python.Session.Call]
	// Fault returns "" if an answer is right, or else a phrase that follows "and", as in "it should return 3".
	Fault func(answer python.Value) string
}

// FunctionTask checks a function that takes plain data and returns plain data.
// It tries the cases in order and reports the first that fails, so put the smallest first.
func FunctionTask(contents []python.Thing, function string, cases []Case) Task {
	task := Task{Name: function, Function: function}
	if thing, found := FindNamed(contents, function); found {
		task.Function = thing.Name
		task.Examine = func(e *Exam) Check { return tryCases(e, thing.Name, cases) }
	}
	return task
}

func tryCases(e *Exam, function string, cases []Case) Check {
	for i, c := range cases {
		e.Progress(float64(i) / float64(len(cases)))
		if e.OutOfTime() {
			return e.CutShort(i, len(cases)-i, "case")
		}

		answer, failure := e.Session.Call(e.Ctx, function, CallSeconds, c.Arguments...)
		if i == 0 && failure != nil && failure.Kind == transcript.Unwritten {
			return NotWritten()
		}
		if excuse, excused := e.Excuse(failure); excused {
			excuse.Tried = i
			excuse.Untried = len(cases) - i
			return excuse
		}
		if check, faulty := c.judge(function, answer, failure); faulty {
			check.Tried = i + 1
			return check
		}
	}

	return RightOn(len(cases), "case")
}

// judge returns the check of a call that has gone wrong, and reports whether it has.
func (c Case) judge(function string, answer python.Value, failure *transcript.Failure) (Check, bool) {
	call := c.write(function)

	var check Check
	if failure != nil {
		check = Stopped(failure)
		check.Reason += " The call was " + call + "."
	} else if fault := c.Fault(answer); fault != "" {
		check = WrongBecause("a wrong answer", fmt.Sprintf("%s returns %s, and %s.", call, answer.Text, fault))
	} else {
		return Check{}, false
	}

	check.Counterexample = call
	return check, true
}

// write gives the call with its arguments in JSON, as in distance([0,0], [1,2]).
func (c Case) write(function string) string {
	var arguments []string
	for _, argument := range c.Arguments {
		text, _ := json.Marshal(argument) // it has just been sent in this form
		arguments = append(arguments, string(text))
	}
	return function + "(" + strings.Join(arguments, ", ") + ")"
}
