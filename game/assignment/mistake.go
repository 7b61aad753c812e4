package assignment

// A Mistake is a kind of wrong answer.
type Mistake string

// These are no mistakes of the subject, so they are left out of what a class got wrong.
const (
	Unanswered Mistake = "unanswered"
	Unreadable Mistake = "unreadable"
)

// These are mistakes in the order of a search.
const (
	EarlyGoal     Mistake = "early-goal"
	LateGoal      Mistake = "late-goal"
	OtherSearch   Mistake = "other-search"
	GavePath      Mistake = "gave-path"
	OtherTie      Mistake = "other-tie"
	OtherEnd      Mistake = "other-end"
	OtherRepeats  Mistake = "other-repeats"
	NoStart       Mistake = "no-start"
	StoppedShort  Mistake = "stopped-short"
	WentOn        Mistake = "went-on"
	ExploredTwice Mistake = "explored-twice"
	NotOnFrontier Mistake = "not-on-frontier"
	OutOfTurn     Mistake = "out-of-turn"
)

// These are mistakes about a heuristic.
const (
	MissedOverestimate     Mistake = "missed-overestimate"
	DeniedAdmissible       Mistake = "denied-admissible"
	AdmissibleAsConsistent Mistake = "admissible-as-consistent"
	MissedDrop             Mistake = "missed-drop"
	DeniedConsistent       Mistake = "denied-consistent"
)

// These are mistakes on a game tree.
const (
	SwappedPlayers Mistake = "swapped-players"
	WrongValue     Mistake = "wrong-value"
	MissedCut      Mistake = "missed-cut"
	FalseCut       Mistake = "false-cut"
	GaveReadLeaves Mistake = "gave-read-leaves"
)

// A description says what the students did, in a phrase, and what they should know, in sentences.
type description struct{ did, lesson string }

func (v Verdict) describe() description {
	cutRule := "α ≥ β"
	if v.Question.course.StrictCut {
		cutRule = "α > β"
	}

	return map[Mistake]description{
		Unanswered: {"gave no answer", ""},
		Unreadable: {"gave an answer that cannot be read", ""},

		EarlyGoal: {"stopped when the goal joined the frontier", "The search does not stop when it first finds a goal."},
		LateGoal:  {"went on after the goal was generated", "In this course, BFS stops as soon as it generates a goal."},
		OtherSearch: {"did " + v.Like.searchName() + " instead",
			"The searches differ in which node leaves the frontier next."},
		GavePath: {"gave the path, and not the order", "The order lists every explored state, on the path or not."},
		OtherTie: {"broke a tie another way", "When two nodes are equally good, the course's rule chooses."},
		OtherEnd: {"tried the successors from the other end", "The course says which successor is tried first."},
		OtherRepeats: {"used another rule for a state that is found again",
			"The course says what happens to a state that is found again."},
		NoStart:       {"did not begin with the start", "The start is the first state that a search explores."},
		StoppedShort:  {"stopped before the goal", "The search goes on until it comes to a goal."},
		WentOn:        {"went on after the goal", "The search ends at the goal, even if other nodes are waiting."},
		ExploredTwice: {"explored a state twice", "The explored set keeps the search from repeating a state."},
		NotOnFrontier: {"took a state that was not on the frontier", "A search can take only a state that it has found."},
		OutOfTurn:     {"took the wrong node from the frontier", "At each step, look at every node on the frontier."},

		MissedOverestimate: {"missed a state where h is too high", "One state is enough to make h not admissible."},
		DeniedAdmissible:   {"rejected an admissible h", "An admissible h may equal the true cost, or be far below it."},
		AdmissibleAsConsistent: {"called an admissible h consistent",
			"An admissible h can still drop too fast along one arrow."},
		MissedDrop:       {"missed an arrow where h drops too fast", "One arrow is enough to make h not consistent."},
		DeniedConsistent: {"rejected a consistent h", "A consistent h may rise, or drop by exactly the arrow's cost."},

		SwappedPlayers: {"mixed up MAX and MIN", "MAX takes the highest value, and MIN takes the lowest."},
		WrongValue:     {"passed up the wrong value", "A node's value follows from the values of all its children."},
		MissedCut:      {"read a leaf that " + cutRule + " rules out", "When " + cutRule + ", a node skips its other children."},
		FalseCut:       {"pruned a leaf that must be read", "A node reads its children until " + cutRule + "."},
		GaveReadLeaves: {"listed the leaves that are read", "The pruned leaves are those that the search never reads."},
	}[v.Mistake]
}

// Headline names the skill and the mistake, as in "UCS: broke a tie another way". A right answer has none.
func (v Verdict) Headline() string {
	if v.Right {
		return ""
	}
	return v.Question.Skill.Title() + ": " + v.describe().did
}
