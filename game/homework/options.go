package homework

import (
	"cmp"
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

// budget is the processor time for each check. It is finite, even if the user has asked for no limit.
func (o Options) budget() float64 {
	const mostSeconds = 1e6
	return min(cmp.Or(o.Seconds, DefaultSeconds), mostSeconds)
}

// AsCS188 reports whether whatever that course's autograder refuses is wrong.
func (o Options) AsCS188() bool {
	isCourse := func(part string) bool { return !strings.Contains(part, "=") }
	return o.lastPart(isCourse) == "cs188"
}

// Reopens reports whether A* may expand a state again, so that a heuristic need not be consistent.
// Our own A* does by default, but the courses' does not, so the user has to say so.
func (o Options) Reopens() bool {
	isOnReopening := func(part string) bool { return strings.HasPrefix(part, "reopen=") }
	return o.lastPart(isOnReopening) == "reopen=yes"
}

// lastPart returns the last part of Course that passes a test, or "".
// That is the one that counts, as in [config.ParseCourse].
func (o Options) lastPart(test func(part string) bool) (last string) {
	isSeparator := func(r rune) bool { return r == ',' || r == ' ' }
	for part := range strings.FieldsFuncSeq(strings.ToLower(o.Course), isSeparator) {
		if test(part) {
			last = part
		}
	}
	return last
}
