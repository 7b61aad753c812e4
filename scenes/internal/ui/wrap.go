package ui

// A textRow is the part of a field's text that is drawn on one line.
type textRow struct {
	start, end int
	wrapped    bool // its paragraph goes on in the next row
}

// textRows breaks a text at each new line. If columns is over 0, it also breaks any row that is
// longer than that: after a space if it can. A space may hang over the edge.
func textRows(text []rune, columns int) (rows []textRow) {
	start, afterSpace := 0, 0
	for i, letter := range text {
		switch {
		case letter == '\n':
			rows = append(rows, textRow{start: start, end: i})
			start = i + 1
		case letter == ' ' && i-start <= columns:
			afterSpace = i + 1
		case columns > 0 && i-start >= columns:
			end := i
			if afterSpace > start {
				end = afterSpace
			}
			rows = append(rows, textRow{start: start, end: end, wrapped: true})
			start = end
		}
	}
	return append(rows, textRow{start: start, end: len(text)})
}

// lastColumn returns how far along the row the cursor can go. The end of a wrapped row belongs to the next.
func (r textRow) lastColumn() int {
	if r.wrapped {
		return r.end - r.start - 1
	}
	return r.end - r.start
}
