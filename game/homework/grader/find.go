package grader

import (
	"slices"
	"strings"

	"searchlab/game/homework"
	"searchlab/game/python"
)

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
func KindOf(name string, contents []python.Thing) (homework.Kind, bool) {
	kinds := Kinds()
	i := slices.IndexFunc(kinds, func(kind homework.Kind) bool { return strings.EqualFold(kind.File, name) })
	if i < 0 {
		i = slices.IndexFunc(kinds, func(kind homework.Kind) bool { return kind.Recognise(contents) })
	}
	if i < 0 {
		return homework.Kind{}, false
	}
	return kinds[i], true
}

// tasksFor lists the checks that suit a file. They must be run one at a time, and all on that file.
func tasksFor(name string, contents []python.Thing) []homework.Task {
	kind, known := KindOf(name, contents)
	if !known {
		return nil
	}
	return kind.Tasks(contents)
}
