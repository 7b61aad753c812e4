package homework

// A Walkthrough is the student's run on the smallest failing case, call by call.
// It holds only what their own code did, and never a solution's code.
type Walkthrough struct {
	Steps []Step
	// FirstWrong is the index of the first step at which the run can no longer be right.
	FirstWrong int
	// Seen is one plain sentence that says what happened at that step.
	Seen string
	// RepeatsReason is true if the check's Reason already says what Seen does.
	RepeatsReason bool
}

// A Step is one call that the student's code made to us, or its return, and how things stood then.
type Step struct {
	Says      string      // a sentence, such as "Your code asks for the successors of A."
	Line      int         // in the student's file, or 0 if it is not known
	Variables [][2]string // each a name and its value, as Python prints it
	Printed   string      // since the step before
}
