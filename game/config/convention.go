package config

import (
	"cmp"
	"slices"
	"strings"

	"searchlab/ai/search"
)

// A Convention is one choice on which courses differ.
type Convention struct {
	Name   ConventionName
	Title  string
	Values []string // the default first
	Says   []string // a sentence for each value, with no full stop

	get func(Course) string
	set func(c *Course, value string)
}

// A ConventionName stands before the = in a text such as "reopen=yes".
type ConventionName string

const (
	GridMoves ConventionName = "successors"
	Children  ConventionName = "children"
	Stack     ConventionName = "stack"
	Closed    ConventionName = "closed"
	Ties      ConventionName = "ties"
	Reopen    ConventionName = "reopen"
	GoalTest  ConventionName = "goal-test"
	Cut       ConventionName = "cut"
	Wins      ConventionName = "wins"
)

// Conventions lists them all.
func Conventions() []Convention { return conventions(permutations(defaultMoves)) }

// conventions lists them all, with some orders of moves as the values of GridMoves.
// Those are slow to spell out, and are not needed to get or set a value.
func conventions(moveOrders []string) []Convention {
	return []Convention{
		gridMoves(moveOrders),
		Convention{
			Name:   Children,
			Title:  "Successors",
			Values: []string{"listed", "alphabetical"},
			Says: []string{
				"A graph's successors come in the order of its arcs",
				"A graph's successors come in alphabetical order",
			},
		}.keptIn(func(c *Course) *bool { return &c.Alphabetical }),
		Convention{
			Name:   Stack,
			Title:  "Stack",
			Values: []string{"first", "last"},
			Says:   []string{"A stack tries the first successor first", "A stack tries the last successor first"},
		}.keptIn(func(c *Course) *bool { return &c.LastFirst }),
		Convention{
			Name:   Closed,
			Title:  "Closed",
			Values: []string{"removal", "joining"},
			Says:   []string{"A state is closed when it is removed", "A state is closed when it joins the frontier"},
		}.keptIn(func(c *Course) *bool { return &c.CloseOnJoin }),
		ties(),
		Convention{
			Name:   Reopen,
			Title:  "Reopening",
			Values: []string{"yes", "no"},
			Says:   []string{"A* reopens a state for a cheaper path", "A* never reopens a state"},
		}.keptIn(func(c *Course) *bool { return &c.NoReopen }),
		Convention{
			Name:   GoalTest,
			Title:  "Goal test",
			Values: []string{"removal", "generation"},
			Says:   []string{"The goal is tested on removal", "BFS tests the goal on generation"},
		}.keptIn(func(c *Course) *bool { return &c.TestOnGeneration }),
		Convention{
			Name:   Cut,
			Title:  "Cuts",
			Values: []string{"equal", "strict"},
			Says:   []string{"Alpha-beta cuts when α ≥ β", "Alpha-beta cuts only when α > β"},
		}.keptIn(func(c *Course) *bool { return &c.StrictCut }),
		Convention{
			Name:   Wins,
			Title:  "Wins",
			Values: []string{"sooner", "flat"},
			Says:   []string{"A win is worth more when sooner", "Every win is worth 1"},
		}.keptIn(func(c *Course) *bool { return &c.FlatWins }),
	}
}

func conventionNamed(all []Convention, name ConventionName) Convention {
	return all[slices.IndexFunc(all, func(v Convention) bool { return v.Name == name })]
}

// Usage writes a convention as name=this|that.
func (v Convention) Usage() string {
	values := v.Values
	if v.Name == GridMoves { // it has 24 values
		values = []string{defaultMoves, westBeforeEast, "any other order"}
	}
	return string(v.Name) + "=" + strings.Join(values, "|")
}

// keptIn ties a convention of two values to a field of Course, which is true for the second value.
func (v Convention) keptIn(field func(*Course) *bool) Convention {
	off, on := v.Values[0], v.Values[1]
	v.get = func(c Course) string {
		if *field(&c) {
			return on
		}
		return off
	}
	v.set = func(c *Course, value string) { *field(c) = value == on }
	return v
}

// These are the two usual orders of a grid's moves.
const (
	defaultMoves   = "nsew"
	westBeforeEast = "nswe"
)

func gridMoves(orders []string) Convention {
	v := Convention{Name: GridMoves, Title: "Grid moves", Values: orders}
	for _, order := range v.Values {
		letters := strings.Split(strings.ToUpper(order), "")
		v.Says = append(v.Says, "Grid moves are listed "+strings.Join(letters, ", "))
	}

	v.get = func(c Course) string { return cmp.Or(c.moves, defaultMoves) }
	v.set = func(c *Course, order string) {
		c.moves = order
		if order == defaultMoves {
			c.moves = ""
		}
	}
	return v
}

// permutations returns every order of some letters, the given order first.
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

// These are the values of the convention Ties.
const (
	tiesByLargerG = "larger-g"
	tiesByAge     = "oldest"
	tiesByName    = "alphabetical"
	tiesByPath    = "path"
)

func ties() Convention {
	return Convention{
		Name:   Ties,
		Title:  "Ties",
		Values: []string{tiesByLargerG, tiesByAge, tiesByName, tiesByPath},
		Says: []string{
			"Ties go to the oldest; in A*, first to the larger g",
			"Ties go to the oldest node",
			"Ties go to the state that is first alphabetically",
			"Ties go to the path that is first alphabetically",
		},
		get: Course.tieRule,
		set: (*Course).setTieRule,
	}
}

func (c Course) tieRule() string {
	switch {
	case c.Ties == search.ByName:
		return tiesByName
	case c.Ties == search.ByPath:
		return tiesByPath
	case c.OldestFirst:
		return tiesByAge
	}
	return tiesByLargerG
}

func (c *Course) setTieRule(rule string) {
	c.OldestFirst = rule != tiesByLargerG // age also settles what names leave tied
	switch rule {
	case tiesByName:
		c.Ties = search.ByName
	case tiesByPath:
		c.Ties = search.ByPath
	default:
		c.Ties = search.ByAge
	}
}
