package class

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"searchlab/game/homework/grader"
)

// Work is all that one student handed in, with their zips unpacked.
type work struct {
	entries  []*entry
	versions map[string][]version // by the course's name for the file; the one that counts most is first
	faults   []string             // a sentence for each thing that could not be read
}

// A version is one of a student's files that has a course's name.
type version struct {
	*entry
	homeworkName
}

// gather looks through a student's files. Their zips are in memory for as long as the work is.
func gather(ctx context.Context, student Student) work {
	w := work{versions: map[string][]version{}}
	allowed := studentAllowance()
	for _, e := range student.entries {
		w.entries = append(w.entries, unpackAll(ctx, e, e.parent, allowed))
	}

	for file := range leaves(w.entries) {
		name, isHomework := readHomeworkName(file.name)
		if file.fault != nil {
			w.faults = append(w.faults, file.faultWithPath().Error()+".")
		} else if isHomework {
			w.versions[name.file] = append(w.versions[name.file], version{file, name})
		}
	}

	for file, versions := range w.versions {
		w.versions[file] = inOrderOfPrecedence(versions)
	}
	w.faults = atMost(3, w.faults, "%d more could not be read.")
	return w
}

// hasOtherHomework reports whether the student has, beyond doubt, a course's file other than this one.
func (w work) hasOtherHomework(file string) bool {
	for other, versions := range w.versions {
		if other != file && !versions[0].mayBeHelper() {
			return true
		}
	}
	return false
}

// inOrderOfPrecedence puts the latest first, but what may be only a helper after all the rest.
func inOrderOfPrecedence(versions []version) []version {
	var certain, doubtful []version
	for _, v := range versions {
		if v.mayBeHelper() {
			doubtful = append(doubtful, v)
		} else {
			certain = append(certain, v)
		}
	}

	byAge := func(v version) *entry { return v.entry }
	return append(latestFirst(certain, byAge), latestFirst(doubtful, byAge)...)
}

// latestFirst goes by the site's order of uploads, then by the files' times, then by the number of the copy.
func latestFirst[T any](items []T, file func(T) *entry) []T {
	// Files that were unzipped or copied together have times that differ by chance.
	const together = 2 * time.Second

	type dated struct {
		item       T
		upload     int64
		copyNumber int64
		modified   time.Time
		batchTime  time.Time // of the latest file that came together with it
		depth      int
	}
	list := make([]dated, len(items))
	for i, item := range items {
		e := file(item)
		_, copyNumber := withoutCopyMarks(e.name)
		list[i] = dated{
			item:       item,
			upload:     upload(e),
			copyNumber: copyNumber,
			modified:   e.modified,
			depth:      e.depth(),
		}
	}

	slices.SortStableFunc(list, func(a, b dated) int { return b.modified.Compare(a.modified) })
	for i := range list {
		list[i].batchTime = list[i].modified
		if i > 0 && list[i-1].batchTime.Sub(list[i].modified) < together {
			list[i].batchTime = list[i-1].batchTime
		}
	}
	slices.SortStableFunc(list, func(a, b dated) int {
		return cmp.Or(
			cmp.Compare(b.upload, a.upload),
			b.batchTime.Compare(a.batchTime),
			cmp.Compare(b.copyNumber, a.copyNumber),
			cmp.Compare(a.depth, b.depth),
		)
	})

	sorted := make([]T, len(list))
	for i, d := range list {
		sorted[i] = d.item
	}
	return sorted
}

// upload returns the site's number for the upload that a file came in, or 0.
func upload(e *entry) int64 {
	var outermost int64
	for ; e.parent != nil; e = e.parent {
		if site, ok := readSiteName(e.name); ok {
			outermost = cmp.Or(site.upload, outermost)
		}
	}
	return outermost
}

// whyNothing says why none of a student's files can be graded.
func (w work) whyNothing() string {
	if len(w.faults) > 0 {
		return strings.Join(w.faults, " ")
	}

	var names []string
	for file := range leaves(w.entries) {
		names = append(names, cmp.Or(withoutSite(file.name), file.name))
	}
	if len(names) == 0 {
		return "There are no files in it."
	}

	for _, name := range names {
		if advice := adviceFor(name); advice != "" {
			return advice
		}
	}
	return fmt.Sprintf("There is no %s, only %s.", fileNames(), strings.Join(atMost(5, names, "and %d more"), ", "))
}

// adviceFor explains a file that probably is the homework, in a form that we cannot grade.
func adviceFor(name string) string {
	switch {
	case isAmong(extension(name), ".rar .7z .tar .gz .tgz .bz2 .xz"):
		return name + " is not a zip, so Searchlab cannot open it. Unpack it, and mark the class again."
	case extension(name) == ".ipynb":
		return name + " is a notebook, and Searchlab marks only " + fileNames() + "."
	}
	return ""
}

// fileNames returns the courses' names for a sentence.
func fileNames() string {
	names := grader.FileNames()
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

// atMost cuts a list short, and ends it with a count of the rest.
func atMost(most int, list []string, rest string) []string {
	if len(list) <= most {
		return list
	}
	return append(list[:most:most], fmt.Sprintf(rest, len(list)-most))
}

// choiceNote says which of several files of one name was marked. The versions before it were blank.
func choiceNote(versions []version, chosen int) string {
	var others []string
	for i, v := range versions {
		switch {
		case i < chosen:
			others = append(others, v.path()+" (blank)")
		case i > chosen:
			others = append(others, v.path())
		}
	}

	return fmt.Sprintf("There are %d versions of %s. %s was marked, and not %s.",
		len(versions), versions[chosen].file, versions[chosen].path(),
		strings.Join(atMost(5, others, "%d more"), " or "))
}
