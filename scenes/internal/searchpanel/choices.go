package searchpanel

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/mark"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// SearchMenu chooses an algorithm, with the Extra ones under More. In a race each one joins or leaves.
func (s *Searcher) SearchMenu(p run.Problem, current string) ui.Item {
	algorithms := s.Shell.Lab().Algorithms
	named, _ := words.Find(algorithms, "", current)
	title := cmp.Or(named.Describe().Title, "you")
	menu := ui.Item{Label: "Search: " + title, Short: title, Name: "search", Tip: named.About, On: true}
	chosen, choose, heading := []string{current}, func(name string) { s.Spec.Algo = name; s.restart() }, "The lectures' seven"
	if s.Racing() {
		menu.Short = ""
		menu.Label, chosen, current, choose, heading = "Racers", s.contestants(), "", s.joinOrLeave, "Add or remove: two to four"
	}
	menu.Menu = func() []ui.Item {
		items, more, yours := []ui.Item{ui.Heading(heading)}, []ui.Item{}, []ui.Item{}
		for i, it := range tab.Choices(algorithms, current, choose) {
			it.On = slices.Contains(chosen, algorithms[i].Name)
			if err := domain.Unsuited(p, algorithms[i]); err != nil && !it.On {
				it.Disabled, it.Tip = true, inWindowWords(err, p)
			}
			if algorithms[i].Outside != nil {
				yours = append(yours, it)
			} else if algorithms[i].Extra {
				more = append(more, it)
			} else {
				items = append(items, it)
			}
		}
		if len(yours) > 0 {
			items = append(items, ui.Item{Label: "Yours", Tip: "From " + s.Shell.Yours().File.Name() + ".",
				On: slices.ContainsFunc(yours, func(it ui.Item) bool { return it.On }), Menu: func() []ui.Item { return yours }})
		}
		return append(items, ui.Item{Label: "More", Tip: "Hill climbing, beam, bidirectional, D* Lite and others.",
			On: slices.ContainsFunc(more, func(it ui.Item) bool { return it.On }), Menu: func() []ui.Item { return more }})
	}
	return menu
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

// HeuristicMenu chooses from a list, with more items after it. There is none if no search on show reads h.
func (s *Searcher) HeuristicMenu(list []words.Info, more ...ui.Item) []ui.Item {
	if !s.Informed() {
		return nil
	}
	current := words.Info{Name: s.Spec.Heuristic, Title: cmp.Or(s.Spec.Heuristic, "default")}
	if len(s.Traces) > 0 {
		current = s.Traces[0].Heuristic
	}
	return []ui.Item{{Label: "h: " + current.Title, Name: "h", Tip: "The heuristic: an estimate of the cost still to pay. " + current.About, Menu: func() []ui.Item {
		if s.Typing.Open {
			current.Name = ""
		}
		return slices.Concat(tab.Choices(list, current.Name, func(name string) {
			s.Spec.Heuristic, s.Typing = name, TypedHeuristic{}
			s.rerun()
		}), more, []ui.Item{s.Auditor.toggle(&s.Spec.Audit)})
	}}}
}

// MethodChips chooses the check for repeats, the course, and whatever else the algorithm takes.
func (s *Searcher) repeatsMenu() ui.Item {
	check, err := words.Find(algo.RepeatChecks(), "", s.Spec.Repeats)
	if err != nil {
		check = algo.RepeatChecks()[0]
	}
	menu := tab.Menu("", algo.RepeatChecks(), check.Name, func(name string) {
		you := s.Spec.You
		s.Spec.Repeats = name
		if s.ByHand() {
			s.setRole(you)
		} else {
			s.restart()
		}
	})
	if len(s.Traces) == 1 && s.Traces[0].RepeatCheck() != check {
		t := s.Traces[0]
		menu.Label, menu.Tip, menu.Disabled = t.RepeatCheck().Title, t.RepeatCheck().About, t.Strategy.Deepen == search.Never
	}
	return menu
}

func (s *Searcher) courseMenu() ui.Item {
	return tab.CourseMenu(&s.Spec, func(name config.ConventionName) bool {
		return slices.ContainsFunc(s.Traces, func(t *searchview.Trace) bool { return mark.Matters(name, t.Problem, t.Method) })
	}, func() { s.Spec.Picks = nil; s.rerun() })
}

// Options holds the check for repeats, the course, whatever else the algorithm takes, and a tab's own items.
func (s *Searcher) Options(more ...ui.Item) ui.Item {
	return tab.OptionsMenu(func() []ui.Item {
		items := []ui.Item{ui.Heading("How it searches"), s.repeatsMenu(), s.courseMenu()}
		numbers := func(prefix string, value int, set func(int), zero string, values ...int) {
			list := []tab.Labelled[int]{{Label: zero, Value: 0}}
			for _, n := range values {
				list = append(list, tab.Labelled[int]{Label: fmt.Sprint(n), Value: n})
			}
			it := ui.Dropdown(prefix, tab.Options(&value, func() { set(value); s.restart() }, list...))
			if value != 0 {
				it.Label = fmt.Sprint(prefix, value)
			}
			items = append(items, it)
		}
		if s.Spec.Depth > 0 || slices.ContainsFunc(s.Traces, func(t *searchview.Trace) bool {
			return t.Algorithm.Order == algo.ByNewest && t.Strategy.Deepen == search.Never // it can dive for ever
		}) {
			numbers("Depth limit: ", s.Spec.Depth, func(n int) { s.Spec.Depth = n }, "none", 1, 2, 3, 4, 5, 6, 8, 12, 20, 50)
		}
		for _, t := range s.Traces {
			if p := t.Algorithm.Parameter; p != nil {
				numbers(p.Label, p.In(s.Spec), func(n int) { p.Set(&s.Spec, n) }, fmt.Sprint(p.Default), p.Choices...)
			}
		}
		return slices.Concat(items, []ui.Item{ui.Heading("What is shown")}, more,
			[]ui.Item{{Label: "Time and space…", Tip: "Its promises in general, and its frontier's size by step.", Disabled: len(s.Traces) == 0, Do: s.showTheory}})
	})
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
			s.Typing.Problem = words.Sentence(err.Error()) + "."
			return
		}
		s.Spec.Heuristic, s.Spec.Audit = text, true
		s.rerun()
	}, Enter: func(string) {
		if s.Typing.Problem != "" {
			s.Shell.UI().Mend(s.HeuristicField())
		}
	}}
}

// inWindowWords makes a sentence of an error, without the problem's name, which is on show.
func inWindowWords(err error, p run.Problem) string {
	text := strings.TrimPrefix(err.Error(), p.Name+": ")
	return words.Sentence(text) + "."
}
