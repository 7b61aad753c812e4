package config

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/grid"
	"searchlab/game/words"
)

// A Course settles every [Convention], as a course or a book does, often without saying so.
// The zero value is Searchlab's default. Two Courses that settle them alike are equal.
type Course struct {
	search.Conventions // those that a search strategy reads

	Ties         search.Ties // whether names break ties, before age does
	Alphabetical bool        // a graph lists its successors by name
	StrictCut    bool        // alpha-beta cuts only when α > β
	FlatWins     bool        // a late win is worth as much as an early one

	moves string // the order of a grid's moves, such as "nswe"; empty for the default
}

// A NamedCourse is the conventions of one course or book.
type NamedCourse struct {
	words.Info
	Course Course
}

// Courses lists the named courses, the default first.
func Courses() []NamedCourse {
	return []NamedCourse{{
		Info: words.Info{Name: "default", Title: "Default", About: "Searchlab's own conventions."},
	}, {
		Info: words.Info{Name: "cs50", Title: "CS50", About: "Harvard's CS50 AI."},
		Course: Course{
			Conventions: search.Conventions{LastFirst: true, CloseOnJoin: true, OldestFirst: true},
			FlatWins:    true,
			moves:       westBeforeEast,
		},
	}, {
		Info: words.Info{Name: "cs188", Title: "CS188", About: "Berkeley's CS188, as its project code searches."},
		Course: Course{
			Conventions: search.Conventions{LastFirst: true, OldestFirst: true, NoReopen: true},
			StrictCut:   true,
			FlatWins:    true,
		},
	}, {
		Info: words.Info{
			Name:  "cs188-exam",
			Title: "CS188 exams",
			About: "Berkeley's CS188, as its lectures and exams search.",
		},
		Course: Course{
			Conventions:  search.Conventions{OldestFirst: true, NoReopen: true},
			Ties:         search.ByPath,
			Alphabetical: true,
			FlatWins:     true,
		},
	}, {
		Info: words.Info{Name: "aima", Title: "AIMA", About: "Russell and Norvig's textbook."},
		Course: Course{
			Conventions: search.Conventions{OldestFirst: true, TestOnGeneration: true},
			FlatWins:    true,
		},
	}}
}

// Value returns the value that the course gives to a convention.
func (c Course) Value(name ConventionName) string {
	return conventionNamed(conventions(nil), name).get(c)
}

// With returns the course with one convention changed. The value must be one of that convention's.
func (c Course) With(name ConventionName, value string) Course {
	conventionNamed(conventions(nil), name).set(&c, value)
	return c
}

// Says puts the value of a convention in a sentence, with no full stop.
func (c Course) Says(name ConventionName) string {
	convention := conventionNamed(Conventions(), name)
	return convention.Says[slices.Index(convention.Values, convention.get(c))]
}

// Alphabetized returns the course under which every search of a graph takes A before B. That takes
// three conventions, because DFS and BFS never meet a tie: they follow the order of the successors.
func (c Course) Alphabetized() Course {
	if c.Ties == search.ByAge {
		c = c.With(Ties, tiesByName)
	}
	c.Alphabetical = true
	c.LastFirst = false
	return c
}

// Moves returns the order in which a grid lists its moves. The diagonals always come last.
func (c Course) Moves(diagonal bool) []grid.Dir {
	dirs := grid.Order(diagonal)
	for i, letter := range c.moves {
		dirs[i] = grid.Dir(strings.IndexRune(defaultMoves, letter))
	}
	return dirs
}

// ParseCourse reads a course's name, single conventions, or both: "cs188,reopen=yes".
// The single conventions change the course, whether they stand before or after its name.
func ParseCourse(text string) (Course, error) {
	isSeparator := func(r rune) bool { return r == ',' || r == ' ' }

	var course Course
	var changes []string
	for part := range strings.FieldsFuncSeq(strings.ToLower(text), isSeparator) {
		if strings.Contains(part, "=") {
			if err := checkChange(part); err != nil {
				return Course{}, err
			}
			changes = append(changes, part)
			continue
		}
		named, err := words.Find(Courses(), "course", part)
		if err != nil {
			return Course{}, err
		}
		course = named.Course
	}

	for _, change := range changes {
		name, value, _ := strings.Cut(change, "=")
		course = course.With(ConventionName(name), value)
	}
	return course, nil
}

// checkChange returns an error unless a text, written as name=value, gives a convention one of its values.
func checkChange(change string) error {
	name, value, _ := strings.Cut(change, "=")

	var valid []string
	for _, convention := range Conventions() {
		if convention.Name == ConventionName(name) && slices.Contains(convention.Values, value) {
			return nil
		}
		valid = append(valid, convention.Usage())
	}
	return fmt.Errorf("there is no convention %q: choose from %s", change, strings.Join(valid, ", "))
}

// Since lists what has changed from another course, each as name=value.
func (c Course) Since(base Course) (changes []string) {
	for _, convention := range Conventions() {
		if value := convention.get(c); value != convention.get(base) {
			changes = append(changes, string(convention.Name)+"="+value)
		}
	}
	return changes
}

// String names the nearest course and how c differs from it. [ParseCourse] reads it back.
func (c Course) String() string {
	courses := Courses()
	if c.isLikeCode() {
		courses = slices.DeleteFunc(courses, func(named NamedCourse) bool { return !named.Course.isLikeCode() })
	}

	nearest := slices.MinFunc(courses, func(a, b NamedCourse) int {
		return cmp.Compare(len(c.Since(a.Course)), len(c.Since(b.Course)))
	})
	return strings.Join(append([]string{nearest.Name}, c.Since(nearest.Course)...), ",")
}

// isLikeCode reports whether a course searches as the courses' programs do, and not as an exam does:
// it sorts nothing by name, and lists moves in one of the two usual orders.
func (c Course) isLikeCode() bool {
	usualMoves := c.moves == "" || c.moves == westBeforeEast
	return usualMoves && !c.Alphabetical && c.Ties == search.ByAge
}
