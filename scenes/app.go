// Package shell is the frame that every tab shares: the top bar, dialogs, files and saved work.
//
// Start reading at [App.Frame]. It takes the input as data and leaves a list of shapes, so it runs with no display.
package scenes

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"time"

	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

// An app is the window's whole state. It is the tabs' Shell.
type app struct {
	lab *lab.Lab
	ui  *ui.UI

	kinds   []sceneKind
	route   Router
	scenes  map[string]scene // made when first shown
	current sceneKind
	lastIn  map[string]string // the scene last shown in each tab

	settings settings
	store    store
	saving   saving
	saved    map[string]work // each scene as it was last restored or saved
	unopened map[string]work // saved work that is too large to open between two frames

	task     *task
	justRead *reading // by the task that is ending
	Speaker  Speaker

	toast      string
	toastUntil time.Duration

	size             canvas.Point // of the window, in device pixels
	stage            canvas.Rect
	quiet            time.Duration // since anything happened
	toggleFullScreen bool
}

// newApp makes an app that keeps its settings in a file, or nowhere if path is empty.
func newApp(l *lab.Lab, kinds []sceneKind, route Router, path string) *app {
	a := &app{lab: l, ui: ui.New(canvas.Dark()), kinds: kinds, route: route, scenes: map[string]scene{}, lastIn: map[string]string{}}
	a.store.path, a.saved, a.unopened = path, map[string]work{}, map[string]work{}
	var err error
	if a.settings, err = a.store.load(); err != nil {
		a.complain("Your settings were not restored", err)
	}
	return a
}

func (a *app) UI() *ui.UI          { return a.ui }
func (a *app) Lab() *lab.Lab       { return a.lab }
func (a *app) Settings() *settings { return &a.settings }

func (a *app) Sound(s sound) {
	if !a.settings.Muted {
		a.Speaker.Play(s)
	}
}

// Busy reports whether the window is waiting for a task.
func (a *app) Busy() bool { return a.task != nil }

// start shows the first scene.
func (a *app) start(spec lab.Spec) error {
	if spec.Problem == "" {
		kind, err := a.kind(cmp.Or(spec.Scene, "arcade"))
		if err != nil {
			return err
		}
		spec.Scene = ""
		s := a.sceneOf(kind)
		if large, ok := a.unopened[kind.Name]; ok {
			large.Spec = spec.Over(large.Spec)
			a.unopened[kind.Name] = large
		}
		a.show(kind.Name)
		if reflect.ValueOf(spec).IsZero() {
			return nil
		}
		// Flags change the saved work's settings.
		return s.History().reopen(s.History().made, func() error { return s.open(spec.Over(s.save())) })
	}
	read, err := a.readFile(spec, "")
	if err != nil {
		return err
	}
	return a.openReading(read, read.spec)
}

// kind finds a scene by its name or its tab's.
func (a *app) kind(name string) (sceneKind, error) {
	if i := slices.IndexFunc(a.kinds, func(k sceneKind) bool { return strings.EqualFold(k.Group, name) }); i >= 0 {
		return a.kinds[i], nil
	}
	return lab.Find(a.kinds, "scene", name)
}

// show turns to a scene, which comes back as it was left.
func (a *app) show(name string) {
	a.current, _ = a.kind(name)
	a.lastIn[a.current.Group] = a.current.Name
	a.sceneOf(a.current)
	a.openLargeWork(a.current)
}

func (a *app) sceneOf(kind sceneKind) scene {
	if a.scenes[kind.Name] == nil {
		a.scenes[kind.Name] = kind.New(a)
		a.restore(kind)
	}
	return a.scenes[kind.Name]
}

func (a *app) scene() scene { return a.scenes[a.current.Name] }

// Show opens a Spec in the tab that it names.
func (a *app) Show(spec lab.Spec) error {
	kind, err := a.kind(spec.Scene)
	if err != nil {
		return err
	}
	if err := a.sceneOf(kind).open(spec); err != nil {
		return err
	}
	delete(a.unopened, kind.Name) // Undo can still reach it
	a.show(kind.Name)
	return nil
}

// The smallest page that the frame is laid out for, in logical pixels.
const minWidth, minHeight = 640, 400

// frame answers one frame's input, which is in device pixels, and redraws the canvas.
func (a *app) frame(in ui.Input, size canvas.Point, density float64) {
	u := a.ui
	scale := min(density*float64(a.settings.TextSize)/100, size.X/minWidth, size.Y/minHeight)
	in.Pointer = in.Pointer.Mul(1 / scale)
	acted := in.Pressed != [3]bool{} || in.Down != u.In.Down || len(in.Keys)+len(in.Dropped) > 0
	a.quiet += in.Elapsed
	if acted || in.Pointer != u.In.Pointer || in.Wheel != 0 || size != a.size || scale != u.Scale {
		a.quiet = 0
	}
	if a.resting() {
		return // the last picture stands
	}

	u.Scale, a.size, u.Theme = scale, size, a.theme(a.settings.Light)
	if u.Frame(in, size.Mul(1/scale), a.page) {
		a.quiet = 0
	}
	a.autosave(acted)
}

func (a *app) resting() bool { return a.quiet > 2*time.Second }

func (a *app) theme(light bool) canvas.Theme {
	if light {
		return canvas.Light()
	}
	return canvas.Dark()
}

// report shows an error, if there is one.
func (a *app) report(err error) {
	if err != nil {
		a.complain("That did not work", err)
	}
}

func (a *app) complain(title string, err error) {
	a.ui.OpenDialog(title, 560, func(c *ui.Column) {
		c.Prose(canvas.Font(15, c.Text), err.Error())
	}, func() []ui.Item { return []ui.Item{{Label: "OK", On: true, Do: a.ui.Close}} })
}

// say shows a line of news for a few seconds.
func (a *app) say(text string) {
	a.toast, a.toastUntil = text, a.ui.Now+max(4*time.Second, time.Duration(len(text))*time.Second/10)
}

// close saves the work and stops whatever the scenes started.
func (a *app) close() {
	if a.task != nil {
		a.task.stop()
	}
	if a.ui.Now > 0 { // a launch that never showed anything has changed nothing
		if a.saving.job != nil {
			a.noteSaved(a.saving.job.Await())
		}
		_ = a.store.write(a.snapshot(), a.saved) // there is no window left to report it in
	}
	for _, s := range a.scenes {
		closeScene(s)
	}
}
