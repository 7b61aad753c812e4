package tab

import (
	"cmp"
	"strings"

	"searchlab/game/lab"
	"searchlab/scenes/internal/games"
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
func Choices[T lab.Described](list []T, current string, choose func(name string)) []ui.Item {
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

// CourseMenu chooses a course, or any of some conventions singly.
func CourseMenu(spec *lab.Spec, relevant lab.Course, changed func()) ui.Item {
	course, _ := lab.ParseCourse(spec.Course) // checked when the tab opened
	set := func(c lab.Course) { spec.Course = c.String(); changed() }
	title, tip := "Custom", ""
	var courses, singles []ui.Item
	for _, named := range lab.Courses() {
		if named.Course == course {
			title = named.Title
		}
		courses = append(courses, ui.Item{
			Label: named.Title,
			Tip:   named.About,
			On:    named.Course == course,
			Do:    func() { set(named.Course) },
		})
	}
	for _, v := range lab.Conventions() {
		if relevant.Has(v.Bit) {
			now, other := v.Says[v.In(course)], v.Says[1-v.In(course)]
			tip += now + ".\n"
			singles = append(singles, ui.Item{Label: now, Tip: "Change to: " + other, Do: func() { set(course ^ v.Bit) }})
		}
	}
	return ui.Item{
		Label: "Course: " + title,
		Tip:   strings.TrimSpace(tip),
		Menu:  func() []ui.Item { return append(courses, singles...) },
	}
}

// GameSearchChips chooses between minimax and alpha-beta, and says what the choice does.
func GameSearchChips(c *ui.Column, spec *lab.Spec, changed func(), more ...ui.Item) {
	algorithm, _ := lab.Find(games.Algorithms(), "", cmp.Or(spec.Algo, "alphabeta"))
	c.Chips(append(Choices(games.Algorithms(), algorithm.Name, func(name string) { spec.Algo = name; changed() }), more...)...)
	c.Remark(algorithm.About)
}

// MuteButton turns the sound off and on.
func MuteButton(shell Shell) ui.Item { return Toggle("Mute", "M", &shell.Settings().Muted, Nothing) }
