package homework

import (
	"slices"
	"sync"

	"searchlab/game/python"
	"searchlab/game/tictactoe"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

const (
	boardsInABatch = 200
	// With no more free cells than this, a board is a tiny case for minimax.
	// A right one may take long on others.
	mostFreeCellsIfTiny = 6
)

// ticTacToeHomework is CS50's tictactoe.py.
func ticTacToeHomework() Kind {
	return Kind{
		File:     "tictactoe.py",
		Checks:   slices.Concat([]string{"initial_state"}, ruleFunctions(), []string{"minimax"}),
		Optional: []string{"initial_state"},
		Recognise: func(contents []python.Thing) bool {
			return slices.Contains(contents, python.Thing{Name: "minimax", Kind: python.GameFunction, Own: true})
		},
		Tasks:    ticTacToeTasks,
		Opponent: func(file *python.File) Player { return file.Minimax },
	}
}

// ruleFunctions lists those that other functions may call, and that we have our own of.
func ruleFunctions() []string {
	return []string{"player", "actions", "result", "winner", "terminal", "utility"}
}

func ticTacToeTasks(contents []python.Thing) (tasks []Task) {
	game := &gameExam{
		oracle: sync.OnceValue(func() oracle { return Values() }),
		alone:  map[string]Check{},
	}
	for _, function := range ticTacToeHomework().Checks {
		_, found := python.FindThing(contents, function)
		if found {
			examine := func(e *Exam) Check { return game.examine(e, function) }
			tasks = append(tasks, Task{Name: function, Function: function, Examine: examine})
		} else if function != "initial_state" { // which the course supplies
			tasks = append(tasks, Task{Name: function, Function: function})
		}
	}
	return tasks
}

// A gameExam is what the checks of one tictactoe.py share.
type gameExam struct {
	oracle func() oracle
	alone  map[string]Check // the check of each function that has been tried with nothing replaced
}

func (g *gameExam) examine(e *Exam, function string) Check {
	c := g.tryAlone(e, function)
	if c.Verdict != Wrong {
		return c
	}

	if c.CausedBy = g.cause(e, function); c.CausedBy != "" {
		c.Brief = "it calls " + c.CausedBy + ", which is wrong"
		c.Reason += " The cause is " + c.CausedBy + ": once that is right, so is this function."
	}
	return c
}

func (g *gameExam) tryAlone(e *Exam, function string) Check {
	c, tried := g.alone[function]
	if !tried {
		c = g.try(e, function, nil)
		g.alone[function] = c
	}
	return c
}

// cause names a wrong function that accounts for every fault of another, or is "".
func (g *gameExam) cause(e *Exam, function string) string {
	var faulty []string
	for _, other := range ruleFunctions() {
		if _, found := e.File.Find(other); found && g.tryAlone(e.aside(), other).Verdict == Wrong {
			faulty = append(faulty, other)
		}
	}
	isRightWith := func(function string, ours []string) bool {
		return len(ours) > 0 && g.try(e.aside(), function, ours).Verdict == Right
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
func (g *gameExam) try(e *Exam, function string, ours []string) Check {
	defer e.Session.Close()

	var faults []Check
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
				return notWritten()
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

	c := Check{Verdict: Right, Brief: "right", Reason: "No fault in all " + words.Plural(tried, "position") + "."}
	if function == "initial_state" {
		c.Reason = "It returns an empty board."
	}
	if len(faults) > 0 {
		c = faults[0]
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
	size := max(boardsInABatch>>free, 1)
	if free > mostFreeCellsIfTiny {
		size = 1
	}
	batch = positions[:min(size, len(positions))]
	for batch[len(batch)-1].Free() != free {
		batch = batch[:len(batch)-1]
	}
	return batch, free <= mostFreeCellsIfTiny
}

// ask returns the faults in a function's answers on some boards. If a call did not return, that is the last.
func (g *gameExam) ask(e *Exam, function string, boards []tictactoe.Board, tiny bool,
	ours []string) (faults []Check, failure *transcript.Failure) {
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

	seconds := float64(callSeconds)
	if !tiny {
		seconds = e.SecondsLeft()
	}
	answers, failure := e.Session.Play(e.Ctx, function, cases, seconds, ours)

	for i, answer := range answers {
		faults = append(faults, g.oracle().judge(function, questions[i], answer)...)
	}
	if failure != nil {
		faults = append(faults, questions[len(answers)].blame(function, Stopped(failure)))
	}
	return faults, failure
}

// appendNewFaults keeps the first fault of each kind.
func appendNewFaults(faults, found []Check) []Check {
	for _, c := range found {
		known := slices.ContainsFunc(faults, func(other Check) bool { return other.Brief == c.Brief })
		if c.Verdict == Wrong && !known {
			faults = append(faults, c)
		}
	}
	return faults
}

// tooSlowOnAnOpenBoard is the check of a minimax that met a limit where even a right one has much to do.
func tooSlowOnAnOpenBoard(e *Exam, failure *transcript.Failure, tried, untried int) Check {
	c := e.CutShort(tried, untried, "position")
	if failure.Kind != transcript.Endless {
		c.Reason = "It could not be tested on a board that is nearly empty. " + failure.Text + "."
	}
	return c
}
