package class

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"searchlab/game/homework"
	"searchlab/game/textfile"
)

// byteOrderMark tells Excel that a file is UTF-8.
const byteOrderMark = "\ufeff"

// Passed reports whether the student has results, all of them passed, and nothing is left out.
func (r Row) Passed() bool {
	failed := func(result Result) bool { return !result.Passed }
	return len(r.Results) > 0 && len(r.Gaps) == 0 && !slices.ContainsFunc(r.Results, failed)
}

// Total adds up the student's files, and what they left out. With no files, there is no score.
func (r Row) Total() Mark {
	if len(r.Results) == 0 {
		return Mark{}
	}

	total := zeroMark()
	for _, result := range r.Results {
		total = total.plus(result.Mark)
	}
	for _, gap := range r.Gaps {
		total = total.plus(Mark{Score: new(0.0), OutOf: gap.Worth})
	}
	return total
}

// Reason gives the worst fault in the student's first faulty file,
// or says why they have no results. It is empty if they passed.
func (r Row) Reason() string {
	if !r.Done {
		return stoppedReason
	}

	reason := r.Skipped
	for _, result := range r.Results {
		// What took the score away matters more than what lowered it.
		if result.Score == nil {
			return strings.TrimSpace(r.whatIsMissing() + " " + result.whyNoScore())
		}
		reason = cmp.Or(reason, result.worstFault())
	}
	return strings.TrimSpace(r.whatIsMissing() + " " + reason)
}

// whatIsMissing has a sentence for each gap.
func (r Row) whatIsMissing() string {
	var sentences []string
	for _, gap := range r.Gaps {
		sentences = append(sentences, gap.Reason)
	}
	return strings.Join(sentences, " ")
}

// Notes lists the notes of the student's results, each once.
func (r Row) Notes() []string {
	var notes []string
	for _, result := range r.Results {
		for _, note := range result.Notes {
			if !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	return notes
}

// CheckNames lists the checks that any of the rows has, in the order in which they first come.
func CheckNames(rows []Row) []string {
	var names []string
	for _, row := range rows {
		for _, result := range row.Results {
			for _, check := range result.InOrder {
				if !slices.Contains(names, check.Name) {
					names = append(names, check.Name)
				}
			}
		}
	}
	return names
}

// Verdicts gives the student's verdict for each of some checks, or "" where they have none.
func (r Row) Verdicts(names []string) []string {
	verdicts := make([]string, len(names))
	for i, name := range names {
		for _, result := range r.Results {
			verdicts[i] = cmp.Or(verdicts[i], string(result.Checks[name].Verdict))
		}
		if slices.ContainsFunc(r.Gaps, func(gap Gap) bool { return slices.Contains(gap.Checks, name) }) {
			verdicts[i] = string(homework.Missing)
		}
	}
	return verdicts
}

// Cells gives the score and the most that it could be, each "" if there is none.
func (m Mark) Cells() (score, outOf string) {
	if m.Score != nil {
		score = formatPoints(*m.Score)
	}
	if m.Score != nil || m.OutOf > 0 {
		outOf = formatPoints(m.OutOf)
	}
	return score, outOf
}

// A Table is marks as rows of cells, with the heading first.
type Table [][]string

// CSV writes the table. No cell is a formula or holds a control character.
func (t Table) CSV() []byte {
	var data bytes.Buffer
	writer := csv.NewWriter(&data)
	for _, row := range t {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = asText(cell)
		}
		_ = writer.Write(cells) // a Buffer never fails
	}
	writer.Flush()
	return data.Bytes()
}

// Spreadsheet is the CSV as a file that Excel opens with its accents.
func (t Table) Spreadsheet() []byte { return append([]byte(byteOrderMark), t.CSV()...) }

// CSV returns a table with a row for every student.
func CSV(rows []Row) []byte { return tableOf(rows).CSV() }

func tableOf(rows []Row) Table {
	checks := CheckNames(rows)
	lastColumns := []string{"reason", "student", "id", "score", "out_of", "notes"}
	table := Table{slices.Concat([]string{"file", "passed"}, checks, lastColumns)}
	for _, row := range rows {
		table = append(table, csvCells(row, checks))
	}
	return table
}

// Spreadsheet is [CSV] as a file that Excel opens with its accents.
func Spreadsheet(rows []Row) []byte { return tableOf(rows).Spreadsheet() }

func csvCells(row Row, checks []string) []string {
	var files []string
	for _, result := range row.Results {
		files = append(files, result.File)
	}
	score, outOf := row.Total().Cells()

	cells := []string{cmp.Or(strings.Join(files, "; "), row.Student.Path), strconv.FormatBool(row.Passed())}
	cells = append(cells, row.Verdicts(checks)...)
	cells = append(cells, row.Reason(), row.Student.Name, row.Student.ID, score, outOf)
	return append(cells, strings.Join(row.Notes(), " "))
}

// asText puts a cell on one line, and keeps a spreadsheet from taking it for a formula.
func asText(cell string) string {
	cell = strings.NewReplacer("\n", " ", "\t", " ").Replace(textfile.Printable(cell))
	cell = strings.TrimSpace(cell)
	if strings.IndexAny(cell, "=+-@") == 0 {
		return "'" + cell
	}
	return cell
}

// isTableOfMarks reports whether an earlier run wrote a file, which is then no student's work.
func isTableOfMarks(e *entry) bool {
	const heading = "file,passed,"
	if e.open == nil || extension(e.name) != ".csv" {
		return false
	}

	file, err := e.open()
	if err != nil {
		return false
	}
	defer file.Close()

	start, _ := io.ReadAll(io.LimitReader(file, int64(len(byteOrderMark+heading)))) // what was read will do
	return strings.HasPrefix(strings.TrimPrefix(string(start), byteOrderMark), heading)
}
