package cli

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"searchlab/game/class"
	"searchlab/scenes/internal/terminal"
	"searchlab/scenes/internal/worksheet"
)

// gradeClass marks every student in a folder or a zip.
func (s *session) gradeClass(path string, marker class.Marker, flags gradeFlags) error {
	if err := checkClassFlags(path, flags); err != nil {
		return err
	}
	download, err := class.Open(s.ctx, path)
	if err != nil {
		return err
	}
	defer download.Close()

	if err := spareInputs(flags.output, download.Paths()...); err != nil {
		return err
	}
	if marker.Runtime, err = s.findPython(); err != nil {
		return err
	}

	s.finishing.Lock() // after Ctrl-C, the rows that are done must still be printed and saved
	defer s.finishing.Unlock()

	meter := s.meter()
	watcher := class.Watcher{Progress: showGrading(meter)}
	if !s.json && !flags.csv {
		watcher.Row = s.showEachRow(meter, len(download.Students))
	}
	rows, err := marker.Class(s.ctx, download.Students, watcher)
	meter.Clear()
	if err != nil {
		return fmt.Errorf("%s was not marked, because students' code cannot be confined here: %w. %s",
			path, err, waysWithoutConfinement)
	}

	// The marks are saved first and printed in any case, so that no single failure loses them.
	report := class.NewReport(rows, download.Ignored)
	saveErr := s.saveMarks(flags.output, rows, report)
	feedbackErr := s.saveFeedback(flags.feedback, worksheet.FeedbackOnCode(rows))
	if len(report.Ignored) > 0 {
		s.note("these were not taken for any student's work: " + strings.Join(report.Ignored, ", "))
	}
	text := classText(rows, report)
	if flags.csv {
		text = string(class.CSV(rows))
	}
	printErr := answer(s, report, text, report.AllPass())
	return cmp.Or(saveErr, s.ctx.Err(), feedbackErr, printErr)
}

// showEachRow returns a function that gives a student's verdicts on standard error, as soon as they are known.
// The scores must wait for the table, since they depend on what the rest of the class handed in.
func (s *session) showEachRow(meter *terminal.Meter, students int) func(int, class.Row) {
	done := 0
	return func(_ int, row class.Row) {
		done++
		var verdicts []string
		for _, result := range row.Results {
			for _, check := range result.InOrder {
				verdicts = append(verdicts, check.Name+" "+string(check.Verdict))
			}
		}

		count := fmt.Sprintf("%d of %d", done, students)
		line := []string{count, row.Student.Name, cmp.Or(strings.Join(verdicts, ", "), "not marked")}
		meter.Clear()
		fmt.Fprint(s.err, terminal.Table([][]string{line}, 0))
	}
}

const waysWithoutConfinement = "On Windows, the confined way is to mark the class in a browser: " +
	"open Searchlab's web page, choose For teachers, and then Mark a class. " +
	"You can also mark it on a recent Linux or macOS, grade one file that you trust, " +
	"or add --unconfined inside a virtual machine or a container that has nothing to lose."

func checkClassFlags(path string, flags gradeFlags) error {
	if err := spareInputs(flags.output, path); err != nil {
		return err
	}
	if flags.output != "" && !flags.writesTable() {
		return fmt.Errorf("the marks of a class are a table, so -o needs a name that ends in .csv, and not %s",
			flags.output)
	}

	classInfo, classErr := os.Stat(path)
	withInfo, withErr := os.Stat(flags.with)
	if classErr == nil && withErr == nil && os.SameFile(classInfo, withInfo) {
		return fmt.Errorf("--with %s would give students each other's files: put the course's in a folder of their own",
			flags.with)
	}
	return cmp.Or(checkWritable(flags.output), checkFeedbackFolder(flags.feedback))
}

// classText is a class's marks for the terminal.
func classText(rows []class.Row, report class.Report) string {
	checks := class.CheckNames(rows)
	table := [][]string{slices.Concat([]string{"student", "id", "score"}, checks, []string{"reason"})}
	var notes []string
	for _, row := range rows {
		cells := []string{row.Student.Name, row.Student.ID, scoreText(row.Total())}
		table = append(table, slices.Concat(cells, row.Verdicts(checks), []string{row.Reason()}))
		for _, note := range row.Notes() {
			notes = append(notes, row.Student.Name+": "+note)
		}
	}

	return terminal.Table(table, 0) + listText("Notes", notes) + commonText(report.Common) + summaryText(report)
}

func scoreText(mark class.Mark) string {
	score, outOf := mark.Cells()
	if score == "" {
		return "none"
	}
	return score + "/" + outOf
}

func commonText(faults []class.Fault) string {
	const mostShown = 5

	var lines []string
	for _, fault := range faults[:min(len(faults), mostShown)] {
		if fault.Count > 1 {
			says := cmp.Or(fault.Diagnosis, fault.Brief)
			lines = append(lines, fmt.Sprintf("%s: %s (%d students)", fault.Check, says, fault.Count))
		}
	}
	return listText("The most common faults", lines)
}

func listText(title string, lines []string) string {
	if len(lines) == 0 {
		return ""
	}

	var table [][]string
	for _, line := range lines {
		table = append(table, []string{"", line})
	}
	return "\n" + title + ":\n" + terminal.Table(table, 0)
}

func summaryText(report class.Report) string {
	text := fmt.Sprintf("\n%d of %d pass", report.Passing, report.Graded)
	if len(report.Skipped) > 0 {
		text += fmt.Sprintf("; %d skipped", len(report.Skipped))
	}
	if len(report.Incomplete) > 0 {
		text += fmt.Sprintf("; %d incomplete", len(report.Incomplete))
	}
	if len(report.NotMarked) > 0 {
		text += fmt.Sprintf("; %d not marked", len(report.NotMarked))
	}
	return text + "\n"
}
