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

// toastRoom is the height of a toast, with a little space above and below.
const toastRoom = 36

// A toast is a line of news that goes away by itself.
type toast struct {
	text  string
	until time.Duration

	endsAtKey bool // it tells of the keys, so whoever presses one has no more need of it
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

	style := canvas.Font(canvas.BodyText, u.Background)
	width := u.Width(a.toast.text, style) + 2*canvas.Margin
	area := a.toastArea(width)
	r := area.CutTop(toastRoom).Centre().Around(min(width, area.W), ui.ChipHeight)
	u.Fill(r, ui.ChipHeight/2, u.Text)
	u.Squeeze(r.Inset(canvas.WideGap, 0), canvas.Centre, style, a.toast.text)
}

// toastArea returns the rectangle at whose top a toast of some width goes.
func (a *App) toastArea(width float64) canvas.Rect {
	const bearableSqueeze = 0.8
	screen := a.ui.Screen
	switch {
	case a.presenting && a.besideTitle.W >= width*bearableSqueeze:
		return a.besideTitle
	case a.presenting && !a.ui.Narrow(): // clear of the title and the picture
		return screen.CutBottom(toastRoom + canvas.Gap)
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

func (a *App) complain(title string, err error) { a.tell(title, err.Error()) }

// tell shows a message until the user has read it.
func (a *App) tell(title, message string) {
	body := func(c *ui.Column) { c.Prose(canvas.Font(canvas.LeadText, c.Text), message) }
	a.quiet = 0 // or a window at rest would not draw it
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
