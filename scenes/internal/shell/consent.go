package shell

import (
	"context"
	"path/filepath"

	"searchlab/game/python"
	"searchlab/scenes/internal/ui"
)

// askToRun asks whether to run a Python file.
// It finds Python first, so that its question can say whether the code will be confined.
func (a *App) askToRun(path string) {
	options := a.Python
	a.waitAlone("Looking for Python", func() func() {
		runtime, err := python.Find(context.Background(), options)
		if err != nil {
			return func() { a.complain("That was not run", err) }
		}
		return func() { a.askToRunIn(runtime, path) }
	})
}

func (a *App) askToRunIn(runtime *python.Runtime, path string) {
	run := ui.Item{Label: "Run it", On: true, Do: func() {
		a.ui.Close()
		a.runYours(path, func() (*python.Runtime, error) { return runtime, nil })
	}}
	body := func(c *ui.Column) { c.Remark(rightsIn(runtime) + " It runs again whenever it is saved.") }
	a.ui.OpenDialog("Run "+filepath.Base(path)+"?", 480, body, buttons(a.ui.Dismiss("Cancel"), run))
}

// rightsIn tells the user what code will be able to do.
func rightsIn(runtime *python.Runtime) string {
	const warning = "It will have all your rights, as it would in a terminal, so run only code that you trust."
	switch {
	case runtime.Confined():
		return "It will be confined. It gets a copy of the code beside it and of the data that it names, and it cannot change your files or use the network."
	case runtime.NoConfinement() != nil:
		return "It cannot be confined, because " + runtime.NoConfinement().Error() + ". " + warning
	default:
		return "You have turned confinement off. " + warning
	}
}
