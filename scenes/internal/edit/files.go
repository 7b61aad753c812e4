package edit

import (
	"context"
	"errors"
	"slices"

	"searchlab/game/lab"
	"searchlab/game/mazefile"
	"searchlab/game/words"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// FileChips returns Undo, Redo, and the menu of built-in problems, which begins with any extra items.
func (d *Document) FileChips(
	s tab.Tab, kind string, builtins func() []words.Info, extra ...ui.Item,
) []ui.Item {
	open := func(name string) { d.Shell.Report(s.Open(tab.WithProblem(tab.Keep(s), name, ""))) }
	menu := func() []ui.Item {
		current := ""
		if d.Builtin {
			current = d.Name
		}
		return slices.Concat(extra, []ui.Item{ui.Heading("Built in")}, tab.Choices(builtins(), current, open))
	}
	return append(d.history.Buttons(), ui.Item{Label: kind + ": " + d.Title, Name: kind, Tip: d.About, Menu: menu})
}

// Builtins lists a folder's problems and some more, when a menu asks.
func Builtins(folder string, more ...words.Info) func() []words.Info {
	return func() (list []words.Info) {
		for _, b := range lab.Builtins(folder) {
			list = append(list, b.Info)
		}
		return append(list, more...)
	}
}

// AskSave offers the formats that suit the draft.
func (d *Document) AskSave() {
	if d.BeforeSave != nil {
		d.BeforeSave()
	}

	switch {
	case d.Maze != nil:
		d.askSaveMaze()
	case d.Rules != nil:
		d.Shell.AskSaveDemo()
	default:
		dot := tab.TextFormat("Graphviz", ".dot", "A Graphviz file holds the whole graph.", d.Graph.DOT())
		d.Shell.AskSave(d.Name, []tab.Format{dot}, 0)
	}
}

// askSaveMaze offers every format, with its own first if that loses nothing.
func (d *Document) askSaveMaze() {
	p, ext := d.Problem, d.Ext
	d.Shell.Wait("Getting ready to save", func(context.Context, func(float64)) func() {
		var formats []tab.Format
		first := 0
		for i, f := range mazefile.Formats() {
			text, lost := f.Write(p.Maze)
			note := "This format holds the whole maze."
			if len(lost) > 0 {
				note = "This format cannot hold: " + words.List(lost) + "."
			} else if f.Ext == ext {
				first = i
			}
			format := tab.TextFormat(f.Name, f.Ext, note, text)
			if !f.Opens(text) {
				format = tab.RefusedFormat(f.Name, f.Ext, errors.New("in this format, the maze could not be opened again"))
			}
			formats = append(formats, format)
		}
		return func() { d.Shell.AskSave(p.Name, formats, first) }
	})
}
