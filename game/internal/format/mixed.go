package format

import (
	"slices"
	"strings"

	"searchlab/game/textfile"
)

// unmix returns a typed list of arcs in one style. If it has lines such as S-A 2 or S -> A 2 among
// plain ones such as A G 3, they become plain too. Any other text is returned as it is.
func unmix(f textfile.File) string {
	if !strings.ContainsAny(f.Text, "-–—→>") {
		return f.Text
	}

	lines := strings.Split(textfile.Clean(f.Unix()), "\n")
	marked := map[int][]string{} // the fields of each marked arc, by its index in lines
	for i, line := range lines {
		if fields, isMarked := markedArc(line); isMarked {
			marked[i] = fields
			lines[i] = ""
		}
	}

	rest := newTable(textfile.File{Text: strings.Join(lines, "\n")})
	isPlainArc := func(r row) bool { return isArc(r.fields, true) && !strings.HasSuffix(r.fields[0], ":") }
	if len(marked) == 0 || !slices.ContainsFunc(rest.head(sampleRows), isPlainArc) {
		return f.Text
	}

	names := map[string]bool{}
	for r := range rest.rows() {
		names[r.fields[0]] = true
		names[fieldAt(r.fields, 1)] = true
	}
	for i, fields := range marked {
		if names[fields[0]+"-"+fields[1]] { // it is one state, such as Saint-Denis
			return f.Text
		}
		lines[i] = strings.Join(fields, string(rest.separator))
	}
	return strings.Join(lines, "\n")
}

// markedArc returns the two ends and the cost on a line such as S-A 2, where each is one word.
func markedArc(text string) (fields []string, found bool) {
	line, isMarked := cutLine(strings.TrimSpace(text))
	if !isMarked || line.mark == colon || line.mark == doubleArrow {
		return nil, false
	}

	isGap := func(r rune) bool { return strings.ContainsRune(" \t:=", r) }
	fields = strings.FieldsFunc(line.from+" "+line.rest, isGap)
	return fields, len(fields) == 3 && isArc(fields, true) && !strings.ContainsAny(fields[1], punctuation)
}
