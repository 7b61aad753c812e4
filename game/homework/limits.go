package homework

import (
	"searchlab/game/transcript"
)

// These limits are in seconds of processor time.
const (
	// CallSeconds is for one call on a tiny case. Right code needs a thousandth of it.
	CallSeconds = 5
	// NoteSeconds is for a call whose answer the course leaves open, and which only a note reports.
	NoteSeconds = 1
	// ShrinkingSeconds is for making the case of one fault smaller.
	ShrinkingSeconds = 30
	// QuickCallSeconds is for one call while a case that is slow to fail is made smaller.
	// The smallest case then gets the whole limit again.
	QuickCallSeconds = 0.2
)

// ShrunkForEachFault is how many cases of one fault are made smaller,
// since one can end short of the smallest.
const ShrunkForEachFault = 3

// IsSlowToFail reports whether each such failure takes a whole time limit, or a new Python.
func IsSlowToFail(f *transcript.Failure) bool {
	return f != nil && f.Kind.RanAway() && f.Kind != transcript.TooManyCalls
}

// SecondsToRepeat is the limit for a call that is made to see a fault again.
// failure is that fault's, or nil if its call returned.
func SecondsToRepeat(failure *transcript.Failure) float64 {
	if IsSlowToFail(failure) {
		return QuickCallSeconds
	}
	return CallSeconds
}
