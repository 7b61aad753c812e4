package config

import (
	"cmp"
	"maps"
	"slices"
)

// Over returns base with every field that s sets laid over it. A field that is zero or empty is not set.
// Parameters and Answers are laid over one by one. The result shares no memory with s or with base.
func (s Spec) Over(base Spec) Spec {
	merged := Spec{
		Scene:    cmp.Or(s.Scene, base.Scene),
		Source:   s.Source.over(base.Source),
		Search:   s.Search.over(base.Search),
		Players:  s.Players.over(base.Players),
		View:     s.View.over(base.View),
		Progress: s.Progress.over(base.Progress),
	}
	return merged.Clone()
}

func (s Source) over(base Source) Source {
	s.Problem = cmp.Or(s.Problem, base.Problem)
	s.Game = cmp.Or(s.Game, base.Game)
	s.Text = cmp.Or(s.Text, base.Text)
	s.From = cmp.Or(s.From, base.From)
	s.To = cmp.Or(s.To, base.To)
	s.Ways = cmp.Or(s.Ways, base.Ways)
	s.Estimates = cmp.Or(s.Estimates, base.Estimates)
	s.Diagonal = s.Diagonal || base.Diagonal
	s.MinFirst = s.MinFirst || base.MinFirst
	s.Answers.Cost = cmp.Or(s.Answers.Cost, base.Answers.Cost)
	s.Answers.Floor = cmp.Or(s.Answers.Floor, base.Answers.Floor)
	return s
}

func (s Search) over(base Search) Search {
	s.Algo = cmp.Or(s.Algo, base.Algo)
	s.Heuristic = cmp.Or(s.Heuristic, base.Heuristic)
	s.Course = cmp.Or(s.Course, base.Course)
	s.Repeats = cmp.Or(s.Repeats, base.Repeats)
	s.Parameters = mergeParameters(s.Parameters, base.Parameters)
	s.Ordering = s.Ordering || base.Ordering
	s.Race = listOr(s.Race, base.Race)
	s.MaxNodes = cmp.Or(s.MaxNodes, base.MaxNodes)
	s.Depth = cmp.Or(s.Depth, base.Depth)
	s.Seconds = cmp.Or(s.Seconds, base.Seconds)
	return s
}

func (p Players) over(base Players) Players {
	p.Agent = cmp.Or(p.Agent, base.Agent)
	p.Ghosts = cmp.Or(p.Ghosts, base.Ghosts)
	p.GhostKind = cmp.Or(p.GhostKind, base.GhostKind)
	p.GhostAlgo = cmp.Or(p.GhostAlgo, base.GhostAlgo)
	p.KeepScared = p.KeepScared || base.KeepScared
	p.Seed = cmp.Or(p.Seed, base.Seed)
	p.Varied = p.Varied || base.Varied
	p.You = cmp.Or(p.You, base.You)
	return p
}

func (v View) over(base View) View {
	v.Watch = v.Watch || base.Watch
	v.Hints = v.Hints || base.Hints
	v.Pane = cmp.Or(v.Pane, base.Pane)
	v.ByLine = v.ByLine || base.ByLine
	v.Audit = v.Audit || base.Audit
	return v
}

func (p Progress) over(base Progress) Progress {
	p.Step = cmp.Or(p.Step, base.Step)
	p.Line = cmp.Or(p.Line, base.Line)
	p.Opened = listOr(p.Opened, base.Opened)
	p.Picks = listOr(p.Picks, base.Picks)
	p.Quiz = p.Quiz || base.Quiz
	p.Score = listOr(p.Score, base.Score)
	p.Working = cmp.Or(p.Working, base.Working)
	p.Solved = p.Solved || base.Solved
	p.Slides = cmp.Or(p.Slides, base.Slides)
	p.Help = cmp.Or(p.Help, base.Help)
	p.Reply = cmp.Or(p.Reply, base.Reply)
	p.Run = cmp.Or(p.Run, base.Run)
	p.Thought = p.Thought || base.Thought
	p.Aside = listOr(p.Aside, base.Aside)
	p.Moves = cmp.Or(p.Moves, base.Moves)
	p.Changes = listOr(p.Changes, base.Changes)
	return p
}

// listOr is cmp.Or for lists.
func listOr[T any](list, otherwise []T) []T {
	if len(list) > 0 {
		return list
	}
	return otherwise
}

// mergeParameters returns the parameters of both maps, and changes neither. Where both have one, top wins.
func mergeParameters(top, base map[string]int) map[string]int {
	if len(top) == 0 {
		return base
	}
	merged := map[string]int{}
	maps.Copy(merged, base)
	maps.Copy(merged, top)
	return merged
}

// Clone returns a copy that shares no memory with s.
func (s Spec) Clone() Spec {
	s.Parameters = maps.Clone(s.Parameters)
	s.Race = slices.Clone(s.Race)
	s.Opened = slices.Clone(s.Opened)
	s.Picks = slices.Clone(s.Picks)
	s.Score = slices.Clone(s.Score)

	if s.Ghosts != nil {
		s.Ghosts = new(*s.Ghosts)
	}
	if s.Reply != nil {
		s.Reply = new(*s.Reply)
		s.Reply.Ticked = slices.Clone(s.Reply.Ticked)
	}
	if s.Run != nil {
		s.Run = new(*s.Run)
		s.Run.Left = slices.Clone(s.Run.Left)
		s.Run.Places = slices.Clone(s.Run.Places)
		s.Run.Scared = slices.Clone(s.Run.Scared)
	}
	if s.Working != nil {
		s.Working = new(*s.Working)
		s.Working.Answers = slices.Clone(s.Working.Answers)
		for i, answer := range s.Working.Answers {
			s.Working.Answers[i].Moves = slices.Clone(answer.Moves)
		}
	}

	s.Aside = slices.Clone(s.Aside)
	for i, game := range s.Aside {
		s.Aside[i] = game.Clone()
	}
	s.Changes = slices.Clone(s.Changes)
	for i, change := range s.Changes {
		s.Changes[i] = Change{Spec: change.Clone(), Refilled: slices.Clone(change.Refilled)}
	}
	return s
}
