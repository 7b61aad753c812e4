// Package usercode takes in the Python that a user brings to the window, as files, a zip or pasted text.
// It asks before it runs any (consent.go), loads it, and loads it again whenever it is saved (load.go).
package usercode

import (
	"context"

	"searchlab/game/lab"
	"searchlab/game/python"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
)

// A Runner runs one user's code at a time, for a window.
type Runner struct {
	Python python.Options // how to find Python, and whether to confine it

	window Window
	yours  yours
}

// A Window is what a Runner needs of the window.
type Window interface {
	UI() *ui.UI
	Settings() *host.Settings
	InBrowser() bool

	Say(news string)
	Complain(title string, err error)
	// Wait holds the window still while work runs, and then calls what work returns.
	Wait(title string, work func(ctx context.Context, progress func(done float64)) func())

	Lab() *lab.Lab
	// UseLab replaces the Lab, and opens again each scene that shows the user's code.
	UseLab(*lab.Lab)

	// ShowPython turns to the scene that checks the user's code, and ShowsPython reports whether it is on show.
	ShowPython()
	ShowsPython() bool
	// MarkClass hands some files to the scene that marks a class.
	MarkClass(paths []string)
}

// NewRunner returns a Runner that has no code yet.
func NewRunner(window Window) *Runner { return &Runner{window: window} }
