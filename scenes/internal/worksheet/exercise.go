// Package worksheet makes exercises, from a seed or from the user's problems, and writes them and
// their key as HTML or PDF.
package worksheet

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/assignment"
	"searchlab/game/config"
	"searchlab/game/graph"
	"searchlab/game/lab"
	"searchlab/game/match"
)

// Options say what goes on a sheet.
type Options struct {
	Title string             // "" is Search worksheet
	Only  []assignment.Skill // those of the Searches to ask about; nil asks about all that suit each problem

	Seed                      uint64
	Course                    string
	Graphs, Heuristics, Trees int
	Chance                    int  // trees with chance nodes
	Ties                      bool // allow ties, and searches that agree

	// Problems are the user's own graphs, mazes and game trees, as Lab.Load or a tab's Save gives them.
	// Their exercises come first.
	Problems []config.Spec
}

// Asks reports whether the sheet is to ask about a search.
func (o Options) Asks(search assignment.Skill) bool {
	return o.Only == nil || slices.Contains(o.Only, search)
}

// UsesH reports whether it is to ask about some search that has a heuristic.
func (o Options) UsesH() bool {
	return o.Only == nil || slices.ContainsFunc(o.Only, assignment.Skill.UsesH)
}

// A Sheet is the exercises and their answers.
type Sheet struct {
	Seed       uint64      `json:"seed"`
	Course     string      `json:"course"`
	Graphs     []Searching `json:"graphs"`
	Heuristics []Judging   `json:"heuristics"`
	Trees      []Pruning   `json:"trees"`
	Chance     []Pruning   `json:"chance"`
	Mazes      []Routing   `json:"mazes"`

	Notes []string `json:"-"` // what was assumed in reading the user's files

	title     string
	options   Options
	exercises []exercise // all of those, in the order of the sheet
	usesSeed  bool       // some of them are not the user's own
}

// Searching is a graph to search, in up to five ways.
type Searching struct {
	DOT    string  `json:"dot"`
	Traces []Trace `json:"traces"`
	graph  *graph.Graph

	successors string // their order, where it is not alphabetical
}

// A Trace is the answer for one search.
type Trace struct {
	Algo      string   `json:"algo"`
	Title     string   `json:"-"`
	Order     []string `json:"order"`
	Frontiers []string `json:"-"` // after each step
	Path      []string `json:"path"`
	Cost      float64  `json:"cost"`
}

// Judging is a heuristic to judge.
type Judging struct {
	DOT        string `json:"dot"`
	Admissible bool   `json:"admissible"`
	Consistent bool   `json:"consistent"`

	graph                          *graph.Graph
	onAdmissibility, onConsistency string // the verdicts with their reasons, in sentences
	trueCosts                      string // as a list
}

// Pruning is a game tree to prune.
type Pruning struct {
	Tree    string    `json:"tree"`
	Value   float64   `json:"value"`
	Move    int       `json:"move"`
	Skipped []float64 `json:"skipped"`
	story   match.TreeStory
}

// A maker makes the exercises of one sheet, or one question for Practice.
type maker struct {
	Options
	lab  *lab.Lab
	rng  *rand.Rand
	size graphSize
}

// New makes a sheet, whose PDF and HTML give the pages and their key.
// The same options give the same one.
func New(l *lab.Lab, o Options) (Sheet, error) {
	const most = 20
	counts := []int{o.Graphs, o.Heuristics, o.Trees, o.Chance}
	empty := slices.Max(counts) == 0 && len(o.Problems) == 0
	if slices.Min(counts) < 0 || slices.Max(counts) > most || empty {
		return Sheet{}, fmt.Errorf("a worksheet holds from 0 to %d exercises of each kind, and at least one in all", most)
	}
	course, err := config.ParseCourse(o.Course)
	if err != nil {
		return Sheet{}, err
	}

	o.Ties = o.Ties || course.Ties != search.ByAge // such a course teaches how to break them
	m := maker{Options: o, lab: l, rng: rand.New(rand.NewPCG(o.Seed, 0x5ee7)), size: medium}
	s := Sheet{Seed: o.Seed, Course: course.String(), Mazes: []Routing{}, usesSeed: slices.Max(counts) > 0}
	s.options = o
	s.title = cmp.Or(strings.Join(strings.Fields(o.Title), " "), "Search worksheet")
	for _, problem := range o.Problems {
		if err := s.addOwn(m, problem); err != nil {
			return Sheet{}, err
		}
	}

	s.Graphs = generate(&s, s.Graphs, o.Graphs, m.searching)
	s.Heuristics = generate(&s, s.Heuristics, o.Heuristics, m.judging)
	s.Trees = generate(&s, s.Trees, o.Trees, m.pruning)
	s.Chance = generate(&s, s.Chance, o.Chance, m.gambling)
	return s, nil
}

// retry makes the ith exercise of a kind, again and again until it is a good one.
func retry[T any](i int, attempt func(i int) (T, bool)) T {
	for {
		if exercise, good := attempt(i); good {
			return exercise
		}
	}
}

// generate puts n new exercises of one kind on a sheet, and returns them after the user's own of that kind.
func generate[T exercise](s *Sheet, own []T, n int, attempt func(i int) (T, bool)) []T {
	list := append([]T{}, own...) // so that JSON has a list, even an empty one
	for i := range n {
		e := retry(i, attempt)
		list = append(list, e)
		s.exercises = append(s.exercises, e)
	}
	return list
}
