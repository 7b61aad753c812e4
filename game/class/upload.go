package class

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"searchlab/game/homework/grader"
	"searchlab/game/python"
)

// LargestUpload is the most bytes that one student's files and zips may have.
const LargestUpload = mostStudentBytes

// mostChoices is more files to check than one student has.
const mostChoices = 12

// An Upload is a file or a zip that a student brings to be checked.
type Upload struct {
	Name     string // with no folder
	Data     []byte
	Modified time.Time // it may be zero
}

// A Choice is one file among some uploads that can be checked, with all that it may import.
type Choice struct {
	Name    string // as the student knows it; no two choices share one
	Program python.Program
}

// CanHoldCode reports whether a file's name is that of Python or of a zip.
func CanHoldCode(name string) bool { return python.Is(name) || IsZip(name) }

// Choices finds the homework among one student's uploads, in memory. If no file has a course's name,
// or there is only one file, it offers the Python under its own names. It returns at least one, or an error.
func Choices(ctx context.Context, uploads []Upload) ([]Choice, error) {
	w := gather(ctx, Student{entries: entriesOf(uploads)})

	var versions, latest []version
	for _, file := range grader.FileNames() {
		if found := w.versions[file]; len(found) > 0 {
			versions = append(versions, found...)
			latest = append(latest, found[0])
		}
	}
	isLoneFile := len(uploads) == 1 && python.Is(uploads[0].Name)
	if versions == nil || isLoneFile {
		versions, latest = w.ownCode(), nil
	}

	switch {
	case len(versions) == 0 && len(w.faults) > 0:
		return nil, errors.New(strings.TrimSuffix(strings.Join(w.faults, " "), "."))
	case len(versions) == 0:
		return nil, fmt.Errorf("there is no Python file to check; Searchlab looks for %s", fileNames())
	case len(versions) > mostChoices:
		return nil, fmt.Errorf("there are %d files to check, and the limit is %d; choose only your own homework",
			len(versions), mostChoices)
	}

	var choices []Choice
	for _, v := range versions {
		program, err := w.program(v, latest)
		if err != nil {
			return nil, err
		}
		choices = append(choices, Choice{Name: nameAmong(versions, v), Program: program})
	}
	return choices, nil
}

// IsOwnCode reports whether some uploads hold Python, and seem to be the work of only one student.
func IsOwnCode(ctx context.Context, uploads []Upload) bool {
	w := gather(ctx, Student{entries: entriesOf(uploads)})
	if slices.ContainsFunc(w.entries, func(e *entry) bool { return survey(e).several }) {
		return false
	}

	for file := range leaves(w.entries) {
		if python.Is(file.name) {
			return true
		}
	}
	return false
}

func entriesOf(uploads []Upload) (entries []*entry) {
	for _, upload := range uploads {
		entries = append(entries, &entry{
			name:     upload.Name,
			size:     int64(len(upload.Data)),
			modified: upload.Modified,
			open:     func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(upload.Data)), nil },
		})
	}
	return entries
}

// ownCode lists the Python files under their own names. What a course hands out counts only if it is alone.
func (w work) ownCode() []version {
	var own, supplied []version
	for file := range leaves(w.entries) {
		v := version{file, homeworkName{file: file.name}}
		switch {
		case file.fault != nil || !python.Is(file.name):
		case isCourseFile(file.name):
			supplied = append(supplied, v)
		default:
			own = append(own, v)
		}
	}

	if own == nil && len(supplied) == 1 {
		return supplied
	}
	return own
}

// nameAmong gives a file its folder too, if another has the same name.
func nameAmong(versions []version, v version) string {
	isNamesake := func(other version) bool { return other.entry != v.entry && other.name == v.name }
	if slices.ContainsFunc(versions, isNamesake) {
		return filepath.ToSlash(v.path())
	}
	return v.name
}
