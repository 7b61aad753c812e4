// Package tictactoecheck checks CS50's tictactoe.py, on every position that a game can reach.
package tictactoecheck

import (
	"slices"
	"sync"

	"searchlab/game/homework"
	"searchlab/game/python"
	"searchlab/game/tictactoe"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

const (
	boardsInABatch     = 200
	slowBoardsInABatch = 25
	// With no more free cells than this, a board is a tiny case for minimax.
	// A right one may take long on others.
	mostFreeCellsIfTiny = 6
)

// Kind is CS50's tictactoe.py.
func Kind() homework.Kind {
	return homework.Kind{
		File:     "tictactoe.py",
		Checks:   slices.Concat([]string{"initial_state"}, ruleFunctions(), []string{"minimax"}),
		Optional: []string{"initial_state"},
		Recognise: func(contents []python.Thing) bool {
			return slices.Contains(contents, python.Thing{Name: "minimax", Kind: python.GameFunction, Own: true})
		},
		Tasks:    ticTacToeTasks,
		Opponent: func(file *python.File) homework.Player { return file.Minimax },
	}
}

// ruleFunctions lists those that other functions may call, and that we have our own of.
func ruleFunctions() []string {
	return []string{"player", "actions", "result", "winner", "terminal", "utility"}
}

func ticTacToeTasks(contents []python.Thing) (tasks []homework.Task) {
	game := &gameExam{
		oracle: sync.OnceValue(func() oracle { return Values() }),
		alone:  map[string]homework.Check{},
	}
	for _, function := range Kind().Checks {
		_, found := python.FindThing(contents, function)
		if found {
			examine := func(e *homework.Exam) homework.Check { return game.examine(e, function) }
			tasks = append(tasks, homework.Task{Name: function, Function: function, Examine: examine})
		} else if function != "initial_state" { // which the course supplies
			tasks = append(tasks, homework.Task{Name: function, Function: function})
		}
	}
	return tasks
}

// A gameExam is what the checks of one tictactoe.py share.
type gameExam struct {
	oracle func() oracle
	alone  map[string]homework.Check // the check of each function that has been tried with nothing replaced
}

func (g *gameExam) examine(e *homework.Exam, function string) homework.Check {
	c := g.tryAlone(e, function)
	if c.Verdict != homework.Wrong {
		return c
	}

	if c.CausedBy = g.cause(e, function); c.CausedBy != "" {
		c.Brief = "it calls " + c.CausedBy + ", which is wrong"
		c.Reason += " The cause is " + c.CausedBy + ": once that is right, so is this function."
	}
	return c
}

func (g *gameExam) tryAlone(e *homework.Exam, function string) homework.Check {
	c, tried := g.alone[function]
	if !tried {
		c = g.try(e, function, nil)
		g.alone[function] = c
	}
	return c
}

// cause names a wrong function that accounts for every fault of another, or is "".
func (g *gameExam) cause(e *homework.Exam, function string) string {
	var faulty []string
	for _, other := range ruleFunctions() {
		if _, found := e.File.Find(other); found && g.tryAlone(e.Aside(), other).Verdict == homework.Wrong {
			faulty = append(faulty, other)
		}
	}
	isRightWith := func(function string, ours []string) bool {
		return len(ours) > 0 && g.try(e.Aside(), function, ours).Verdict == homework.Right
	}

	// A function is a cause only if it is still wrong when all the others are right.
	var causes []string
	for _, other := range without(faulty, function) {
		if !isRightWith(other, without(faulty, other)) {
			causes = append(causes, other)
		}
	}
	if !isRightWith(function, causes) {
		return ""
	}

	for _, cause := range causes {
		if !isRightWith(function, without(causes, cause)) {
			return cause
		}
	}
	return causes[0]
}

func without(names []string, name string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(other string) bool { return other == name })
}

// try asks a function about every position, with some other functions replaced by ours.
// It goes on after a fault to find others, but for minimax only over the tiny cases.
func (g *gameExam) try(e *homework.Exam, function string, ours []string) homework.Check {
	defer e.Session.Close()

	var faults []fault
	positions := g.oracle().positions(function)
	tried := 0
	for tried < len(positions) {
		e.Progress(float64(tried) / float64(len(positions)))
		batch, tiny := nextBatch(function, positions[tried:])
		if len(faults) > 0 && (!tiny || e.OutOfTime()) {
			break
		}
		if e.OutOfTime() {
			return e.CutShort(tried, len(positions)-tried, "position")
		}

		found, failure := g.ask(e, function, batch, tiny, ours)
		if excuse, excused := e.Excuse(failure); excused && len(faults) == 0 && len(found) > 0 {
			return excuse
		}
		if failure != nil && len(faults) == 0 && len(found) == 1 {
			if failure.Kind == transcript.Unwritten {
				return homework.NotWritten()
			}
			if failure.Kind.RanAway() && !tiny {
				return tooSlowOnAnOpenBoard(e, failure, tried, len(positions)-tried)
			}
		}

		faults = appendNewFaults(faults, found)
		tried += len(batch)
		if failure != nil {
			break
		}
	}

	c := homework.Check{Verdict: homework.Right, Brief: "right", Reason: "No fault in all " + words.Plural(tried, "position") + "."}
	if function == "initial_state" {
		c.Reason = "It returns an empty board."
	}
	if len(faults) > 0 {
		c = faults[0].Check
		for _, further := range faults[1:] {
			c.Also = append(c.Also, further.Reason)
		}
	}
	c.Tried = tried
	return c
}

// nextBatch returns the first of some positions, which are to be sent together,
// and whether they are tiny cases.
func nextBatch(function string, positions []tictactoe.Board) (batch []tictactoe.Board, tiny bool) {
	if function != "minimax" {
		return positions[:min(boardsInABatch, len(positions))], true
	}

	// Each free cell makes minimax several times slower, and time is looked at only between batches.
	free := positions[0].Free()
	size := boardsInABatch
	switch {
	case free == mostFreeCellsIfTiny:
		size = slowBoardsInABatch
	case free > mostFreeCellsIfTiny:
		size = 1
	}
	batch = positions[:min(size, len(positions))]
	for batch[len(batch)-1].Free() != free {
		batch = batch[:len(batch)-1]
	}
	return batch, free <= mostFreeCellsIfTiny
}

// ask returns the faults in a function's answers on some boards. If a call did not return, that is the last.
func (g *gameExam) ask(e *homework.Exam, function string, boards []tictactoe.Board, tiny bool,
	ours []string) (faults []fault, failure *transcript.Failure) {
	var questions []question
	var cases []python.Case
	for _, b := range boards {
		for _, q := range g.oracle().questions(function, b) {
			questions = append(questions, q)
			cases = append(cases, q.Case)
		}
	}
	if len(cases) == 0 {
		return nil, nil
	}

	seconds := float64(homework.CallSeconds)
	if !tiny {
		seconds = e.SecondsLeft()
	}
	answers, failure := e.Session.Play(e.Ctx, function, cases, seconds, ours)

	for i, answer := range answers {
		faults = append(faults, g.oracle().judge(function, questions[i], answer)...)
	}
	if failure != nil {
		stopped := fault{homework.Stopped(failure), didNotReturn}
		faults = append(faults, questions[len(answers)].blame(function, stopped))
	}
	return faults, failure
}

// appendNewFaults keeps the first fault of each kind.
func appendNewFaults(faults, found []fault) []fault {
	for _, f := range found {
		known := slices.ContainsFunc(faults, func(other fault) bool { return other.kind == f.kind })
		if f.Verdict == homework.Wrong && !known {
			faults = append(faults, f)
		}
	}
	return faults
}

// tooSlowOnAnOpenBoard is the check of a minimax that met a limit where even a right one has much to do.
func tooSlowOnAnOpenBoard(e *homework.Exam, failure *transcript.Failure, tried, untried int) homework.Check {
	c := e.CutShort(tried, untried, "position")
	if failure.Kind != transcript.Endless {
		c.Reason = "It could not be tested on a board that is nearly empty. " + failure.Text + "."
	}
	return c
}
