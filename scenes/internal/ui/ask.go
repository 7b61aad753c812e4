package ui

import (
	"cmp"
	"unicode"
	"unicode/utf8"

	"searchlab/scenes/internal/canvas"
)

// Ask takes one line of text, and stays open for as long as accept finds fault with it.
// What was typed is there again if the same question is dismissed and asked once more.
func (u *UI) Ask(title, help, text string, accept func(string) error) {
	question := title + text
	text = cmp.Or(u.unsent[question], text)
	problem := ""

	var field func() Field
	submit := func() {
		if err := accept(text); err != nil {
			problem = sentence(err)
			u.Mend(field())
			return
		}
		delete(u.unsent, question)
		u.CloseAll()
	}
	change := func(typed string) {
		text = typed
		u.unsent[question] = typed
	}
	field = func() Field {
		return Field{Name: title, Value: text, Change: change, Enter: func(string) { submit() }}
	}

	body := func(c *Column) {
		c.Remark(help)
		c.Input(field())
		c.Prose(canvas.Font(canvas.BodyText, c.Pruned), problem)
	}
	u.OpenAside(title, body, func() []Item {
		return []Item{u.Dismiss("Cancel"), {Label: "OK", On: true, Do: submit}}
	})
	u.Edit(field())
}

func sentence(err error) string {
	first, size := utf8.DecodeRuneInString(err.Error())
	return string(unicode.ToUpper(first)) + err.Error()[size:] + "."
}
