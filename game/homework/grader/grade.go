// Package grader lists the kinds of homework, finds the kind of a file, and makes all of its checks.
package grader

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"searchlab/game/homework"
	"searchlab/game/python"
)

// Grade makes every check that suits a program, and reports its progress from 0 to 1.
//
// A file that needs what we lack, such as Python 2, has checks that are all Untested. So has
// one that fails to load through a fault of its own, and then that fault is returned as well.
// If ctx ends, the error is ctx's and there are no checks.
func Grade(ctx context.Context, runtime *python.Runtime, program python.Program, options homework.Options,
	progress func(done float64)) ([]homework.Check, error) {
	file, err := python.Load(ctx, runtime, program, 0)
	if failure, failed := errors.AsType[*python.LoadError](err); failed {
		return gradeUnloaded(program.Main, failure)
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()

	tasks := tasksFor(file.Name(), file.Contents)
	if len(tasks) == 0 {
		return nil, fmt.Errorf("%s has no function to test: Searchlab knows those of %s",
			file.Name(), strings.Join(FileNames(), ", "))
	}

	var checks []homework.Check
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

func gradeUnloaded(name string, failure *python.LoadError) (checks []homework.Check, err error) {
	for _, task := range tasksFor(name, failure.Contents) {
		check := homework.UntestedBecause("the file did not run", "The file did not run. "+failure.Text+".")
		checks = append(checks, task.Label(check))
	}
	if failure.Kind.Blameless() && len(checks) > 0 {
		return checks, nil
	}
	return checks, failure
}
