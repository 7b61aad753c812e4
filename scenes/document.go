// Package edit is what the tabs that draw share: a document with its Undo, and the editor of mazes.
package scenes

import (
	"slices"

	"searchlab/game/lab"
	"searchlab/game/mazefile"
	"searchlab/scenes/internal/ui"
)

// A draft is one version of the maze or graph being edited.
type draft struct {
	lab.Problem
	builtin  bool   // and not drawn on, so its name is enough to save
	lineage  int    // is shared by the drafts that are edits of one another
	from, to string // the ends chosen for a built-in graph
}

func draftOf(p lab.Problem, spec lab.Spec) draft {

	if p.Graph != nil {
		return draft{Problem: p, builtin: spec.Text == "", from: spec.From, to: spec.To}
	}
	_, err := lab.Find(slices.Concat(lab.Builtins("boards"), lab.Builtins("mazes")), "", spec.Problem)
	return draft{Problem: p, builtin: err == nil && spec.Text+spec.From+spec.To == "" && !spec.Diagonal}
}

// A document is a draft and its earlier versions. Each change makes a new
// draft, since a search of the old one may be running.
type document struct {
	shell Shell
	draft
	history    *history
	lineages   int
	ext        string // the format that Save offers first
	changed    func()
	beforeSave func() // if set, makes sure that the draft is what is on show

	written struct { // the last draft written out
		of   draft
		text string
	}
}

func (d *document) History() *history { return d.history }

func (d *document) capture() (restore func()) {
	old, bytes := d.draft, 1
	if d.Maze != nil {
		bytes += 2 * len(d.Maze.Terrain)
	} else if d.Graph != nil {
		bytes += 48 * (len(d.Graph.States) + len(d.Graph.Arcs))
	}
	d.history.limit = min(max(256<<20/bytes, 3), 200)
	return func() {
		d.draft = old
		d.changed()
	}
}

// replace swaps the draft for another, in a way that can be undone.
func (d *document) replace(next draft) {
	if d.lineages > 0 {
		d.history.replace()
	}
	d.lineages++
	d.draft, d.lineage = next, d.lineages
}

// edit replaces the maze or graph with a changed one.
func (d *document) edit(p lab.Problem) {
	p.Info = lab.Info{Name: d.Name, Title: d.Title}
	d.history.edit()
	d.draft = draft{Problem: p, lineage: d.lineage}
	d.changed()
}

// describe puts the draft into a Spec.
func (d *document) describe(spec lab.Spec) lab.Spec {
	w := &d.written
	switch {
	case d.builtin:
		spec = withProblem(spec, d.Name, "")
		spec.From, spec.To = d.from, d.to
		return spec
	case w.of == d.draft:
	case d.Maze != nil:
		w.of, w.text = d.draft, mazefile.Own(d.Maze)
	default:
		w.of, w.text = d.draft, d.Graph.DOT()
	}
	return withProblem(spec, d.Name, w.text)
}

// fileChips returns the menu of built-in problems, Undo, Redo, any extras, Open and Save.
func (d *document) fileChips(s scene, kind string, builtins func() []lab.Info, extra ...ui.Item) []ui.Item {
	menu := ui.Item{Label: kind + ": " + d.Title, Tip: d.About, Menu: func() []ui.Item {
		current := ""
		if d.builtin {
			current = d.Name
		}
		return choices(builtins(), current, func(name string) { d.shell.report(s.open(withProblem(lasting(s), name, ""))) })
	}}
	return slices.Concat([]ui.Item{menu}, d.history.buttons(), extra,
		[]ui.Item{{Label: "Open", Do: d.shell.askOpen}, {Label: "Save", Disabled: d.Sketched(), Do: d.AskSave}})
}

func builtins(folder string, more ...lab.Info) func() []lab.Info {
	return func() (list []lab.Info) {
		for _, b := range lab.Builtins(folder) {
			list = append(list, b.Info)
		}
		return append(list, more...)
	}
}

func (d *document) AskSave() {
	if d.beforeSave != nil {
		d.beforeSave()
	}
	if d.Maze != nil {
		d.askSaveMaze()
	} else if !d.Sketched() {
		d.shell.AskSave(d.Name, []saveFormat{textFormat("Graphviz", ".dot", "A Graphviz file holds the whole graph.", d.Graph.DOT())}, 0)
	}
}

// askSaveMaze offers every format, with its own first if that loses nothing.
func (d *document) askSaveMaze() {
	p, ext := d.Problem, d.ext
	d.shell.wait("Getting ready to save", func(func(float64) bool) func() {
		var formats []saveFormat
		first := 0
		for i, f := range mazefile.Formats() {
			text, lost := f.Write(p.Maze)
			note := "This format holds the whole maze."
			if len(lost) > 0 {
				note = "This format cannot hold: " + lab.List(lost) + "."
			} else if f.Ext == ext {
				first = i
			}
			formats = append(formats, textFormat(f.Name, f.Ext, note, text))
		}
		return func() { d.shell.AskSave(p.Name, formats, first) }
	})
}

// Attach gives the document's tab its history.
func (d *document) Attach(s scene) { d.history = newHistory(s, d.capture) }
