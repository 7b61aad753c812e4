package config

import "searchlab/game/words"

// A Course is a set of departures from Searchlab's default conventions.
type Course uint8

const (
	WestFirst Course = 1 << iota
	LastFirst
	CloseOnJoin
	OldestFirst
	NoReopen
	TestOnGeneration
	StrictCut
	FlatWins
)

// Has reports whether the course follows any of the given conventions.
func (c Course) Has(convention Course) bool { return c&convention != 0 }

// A Convention is one choice on which courses differ.
type Convention struct {
	Bit    Course
	Name   string
	Values [2]string // without and with the bit
	Says   [2]string
}

// Conventions lists the choices that a Course can hold. Choices lists them all.
func Conventions() []Convention {
	return []Convention{
		{WestFirst, "successors", [2]string{"nsew", "nswe"},
			[2]string{"Grid moves are listed N, S, E, W", "Grid moves are listed N, S, W, E"}},
		{LastFirst, "stack", [2]string{"first", "last"},
			[2]string{"A stack tries the first successor first", "A stack tries the last successor first"}},
		{CloseOnJoin, "closed", [2]string{"removal", "joining"},
			[2]string{"A state is closed when it is removed", "A state is closed when it joins the frontier"}},
		{OldestFirst, "ties", [2]string{"larger-g", "oldest"},
			[2]string{"Ties go to the oldest; in A*, first to the larger g", "Ties go to the oldest node"}},
		{NoReopen, "reopen", [2]string{"yes", "no"},
			[2]string{"A* reopens a state for a cheaper path", "A* never reopens a state"}},
		{TestOnGeneration, "goal-test", [2]string{"removal", "generation"},
			[2]string{"The goal is tested on removal", "BFS tests the goal on generation"}},
		{StrictCut, "cut", [2]string{"equal", "strict"},
			[2]string{"Alpha-beta cuts when α ≥ β", "Alpha-beta cuts only when α > β"}},
		{FlatWins, "wins", [2]string{"sooner", "flat"}, [2]string{"A win is worth more when sooner", "Every win is worth 1"}},
	}
}

// In returns which of its two values a course takes: 0 or 1.
func (v Convention) In(c Course) int {
	if c.Has(v.Bit) {
		return 1
	}
	return 0
}

// A NamedCourse is the conventions of one course or book.
type NamedCourse struct {
	words.Info
	Course Course
}

// Courses lists the named courses, the default first.
func Courses() []NamedCourse {
	return []NamedCourse{
		{words.Info{Name: "default", Title: "Default", About: "Searchlab's own conventions."}, 0},
		{words.Info{Name: "cs50", Title: "CS50", About: "Harvard's CS50 AI."}, WestFirst | LastFirst | CloseOnJoin | OldestFirst | FlatWins},
		{words.Info{Name: "cs188", Title: "CS188", About: "Berkeley's CS188, as its project code searches."}, LastFirst | OldestFirst | NoReopen | StrictCut | FlatWins},
		{words.Info{Name: "aima", Title: "AIMA", About: "Russell and Norvig's textbook."}, OldestFirst | TestOnGeneration | FlatWins},
	}
}

// ParseCourse reads a course's name, single conventions, or both: "cs188,reopen=yes".
// It leaves out those that only a Scheme can hold.
func ParseCourse(text string) (Course, error) {
	s, err := ParseScheme(text)
	return s.Course, err
}

// String names the nearest course and how c differs from it. ParseCourse reads it back.
func (c Course) String() string { return Scheme{Course: c}.String() }
