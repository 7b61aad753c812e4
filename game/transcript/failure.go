package transcript

// A Failure is why some code did not return.
type Failure struct {
	Kind FailureKind `json:"kind"`
	Text string      `json:"text"` // the place, and a phrase
	Line int         `json:"line"` // in the user's own file, or 0

	Source []string `json:"-"` // of a file that did not load
}

func (f *Failure) Error() string { return f.Text }

// A FailureKind is one way not to return. The values are those that the bridge sends.
type FailureKind string

// These are the code's own doing.
const (
	Crash        FailureKind = "crash"          // it raised an exception
	Unwritten    FailureKind = "unwritten"      // it came to the course's "write this here"
	Exit         FailureKind = "exit"           // it ended Python
	Recursion    FailureKind = "recursion"      // its calls went too deep
	Endless      FailureKind = "endless"        // it used all its processor time
	TooManyCalls FailureKind = "too-many-calls" // it kept asking for successors
	OutOfMemory  FailureKind = "memory"
	Asleep       FailureKind = "asleep"  // it asked to sleep for a long time
	Waiting      FailureKind = "waiting" // it was blocked, as on an empty queue.Queue
)

// These say nothing about whether the code is right.
const (
	Python2     FailureKind = "python-2"
	Lacking     FailureKind = "lacking"     // it needs a module, a method or a file that is not here
	Interrupted FailureKind = "interrupted" // something outside the code ended Python, or it gave no sign of life
)

// RanAway reports whether the code was stopped at a limit, and so might never have returned.
func (k FailureKind) RanAway() bool {
	switch k {
	case Endless, TooManyCalls, OutOfMemory, Asleep, Waiting:
		return true
	}
	return false
}

// Blameless reports whether right code could fail in this way.
func (k FailureKind) Blameless() bool {
	return k == Python2 || k == Lacking || k == Interrupted
}
