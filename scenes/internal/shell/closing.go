package shell

import (
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// unsaved names the first scene whose work would be lost with the window. The warning is "" if there is none.
func (a *App) unsaved() (scene, warning string) {
	for _, kind := range a.kinds {
		if holder, holds := a.scenes[kind.Name].(tab.Holder); holds && holder.Unsaved() != "" {
			return kind.Name, holder.Unsaved()
		}
	}
	return "", ""
}

func (a *App) hasUnsaved() bool {
	_, warning := a.unsaved()
	return warning != ""
}

// AskToClose is for a user who closes the window. It sets Closing, but asks first if work would be lost.
func (a *App) AskToClose() {
	scene, warning := a.unsaved()
	if warning == "" {
		a.Closing = true
		return
	}

	u := a.ui
	closeAnyway := ui.Item{Label: "Close anyway", Do: func() { a.Closing = true }}
	goBack := ui.Item{Label: "Go back", On: true, Do: func() {
		u.Close()
		if !a.Busy() {
			a.Turn(scene)
		}
	}}
	body := func(c *ui.Column) { c.Prose(canvas.Font(canvas.LeadText, c.Text), warning) }

	a.quiet = 0 // or a window at rest would not draw the question
	u.CloseAll()
	u.OpenDialog("Close Searchlab?", 440, body, buttons(closeAnyway, goBack))
}
