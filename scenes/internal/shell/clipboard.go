package shell

import (
	"cmp"
	"context"
	"errors"
	"os/exec"
	"slices"
	"strings"

	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
)

// clipboardKeys answers Ctrl+C and Ctrl+V, for the field that is being typed in or else for the stage.
func (a *App) clipboardKeys() {
	u := a.ui
	if then, ready := a.clipping.Take(u); ready {
		a.clipping = nil
		u.Later(then)
	}

	text, typing := u.Typing()
	if u.Covered() && !typing {
		return
	}
	copying := slices.Contains(u.In.Keys, "Ctrl+C")
	switch {
	case slices.Contains(u.In.Keys, "Ctrl+V"):
		a.paste()
	case copying && typing:
		a.Copy(text, "the text")
	case copying:
		a.copyProblem()
	}
}

// Copy puts text on the clipboard, and says what it was.
func (a *App) Copy(text, what string) {
	a.copyOr(text, what, func(err error) { a.tell("Nothing was copied", whyNotCopied(err)) })
}

// copyOr is Copy, with what to do if the clipboard cannot be used.
func (a *App) copyOr(text, what string, failed func(error)) {
	a.clipping = host.Begin(func(context.Context) func() {
		if err := a.Clipboard.Write(text); err != nil {
			return func() { failed(err) }
		}
		return func() { a.Say("Copied " + what) }
	})
}

func whyNotCopied(err error) string {
	const wayForward = "For now, you can save your work as a file, and share that file."
	return words.Sentence(err.Error()) + ". " + wayForward
}

func (a *App) copyProblem() {
	text := a.problemAsText()
	if err := textfile.CheckSize(text); err != nil {
		a.complain("Nothing was copied", err)
		return
	}
	a.Copy(text, "the problem")
}

// problemAsText returns what the problem's file would hold, its name if it has no file, or else a demo.
func (a *App) problemAsText() string {
	if copier, ok := a.Scene().(tab.Copier); ok {
		return copier.Copy()
	}

	spec := a.Scene().Save()
	if spec.Problem == "" || spec.To != "" || a.onBook() {
		spec.Scene = a.Current.Name
		return demoOf(spec)
	}
	return cmp.Or(spec.Text, spec.Problem)
}

// paste puts the clipboard's text in the field that is being typed in, or else opens it.
func (a *App) paste() {
	a.clipping = host.Begin(func(context.Context) func() {
		text, err := a.readClipboard()
		return func() {
			if err == nil {
				err = a.usePasted(text)
			}
			if err != nil {
				a.Say("Nothing was pasted: " + err.Error() + ".")
			}
		}
	})
}

func (a *App) readClipboard() (string, error) {
	const longest = 32 << 20
	text, err := a.Clipboard.Read()
	text = strings.TrimPrefix(text, "\ufeff")

	_, toolFailed := errors.AsType[*exec.ExitError](err) // xclip and its like fail on an empty clipboard
	switch {
	case strings.TrimSpace(text) == "" && (err == nil || toolFailed):
		return "", errors.New("the clipboard holds no text. Select your text and copy it, and then paste again")
	case len(text) > longest:
		return "", errors.New("the text is over the limit of 32 MB")
	}
	return text, err
}

func (a *App) usePasted(text string) error {
	if _, typing := a.ui.Typing(); typing {
		return a.ui.Paste(text)
	}
	if a.task == nil {
		a.deliver(tab.Delivery{Text: text})
	}
	return nil
}
