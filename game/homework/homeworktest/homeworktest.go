// Package homeworktest helps to test a kind of homework, on Python files that a test writes.
package homeworktest

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"searchlab/game/homework"
	"searchlab/game/python"
	"searchlab/game/python/pythontest"
)

// Files are texts by their names.
type Files map[string]string

// Prepare finds a Python for some files.
// It uses no disk, since scenes/web also runs these tests in a browser.
func Prepare(t testing.TB, name string, all Files) (*python.Runtime, python.Program) {
	t.Helper()
	pythontest.Need(t)
	program := python.Program{Main: name, Files: map[string][]byte{}}
	for other, text := range all {
		program.Files[other] = []byte(text)
	}

	runtime, err := python.Find(t.Context(), python.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(runtime.Close)
	return runtime, program
}

// OnlyOnADesktop skips in a browser a test that has no Python file of its own.
func OnlyOnADesktop(t *testing.T) {
	t.Helper()
	if runtime.GOOS == "js" {
		t.Skip("it has no file whose verdict a browser could change")
	}
}

// Load loads the file of a name, with the others beside it.
func Load(t testing.TB, name string, all Files) *python.File {
	t.Helper()
	runtime, program := Prepare(t, name, all)
	f, err := python.Load(t.Context(), runtime, program, 0)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// Check makes one check of a file.
func Check(t testing.TB, kind homework.Kind, f *python.File, name string,
	options homework.Options) homework.Check {
	t.Helper()
	if f.Name() != kind.File && !kind.Recognise(f.Contents) {
		t.Fatalf("%s is not recognised as a %s", f.Name(), kind.File)
	}

	tasks := kind.Tasks(f.Contents)
	i := slices.IndexFunc(tasks, func(task homework.Task) bool { return task.Name == name })
	if i < 0 {
		t.Fatalf("there is no check %s in %v", name, tasks)
	}
	return tasks[i].Run(t.Context(), f, options, func(float64) {})
}

// Expect fails unless a check has a verdict, and says something in its reasons or its notes.
func Expect(t *testing.T, got homework.Check, verdict homework.Verdict, says string) {
	t.Helper()
	if got.Verdict != verdict || !strings.Contains(fmt.Sprint(got.Reason, got.Also, got.Notes), says) {
		t.Fatalf("want %s and %q, got %+v", verdict, says, got)
	}
	if got.Faulty() != (got.Counterexample != "") {
		t.Errorf("a fault, and only a fault, comes with a case: %+v", got)
	}
}

// ExpectFewRequests allows a few dozen, and one more for each moment that the code has run.
// A slow or busy machine thus has a higher limit, since Python answers more often there.
func ExpectFewRequests(t *testing.T, requests int, began time.Time) {
	t.Helper()
	const fewDozen, moment = 80, time.Second / 4
	t.Log(requests, "requests")
	if most := fewDozen + int(time.Since(began)/moment); requests > most {
		t.Errorf("it made %d requests, and should make %d at most", requests, most)
	}
}
