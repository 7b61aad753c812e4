package shell

import (
	"context"
	"errors"
	"path/filepath"

	"searchlab/game/config"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

// Asks reports whether an error is a reader's question. If it is, a dialog shows the choices,
// and retry is given the Spec with the answer in it.
func (a *App) Asks(err error, spec config.Spec, retry func(config.Spec)) bool {
	question, isQuestion := errors.AsType[*textfile.Question](err)
	if !isQuestion {
		return false
	}

	var choices []ui.Item
	for _, choice := range question.Choices {
		choices = append(choices, ui.Item{Label: choice.Label, Do: func() {
			a.ui.Close()
			retry(spec.WithAnswer(question.Topic, choice.Answer))
		}})
	}

	a.ui.OpenDialog(question.Ask, 460, func(c *ui.Column) {
		c.Remark(question.Place)
		c.Prose(canvas.Font(canvas.LeadText, c.Text), words.Sentence(question.Why)+".")
		c.Chips(choices...)
	}, func() []ui.Item { return []ui.Item{a.ui.Dismiss("Cancel")} })
	return true
}

// openNamed opens the file that the command line names, with the command line's settings.
func (a *App) openNamed(spec config.Spec) {
	a.Wait("Opening "+filepath.Base(spec.Problem), func(context.Context, func(float64)) func() {
		read, err := a.readFile(spec, "")
		return func() {
			if err == nil {
				err = a.openReading(read, read.spec)
			}
			if err != nil && !a.Asks(err, spec, a.openNamed) {
				a.complain("That was not opened", err)
			}
			a.Changed()
		}
	})
	a.task.alone = true
}
