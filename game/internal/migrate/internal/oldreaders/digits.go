package oldreaders

import (
	"regexp"
	"slices"
	"strings"
)

// closeUpDigits turns a table of 0s and 1s into a plain drawing, line for line. It leaves any other file as it is.
func closeUpDigits(f File) (File, error) {
	t := newTable(f.File)
	cells := func(r row) (text string, fits bool) {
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
	head, width, digits := t.head(50), 0, 0
	for _, r := range head {
		if text, fits := cells(r); fits && strings.Trim(strings.ToUpper(text), "01ABSEGFD") == "" && strings.ContainsAny(text, "01") {
			width, digits = len(text), digits+1
		}
	}
	if digits < 2 || 2*digits <= len(head) || t.separator == ' ' {
		return f, nil
	}
	var drawing strings.Builder
	for r := range t.rows() {
		switch text, fits := cells(r); {
		case fits && len(text) == width && drawing.Len() == 0:
			drawing.WriteString(strings.Repeat("\n", r.line-1) + text + "\n")
		case fits && len(text) == width:
			drawing.WriteString(text + "\n")
		case drawing.Len() > 0 || len(r.fields) == width: // anything else above it is a title
			return f, errRefused
		}
	}
	f.Text = drawing.String()
	return f, nil
}

// isMaze reports whether a file is a grid of 0s and 1s, or has rows of # that only look like comments.
func (t table) isMaze() bool {
	walls := regexp.MustCompile(`(?m)(^#[# .A-Za-z]?[# .ABSEGabseg]*#[ \t]*\n){3}`)
	return t.isDigits() || walls.MatchString(t.text[:min(len(t.text), 20_000)]+"\n")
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

// isTable reports whether a file has columns of words or numbers, which no maze has.
func isTable(f File) bool {
	t := newTable(f.File)
	head := t.head(3)
	return t.separator != ' ' && len(head) > 1 && !slices.ContainsFunc(head, func(r row) bool { return len(r.fields) < 2 })
}
