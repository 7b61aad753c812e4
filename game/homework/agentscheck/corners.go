package agentscheck

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/homework"
	"searchlab/game/homework/internal/course"
	"searchlab/game/python"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

// A cornersExam tests a CornersProblem. It keeps the check, since the heuristic's depends on it.
type cornersExam struct {
	class string // "" if the file has none
	check *homework.Check
}

func (c *cornersExam) examine(e *homework.Exam) homework.Check {
	if c.check == nil {
		c.check = new(c.tourEveryBoard(e))
	}
	return *c.check
}

func (c *cornersExam) tourEveryBoard(e *homework.Exam) homework.Check {
	defer e.Session.Close()

	boards := cornerBoards()
	for i, b := range boards {
		e.Progress(float64(i) / float64(len(boards)))
		check := c.tour(e, b)
		if e.OutOfTime() && check.Verdict != homework.Wrong {
			return e.CutShort(i, len(boards)-i, "board")
		}
		if check.Verdict != homework.Right {
			check.Tried = i + 1
			return b.blame(check, nil)
		}
	}
	return homework.Check{Verdict: homework.Right, Brief: "right", Tried: len(boards),
		Reason: fmt.Sprintf("Its cheapest plan is the best tour of the corners on all %d boards.", len(boards))}
}

// tour finds the cheapest plan in their problem, and compares it with our best tour of a board.
func (c *cornersExam) tour(e *homework.Exam, b board) homework.Check {
	e.Session.Close()
	theirs, err := e.Session.Problem(e.Ctx, c.class, b.maze(), homework.CallSeconds)
	if err != nil {
		return failed(e, err)
	}

	tooMany := func() bool { return len(theirs.States) > mostStates }
	listInOrder(theirs, func() bool { return e.OutOfTime() || tooMany() })
	limited := search.Options[int]{MaxNodes: mostStates}
	found := course.Problem{Table: &theirs.Table}.Solve(search.UCS(search.Conventions{}), limited)
	best := b.problem(true).Cheapest().Path

	switch {
	case theirs.Err() != nil:
		return failed(e, theirs.Err())
	case e.OutOfTime():
		return homework.Check{Verdict: homework.Untested}
	case found.Status == search.GaveUp, found.Status != search.Solved && tooMany():
		return tooManyStates()
	case found.Status != search.Solved:
		return homework.WrongBecause("it has no goal", fmt.Sprintf(
			"No state that can be reached in it is a goal, but a tour of the corners takes %d moves.", len(best)))
	}

	if fault := b.faultInTour(found.Path); fault != "" {
		return homework.WrongBecause("its plan is no tour", fmt.Sprintf("Its cheapest plan is [%s], which %s.", actionsOf(found.Path), fault))
	}
	if cost := course.CostOf(found.Path); cost != course.CostOf(best) {
		return homework.WrongBecause("its plan is not the best tour", fmt.Sprintf(
			"Its cheapest plan has %s and costs %s, but the best tour of the corners costs %d.",
			words.Plural(len(found.Path), "move"), words.Number(cost), len(best)))
	}
	return homework.Check{Verdict: homework.Right}
}

// listInOrder has a class expand its states breadth first, as the course does, in whatever order a search
// asks for them. That lets Python list many at once. Once it must stop, further states have no edges.
func listInOrder(theirs *python.Problem, mustStop func() bool) {
	theirs.ListAhead()
	list := theirs.List
	listed := [][]transcript.Edge{theirs.Edges(0)}

	theirs.List = func(state int) []transcript.Edge {
		for next := len(listed); next <= state; next++ {
			if mustStop() {
				return nil
			}
			listed = append(listed, nil)
			if !theirs.States[next].Goal {
				listed[next] = list(next)
			}
		}
		return listed[state]
	}
}

// faultInTour walks a plan on the board.
// It returns a phrase that says why it is no tour of the corners, or "".
func (b board) faultInTour(plan []transcript.Edge) string {
	at := b.marked('P')[0]
	left := b.marked('.')
	for i, step := range plan {
		way := slices.IndexFunc(course.Compass(), func(h course.Heading) bool { return h.Name == step.Action })
		if way < 0 {
			return fmt.Sprintf("has a move %.20q that is not North, South, East or West", step.Action)
		}
		at = course.Compass()[way].From(at)
		if b.at(at) == '%' {
			return fmt.Sprintf("walks into a wall at move %d", i+1)
		}
		left = slices.DeleteFunc(left, func(corner course.Cell) bool { return corner == at })
	}

	if len(left) > 0 {
		return "never reaches " + strings.Trim(writeCells(left), "[]")
	}
	return ""
}

func actionsOf(plan []transcript.Edge) string {
	var actions []string
	for _, step := range plan {
		actions = append(actions, step.Action)
	}
	return fmt.Sprintf("%.200s", strings.Join(actions, ", "))
}
