package usercode

import (
	"regexp"

	"searchlab/game/config"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/lesson"
	"searchlab/scenes/internal/ui"
)

// pastedName is the file's name that pasted code gets. Its kind of homework is told by what it holds.
const pastedName = "pasted.py"

// pythonDefinition matches the first line of a function or a class.
var pythonDefinition = regexp.MustCompile(
	`(?m)(^|\r)[\s\pZ]*(def[\s\pZ]+[\pL\w]+\s*\(|class +[\pL\w]+ *(\(.*\))? *:)`,
)

// IsPython reports whether some pasted text is code. A lesson or a demo may quote some, and is not.
func IsPython(text string) bool {
	file := textfile.File{Text: text}
	return pythonDefinition.MatchString(text) && !lesson.Is(file) && !config.IsDemo(file)
}

// RunPasted asks whether to run some text, or says that it is not Python.
func (r *Runner) RunPasted(text string) {
	if !IsPython(text) {
		r.window.Say("That text has no Python function. Copy all of your file.")
		return
	}
	r.AskToRun(textfile.File{Name: pastedName, Text: text})
}

// AskForCode is for a phone that will not lend its clipboard. It still lets its user paste into a box.
func (r *Runner) AskForCode() {
	u := r.window.UI()
	text := ""
	field := func() ui.Field {
		return ui.Field{Name: "Your code", Value: text, Rows: 6, Change: func(typed string) { text = typed }}
	}
	body := func(c *ui.Column) {
		c.Remark("Hold your finger on the text box, and choose Paste.")
		c.Input(field())
	}
	check := func() {
		u.Close()
		r.RunPasted(text)
	}

	u.OpenDialog("Paste your code", 520, body, func() []ui.Item {
		return []ui.Item{u.Dismiss("Cancel"), {Label: "Check it", On: true, Disabled: text == "", Do: check}}
	})
	u.Edit(field())
}
