package shell

import (
	"cmp"
	"path/filepath"
	"strings"

	"searchlab/game/link"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
)

// A picker is the body of the Open and Save dialogs: a folder's files, and a name.
type picker struct {
	app    *App
	saving bool
	accept func(path string)

	folder  string
	entries []string // folders end in a slash
	err     error    // why the last folder could not be entered
	name    string
}

// newPicker starts in the folder last used. It is for saving if it is given a name to suggest.
func (a *App) newPicker(name string, accept func(path string)) *picker {
	p := &picker{app: a, name: name, accept: accept, saving: name != ""}
	if a.page != nil {
		return p
	}

	p.enter(cmp.Or(a.settings.Folder, host.StartFolder()))
	if p.err != nil {
		p.enter(host.StartFolder())
	}
	return p
}

// open shows the picker's dialog. action is the label of the button that accepts the name.
func (p *picker) open(title, action string, body func(*ui.Column)) {
	u := p.app.ui
	u.OpenDialog(title, 560, body, func() []ui.Item {
		accept := ui.Item{Label: action, On: true, Disabled: p.name == "", Do: func() { p.submit(p.name) }}
		return []ui.Item{u.Dismiss("Cancel"), accept}
	})
	p.focus()
}

// focus gives the keyboard to the name, since any click takes it away.
func (p *picker) focus() { p.app.ui.Edit(p.field()) }

func (p *picker) field() ui.Field {
	return ui.Field{
		Name:   "File name or path",
		Value:  p.name,
		Change: func(name string) { p.name = name },
		Enter:  p.submit,
	}
}

func (p *picker) enter(folder string) {
	folder, entries, err := host.List(folder)
	p.err = err
	if err != nil {
		return
	}

	p.folder = folder
	p.entries = entries
	p.app.ui.ScrollToTop("files")
	p.focus()
}

// submit takes a name in the folder, a whole path, or a link to open.
func (p *picker) submit(name string) {
	opensLink := !p.saving && link.Is(name)
	if p.app.page != nil || opensLink {
		p.accept(name)
		return
	}

	if path, isFolder := host.Locate(p.folder, name); isFolder {
		p.enter(path)
	} else {
		p.accept(path)
	}
}

func (p *picker) places() (items []ui.Item) {
	for _, place := range host.Places() {
		items = append(items, ui.Item{Label: place, On: place == p.folder, Do: func() { p.enter(place) }})
	}
	return items
}

// draw gives the list of files a height, or less in a low window.
func (p *picker) draw(c *ui.Column, height float64) {
	const roomyWindow, lowestList = 500, 80
	c.Input(p.field())
	if p.app.page != nil { // the browser chooses the folder
		return
	}
	if p.err != nil {
		c.Prose(canvas.Font(canvas.BodyText, c.Pruned), p.err.Error())
	}

	where := c.Take(ui.ChipHeight)
	c.Button(where.CutRight(80), ui.Item{Label: "Go to", Menu: p.places})
	c.Take(canvas.TightGap)
	c.Squeeze(where, canvas.Left, canvas.Font(canvas.LabelText, c.Dim), "In "+p.folder)

	shortfall := max(roomyWindow-c.Screen.H, 0)
	list := c.Take(max(height-shortfall, lowestList))
	c.Fill(list, canvas.ButtonCorner, c.Background)
	c.Scroll("files", list.Inset(0, canvas.TightGap), 10, func(c *ui.Column) {
		for _, entry := range p.entries {
			p.drawEntry(c, entry)
		}
	})
}

func (p *picker) drawEntry(c *ui.Column, entry string) {
	row := c.Take(26)
	if c.Hover(row) {
		c.Fill(row, canvas.RowCorner, c.Chip)
	}
	style := canvas.Font(canvas.BodyText, c.Text)
	isFolder := strings.HasSuffix(entry, "/")
	if isFolder {
		style.Color = c.Explored
	}
	c.Write(row.Inset(canvas.Gap, 0), canvas.Left, style, entry)

	if !c.Activated(entry, row.Inset(2, 1), canvas.TagCorner) {
		return
	}
	if p.saving && !isFolder {
		p.name = entry
	} else {
		c.Later(func() { p.submit(filepath.Join(p.folder, entry)) })
	}
}
