package homework

import (
	"cmp"
	"slices"
	"strings"

	"searchlab/game/config"
)

// DefaultSeconds is the processor time for each check. It is ten times what a slow, honest answer needs.
const DefaultSeconds = 300

// Options say how to grade.
type Options struct {
	Course  string  // the text of --course
	Seconds float64 // the processor time for each check, if not DefaultSeconds
}

// Validate reports what is wrong with the options, before any code is run.
func (o Options) Validate() error {
	_, err := config.ParseCourse(o.Course)
	return err
}

func (o Options) budget() float64 { return min(cmp.Or(o.Seconds, DefaultSeconds), 1e6) }

// AsCS188 reports whether whatever that course's autograder refuses is wrong.
func (o Options) AsCS188() bool { return o.says("cs188") }

// Reopens reports whether A* may expand a state again, so that a heuristic need not be consistent.
// Our own A* does by default, but the courses' does not, so the user has to say so.
func (o Options) Reopens() bool { return o.says("reopen=yes") }

func (o Options) says(part string) bool {
	isSeparator := func(r rune) bool { return r == ',' || r == ' ' }
	return slices.Contains(strings.FieldsFunc(strings.ToLower(o.Course), isSeparator), part)
}
