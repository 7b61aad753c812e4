package config

import (
	"maps"
	"slices"
)

// A Spec has three parts: a problem, the settings for working on it, and how far that work has come.
// This file takes them apart.

// WithoutProgress returns the problem and the settings, as they were before anything was done.
func (s Spec) WithoutProgress() Spec {
	s.Progress = Progress{}
	return s
}

// WithoutProblem returns only the settings. Those that mean something for one problem alone go with it.
func (s Spec) WithoutProblem() Spec {
	if s.Estimates != "" {
		s.Heuristic = "" // it was the name of their file
	}
	s.Source = Source{}
	return s.WithoutProgress()
}

// A Loan is the settings that came with a problem, as from a demo or a link, and the user's own that they replaced.
type Loan struct {
	Lent Spec `json:"lent"`
	Own  Spec `json:"own"`
}

// Return gives back the user's own value of each setting that is still as it came. One that they have changed is theirs.
func (l *Loan) Return(s Spec) Spec {
	if l == nil {
		return s
	}
	lent, own := l.Lent, l.Own

	giveBack(&s.Algo, lent.Algo, own.Algo)
	giveBack(&s.Heuristic, lent.Heuristic, own.Heuristic)
	giveBack(&s.Course, lent.Course, own.Course)
	giveBack(&s.Repeats, lent.Repeats, own.Repeats)
	giveBack(&s.Hybrid, lent.Hybrid, own.Hybrid)
	giveBack(&s.Depth, lent.Depth, own.Depth)
	giveBack(&s.Ordering, lent.Ordering, own.Ordering)
	if maps.Equal(s.Parameters, lent.Parameters) {
		s.Parameters = own.Parameters
	}
	if slices.Equal(s.Race, lent.Race) {
		s.Race = own.Race
	}

	giveBack(&s.Agent, lent.Agent, own.Agent)
	giveBack(&s.GhostKind, lent.GhostKind, own.GhostKind)
	giveBack(&s.GhostAlgo, lent.GhostAlgo, own.GhostAlgo)
	giveBack(&s.KeepScared, lent.KeepScared, own.KeepScared)

	giveBack(&s.Watch, lent.Watch, own.Watch)
	giveBack(&s.Hints, lent.Hints, own.Hints)
	giveBack(&s.Pane, lent.Pane, own.Pane)
	giveBack(&s.ByLine, lent.ByLine, own.ByLine)
	giveBack(&s.Audit, lent.Audit, own.Audit)
	return s
}

func giveBack[T comparable](setting *T, lent, own T) {
	if *setting == lent {
		*setting = own
	}
}

// A Working is a game tree's quiz, as far as it has been answered.
type Working struct {
	Answers []Answer `json:"answers,omitempty"`
	Windows bool     `json:"windows,omitempty"` // α and β are asked for too
}

// An Answer is what a person has said of one node. Its numbers are text, since they may be infinite.
type Answer struct {
	Moves []int  `json:"moves,omitempty"` // from the root to the node
	Value string `json:"value,omitempty"` // such as 7 or ≥7
	Alpha string `json:"alpha,omitempty"`
	Beta  string `json:"beta,omitempty"`
	Cut   bool   `json:"cut,omitempty"` // the branch to it
}
