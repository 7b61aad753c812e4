package tab

import (
	"cmp"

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
		items[i] = Choice(ui.Item{
			Label: info.Title,
			Tip:   info.About,
			On:    info.Name == current,
			Do:    func() { choose(info.Name) },
		})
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
		items[i] = Choice(ui.Item{Label: v.Label, On: *setting == v.Value, Do: func() {
			*setting = v.Value
			changed()
		}})
	}
	return items
}

// Toggle makes a chip that turns a setting on and off.
func Toggle(label, tip string, setting *bool, changed func()) ui.Item {
	return ui.Item{Label: label, Tip: tip, On: *setting, Do: func() {
		*setting = !*setting
		changed()
	}}
}

// Nothing is for a change that needs nothing done after it.
func Nothing() {}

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
		spec.Scene = GraphScene
		spec.Heuristic, spec.Pane = "", ""
		spec.You, spec.Watch = "", false
		shell.Report(shell.Show(spec))
	}}
}
