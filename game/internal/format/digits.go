package format

import (
	"regexp"
	"slices"
	"strings"
)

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

// isTable reports whether a file has columns of words or numbers, which no maze has.
func isTable(f File) bool {
	t := newTable(f.File)
	head := t.head(3)
	isSingle := func(r row) bool { return len(r.fields) < 2 }
	return t.separator != ' ' && len(head) > 1 && !slices.ContainsFunc(head, isSingle)
}
