package domain

import "errors"

// These faults can be mended by a setting. They are worded for the window,
// and the command line knows each one, so that it can name a flag instead.
var (
	ErrNoMazeEnds     = errors.New("the maze has no start and no goal: mark them A and B")
	ErrNoMazeStart    = errors.New("the maze has no start: mark it A")
	ErrNoMazeGoal     = errors.New("the maze has no goal: mark it B")
	ErrNoGraphStart   = errors.New("the graph has no start: name a node S, or give it role=start")
	ErrNoGraphGoal    = errors.New("the graph has no goal: name a node G, or give it role=goal")
	ErrFixedEnds      = errors.New("this problem's name sets its start and goal, so they cannot be moved")
	ErrNeedsDiagonals = errors.New("jump point search needs eight-way moves: turn on Eight-way")
	ErrNoDiagonals    = errors.New("eight-way moves are for mazes")
)

// An End is the start or the goal of a problem.
type End string

// These are the ends that a Spec's From and To set.
const (
	Start End = "start"
	Goal  End = "goal"
)

// An EndError says why the start or the goal cannot be where a Spec puts it.
type EndError struct {
	End End
	Err error
}

func (e *EndError) Error() string { return "the " + string(e.End) + ": " + e.Err.Error() }
func (e *EndError) Unwrap() error { return e.Err }

// ErrOtherSize is the cause of an [EndError] whose tiles do not fit the puzzle.
var ErrOtherSize = errors.New("it is not the same size as the puzzle")
