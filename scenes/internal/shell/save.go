package shell

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"searchlab/game/textfile"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// A saveDialog asks where to save, and in which format. The name's ending and the format follow each other.
type saveDialog struct {
	formats []tab.Format
	chosen  int
	options func(*ui.Column, *saveDialog) // draws any further choices, in place of the format's note
	suffix  string                        // that those choices have added to the name
	*picker
}

// AskSave asks where to save some work, and in which format. It suggests a name, and one of the formats.
// A browser chooses the folder itself, so there it asks nothing unless there is a choice of format.
func (a *App) AskSave(name string, formats []tab.Format, first int) {
	if a.page != nil && len(formats) == 1 {
		a.saveTo(suggestedName(name, formats[0]), formats[0], formats[0].Note)
		return
	}
	a.askWhereToSave("Save", name, saveDialog{formats: formats, chosen: first})
}

func suggestedName(name string, format tab.Format) string {
	name, _, _ = strings.Cut(filepath.Base(name), ":") // a built-in problem has its parameters after a colon
	return stem(name) + format.Ext
}

func (a *App) askWhereToSave(title, name string, d saveDialog) {
	d.picker = a.newPicker(suggestedName(name, d.format()), func(path string) {
		if !d.chooseByEnding(path) {
			path += d.format().Ext
		}
		a.confirmSave(path, d.format())
	})
	d.open(title, "Save", d.draw)
}

func (d *saveDialog) format() tab.Format { return d.formats[d.chosen] }

// chooseByEnding chooses the format that a name's ending stands for, and reports whether there is one.
func (d *saveDialog) chooseByEnding(name string) bool {
	for i, format := range d.formats {
		if strings.EqualFold(format.Ext, filepath.Ext(name)) {
			d.chosen = i
			return true
		}
	}
	return false
}

// setSuffix makes the name tell a choice, so that a question and its answer do not share a name.
func (d *saveDialog) setSuffix(suffix string) {
	d.name = strings.TrimSuffix(stem(d.name), d.suffix) + suffix + d.format().Ext
	d.suffix = suffix
	d.focus()
}

func (d *saveDialog) draw(c *ui.Column) {
	d.chooseByEnding(d.name)
	var chips []ui.Item
	for i, format := range d.formats {
		chips = append(chips, ui.Item{Label: format.Name + " " + format.Ext, On: i == d.chosen, Do: func() {
			d.name = stem(d.name) + format.Ext
			d.focus()
		}})
	}
	if len(chips) > 1 {
		c.Chips(chips...)
	}

	if d.options != nil {
		d.options(c, d)
	} else {
		c.Remark(d.format().Note)
	}
	d.picker.draw(c, 190)
}

func stem(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

// confirmSave saves, but asks first if that would replace a file.
func (a *App) confirmSave(path string, format tab.Format) {
	if a.page != nil || !host.Exists(path) {
		a.saveTo(path, format, "")
		return
	}

	body := func(c *ui.Column) { c.Remark(fmt.Sprintf("%s already exists. %s", path, format.Note)) }
	a.ui.OpenDialog("Replace the file?", 440, body, buttons(
		ui.Item{Label: "Keep it", On: true, Do: a.ui.Close},
		ui.Item{Label: "Replace", Do: func() { a.saveTo(path, format, "") }},
	))
}

// saveTo writes a file, and then says so. A note that no dialog has shown goes with that message.
func (a *App) saveTo(path string, format tab.Format, note string) {
	a.ui.CloseAll()
	a.Wait("Saving "+filepath.Base(path), func(ctx context.Context, progress func(float64)) func() {
		data, err := format.Write(ctx, progress)
		progress(1)
		err = cmp.Or(ctx.Err(), err) // work that was stopped may be incomplete
		if err == nil {
			err = a.writeFile(path, data)
		}

		return func() {
			if err != nil {
				a.complain("That was not saved", err)
				return
			}
			a.settings.Folder = filepath.Dir(path)
			message := "Saved " + path
			if note != "" {
				message += ". " + note
			}
			a.Say(message)
			if format.Saved != nil {
				format.Saved()
			}
		}
	})
}

func (a *App) writeFile(path string, data []byte) error {
	if a.page != nil {
		a.page.Download(path, data)
		return nil
	}
	return textfile.Write(path, data)
}
