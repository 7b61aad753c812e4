package shell

import (
	"errors"
	"slices"
	"time"

	"searchlab/game/config"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

// A toast is a line of news that goes away by itself.
type toast struct {
	text  string
	until time.Duration
}

// Say shows a line of news for a few seconds, or longer if it takes longer to read.
func (a *App) Say(text string) {
	const least, perLetter = 4 * time.Second, time.Second / 10
	a.toast = toast{text: text, until: a.ui.Now + max(least, time.Duration(len(text))*perLetter)}
}

func (a *App) drawToast() {
	u := a.ui
	if u.Now >= a.toast.until {
		return
	}
	u.Wake()

	area := a.toastArea()
	style := canvas.Font(canvas.BodyText, u.Background)
	width := min(u.Width(a.toast.text, style)+2*canvas.Margin, area.W)
	r := area.CutTop(36).Centre().Around(width, ui.ChipHeight)
	u.Fill(r, ui.ChipHeight/2, u.Text)
	u.Squeeze(r.Inset(canvas.WideGap, 0), canvas.Centre, style, a.toast.text)
}

// toastArea returns the rectangle at whose top a toast goes.
func (a *App) toastArea() canvas.Rect {
	screen := a.ui.Screen
	switch {
	case a.presenting && !a.showsButtons(): // there is room beside the title
		return canvas.Rc(screen.W*0.45, 16, screen.W*0.43, 36)
	case !a.onTab() && a.ui.Narrow(): // where a game's score has a row of its own under the header
		return screen.Inset(8, 108)
	case a.Stage.W == 0 || !a.onTab(): // under the top bar, or a screen's own header
		return screen.Inset(8, 60)
	}
	return a.Stage
}

// Report shows an error, if there is one.
func (a *App) Report(err error) {
	if err != nil {
		a.complain("That did not work", err)
	}
}

func (a *App) complain(title string, err error) {
	body := func(c *ui.Column) { c.Prose(canvas.Font(canvas.LeadText, c.Text), err.Error()) }
	a.ui.OpenDialog(title, 560, body, buttons(ui.Item{Label: "OK", On: true, Do: a.ui.Close}))
}

// buttons is for a dialog whose buttons never change.
func buttons(items ...ui.Item) func() []ui.Item {
	return func() []ui.Item { return slices.Clone(items) }
}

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

	body := func(c *ui.Column) {
		c.Remark(question.Place)
		c.Prose(canvas.Font(canvas.LeadText, c.Text), words.Sentence(question.Why)+".")
		c.Chips(choices...)
	}
	a.ui.OpenDialog(question.Ask, 460, body, buttons(a.ui.Dismiss("Cancel")))
	return true
}
