package cli

import (
	"errors"

	"searchlab/game/class"
	"searchlab/game/python"
	"searchlab/game/textfile"
)

// gradeFile grades the one file that the user has named.
func (s *session) gradeFile(path string, marker class.Marker, flags gradeFlags) error {
	program, err := python.ReadSubmission(path)
	if err != nil {
		return err
	}
	if err := spareInputs(flags.output, programFiles(path, program)...); err != nil {
		return err
	}
	if err := checkWritable(flags.output); err != nil {
		return err
	}
	if marker.Runtime, err = s.findPython(); err != nil {
		return err
	}

	meter := s.meter()
	result := marker.File(s.ctx, path, program, showGrading(meter))
	meter.Clear()
	if err := s.ctx.Err(); err != nil {
		return err
	}

	student := class.Student{Name: result.Student, ID: result.ID, Path: path}
	rows := []class.Row{{Student: student, Results: []class.Result{result}, Done: true}}
	switch {
	case flags.writesTable():
		err = textfile.Write(flags.output, class.Spreadsheet(rows))
	case flags.output != "":
		err = textfile.Write(flags.output, class.Gradescope(result, marker.Points))
	}

	switch {
	case err != nil:
		return err
	case result.Error != "":
		return errors.New(result.Error)
	case flags.csv:
		return answer(s, result, string(class.CSV(rows)), result.Passed)
	}
	return answer(s, result, result.Text(), result.Passed)
}
