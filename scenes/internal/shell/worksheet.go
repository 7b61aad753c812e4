package shell

import (
	"cmp"
	"context"

	"searchlab/game/assignment"
	"searchlab/game/config"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/worksheet"
)

// askSaveWorksheet saves a sheet of questions on the scene's problem, or its key.
func (a *App) askSaveWorksheet() {
	a.pause()
	spec := a.asItStands()
	options := worksheet.Options{Seed: assignment.RandomSeed(), Course: spec.Course, Problems: []config.Spec{spec}}
	key := false

	format := func(name, ending string, write func(worksheet.Sheet, bool) ([]byte, error)) tab.Format {
		return tab.Format{Name: name, Ext: ending, Write: func(context.Context, func(float64)) ([]byte, error) {
			sheet, err := worksheet.New(a.Lab(), options)
			if err != nil {
				return nil, err
			}
			return write(sheet, key)
		}}
	}
	formats := []tab.Format{
		format("PDF", ".pdf", worksheet.Sheet.PDF),
		format("Web page", ".html", worksheet.Sheet.HTML),
	}

	choosePart := func(c *ui.Column, d *saveDialog) {
		rename := func() {
			if key {
				d.setSuffix("-key")
			} else {
				d.setSuffix("")
			}
		}
		c.Chips(tab.Options(&key, rename,
			tab.Labelled[bool]{Label: "Questions", Value: false},
			tab.Labelled[bool]{Label: "Answer key", Value: true})...)
		c.Remark("The questions and their answer key are two files. Save one, and then the other.")
	}
	name := cmp.Or(spec.Problem, a.Current.Name)
	a.askWhereToSave("Save worksheet", name, saveDialog{formats: formats, options: choosePart})
}
