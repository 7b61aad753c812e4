package watch

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/lab"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// Chooser draws a chip for each algorithm, with the Extra ones in a menu. In a race each one joins or leaves.
func (s *Searcher) Chooser(c *ui.Column, p lab.Problem, current string) {
	title, chosen, choose := "Search", []string{current}, func(name string) { s.Spec.Algo = name; s.restart() }
	if s.Racing() {
		title, chosen, current, choose = "Race: pick two to four", s.contestants(), "", s.joinOrLeave
	}
	algorithms := s.Shell.Lab().Algorithms
	var chips []ui.Item
	more, all := ui.Item{Label: "More", Name: "more searches"}, tab.Choices(algorithms, current, choose)
	for i, a := range algorithms {
		if all[i].On = slices.Contains(chosen, a.Name); !a.Extra {
			chips = append(chips, all[i])
		} else if all[i].On {
			more.Label, more.On = all[i].Label, true
		}
	}
	more.Menu = func() (items []ui.Item) {
		for i, a := range algorithms {
			if err := lab.Unsuited(p, a); err != nil && !all[i].On {
				all[i].Disabled, all[i].Tip = true, inWindowWords(err, p)
			}
			if a.Extra {
				items = append(items, all[i])
			}
		}
		return items
	}
	c.Section(title)
	c.Chips(append(chips, more)...)
}

func (s *Searcher) joinOrLeave(name string) {
	race := s.contestants()
	switch i := slices.Index(race, name); {
	case i < 0:
		s.Spec.Race = append(slices.Clone(race[max(len(race)-3, 0):]), name)
	case len(race) > 2:
		s.Spec.Race = slices.Concat(race[:i], race[i+1:])
	default:
		s.Shell.Say("A race needs two. Add another search first.")
		return
	}
	s.restart()
}

func (s *Searcher) Algorithm() string {
	if len(s.Traces) > 0 {
		return s.Traces[0].Algorithm.Name
	}
	return cmp.Or(s.Spec.Algo, "astar")
}

func (s *Searcher) Informed() bool {
	return len(s.Traces) == 0 || slices.ContainsFunc(s.Traces, func(t *searchview.Trace) bool { return t.Strategy.Informed })
}

// HeuristicMenu chooses from a list, with more items after it.
func (s *Searcher) HeuristicMenu(list []lab.Info, more ...ui.Item) ui.Item {
	current := lab.Info{Name: s.Spec.Heuristic, Title: cmp.Or(s.Spec.Heuristic, "default")}
	if len(s.Traces) > 0 {
		current = s.Traces[0].Heuristic
	}
	return ui.Item{
		Label: "h: " + current.Title,
		Tip:   "The heuristic: an estimate of the cost still to pay. " + current.About,
		Menu: func() []ui.Item {
			chosen := current.Name
			if s.Typing.Open {
				chosen = ""
			}
			return append(tab.Choices(list, chosen, func(name string) {
				s.Spec.Heuristic, s.Typing = name, TypedHeuristic{}
				s.rerun()
			}), more...)
		},
	}
}

// MethodChips chooses the check for repeats, the course, and whatever else the algorithm takes.
func (s *Searcher) MethodChips() []ui.Item {
	check := lab.RepeatChecks()[0]
	if named, err := lab.Find(lab.RepeatChecks(), "", s.Spec.Repeats); err == nil {
		check = named
	}
	repeats := ui.Dropdown("", tab.Choices(lab.RepeatChecks(), check.Name, func(name string) { s.Spec.Repeats = name; s.restart() }))
	if len(s.Traces) == 1 && s.Traces[0].RepeatCheck() != check {
		repeats.Label = s.Traces[0].RepeatCheck().Title
		repeats.Tip = "A deepening search keeps no explored set, so it checks only its current path."
		if t := s.Traces[0]; t.Strategy.Routine != nil {
			repeats.Tip, repeats.Disabled = t.RepeatCheck().About, true
		}
	}
	conventions := func(name string) bool {
		return slices.ContainsFunc(s.Traces, func(t *searchview.Trace) bool { return lab.Matters(name, t.Problem, t.Method) })
	}
	chips := []ui.Item{repeats, tab.CourseMenu(&s.Spec, conventions, s.rerun)}

	numbers := func(prefix string, value int, set func(int), zero string, values ...int) {
		list := []tab.Labelled[int]{{Label: zero, Value: 0}}
		for _, n := range values {
			list = append(list, tab.Labelled[int]{Label: fmt.Sprint(n), Value: n})
		}
		chip := ui.Dropdown(prefix, tab.Options(&value, func() { set(value); s.restart() }, list...))
		if value != 0 {
			chip.Label = fmt.Sprint(prefix, value)
		}
		chips = append(chips, chip)
	}
	if s.Spec.Depth > 0 || slices.ContainsFunc(s.Traces, func(t *searchview.Trace) bool {
		return t.Algorithm.Order == lab.ByNewest && t.Strategy.Deepen == search.Never // it can dive for ever
	}) {
		numbers("Depth limit: ", s.Spec.Depth, func(n int) { s.Spec.Depth = n }, "none", 1, 2, 3, 4, 5, 6, 8, 12, 20, 50)
	}
	for _, t := range s.Traces {
		if p := t.Algorithm.Parameter; p != nil {
			numbers(p.Label, p.In(s.Spec), func(n int) { p.Set(&s.Spec, n) }, fmt.Sprint(p.Default), p.Choices...)
		}
	}
	return chips
}

// A TypedHeuristic is an expression on its way to being valid.
type TypedHeuristic struct {
	Open          bool
	Text, Problem string
}

func (s *Searcher) HeuristicField() ui.Field {
	return ui.Field{Name: "such as 2*manhattan", Value: s.Typing.Text, Change: func(text string) {
		s.Typing.Text, s.Typing.Problem = text, ""
		if err := s.Shell.Lab().CheckHeuristic(text); err != nil {
			s.Typing.Problem = lab.Sentence(err.Error()) + "."
			return
		}
		s.Spec.Heuristic, s.Auditor.On = text, true
		s.rerun()
	}}
}

// inWindowWords makes a sentence of an error, without the problem's name, which is on show, and without flags.
func inWindowWords(err error, p lab.Problem) string {
	text := strings.TrimPrefix(err.Error(), p.Name+": ")
	return lab.Sentence(strings.Replace(text, "add --diagonal", "turn on Eight-way", 1)) + "."
}
