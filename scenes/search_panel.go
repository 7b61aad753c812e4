package scenes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/lab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// chooser draws a chip for each algorithm, with the Extra ones in a menu. In a race each one joins or leaves.
func (s *searcher) chooser(c *ui.Column, p lab.Problem, current string) {
	title, chosen, choose := "Search", []string{current}, func(name string) { s.spec.Algo = name; s.restart() }
	if s.racing() {
		title, chosen, current, choose = "Race: pick two to four", s.contestants(), "", s.joinOrLeave
	}
	algorithms := s.shell.Lab().Algorithms
	var chips []ui.Item
	more, all := ui.Item{Label: "More", Name: "more searches"}, choices(algorithms, current, choose)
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

func (s *searcher) joinOrLeave(name string) {
	race := s.contestants()
	switch i := slices.Index(race, name); {
	case i < 0:
		s.spec.Race = append(slices.Clone(race[max(len(race)-3, 0):]), name)
	case len(race) > 2:
		s.spec.Race = slices.Concat(race[:i], race[i+1:])
	default:
		s.shell.say("A race needs two. Add another search first.")
		return
	}
	s.restart()
}

func (s *searcher) algorithm() string {
	if len(s.traces) > 0 {
		return s.traces[0].Algorithm.Name
	}
	return cmp.Or(s.spec.Algo, "astar")
}

func (s *searcher) informed() bool {
	return len(s.traces) == 0 || slices.ContainsFunc(s.traces, func(t *searchview.Trace) bool { return t.Strategy.Informed })
}

// heuristicMenu chooses from a list, with more items after it.
func (s *searcher) heuristicMenu(list []lab.Info, more ...ui.Item) ui.Item {
	current := lab.Info{Name: s.spec.Heuristic, Title: cmp.Or(s.spec.Heuristic, "default")}
	if len(s.traces) > 0 {
		current = s.traces[0].Heuristic
	}
	return ui.Item{
		Label: "h: " + current.Title,
		Tip:   "The heuristic: an estimate of the cost still to pay. " + current.About,
		Menu: func() []ui.Item {
			chosen := current.Name
			if s.typing.open {
				chosen = ""
			}
			return append(choices(list, chosen, func(name string) {
				s.spec.Heuristic, s.typing = name, typedHeuristic{}
				s.rerun()
			}), more...)
		},
	}
}

// methodChips chooses the check for repeats, the course, and whatever else the algorithm takes.
func (s *searcher) methodChips(conventions lab.Course) []ui.Item {
	check := lab.RepeatChecks()[0]
	if named, err := lab.Find(lab.RepeatChecks(), "", s.spec.Repeats); err == nil {
		check = named
	}
	repeats := ui.Dropdown("", choices(lab.RepeatChecks(), check.Name, func(name string) { s.spec.Repeats = name; s.restart() }))
	if len(s.traces) == 1 && s.traces[0].RepeatCheck() != check {
		repeats.Label = s.traces[0].RepeatCheck().Title
		repeats.Tip = "A deepening search keeps no explored set, so it checks only its current path."
		if t := s.traces[0]; t.Strategy.Routine != nil {
			repeats.Tip, repeats.Disabled = t.RepeatCheck().About, true
		}
	}
	conventions |= lab.LastFirst | lab.CloseOnJoin | lab.OldestFirst | lab.NoReopen | lab.TestOnGeneration
	chips := []ui.Item{repeats, courseMenu(&s.spec, conventions, s.rerun)}

	numbers := func(prefix string, value int, set func(int), zero string, values ...int) {
		list := []labelled[int]{{zero, 0}}
		for _, n := range values {
			list = append(list, labelled[int]{fmt.Sprint(n), n})
		}
		chip := ui.Dropdown(prefix, options(&value, func() { set(value); s.restart() }, list...))
		if value != 0 {
			chip.Label = fmt.Sprint(prefix, value)
		}
		chips = append(chips, chip)
	}
	if s.spec.Depth > 0 || slices.ContainsFunc(s.traces, func(t *searchview.Trace) bool {
		return t.Algorithm.Order == lab.ByNewest && t.Strategy.Deepen == search.Never // it can dive for ever
	}) {
		numbers("Depth limit: ", s.spec.Depth, func(n int) { s.spec.Depth = n }, "none", 1, 2, 3, 4, 5, 6, 8, 12, 20, 50)
	}
	for _, t := range s.traces {
		if p := t.Algorithm.Parameter; p != nil {
			numbers(p.Label, p.In(s.spec), func(n int) { p.Set(&s.spec, n) }, fmt.Sprint(p.Default), p.Choices...)
		}
	}
	return chips
}

// A typedHeuristic is an expression on its way to being valid.
type typedHeuristic struct {
	open          bool
	text, problem string
}

func (s *searcher) heuristicField() ui.Field {
	return ui.Field{Name: "such as 2*manhattan", Value: s.typing.text, Change: func(text string) {
		s.typing.text, s.typing.problem = text, ""
		if err := s.shell.Lab().CheckHeuristic(text); err != nil {
			s.typing.problem = lab.Sentence(err.Error()) + "."
			return
		}
		s.spec.Heuristic, s.auditor.on = text, true
		s.rerun()
	}}
}

// inWindowWords makes a sentence of an error, without the problem's name, which is on show, and without flags.
func inWindowWords(err error, p lab.Problem) string {
	text := strings.TrimPrefix(err.Error(), p.Name+": ")
	return lab.Sentence(strings.Replace(text, "add --diagonal", "turn on Eight-way", 1)) + "."
}
