package config

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/grid"
	"searchlab/game/words"
)

// A Scheme is a value for every convention, as a marking scheme assumes them.
type Scheme struct {
	Course
	Alphabetical bool        // a graph lists its successors by name
	Ties         search.Ties // by name, in place of the Course's rule
	moves        string      // the order of grid moves, if the Course cannot say it
}

// A Choice is one convention and the values that it can take, the default first.
type Choice struct {
	Name, Title  string
	Values, Says []string
}

// Choices lists the conventions.
func Choices() (list []Choice) {
	titles := map[Course]string{WestFirst: "Grid moves", LastFirst: "Stack", CloseOnJoin: "Closed", OldestFirst: "Ties",
		NoReopen: "Reopening", TestOnGeneration: "Goal test", StrictCut: "Cuts", FlatWins: "Wins"}
	for _, v := range Conventions() {
		c := Choice{v.Name, titles[v.Bit], v.Values[:], v.Says[:]}
		switch v.Bit {
		case WestFirst:
			for _, order := range permutations("nsew")[2:] { // the first two are the Convention's own
				c.Values = append(c.Values, order)
				c.Says = append(c.Says, "Grid moves are listed "+strings.Join(strings.Split(strings.ToUpper(order), ""), ", "))
			}
		case OldestFirst:
			c.Values = append(c.Values, "alphabetical", "path")
			c.Says = append(c.Says, "Ties go to the state that is first alphabetically", "Ties go to the path that is first alphabetically")
		}
		list = append(list, c)
	}
	return slices.Insert(list, 1, Choice{"children", "Successors", []string{"listed", "alphabetical"},
		[]string{"A graph's successors come in the order of its arcs", "A graph's successors come in alphabetical order"}})
}

func permutations(letters string) (all []string) {
	if len(letters) == 1 {
		return []string{letters}
	}
	for i := range letters {
		for _, rest := range permutations(letters[:i] + letters[i+1:]) {
			all = append(all, letters[i:i+1]+rest)
		}
	}
	return all
}

// Value returns the value of a convention.
func (s Scheme) Value(name string) string {
	switch {
	case name == "children" && s.Alphabetical, name == "ties" && s.Ties == search.ByName:
		return "alphabetical"
	case name == "children":
		return "listed"
	case name == "ties" && s.Ties == search.ByPath:
		return "path"
	case name == "successors" && s.moves != "":
		return s.moves
	}
	v := convention(name)
	return v.Values[v.In(s.Course)]
}

// With returns the scheme with one convention changed to one of its values.
func (s Scheme) With(name, value string) Scheme {
	v := convention(name)
	s.Course &^= v.Bit
	if value == v.Values[1] {
		s.Course |= v.Bit
	}
	switch {
	case name == "children":
		s.Alphabetical = value == "alphabetical"
	case name == "ties" && value == "alphabetical":
		s.Ties, s.Course = search.ByName, s.Course|OldestFirst // age counts after the names
	case name == "ties" && value == "path":
		s.Ties, s.Course = search.ByPath, s.Course|OldestFirst
	case name == "ties":
		s.Ties = search.ByAge
	case name == "successors" && slices.Contains(v.Values[:], value):
		s.moves = ""
	case name == "successors":
		s.moves = value
	}
	return s
}

// Alphabetized returns the scheme under which every search of a graph takes A before B.
// That takes three conventions, because DFS and BFS never meet a tie: they follow the order of the successors.
func (s Scheme) Alphabetized() Scheme {
	if s.Ties == search.ByAge {
		s = s.With("ties", "alphabetical")
	}
	return s.With("children", "alphabetical").With("stack", "first")
}

func convention(name string) Convention {
	for _, v := range Conventions() {
		if v.Name == name {
			return v
		}
	}
	return Convention{}
}

// Says puts the value of a convention in a sentence, with no full stop.
func (s Scheme) Says(name string) string {
	choices := Choices()
	c := choices[slices.IndexFunc(choices, func(c Choice) bool { return c.Name == name })]
	return c.Says[slices.Index(c.Values, s.Value(name))]
}

// Moves returns the order in which a grid lists its moves.
func (s Scheme) Moves(diagonal bool) []grid.Dir {
	dirs := grid.Order(false, diagonal)
	for i, letter := range s.Value("successors") {
		dirs[i] = grid.Dir(strings.IndexRune("nsew", letter))
	}
	return dirs
}

// A NamedScheme is the conventions of one course or book.
type NamedScheme struct {
	words.Info
	Scheme Scheme
}

// Schemes lists them, the default first.
func Schemes() (list []NamedScheme) {
	for _, named := range Courses() {
		list = append(list, NamedScheme{named.Info, Scheme{Course: named.Course}})
	}
	return slices.Insert(list, 3, NamedScheme{
		words.Info{Name: "cs188-exam", Title: "CS188 exams", About: "Berkeley's CS188, as its lectures and exams search."},
		Scheme{Course: OldestFirst | NoReopen | FlatWins, Alphabetical: true, Ties: search.ByPath}})
}

// ParseScheme reads a course's name, single conventions, or both: "cs188,reopen=yes".
func ParseScheme(text string) (s Scheme, err error) {
	var changes [][2]string
	for part := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return r == ',' || r == ' ' }) {
		name, value, single := strings.Cut(part, "=")
		if !single {
			named, err := words.Find(Schemes(), "course", name)
			if err != nil {
				return Scheme{}, err
			}
			s = named.Scheme
		} else if slices.ContainsFunc(Choices(), func(c Choice) bool { return c.Name == name && slices.Contains(c.Values, value) }) {
			changes = append(changes, [2]string{name, value})
		} else {
			var valid []string
			for _, c := range Choices() {
				valid = append(valid, c.Usage())
			}
			return Scheme{}, fmt.Errorf("there is no convention %q: choose from %s", part, strings.Join(valid, ", "))
		}
	}
	for _, change := range changes {
		s = s.With(change[0], change[1])
	}
	return s, nil
}

// Usage writes a convention as name=this|that.
func (c Choice) Usage() string {
	if len(c.Values) > 4 {
		return c.Name + "=" + strings.Join(c.Values[:2], "|") + "|any other order"
	}
	return c.Name + "=" + strings.Join(c.Values, "|")
}

// Since lists what has changed from another scheme, as name=value.
func (s Scheme) Since(base Scheme) (changes []string) {
	for _, c := range Choices() {
		if value := s.Value(c.Name); value != base.Value(c.Name) {
			changes = append(changes, c.Name+"="+value)
		}
	}
	return changes
}

// String names the nearest course and how s differs from it. ParseScheme reads it back.
func (s Scheme) String() string {
	// What a Course can say must be read back whole by ParseCourse.
	courses := slices.DeleteFunc(Schemes(), func(n NamedScheme) bool { return s == Scheme{Course: s.Course} && n.Scheme.Alphabetical })
	nearest := slices.MinFunc(courses, func(a, b NamedScheme) int { return len(s.Since(a.Scheme)) - len(s.Since(b.Scheme)) })
	return strings.Join(append([]string{nearest.Name}, s.Since(nearest.Scheme)...), ",")
}
