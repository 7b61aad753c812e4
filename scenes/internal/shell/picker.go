package shell

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"searchlab/game/link"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// A picker is the body of the Open and Save dialogs: a folder's files, and a name.
type picker struct {
	app     *App
	folder  string
	entries []string // folders end in a slash
	problem error
	name    string
	accept  func(path string)
	saving  bool
}

func (a *App) newPicker(name string, accept func(path string)) *picker {
	p := &picker{app: a, name: name, accept: accept, saving: name != ""}
	if a.page != nil {
		return p
	}
	p.enter(cmp.Or(a.settings.Folder, host.StartFolder()))
	if p.problem != nil {
		p.enter(host.StartFolder())
	}
	return p
}

func (p *picker) enter(folder string) {
	folder, entries, err := host.List(folder)
	p.problem = err
	if err == nil {
		p.folder, p.entries = folder, entries
		p.app.ui.ScrollToTop("files")
		p.app.ui.Edit(p.field()) // a click took the keyboard away
	}
}

// submit takes a name in the folder or a whole path.
func (p *picker) submit(name string) {
	if p.app.page != nil || link.Is(name) && !p.saving {
		p.accept(name)
	} else if path, isFolder := host.Locate(p.folder, name); isFolder {
		p.enter(path)
	} else {
		p.accept(path)
	}
}

func (p *picker) field() ui.Field {
	return ui.Field{Name: "File name or path", Value: p.name, Change: func(s string) { p.name = s }, Enter: p.submit}
}

func (p *picker) places() (items []ui.Item) {
	for _, place := range host.Places() {
		items = append(items, ui.Item{Label: place, On: place == p.folder, Do: func() { p.enter(place) }})
	}
	return items
}

func (p *picker) draw(c *ui.Column, height float64) {
	c.Input(p.field())
	if p.app.page != nil { // the browser chooses the folder
		return
	}
	if p.problem != nil {
		c.Prose(canvas.Font(canvas.BodyText, c.Pruned), p.problem.Error())
	}
	where := c.Take(ui.ChipHeight)
	c.Button(where.CutRight(80), ui.Item{Label: "Go to", Menu: p.places})
	c.Take(4)
	c.Squeeze(where, canvas.Left, canvas.Font(canvas.LabelText, c.Dim), "In "+p.folder)
	list := c.Take(max(min(height, c.Screen.H-500+height), 80))
	c.Fill(list, 8, c.Background)
	c.Scroll("files", list.Inset(0, 4), 10, func(c *ui.Column) {
		for _, entry := range p.entries {
			r, style := c.Take(26), canvas.Font(canvas.BodyText, c.Text)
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
			case p.saving && !folder:
				p.name = entry
			default:
				c.Later(func() { p.submit(filepath.Join(p.folder, entry)) })
			}
		}
	})
}

func (a *App) AskOpen() {
	if a.page != nil {
		a.page.Pick()
		return
	}
	u := a.ui
	p := a.newPicker("", func(path string) { u.CloseAll(); a.openPath(path) })
	u.OpenDialog("Open", 560, func(c *ui.Column) { p.draw(c, 280) }, func() []ui.Item {
		return []ui.Item{u.Dismiss("Cancel"), {Label: "Open", On: true, Disabled: p.name == "", Do: func() { p.submit(p.name) }}}
	})
	u.Edit(p.field())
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
	p := a.newPicker(stem(name)+formats[chosen].Ext, func(path string) {
		if i := formatOf(path); i >= 0 {
			chosen = i
		} else {
			path += formats[chosen].Ext
		}
		a.confirmSave(path, formats[chosen])
	})
	u.OpenDialog(title, 560, func(c *ui.Column) {
		if i := formatOf(p.name); i >= 0 {
			chosen = i
		}
		var chips []ui.Item
		for i, f := range formats {
			chips = append(chips, ui.Item{
				Label: f.Name + " " + f.Ext,
				On:    i == chosen,
				Do: func() {
					p.name = stem(p.name) + f.Ext
					u.Edit(p.field()) // the click took the keyboard away
				},
			})
		}
		if len(chips) > 1 {
			c.Chips(chips...)
		}
		c.Remark(formats[chosen].Note)
		if extra != nil {
			extra(c)
		}
		p.draw(c, 190)
	}, func() []ui.Item {
		return []ui.Item{u.Dismiss("Cancel"), {Label: "Save", On: true, Disabled: p.name == "", Do: func() { p.submit(p.name) }}}
	})
	u.Edit(p.field())
}

func (a *App) confirmSave(path string, f tab.Format) {
	if a.page != nil || !host.Exists(path) {
		a.saveTo(path, f)
		return
	}
	a.ui.OpenDialog("Replace the file?", 440,
		func(c *ui.Column) { c.Remark(fmt.Sprintf("%s already exists. %s", path, f.Note)) },
		func() []ui.Item {
			return []ui.Item{{Label: "Keep it", On: true, Do: a.ui.Close}, {Label: "Replace", Do: func() { a.saveTo(path, f) }}}
		})
}
