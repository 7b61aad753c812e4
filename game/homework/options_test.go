package homework

import "testing"

func TestTheLastCourseOrConventionCounts(t *testing.T) {
	for _, c := range []struct {
		course           string
		asCS188, reopens bool
	}{
		{"", false, false},
		{"cs188-exam", false, false},
		{"reopen=yes, CS188", true, true},
		{"cs188,cs50", false, false},
		{"cs50,cs188,reopen=yes,reopen=no", true, false},
	} {
		options := Options{Course: c.course}
		if options.AsCS188() != c.asCS188 || options.Reopens() != c.reopens {
			t.Errorf("%q: AsCS188 is %v, and Reopens is %v", c.course, options.AsCS188(), options.Reopens())
		}
	}
}
