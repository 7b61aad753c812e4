package shell

import (
	"cmp"
	"context"
	"errors"
	"os/exec"
	"slices"
	"strings"

	"searchlab/game/config"
	"searchlab/game/textfile"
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
	switch {
	case !typing && u.Covered():
	case slices.Contains(u.In.Keys, "Ctrl+V"):
		a.paste()
	case slices.Contains(u.In.Keys, "Ctrl+C") && typing:
		a.Copy(text, "the text")
	case slices.Contains(u.In.Keys, "Ctrl+C"):
		a.copyProblem()
	}
}

// Copy puts text on the clipboard, and says what it was.
func (a *App) Copy(text, what string) {
	a.clipping = host.Begin(func(context.Context) func() {
		if err := a.Clipboard.Write(text); err != nil {
			return func() { a.complain("Nothing was copied", err) }
		}
		return func() { a.Say("Copied " + what) }
	})
}

// copyProblem copies what its file would hold, its name if it has no file, or else a demo.
func (a *App) copyProblem() {
	spec := a.Scene().Save()
	text := cmp.Or(spec.Text, spec.Problem)
	if copier, ok := a.Scene().(tab.Copier); ok {
		text = copier.Copy()
	} else if spec.Problem == "" || spec.To != "" || a.onBook() {
		spec.Scene = a.Current.Name
		text = demoOf(spec)
	}
	if err := textfile.CheckSize(text); err != nil {
		a.complain("Nothing was copied", err)
		return
	}
	a.Copy(text, "the problem")
}

func (a *App) paste() {
	a.clipping = host.Begin(func(context.Context) func() {
		text, err := a.Clipboard.Read()
		text = strings.TrimPrefix(text, "\ufeff")
		if strings.TrimSpace(text) == "" && (err == nil || errors.As(err, new(*exec.ExitError))) {
			err = errors.New("the clipboard holds no text")
		} else if len(text) > 32<<20 {
			err = errors.New("the text is over the limit of 32 MB")
		}
		return func() {
			if _, typing := a.ui.Typing(); err == nil && typing {
				err = a.ui.Paste(text)
			} else if err == nil && a.task == nil {
				a.open(config.Spec{Source: config.Source{Text: text}})
			}
			if err != nil {
				a.Say("Nothing was pasted: " + err.Error() + ".")
			}
		}
	})
}
