package canvas

import (
	"iter"
	"strings"
	"unicode"
)

// A power is set smaller than its base, and higher, each by this part of the size.
const powerShift = 0.3

// powers cuts text such as b^m or b^(C*/ε) into parts. Those at odd places are raised.
func powers(text string) (parts []string) {
	for {
		base, rest, raised := strings.Cut(text, "^")
		if !raised {
			return append(parts, text)
		}
		var power string
		power, text = cutPower(rest)
		parts = append(parts, base, power)
	}
}

// cutPower takes from the start of a text what is in brackets, or else one word or number.
func cutPower(text string) (power, rest string) {
	if inner, after, closed := strings.Cut(text, ")"); closed && text[0] == '(' {
		return inner[1:], after
	}
	end := strings.IndexFunc(text+" ", func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return text[:end], text[end:]
}

// forPart returns the style of one of the parts that powers gives, and how far it is raised.
func (s Style) forPart(i int) (style Style, rise float64) {
	if i%2 == 1 {
		rise = s.Size * powerShift
		s.Size *= 1 - powerShift
	}
	return s, rise
}

// FormulaWidth measures what Formula sets.
func (c *Canvas) FormulaWidth(text string, s Style) (width float64) {
	for i, part := range powers(text) {
		style, _ := s.forPart(i)
		width += c.Width(part, style)
	}
	return width
}

// Formula is Write with superscripts, and in smaller type if need be.
func (c *Canvas) Formula(r Rect, align Align, s Style, text string) {
	s.Size *= min(max(r.W, 1)/c.FormulaWidth(text, s), 1)
	x := r.X + (r.W-c.FormulaWidth(text, s))*float64(align)

	for i, part := range powers(text) {
		if part != "" {
			style, rise := s.forPart(i)
			x += c.Write(Rect{x, r.Y - rise, endless, r.H}, Left, style, part)
		}
	}
}

// longestFormula is the most bytes that are kept together on a line.
const longestFormula = 24

// insideFormula reports whether the space between two texts is beside a sign, or in a cell: (3, 4).
func insideFormula(before, after string) bool {
	left := before[strings.LastIndexByte(before, ' ')+1:]
	right, _, _ := strings.Cut(after, " ")
	opensCell := strings.HasPrefix(left, "(") && strings.TrimLeft(left, "(0123456789") == ","
	return isSign(left) || isSign(right) || opensCell
}

func isSign(word string) bool {
	switch word {
	case "=", "≠", "+", "−", "×", "<", ">", "≤", "≥":
		return true
	}
	return false
}

// Unbreakable splits a text after each space at which a line may break. A short formula stays in one piece.
func Unbreakable(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start, end := 0, 0
		for word := range strings.SplitAfterSeq(text, " ") {
			end += len(word)
			goesOn := end < len(text) && end-start <= longestFormula && insideFormula(text[:end-1], text[end:])
			if goesOn || start == end {
				continue
			}
			if !yield(text[start:end]) {
				return
			}
			start = end
		}
	}
}
