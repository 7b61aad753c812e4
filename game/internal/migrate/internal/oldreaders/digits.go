package oldreaders

import (
	"regexp"
	"strings"
)

// closeUpDigits turns a table of 0s and 1s into a plain drawing, line for line.
// It leaves any other file as it is.
func closeUpDigits(f File) (File, error) {
	t := newTable(f.File)
	head := t.head(sampleRows)
	width, digitRows := 0, 0
	for _, r := range head {
		cells, fits := r.cells()
		isMazeRow := strings.Trim(strings.ToUpper(cells), "01ABSEGFD") == "" && strings.ContainsAny(cells, "01")
		if fits && isMazeRow {
			width = len(cells)
			digitRows++
		}
	}
	if digitRows < 2 || 2*digitRows <= len(head) || t.separator == ' ' {
		return f, nil
	}

	var drawing strings.Builder
	for r := range t.rows() {
		cells, fits := r.cells()
		hasBegun := drawing.Len() > 0
		switch {
		case fits && len(cells) == width:
			if !hasBegun {
				drawing.WriteString(strings.Repeat("\n", r.line-1))
			}
			drawing.WriteString(cells + "\n")
		case hasBegun || len(r.fields) == width: // anything else above the maze is a title
			return f, errRefused
		}
	}
	f.Text = drawing.String()
	return f, nil
}

// cells joins a row's fields, and reports whether they are several single marks.
func (r row) cells() (text string, fits bool) {
	var b strings.Builder
	for _, field := range r.fields {
		field = strings.TrimSuffix(field, ".0")
		if len(field) != 1 {
			return "", false
		}
		b.WriteString(field)
	}
	return b.String(), len(r.fields) > 1
}

// isMaze reports whether a file is a grid of 0s and 1s, or has rows of # that only look like comments.
func (t table) isMaze() bool {
	walls := regexp.MustCompile(`(?m)(^#[# .A-Za-z]?[# .ABSEGabseg]*#[ \t]*\n){3}`)
	return t.isDigits() || walls.MatchString(t.text[:min(len(t.text), tableSampleBytes)]+"\n")
}

// isDigits reports whether a table holds both 0s and 1s, and at most two letters for its ends.
func (t table) isDigits() bool {
	digits, ends := map[string]bool{}, map[string]bool{}
	for _, r := range t.head(200) {
		for _, field := range r.fields {
			switch field := strings.TrimSuffix(field, ".0"); {
			case field == "0" || field == "1":
				digits[field] = true
			case field == "" || len(r.fields) == 1: // a gap or a title
			case ends[field] || len(field) > 1 || !strings.Contains("ABSEGFD", strings.ToUpper(field)):
				return false
			default:
				ends[field] = true
			}
		}
	}
	return len(digits) == 2 && len(ends) <= 2
}
