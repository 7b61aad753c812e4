// Package shell is all that the scenes share: the frame round a tab, dialogs, files and saved work.
// It knows a scene only by its [tab.Kind].
//
// Start reading at [App.Frame]. It takes the input as data and leaves a list of shapes,
// so it runs with no display.
package shell

import (
	"time"

	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/pseudocode"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/usercode"
)

// An App is the window's whole state. It is the scenes' Shell.
type App struct {
	lab *lab.Lab
	ui  *ui.UI

	kinds   []tab.Kind
	scenes  map[string]tab.Scene // by name; each is made when it is first shown
	Current tab.Kind
	lastIn  map[string]string // the scene last shown in each group
	lastTab string            // the tab last shown, other than a book

	settings host.Settings
	store    host.Store
	saving   saving
	saved    map[string]host.Work // each scene as it was last restored or saved
	unopened map[string]host.Work // saved work that is too large to open between two frames

	task     *task
	justRead *reading // by the task that is ending
	dropped  []string // files that have not been opened yet
	backlog  backlog

	page      host.Page // nil on a desktop
	Speaker   host.Speaker
	Clipboard host.Clipboard
	clipping  *host.Job[func()]

	*usercode.Runner // of the user's Python

	size         canvas.Point  // of the window, in device pixels
	pointer      canvas.Point  // in device pixels
	pointerMoved bool          // on this frame; a finger that is down counts too
	quiet        time.Duration // since anything happened
	FullScreen   bool          // as the user wants it
	Closing      bool          // the user has chosen to close the window

	Stage   canvas.Rect // where the scene was last drawn
	listing pseudocode.View
	toast   toast
	presentation
}

// New makes an app that keeps its settings in a file, or nowhere if path is empty. Call Start next.
func New(l *lab.Lab, kinds []tab.Kind, path string) *App {
	a := &App{
		lab:       l,
		ui:        ui.New(canvas.Dark()),
		kinds:     kinds,
		scenes:    map[string]tab.Scene{},
		lastIn:    map[string]string{},
		store:     host.Store{Path: path},
		saved:     map[string]host.Work{},
		unopened:  map[string]host.Work{},
		Clipboard: host.PrivateClipboard(),
	}
	a.Runner = usercode.NewRunner(codeWindow{a})

	var err error
	if a.settings, err = a.store.Load(); err != nil {
		a.complain("Your settings were not restored", err)
	}
	return a
}

func (a *App) UI() *ui.UI               { return a.ui }
func (a *App) Lab() *lab.Lab            { return a.lab }
func (a *App) Settings() *host.Settings { return &a.settings }

// Sound plays a sound, unless the user has muted them.
func (a *App) Sound(s host.Sound) {
	if !a.settings.Muted {
		a.Speaker.Play(s)
	}
}

// Close saves the work and stops whatever the scenes started.
func (a *App) Close() {
	if a.task != nil {
		a.task.stop()
	}
	a.saveNow()

	for _, s := range a.scenes {
		tab.Close(s)
	}
	a.StopYours()
}
