package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"searchlab/game/class"
	"searchlab/game/textfile"
)

// checkWritable finds the usual reasons why a file could not be saved, before the long work.
func checkWritable(path string) error {
	if path == "" {
		return nil
	}
	if folder, err := os.Stat(filepath.Dir(path)); err != nil || !folder.IsDir() {
		return fmt.Errorf("-o %s cannot be saved, because there is no folder %s", path, filepath.Dir(path))
	}

	const ownerMayWrite = 0o200
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil
	case info.IsDir():
		return fmt.Errorf("-o %s cannot be saved, because it is a folder", path)
	case info.Mode()&ownerMayWrite == 0:
		return fmt.Errorf("-o %s cannot be saved, because it is read-only", path)
	}
	return nil
}

// saveMarks writes a class's table, if -o asks for it. A table that was cut short replaces no earlier one.
func (s *session) saveMarks(path string, rows []class.Row, report class.Report) error {
	stopped := len(report.NotMarked) > 0
	nothingToKeep := stopped && report.Graded == 0
	if path == "" || nothingToKeep {
		return nil
	}
	if !stopped {
		return textfile.Write(path, class.Spreadsheet(rows))
	}

	partial := unusedName(path)
	if err := textfile.Write(partial, class.Spreadsheet(rows)); err != nil {
		s.note(err.Error()) // since a command that was stopped reports no error
		return err
	}
	if partial != path {
		s.note(path + " is as it was, because the marking was stopped")
	}
	s.note(fmt.Sprintf("%s has the marks so far, for %d of %d students",
		partial, len(rows)-len(report.NotMarked), len(rows)))
	return nil
}

// unusedName returns path if no file has that name, and otherwise one such as marks-partial-1.csv.
func unusedName(path string) string {
	extension := filepath.Ext(path)
	name := path
	for n := 1; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-partial-%d%s", strings.TrimSuffix(path, extension), n, extension)
	}
}
