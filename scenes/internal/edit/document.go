// Package edit is what the tabs that draw share: a document with its Undo, and the editor of mazes.
package edit

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/mazefile"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// A Draft is one version of the maze or graph being edited.
type Draft struct {
	run.Problem
	Builtin  bool   // and not drawn on, so its name is enough to save
	Lineage  int    // is shared by the drafts that are edits of one another
	from, to string // the ends chosen for a built-in graph
	text     string // of the maze or puzzle that a graph stands for
	diagonal bool
}

// DraftOf returns the first draft of a problem that a Spec has opened.
func DraftOf(p run.Problem, spec config.Spec) Draft {
	if p.Drawn() != nil {
		d := Draft{Problem: p, Builtin: spec.Text+spec.Estimates == "" || p.Rules != nil, from: spec.From, to: spec.To, diagonal: spec.Diagonal}
		if p.Rules != nil {
			d.text = spec.Text
		}
		return d
	}
	_, err := words.Find(slices.Concat(lab.Builtins("boards"), lab.Builtins("mazes")), "", spec.Problem)
	return Draft{Problem: p, Builtin: err == nil && spec.Text+spec.From+spec.To == "" && !spec.Diagonal}
}

// A Document is a draft and its earlier versions. Each change makes a new
// draft, since a search of the old one may be running.
type Document struct {
	Shell tab.Shell
	Draft
	history    *tab.History
	lineages   int
	Ext        string // the format that Save offers first
	Changed    func()
	BeforeSave func() // if set, makes sure that the draft is what is on show

	written struct { // the last draft written out
		of   Draft
		text string
	}
}

// Attach gives the document's tab its history. settings points to the tab's own.
func (d *Document) Attach(s tab.Tab, settings *config.Spec) {
	d.history = tab.NewHistory(s, d.capture)
	d.history.Settings = settings
}

func (d *Document) History() *tab.History { return d.history }

func (d *Document) capture() (restore func()) {
	old, bytes := d.Draft, 1
	if d.Maze != nil {
		bytes += 2 * len(d.Maze.Terrain)
	} else if g := d.Drawn(); g != nil {
		bytes += 48 * (len(g.States) + len(g.Arcs))
	}
	d.history.Limit = min(max(256<<20/bytes, 3), 200)
	return func() {
		d.Draft = old
		d.Changed()
	}
}

// Replace swaps the draft for another, in a way that can be undone.
func (d *Document) Replace(next Draft) {
	if d.lineages > 0 {
		d.history.Replace()
	}
	d.lineages++
	d.Draft, d.Lineage = next, d.lineages
}

// Revise swaps the draft for another version of the same built-in problem, and keeps the settings.
func (d *Document) Revise(next Draft) {
	d.history.Record()
	d.lineages++
	d.Draft, d.Lineage = next, d.lineages
	d.Changed()
}

// Edit replaces the maze or graph with a changed one.
func (d *Document) Edit(p run.Problem) {
	p.Info = words.Info{Name: d.Name, Title: d.Title}
	d.history.Edit()
	d.Draft = Draft{Problem: p, Lineage: d.Lineage}
	d.Changed()
}

// Describe puts the draft into a Spec.
func (d *Document) Describe(spec config.Spec) config.Spec {
	w := &d.written
	switch {
	case d.Builtin:
		spec = tab.WithProblem(spec, d.Name, d.text)
		spec.From, spec.To, spec.Diagonal = d.from, d.to, d.diagonal
		return spec
	case w.of == d.Draft: // it is written already
	case d.Maze != nil:
		w.of, w.text = d.Draft, mazefile.Own(d.Maze)
	default:
		w.of, w.text = d.Draft, d.Graph.DOT()
	}
	return tab.WithProblem(spec, d.Name, w.text)
}

// Copy returns the draft as its file would hold it, or its name if it has none.
func (d *Document) Copy() string {
	switch {
	case d.Maze != nil:
		return mazefile.Own(d.Maze)
	case d.Rules != nil:
		return cmp.Or(d.text, d.Name)
	}
	return d.Graph.DOT()
}

// FileChips returns Undo, Redo, and the menu of built-in problems, which begins with any extra items.
func (d *Document) FileChips(s tab.Tab, kind string, builtins func() []words.Info, extra ...ui.Item) []ui.Item {
	return append(d.history.Buttons(), ui.Item{Label: kind + ": " + d.Title, Name: kind, Tip: d.About, Menu: func() []ui.Item {
		current := ""
		if d.Builtin {
			current = d.Name
		}
		return slices.Concat(extra, []ui.Item{ui.Heading("Built in")},
			tab.Choices(builtins(), current, func(name string) { d.Shell.Report(s.Open(tab.WithProblem(tab.Keep(s), name, ""))) }))
	}})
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
	if d.Maze != nil {
		d.askSaveMaze()
	} else if d.Rules != nil {
		d.Shell.AskSaveDemo()
	} else {
		d.Shell.AskSave(d.Name, []tab.Format{tab.TextFormat("Graphviz", ".dot", "A Graphviz file holds the whole graph.", d.Graph.DOT())}, 0)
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
