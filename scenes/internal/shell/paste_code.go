package shell

import (
	"context"
	"regexp"

	"searchlab/game/config"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/lesson"
	"searchlab/scenes/internal/ui"
)

// pastedName is the file's name that pasted code gets. Its kind of homework is told by what it holds.
const pastedName = "pasted.py"

// pythonDefinition matches the first line of a function or a class.
var pythonDefinition = regexp.MustCompile(`(?m)(^|\r)[\s\pZ]*(def[\s\pZ]+[\pL\w]+\s*\(|class +[\pL\w]+ *(\(.*\))? *:)`)

// isPython reports whether some pasted text is code. A lesson or a demo may quote some, and is not.
func isPython(text string) bool {
	file := textfile.File{Text: text}
	return pythonDefinition.MatchString(text) && !lesson.Is(file) && !config.IsDemo(file)
}

// PasteCode checks the Python that is on the clipboard.
func (a *App) PasteCode() {
	a.clipping = host.Begin(func(context.Context) func() {
		text, err := a.readClipboard()
		return func() {
			switch {
			case err == nil:
				a.runPasted(text)
			case a.page != nil && a.ui.Touched():
				a.askForCode()
			default:
				a.Say("Nothing was pasted: " + err.Error() + ".")
			}
		}
	})
}

func (a *App) runPasted(text string) {
	if !isPython(text) {
		a.Say("That text has no Python function. Copy all of your file.")
		return
	}
	a.AskToRun(textfile.File{Name: pastedName, Text: text})
}

// askForCode is for a phone that will not lend its clipboard. It still lets its user paste into a box.
func (a *App) askForCode() {
	text := ""
	field := func() ui.Field {
		return ui.Field{Name: "Your code", Value: text, Rows: 6, Change: func(typed string) { text = typed }}
	}
	body := func(c *ui.Column) {
		c.Remark("Hold your finger on the text box, and choose Paste.")
		c.Input(field())
	}
	check := func() {
		a.ui.Close()
		a.runPasted(text)
	}

	a.ui.OpenDialog("Paste your code", 520, body, func() []ui.Item {
		return []ui.Item{a.ui.Dismiss("Cancel"), {Label: "Check it", On: true, Disabled: text == "", Do: check}}
	})
	a.ui.Edit(field())
}
