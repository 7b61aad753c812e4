package shell

import (
	"context"
	"slices"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
)

// A codeWindow is the App as a usercode.Window.
type codeWindow struct{ *App }

func (w codeWindow) Complain(title string, err error) { w.complain(title, err) }
func (w codeWindow) ShowPython()                      { w.showPython() }
func (w codeWindow) ShowsPython() bool                { return w.Current.ShowsPython }

func (w codeWindow) MarkClass(paths []string) {
	w.HandTo(w.nameOfKind(func(k tab.Kind) bool { return k.Marks }), paths)
}

func (w codeWindow) UseLab(l *lab.Lab) {
	w.lab = l
	for _, s := range w.scenes {
		spec := s.Save()
		if !runsYours(spec) {
			continue
		}

		if w.Yours().File == nil {
			spec.Algo = config.ParseName(spec.Algo).Base
			spec.Race = nil
		}
		if t, isTab := s.(tab.Tab); isTab && t.Controls().AtEnd() {
			spec.Step = transport.ToTheEnd
		}
		_ = openInPlace(s, spec) // a class that has gone stays on show
	}
}

// showPython turns to the scene that shows the user's Python.
func (a *App) showPython() { a.Turn(a.nameOfKind(func(k tab.Kind) bool { return k.ShowsPython })) }

// PasteCode checks the Python that is on the clipboard.
func (a *App) PasteCode() {
	a.clipping = host.Begin(func(context.Context) func() {
		text, err := a.readClipboard()
		return func() {
			switch {
			case err == nil:
				a.RunPasted(text)
			case a.page != nil && a.ui.Touched():
				a.AskForCode()
			default:
				a.Say("Nothing was pasted: " + err.Error() + ".")
			}
		}
	})
}

func isYours(name string) bool { return config.ParseName(name).Outside }

func runsYours(spec config.Spec) bool {
	return isYours(spec.Algo) || isYours(spec.Problem) || slices.ContainsFunc(spec.Race, isYours)
}
