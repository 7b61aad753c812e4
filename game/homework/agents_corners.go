package homework

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/grid"
	"searchlab/game/python"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

// A cornersExam tests a CornersProblem. It keeps the check, since the heuristic's depends on it.
type cornersExam struct {
	class string // "" if the file has none
	check *Check
}

func (c *cornersExam) examine(e *Exam) Check {
	if c.check == nil {
		c.check = new(c.tourEveryBoard(e))
	}
	return *c.check
}

func (c *cornersExam) tourEveryBoard(e *Exam) Check {
	defer e.Session.Close()

	boards := cornerBoards()
	for i, b := range boards {
		e.Progress(float64(i) / float64(len(boards)))
		check := c.tour(e, b)
		if e.OutOfTime() && check.Verdict != Wrong {
			return e.CutShort(i, len(boards)-i, "board")
		}
		if check.Verdict != Right {
			check.Tried = i + 1
			return b.blame(check, nil)
		}
	}
	return Check{Verdict: Right, Brief: "right", Tried: len(boards),
		Reason: fmt.Sprintf("Its cheapest plan is the best tour of the corners on all %d boards.", len(boards))}
}

// tour finds the cheapest plan in their problem, and compares it with our best tour of a board.
func (c *cornersExam) tour(e *Exam, b board) Check {
	e.Session.Close()
	theirs, err := e.Session.Problem(e.Ctx, c.class, b.maze(), callSeconds)
	if err != nil {
		return e.failed(err)
	}

	tooMany := func() bool { return len(theirs.States) > mostStates }
	listInOrder(theirs, func() bool { return e.OutOfTime() || tooMany() })
	limited := search.Options[int]{MaxNodes: mostStates}
	found := problem{&theirs.Table}.solve(search.UCS(search.Conventions{}), limited)
	best := b.problem(true).cheapest().path

	switch {
	case theirs.Err() != nil:
		return e.failed(theirs.Err())
	case e.OutOfTime():
		return Check{Verdict: Untested}
	case found.status == search.GaveUp, found.status != search.Solved && tooMany():
		return tooManyStates()
	case found.status != search.Solved:
		return wrong("it has no goal", fmt.Sprintf(
			"No state that can be reached in it is a goal, but a tour of the corners takes %d moves.", len(best)))
	}

	if fault := b.faultInTour(found.path); fault != "" {
		return wrong("its plan is no tour", fmt.Sprintf("Its cheapest plan is [%s], which %s.", actionsOf(found.path), fault))
	}
	if cost := costOf(found.path); cost != costOf(best) {
		return wrong("its plan is not the best tour", fmt.Sprintf(
			"Its cheapest plan has %s and costs %s, but the best tour of the corners costs %d.",
			words.Plural(len(found.path), "move"), words.Number(cost), len(best)))
	}
	return Check{Verdict: Right}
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
		way := slices.IndexFunc(compass(), func(h heading) bool { return h.name == step.Action })
		if way < 0 {
			return fmt.Sprintf("has a move %.20q that is not North, South, East or West", step.Action)
		}
		at = compass()[way].from(at)
		if b.at(at) == '%' {
			return fmt.Sprintf("walks into a wall at move %d", i+1)
		}
		left = slices.DeleteFunc(left, func(corner cell) bool { return corner == at })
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

// failed is the check of a class or a heuristic whose latest call did not return.
func (e *Exam) failed(err error) Check {
	failure, _ := errors.AsType[*transcript.Failure](err) // which is the only error that they give
	if excuse, excused := e.Excuse(failure); excused {
		return excuse
	}
	if failure.Kind == transcript.Unwritten {
		return notWritten()
	}
	return Stopped(failure)
}

// blame adds to a fault the board that shows it, and the states there that are at fault.
func (b board) blame(c Check, states []transcript.State) Check {
	if c.Verdict != Wrong {
		return c
	}

	maze := b.maze()
	exhibit := Board{Maze: maze, Pellets: maze.Find(grid.Pellet)}
	for _, state := range states {
		if state.At != nil {
			exhibit.Cells = append(exhibit.Cells, python.CellOf(maze, *state.At))
		}
	}
	if len(exhibit.Cells) == 0 {
		exhibit.Cells = []grid.Cell{maze.Start}
	}
	if len(states) > 0 && states[0].Food != nil {
		exhibit.Pellets = nil
		for _, pellet := range states[0].Food {
			exhibit.Pellets = append(exhibit.Pellets, python.CellOf(maze, pellet))
		}
	}

	c.Counterexample = b.String()
	c.Exhibit = exhibit
	return c
}
