// Package homework is what the checks of a student's Python share. A [Kind] of file has a [Task] for each
// of its functions, and running a Task gives a [Check]. Each kind has a folder here, and package grader
// lists them.
//
// A verdict is a claim about a student. So Wrong always comes with a case that shows it, Right means that
// every trial of a fixed list was run and passed, and no verdict depends on how busy the machine is.
package homework

import (
	"searchlab/game/config"
	"searchlab/game/python"
)

// A Kind is one of the files that a course asks its students for.
type Kind struct {
	File   string   // its name in the course
	Checks []string // the Name of each check that the course's own file can get
	// Optional lists those of the Checks that the course does not ask a student to write.
	Optional []string
	// Recognise reports whether a file with some other name is of this kind, by what it holds.
	Recognise func(contents []python.Thing) bool
	// Tasks lists the checks for a file that holds some things.
	Tasks func(contents []python.Thing) []Task

	// Titles holds what the window calls a check, by its Name, where that is not its function's name.
	Titles map[string]string
	// Sample returns a search for the window to run, if a check has no fault to walk through. It may be nil.
	Sample func(Check) (_ config.Spec, exists bool)
	// Offers lists the window's buttons under a check that has been made. It may be nil.
	Offers func(Check) []Offer
	// Opponent returns the file as a player, for the window to offer a game against. It may be nil.
	Opponent func(*python.File) Player
}
