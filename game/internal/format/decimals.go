package format

import "strings"

// decimals is what is known of how a table writes its amounts. It tells 1.200 as 1.2 from 1.200 as 1200.
type decimals struct {
	marks func() string // findDecimalMarks, done once and only if need be

	guess       error // about the first point that nothing showed to be a decimal point
	hasHundreds bool  // a whole amount of 100 or more has been read
}

// couldBeThousands is true of 1.200 and 1,200, but not of 0.125 or 1.25.
func couldBeThousands(number string) bool {
	number = strings.TrimPrefix(number, "+")
	mark := strings.IndexAny(number, ".,")
	followsThousands := 1 <= mark && mark <= 3 && number[0] != '0'
	hasThreeAfter := len(number) == mark+len(".000")
	return followsThousands && hasThreeAfter && isNumber(number)
}

// findDecimalMarks returns the marks, of point and comma, that the file clearly uses before decimals.
// With no decimals to go by, commas between the columns leave only the point.
func (t table) findDecimalMarks() (marks string) {
	for r := range t.rows() {
		for _, field := range r.fields {
			i := strings.IndexAny(field, ".,")
			if i >= 0 && !strings.Contains(marks, field[i:i+1]) && !couldBeThousands(field) && isNumber(field) {
				marks += field[i : i+1]
			}
		}
	}

	if marks == "" && t.separator == ',' {
		return "."
	}
	return marks
}

// checkDecimalMark refuses an amount that could be a decimal or thousands, unless the file shows which it is.
// Call it on every amount, since a later one can put an earlier one in doubt.
//
// Where the file shows nothing, 1.414 is a decimal, as it is everywhere else in Searchlab. But that is not
// safe beside an amount such as 950, nor with semicolons, which go with a point for thousands.
func (t table) checkDecimalMark(line int, text, what string) error {
	known := t.decimals
	if len(text) >= len("100") && strings.Trim(text, "0123456789") == "" {
		known.hasHundreds = true
	}

	if couldBeThousands(text) {
		mark := text[len(text)-4 : len(text)-3]
		mayBeOurPoint := mark == "." && known.marks() == "" && t.separator != ';'
		switch {
		case known.marks() == mark:
		case !mayBeOurPoint:
			return t.unclearMark(line, text, what)
		case known.guess == nil:
			known.guess = t.unclearMark(line, text, what)
		}
	}

	if known.hasHundreds {
		return known.guess
	}
	return nil
}

func (t table) unclearMark(line int, text, what string) error {
	const unclear = "%s is %q, which could be a decimal or thousands, and the file's other numbers do not show which. For thousands, write %s. For a decimal, write %s0"
	thousands := strings.NewReplacer(".", "", ",", "").Replace(text)
	return t.file.Errorf(line, 0, unclear, what, text, thousands, text)
}
