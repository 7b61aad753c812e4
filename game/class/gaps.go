package class

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/game/homework"
	"searchlab/game/homework/grader"
	"searchlab/game/python"
)

// A Gap is homework that was set, and that a student did not hand in. It earns nothing.
type Gap struct {
	Checks []string
	Worth  float64
	Reason string
}

// markGaps finds what each student has left out, so that it counts in what their score is out of.
func markGaps(rows []Row, points Points) {
	for _, kind := range grader.Kinds() {
		set := checksThatWereSet(kind, rows, points)
		for i, row := range rows {
			if gap := row.gapIn(kind.File, set, points); len(gap.Checks) > 0 {
				rows[i].Gaps = append(rows[i].Gaps, gap)
			}
		}
	}
}

// checksThatWereSet lists the checks of one file that were given points, or that most of the class has.
func checksThatWereSet(kind homework.Kind, rows []Row, points Points) (set []string) {
	for _, name := range kind.Checks {
		if fileOfCheck(name, rows) != kind.File {
			continue
		}

		marked, having := 0, 0
		for _, row := range rows {
			if len(row.Results) > 0 {
				marked++
			}
			if row.hasCheck(name) {
				having++
			}
		}

		worth, named := points[name]
		isUsual := 2*having > marked && !slices.Contains(kind.Optional, name)
		if worth > 0 || (isUsual && !named) {
			set = append(set, name)
		}
	}
	return set
}

// fileOfCheck names the course's file that has a check. Two have a minimax,
// and the one that more of the class handed in is meant.
func fileOfCheck(name string, rows []Row) (file string) {
	most := -1
	for _, kind := range grader.Kinds() {
		handedIn := 0
		for _, row := range rows {
			if row.hasFile(kind.File) {
				handedIn++
			}
		}
		if slices.Contains(kind.Checks, name) && handedIn >= most {
			file = kind.File
			most = handedIn
		}
	}
	return file
}

func (r Row) hasFile(file string) bool {
	return slices.ContainsFunc(r.Results, func(result Result) bool { return result.courseName == file })
}

func (r Row) hasCheck(name string) bool {
	isIt := func(check homework.Check) bool { return python.PlainName(check.Name) == python.PlainName(name) }
	hasIt := func(result Result) bool { return slices.ContainsFunc(result.InOrder, isIt) }
	return slices.ContainsFunc(r.Results, hasIt)
}

// gapIn returns those of a file's checks that the student lacks. One who was skipped has no gaps.
func (r Row) gapIn(file string, set []string, points Points) (gap Gap) {
	if len(r.Results) == 0 {
		return gap
	}

	for _, name := range set {
		if !r.hasCheck(name) {
			gap.Checks = append(gap.Checks, name)
			gap.Worth += points.Worth(homework.Check{Name: name})
		}
	}

	gap.Reason = file + " is missing."
	if r.hasFile(file) {
		gap.Reason = fmt.Sprintf("%s has no %s.", file, strings.Join(gap.Checks, " or "))
	}
	return gap
}
