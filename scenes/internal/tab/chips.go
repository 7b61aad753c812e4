package tab

import (
	"cmp"
	"slices"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/words"
	"searchlab/scenes/internal/ui"
)

// Choice keeps the choice that is already made from being made again, which would throw work away.
func Choice(it ui.Item) ui.Item {
	if it.On {
		it.Do = nil
	}
	return it
}

// Choices makes a chip for each entry of a list.
func Choices[T words.Described](list []T, current string, choose func(name string)) []ui.Item {
	items := make([]ui.Item, len(list))
	for i, entry := range list {
		info := entry.Describe()
		items[i] = Choice(ui.Item{Label: info.Title, Tip: info.About, On: info.Name == current, Do: func() { choose(info.Name) }})
	}
	return items
}

// A Labelled value is one of some plain choices.
type Labelled[T comparable] struct {
	Label string
	Value T
}

// Options makes a chip for each value that a setting can take.
func Options[T comparable](setting *T, changed func(), values ...Labelled[T]) []ui.Item {
	items := make([]ui.Item, len(values))
	for i, v := range values {
		items[i] = Choice(ui.Item{Label: v.Label, On: *setting == v.Value, Do: func() { *setting = v.Value; changed() }})
	}
	return items
}

// Toggle makes a chip that turns a setting on and off.
func Toggle(label, tip string, setting *bool, changed func()) ui.Item {
	return ui.Item{Label: label, Tip: tip, On: *setting, Do: func() { *setting = !*setting; changed() }}
}

func Nothing() {}

// CourseMenu chooses a course, or any of the conventions that are relevant.
func CourseMenu(spec *config.Spec, relevant func(config.ConventionName) bool, changed func()) ui.Item {
	scheme, _ := config.ParseCourse(spec.Course) // checked when the tab opened
	option := func(label, tip string, s config.Course) ui.Item {
		return ui.Item{Label: label, Tip: tip, On: s == scheme, Do: func() { spec.Course = s.String(); changed() }}
	}
	menu := ui.Item{Label: "Course: Custom", Tip: "How ties are broken, and the like."}
	var courses []ui.Item
	for _, named := range config.Courses() {
		courses = append(courses, option(named.Title, named.About, named.Course))
		if named.Course == scheme {
			menu.Label = "Course: " + named.Title
		}
	}
	menu.Menu = func() []ui.Item {
		items, ofGraph := slices.Clone(courses), relevant(config.Children)
		if ofGraph {
			alphabetical := option("Break ties alphabetically", "Every search takes A before B.", scheme.Alphabetized())
			if alphabetical.On {
				off := scheme.With(config.Children, "listed").With(config.Ties, config.Course{}.Value(config.Ties))
				alphabetical.Do = option("", "", off).Do
			}
			items = append(items, ui.Heading("For every search"), alphabetical)
		}

		items = append(items, ui.Heading("One at a time"))
		for _, c := range slices.DeleteFunc(config.Conventions(), func(c config.Convention) bool { return !relevant(c.Name) }) {
			var values []ui.Item
			for i, value := range c.Values {
				next := scheme.With(c.Name, value)
				tiesByName := c.Name == config.Ties && next.Ties != search.ByAge
				if ofGraph && tiesByName { // whoever chooses this expects it of DFS and BFS too
					next = next.Alphabetized()
				}
				it := option(c.Says[i], "", next)
				it.On = scheme.Value(c.Name) == value
				values = append(values, it)
			}
			submenu := func() []ui.Item { return values }
			items = append(items, ui.Item{Label: c.Title, Tip: scheme.Says(c.Name) + ".", Menu: submenu})
		}
		return items
	}
	return menu
}

// Menu makes one chip of a list, named for the current choice.
func Menu[T words.Described](prefix string, list []T, current string, choose func(name string)) ui.Item {
	it := ui.Dropdown(prefix, Choices(list, current, choose))
	it.Name = cmp.Or(prefix, "menu of "+list[0].Describe().Name)
	return it
}

// OptionsMenu holds all that a newcomer does not need.
func OptionsMenu(items func() []ui.Item) ui.Item { return ui.Item{Label: "Options", Menu: items} }

// AsTree shows a tab's problem in the Graph tab.
func AsTree(shell Shell, s Scene) ui.Item {
	return ui.Item{Label: "As a tree", Tip: "Open this problem in the Graph tab.", Do: func() {
		spec := withoutHidden(s, s.Save().WithoutProgress())
		spec.Scene = "graph"
		spec.Heuristic, spec.Pane = "", ""
		spec.You, spec.Watch = "", false
		shell.Report(shell.Show(spec))
	}}
}
