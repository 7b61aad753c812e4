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
	named, _ := words.Lookup(algorithms, current) // a search by hand has no entry
	menu := ui.Item{Name: "search", Tip: named.About, On: true}

	if s.Racing() {
		menu.Label = "Racers"
		menu.Menu = func() []ui.Item {
			items := tab.Choices(algorithms, "", s.joinOrLeave)
			return s.groupSearches("Add or remove: two to four", items, s.Contestants(), p)
		}
		return menu
	}

	menu.Short = cmp.Or(named.Describe().Title, "you")
	menu.Label = "Search: " + menu.Short
	menu.Menu = func() []ui.Item {
		items := tab.Choices(algorithms, current, func(name string) {
			s.Spec.Algo = name
			s.restart()
		})
		return s.groupSearches("The lectures' seven", items, []string{current}, p)
	}
	return menu
}

// groupSearches makes a menu of one item for each algorithm. It disables those that do not suit the problem.
func (s *Searcher) groupSearches(heading string, items []ui.Item, chosen []string, p run.Problem) []ui.Item {
	menu := []ui.Item{ui.Heading(heading)}
	var yours, more []ui.Item
	for i, it := range items {
		algorithm := s.Shell.Lab().Algorithms[i]
		it.On = slices.Contains(chosen, algorithm.Name)
		if err := domain.Unsuited(p, algorithm); err != nil && !it.On {
			it.Disabled, it.Tip = true, inWindowWords(err, p)
		}

		switch {
		case algorithm.Outside != nil:
			yours = append(yours, it)
		case algorithm.Extra:
			more = append(more, it)
		default:
			menu = append(menu, it)
		}
	}

	if len(yours) > 0 {
		menu = append(menu, folder("Yours", "From "+s.Shell.Yours().File.Name()+".", yours))
	}
	return append(menu, folder("More", "Hill climbing, beam, bidirectional, D* Lite and others.", more))
}

// folder is a line of a menu that opens others. It is marked if any of them is.
func folder(label, tip string, items []ui.Item) ui.Item {
	return ui.Item{
		Label: label,
		Tip:   tip,
		On:    slices.ContainsFunc(items, func(it ui.Item) bool { return it.On }),
		Menu:  func() []ui.Item { return items },
	}
}

// Algorithm returns the name of the first search on show, or of the one that would be.
func (s *Searcher) Algorithm() string {
	if len(s.Traces) > 0 {
		return s.Traces[0].Algorithm.Name
	}
	return cmp.Or(s.Spec.Algo, "astar")
}

// repeatsMenu chooses the check for repeats. If the search makes another check, it shows that one.
func (s *Searcher) repeatsMenu() ui.Item {
	check, found := words.Lookup(algo.RepeatChecks(), s.Spec.Repeats)
	if !found {
		check = algo.RepeatChecks()[0]
	}
	menu := tab.Menu("", algo.RepeatChecks(), check.Name, func(name string) {
		s.Spec.Repeats = name
		if s.ByHand() {
			s.setRole(s.Spec.You)
		} else {
			s.restart()
		}
	})

	if len(s.Traces) == 1 && s.Traces[0].RepeatCheck() != check {
		t := s.Traces[0]
		menu.Label = t.RepeatCheck().Title
		menu.Tip = t.RepeatCheck().About
		menu.Disabled = t.Strategy.Deepen == search.Never
	}
	return menu
}

func (s *Searcher) courseMenu() ui.Item {
	matters := func(name config.ConventionName) bool {
		return s.anyTrace(func(t *searchview.Trace) bool { return mark.Matters(name, t.Problem, t.Method) })
	}
	return tab.CourseMenu(&s.Spec, matters, func() {
		s.Spec.Picks = nil
		s.rerun()
	})
}

// Options holds the check for repeats, the course, whatever else the algorithm takes, and a tab's own items.
func (s *Searcher) Options(more ...ui.Item) ui.Item {
	return tab.OptionsMenu(func() []ui.Item {
		theory := ui.Item{
			Label:    "Time and space…",
			Tip:      "Show whether this search always finds the best path, and a chart of its frontier.",
			Disabled: len(s.Traces) == 0,
			Do:       s.showTheory,
		}
		return slices.Concat(
			[]ui.Item{ui.Heading("How it searches"), s.repeatsMenu(), s.courseMenu()},
			s.parameterMenus(),
			[]ui.Item{ui.Heading("What is shown")},
			more,
			[]ui.Item{theory},
		)
	})
}

// parameterMenus chooses the numbers that the searches on show take.
func (s *Searcher) parameterMenus() (menus []ui.Item) {
	mayDiveForever := func(t *searchview.Trace) bool {
		return t.Algorithm.Order == algo.ByNewest && t.Strategy.Deepen == search.Never
	}
	if s.Spec.Depth > 0 || s.anyTrace(mayDiveForever) {
		depths := []int{1, 2, 3, 4, 5, 6, 8, 12, 20, 50}
		set := func(n int) { s.Spec.Depth = n }
		menus = append(menus, s.numberMenu("Depth limit: ", s.Spec.Depth, set, "none", depths))
	}

	for _, t := range s.Traces {
		if p := t.Algorithm.Parameter; p != nil {
			set := func(n int) { p.Set(&s.Spec, n) }
			menus = append(menus, s.numberMenu(p.Label, p.In(s.Spec), set, fmt.Sprint(p.Default), p.Choices))
		}
	}
	return menus
}

// numberMenu chooses 0, which has a label of its own, or one of some other numbers.
// A choice restarts the search.
func (s *Searcher) numberMenu(prefix string, value int, set func(int), zero string, others []int) ui.Item {
	list := []tab.Labelled[int]{{Label: zero, Value: 0}}
	for _, n := range others {
		list = append(list, tab.Labelled[int]{Label: fmt.Sprint(n), Value: n})
	}
	changed := func() {
		set(value)
		s.restart()
	}

	menu := ui.Dropdown(prefix, tab.Options(&value, changed, list...))
	if value != 0 { // it may have come from a file, and be in no list
		menu.Label = fmt.Sprint(prefix, value)
	}
	return menu
}

// inWindowWords makes a sentence of an error, without the problem's name, which is on show.
func inWindowWords(err error, p run.Problem) string {
	text := strings.TrimPrefix(err.Error(), p.Name+": ")
	return words.Sentence(text) + "."
}
