package canvas

import (
	"strings"
	"unicode"
)

// powers cuts text into what sits on the line and what is raised, by turns: b^m, or b^(C*/ε).
func powers(text string) (parts []string) {
	for {
		base, rest, raised := strings.Cut(text, "^")
		if !raised {
			return append(parts, text)
		}
		end := strings.IndexFunc(rest+" ", func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		power := rest[:end]
		if inner, _, closed := strings.Cut(rest, ")"); closed && rest[0] == '(' {
			power, end = inner[1:], len(inner)+1
		}
		parts, text = append(parts, base, power), rest[end:]
	}
}

func (s Style) raised(part int) Style {
	s.Size *= 1 - 0.3*float64(part%2)
	return s
}

// FormulaWidth measures what Formula sets.
func (c *Canvas) FormulaWidth(text string, s Style) (width float64) {
	for i, part := range powers(text) {
		width += c.Width(part, s.raised(i))
	}
	return width
}

// Formula is Write with superscripts, and smaller if need be.
func (c *Canvas) Formula(r Rect, align Align, s Style, text string) {
	s.Size *= min(max(r.W, 1)/c.FormulaWidth(text, s), 1)
	r.X, r.W = r.X+(r.W-c.FormulaWidth(text, s))*float64(align), 1e5
	for i, part := range powers(text) {
		if line := r; part != "" {
			line.Y -= s.Size * 0.3 * float64(i%2)
			r.X += c.Write(line, Left, s.raised(i), part)
		}
	}
}
