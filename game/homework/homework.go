// Package homework tests a student's Python against our engine, and finds the smallest case that it fails.
//
// A verdict is a claim about a student. So Wrong always comes with a case that shows it, Right means that
// every trial of a fixed list was run and passed, and no verdict depends on how busy the machine is.
package homework

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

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

	// Offers lists the window's buttons under a check that has been made. It may be nil.
	Offers func(Check) []Offer
	// Opponent returns the file as a player, for the window to offer a game against. It may be nil.
	Opponent func(*python.File) Player
}

// Kinds lists every kind of homework, in the order in which they are tried on a file.
func Kinds() []Kind {
	return []Kind{
		searchHomework(),
		multiAgentsHomework(),
		ticTacToeHomework(),
		agentsHomework(),
		degreesHomework(),
	}
}

// FileNames lists the courses' files that can be graded.
func FileNames() (names []string) {
	for _, kind := range Kinds() {
		names = append(names, kind.File)
	}
	return names
}

// CheckNames lists the Name of each check that the courses' files can get.
func CheckNames() (names []string) {
	for _, kind := range Kinds() {
		for _, name := range kind.Checks {
			if !slices.Contains(names, name) { // two files have a minimax
				names = append(names, name)
			}
		}
	}
	return names
}

// KindOf finds a file's kind, by its name or else by what it holds.
func KindOf(name string, contents []python.Thing) (Kind, bool) {
	kinds := Kinds()
	i := slices.IndexFunc(kinds, func(kind Kind) bool { return strings.EqualFold(kind.File, name) })
	if i < 0 {
		i = slices.IndexFunc(kinds, func(kind Kind) bool { return kind.Recognise(contents) })
	}
	if i < 0 {
		return Kind{}, false
	}
	return kinds[i], true
}

// Tasks lists the checks that suit a file. They must be run one at a time, and all on that file.
func Tasks(name string, contents []python.Thing) []Task {
	kind, known := KindOf(name, contents)
	if !known {
		return nil
	}
	return kind.Tasks(contents)
}

// Grade makes every check that suits a program, and reports its progress from 0 to 1.
//
// A file that needs what we lack, such as Python 2, has checks that are all Untested. So has
// one that fails to load through a fault of its own, and then that fault is returned as well.
// If ctx ends, the error is ctx's and there are no checks.
func Grade(ctx context.Context, runtime *python.Runtime, program python.Program, options Options,
	progress func(done float64)) ([]Check, error) {
	file, err := python.Load(ctx, runtime, program, 0)
	if failure, failed := errors.AsType[*python.LoadError](err); failed {
		return gradeUnloaded(program.Main, failure)
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()

	tasks := Tasks(file.Name(), file.Contents)
	if len(tasks) == 0 {
		return nil, fmt.Errorf("%s has no function to test: Searchlab knows those of %s",
			file.Name(), strings.Join(FileNames(), ", "))
	}

	var checks []Check
	for i, task := range tasks {
		overall := func(done float64) { progress((float64(i) + done) / float64(len(tasks))) }
		check := task.Run(ctx, file, options, overall)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		checks = append(checks, check)
	}
	return checks, nil
}

func gradeUnloaded(name string, failure *python.LoadError) (checks []Check, err error) {
	for _, task := range Tasks(name, failure.Contents) {
		check := untested("the file did not run", "The file did not run. "+failure.Text+".")
		checks = append(checks, task.label(check))
	}
	if failure.Kind.Blameless() && len(checks) > 0 {
		return checks, nil
	}
	return checks, failure
}
