package shell

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// A browser is the body of the Open and Save dialogs: a folder's files, and a name.
type browser struct {
	app     *App
	folder  string
	entries []string // folders end in a slash
	problem error
	name    string
	accept  func(path string)
	saving  bool
}

func (a *App) newBrowser(name string, accept func(path string)) *browser {
	b := &browser{app: a, name: name, accept: accept, saving: name != ""}
	b.enter(cmp.Or(a.settings.Folder, host.StartFolder()))
	if b.problem != nil {
		b.enter(host.StartFolder())
	}
	return b
}

func (b *browser) enter(folder string) {
	folder, entries, err := host.List(folder)
	if b.problem = err; err == nil {
		b.folder, b.entries = folder, entries
		b.app.ui.ScrollToTop("files")
		b.app.ui.Edit(b.field()) // a click took the keyboard away
	}
}

// submit takes a name in the folder or a whole path.
func (b *browser) submit(name string) {
	if path, isFolder := host.Locate(b.folder, name); isFolder {
		b.enter(path)
	} else {
		b.accept(path)
	}
}

func (b *browser) field() ui.Field {
	return ui.Field{Name: "File name or path", Value: b.name, Change: func(s string) { b.name = s }, Enter: b.submit}
}

func (b *browser) places() (items []ui.Item) {
	for _, place := range host.Places() {
		items = append(items, ui.Item{Label: place, On: place == b.folder, Do: func() { b.enter(place) }})
	}
	return items
}

func (b *browser) draw(c *ui.Column, height float64) {
	c.Input(b.field())
	if b.problem != nil {
		c.Prose(canvas.Font(14, c.Pruned), b.problem.Error())
	}
	where := c.Take(ui.ChipHeight)
	c.Button(where.CutRight(80), ui.Item{Label: "Go to", Menu: b.places})
	c.Take(4)
	c.Squeeze(where, canvas.Left, canvas.Font(13, c.Dim), "In "+b.folder)
	list := c.Take(max(min(height, c.Screen.H-500+height), 80))
	c.Fill(list, 8, c.Background)
	c.Scroll("files", list.Inset(0, 4), 10, func(c *ui.Column) {
		for _, entry := range b.entries {
			r, style := c.Take(26), canvas.Font(14, c.Text)
			if c.Hover(r) {
				c.Fill(r, 6, c.Chip)
			}
			folder := strings.HasSuffix(entry, "/")
			if folder {
				style.Color = c.Explored
			}
			c.Write(r.Inset(8, 0), canvas.Left, style, entry)
			switch {
			case !c.Activated(entry, r.Inset(2, 1), 4):
			case b.saving && !folder:
				b.name = entry
			default:
				c.Later(func() { b.submit(filepath.Join(b.folder, entry)) })
			}
		}
	})
}

func (a *App) AskOpen() {
	u := a.ui
	b := a.newBrowser("", func(path string) { u.CloseAll(); a.openPath(path) })
	u.OpenDialog("Open", 560, func(c *ui.Column) { b.draw(c, 280) }, func() []ui.Item {
		return []ui.Item{u.Dismiss("Cancel"), {Label: "Open", On: true, Disabled: b.name == "", Do: func() { b.submit(b.name) }}}
	})
	u.Edit(b.field())
}

// AskSave asks where to save some work, and in which format.
func (a *App) AskSave(name string, formats []tab.Format, first int) {
	a.saveDialog("Save", name, formats, first, nil)
}

// saveDialog asks where to save and in which format. The name's extension and the format follow each other.
func (a *App) saveDialog(title, name string, formats []tab.Format, chosen int, extra func(*ui.Column)) {
	u := a.ui
	formatOf := func(name string) int {
		return slices.IndexFunc(formats, func(f tab.Format) bool { return strings.EqualFold(f.Ext, filepath.Ext(name)) })
	}
	stem := func(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }
	name, _, _ = strings.Cut(filepath.Base(name), ":")
	b := a.newBrowser(stem(name)+formats[chosen].Ext, func(path string) {
		if i := formatOf(path); i >= 0 {
			chosen = i
		} else {
			path += formats[chosen].Ext
		}
		a.confirmSave(path, formats[chosen])
	})
	u.OpenDialog(title, 560, func(c *ui.Column) {
		if i := formatOf(b.name); i >= 0 {
			chosen = i
		}
		var chips []ui.Item
		for i, f := range formats {
			chips = append(chips, ui.Item{
				Label: f.Name + " " + f.Ext,
				On:    i == chosen,
				Do:    func() { b.name = stem(b.name) + f.Ext },
			})
		}
		if len(chips) > 1 {
			c.Chips(chips...)
		}
		c.Remark(formats[chosen].Note)
		if extra != nil {
			extra(c)
		}
		b.draw(c, 190)
	}, func() []ui.Item {
		return []ui.Item{u.Dismiss("Cancel"), {Label: "Save", On: true, Disabled: b.name == "", Do: func() { b.submit(b.name) }}}
	})
	u.Edit(b.field())
}

func (a *App) confirmSave(path string, f tab.Format) {
	if !host.Exists(path) {
		a.saveTo(path, f)
		return
	}
	a.ui.OpenDialog("Replace the file?", 440,
		func(c *ui.Column) { c.Remark(fmt.Sprintf("%s already exists. %s", path, f.Note)) },
		func() []ui.Item {
			return []ui.Item{{Label: "Keep it", On: true, Do: a.ui.Close}, {Label: "Replace", Do: func() { a.saveTo(path, f) }}}
		})
}
