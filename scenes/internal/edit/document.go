// Package edit is what the tabs that draw share: a document with its Undo, and the editor of mazes.
package edit

import (
	"cmp"
	"slices"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/mazefile"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/tab"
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
		return graphDraft(p, spec)
	}

	_, isNamed := words.Lookup(slices.Concat(lab.Builtins("boards"), lab.Builtins("mazes")), spec.Problem)
	unchanged := spec.Text == "" && spec.From == "" && spec.To == "" && !spec.Diagonal
	return Draft{Problem: p, Builtin: isNamed && unchanged}
}

func graphDraft(p run.Problem, spec config.Spec) Draft {
	d := Draft{Problem: p, from: spec.From, to: spec.To, diagonal: spec.Diagonal}
	if p.Rules != nil { // Its graph is only a picture, and cannot be edited.
		d.Builtin = true
		d.text = spec.Text
	} else {
		d.Builtin = spec.Text == "" && spec.Estimates == ""
	}
	return d
}

// A Document is a draft and its earlier versions. Each change makes a new
// draft, since a search of the old one may be running.
type Document struct {
	Shell tab.Shell
	Draft
	history    *tab.History
	lineages   int
	Ext        string // the format that Save offers first
	Changed    func() // is called after each edit, Undo and Redo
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

// Join is Attach for a scene that has more to undo than the draft. Its history must capture the draft too.
func (d *Document) Join(history *tab.History) { d.history = history }

// History returns what Undo and Redo step through.
func (d *Document) History() *tab.History { return d.history }

// The history keeps as many drafts as fit in its memory, within these bounds.
const (
	historyBytes = 256 << 20
	fewestUndos  = 3
	mostUndos    = 200
)

// capture returns a function that brings the present draft back.
func (d *Document) capture() (restore func()) {
	d.history.Limit = min(max(historyBytes/d.bytes(), fewestUndos), mostUndos)
	old := d.Draft
	return func() {
		d.Draft = old
		d.Changed()
	}
}

// bytes is roughly the memory that a draft takes. It is never 0.
func (d Draft) bytes() int {
	const perCell, perStateOrArc = 2, 48
	if d.Maze != nil {
		return 1 + perCell*len(d.Maze.Terrain)
	}
	if g := d.Drawn(); g != nil {
		return 1 + perStateOrArc*(len(g.States)+len(g.Arcs))
	}
	return 1
}

// Replace swaps the draft for another, in a way that can be undone.
func (d *Document) Replace(next Draft) {
	if d.lineages > 0 {
		d.history.Replace()
	}
	d.lineages++
	d.Draft = next
	d.Lineage = d.lineages
}

// Revise swaps the draft for another version of the same built-in problem, and keeps the settings.
func (d *Document) Revise(next Draft) {
	d.history.Record()
	d.lineages++
	d.Draft = next
	d.Lineage = d.lineages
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
		spec.From = d.from
		spec.To = d.to
		spec.Diagonal = d.diagonal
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
