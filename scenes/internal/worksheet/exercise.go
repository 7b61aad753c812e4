// Package worksheet makes seeded exercises, and writes them and their key as HTML.
package worksheet

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/graph"
	"searchlab/game/lab"
	"searchlab/game/match"
)

// Options say what goes on a sheet.
type Options struct {
	Seed                      uint64
	Course                    string
	Graphs, Heuristics, Trees int
	Chance                    int  // trees with chance nodes
	Ties                      bool // allow ties, and searches that agree
}

// A Sheet is the exercises and their answers.
type Sheet struct {
	Seed       uint64      `json:"seed"`
	Course     string      `json:"course"`
	Graphs     []Searching `json:"graphs"`
	Heuristics []Judging   `json:"heuristics"`
	Trees      []Pruning   `json:"trees"`
	Chance     []Pruning   `json:"chance"`
}

// Searching is a graph to search in five ways.
type Searching struct {
	DOT    string  `json:"dot"`
	Traces []Trace `json:"traces"`
	graph  *graph.Graph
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
	DOT        string    `json:"dot"`
	Admissible bool      `json:"admissible"`
	Consistent bool      `json:"consistent"`
	Findings   [2]string `json:"-"`
	TrueCosts  string    `json:"-"`
	graph      *graph.Graph
}

// Pruning is a game tree to prune.
type Pruning struct {
	Tree    string    `json:"tree"`
	Value   float64   `json:"value"`
	Move    int       `json:"move"`
	Skipped []float64 `json:"skipped"`
	story   match.TreeStory
}

type maker struct {
	Options
	lab  *lab.Lab
	rng  *rand.Rand
	size graphSize
}

// New makes a sheet. The same options give the same one.
func New(l *lab.Lab, o Options) (Sheet, error) {
	const most = 20
	counts := []int{o.Graphs, o.Heuristics, o.Trees, o.Chance}
	if slices.Min(counts) < 0 || slices.Max(counts) > most || slices.Max(counts) == 0 {
		return Sheet{}, fmt.Errorf("a worksheet holds from 0 to %d exercises of each kind, and at least one in all", most)
	}
	course, err := config.ParseCourse(o.Course)
	if err != nil {
		return Sheet{}, err
	}

	o.Ties = o.Ties || course.Ties != search.ByAge // such a course teaches how to break them
	m := maker{Options: o, lab: l, rng: rand.New(rand.NewPCG(o.Seed, 0x5ee7)), size: medium}
	return Sheet{
		Seed:       o.Seed,
		Course:     course.String(),
		Graphs:     several(o.Graphs, m.searching),
		Heuristics: several(o.Heuristics, m.judging),
		Trees:      several(o.Trees, m.pruning),
		Chance:     several(o.Chance, m.gambling),
	}, nil
}

// retry makes the ith exercise of a kind, again and again until it is a good one.
func retry[T any](i int, attempt func(i int) (T, bool)) T {
	for {
		if exercise, good := attempt(i); good {
			return exercise
		}
	}
}

func several[T any](n int, attempt func(i int) (T, bool)) []T {
	list := make([]T, n)
	for i := range list {
		list[i] = retry(i, attempt)
	}
	return list
}
