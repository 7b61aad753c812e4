package tab

import (
	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/scenes/internal/ui"
)

// CourseMenu chooses a course, or any of the conventions that are relevant.
func CourseMenu(spec *config.Spec, relevant func(config.ConventionName) bool, changed func()) ui.Item {
	current, _ := config.ParseCourse(spec.Course) // it was checked when the tab opened
	menu := courseMenu{current: current, relevant: relevant, choose: func(course config.Course) {
		spec.Course = course.String()
		changed()
	}}

	title := "Custom"
	for _, named := range config.Courses() {
		if named.Course == current {
			title = named.Title
		}
	}
	return ui.Item{Label: "Course: " + title, Tip: "Choose how a search breaks ties, and other rules that differ between courses.", Menu: menu.items}
}

type courseMenu struct {
	current  config.Course
	relevant func(config.ConventionName) bool
	choose   func(config.Course)
}

func (m courseMenu) items() (items []ui.Item) {
	for _, named := range config.Courses() {
		items = append(items, m.option(named.Title, named.About, named.Course))
	}
	if m.statesHaveNames() {
		items = append(items, ui.Heading("For every search"), m.alphabetical())
	}

	items = append(items, ui.Heading("One at a time"))
	for _, convention := range config.Conventions() {
		if m.relevant(convention.Name) {
			items = append(items, m.submenu(convention))
		}
	}
	return items
}

// statesHaveNames reports whether the problem is a graph, whose children can be put in order by name.
func (m courseMenu) statesHaveNames() bool { return m.relevant(config.Children) }

func (m courseMenu) option(label, tip string, course config.Course) ui.Item {
	return ui.Item{Label: label, Tip: tip, On: course == m.current, Do: func() { m.choose(course) }}
}

// alphabetical turns alphabetical order on and off.
func (m courseMenu) alphabetical() ui.Item {
	it := m.option("Break ties alphabetically", "Every search takes A before B.", m.current.Alphabetized())
	if it.On {
		usualTies := config.Course{}.Value(config.Ties)
		off := m.current.With(config.Children, "listed").With(config.Ties, usualTies)
		it.Do = func() { m.choose(off) }
	}
	return it
}

// submenu chooses among the values of one convention.
func (m courseMenu) submenu(c config.Convention) ui.Item {
	var values []ui.Item
	for i, value := range c.Values {
		next := m.current.With(c.Name, value)
		tiesByName := c.Name == config.Ties && next.Ties != search.ByAge
		if tiesByName && m.statesHaveNames() { // whoever chooses this expects it of DFS and BFS too
			next = next.Alphabetized()
		}

		it := m.option(c.Says[i], "", next)
		it.On = m.current.Value(c.Name) == value
		values = append(values, it)
	}
	return ui.Item{Label: c.Title, Tip: m.current.Says(c.Name) + ".", Menu: func() []ui.Item { return values }}
}
