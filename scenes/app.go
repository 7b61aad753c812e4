// Package scenes is the window: one frame, and the scenes that fill it.
//
// Start reading at app.frame. It takes the input as data and leaves a list of
// shapes, so everything but window.go and painter.go runs with no display.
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

type app struct {
	lab *lab.Lab
	ui  *ui.UI

	kinds   []sceneKind
	scenes  map[string]scene // made when first shown
	current sceneKind
	lastIn  map[string]string // the scene last shown in each tab

	settings settings
	store    store
	saved    map[string]work   // each scene as it was last restored or saved
	unopened map[string]work   // saved work that is too large to open between two frames
	unsent   map[string]string // what was typed in a dialog and not accepted
	task     *task
	justRead *reading   // by the task that is ending
	sounds   chan sound // nil if there is no speaker

	toast      string
	toastUntil time.Duration

	size             canvas.Point // of the window, in device pixels
	stage            canvas.Rect
	quiet            time.Duration // since anything happened
	toggleFullScreen bool
}

// newApp makes an app that keeps its settings in a file, or nowhere if path is empty.
func newApp(l *lab.Lab, path string) *app {
	a := &app{lab: l, ui: ui.New(canvas.Dark()), kinds: sceneKinds(), scenes: map[string]scene{}, lastIn: map[string]string{}}
	a.store.path, a.saved, a.unopened, a.unsent = path, map[string]work{}, map[string]work{}, map[string]string{}
	var err error
	if a.settings, err = a.store.load(); err != nil {
		a.complain("Your settings were not restored", err)
	}
	return a
}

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
		return s.undo().reopen(s.undo().made, func() error { return s.open(spec.Over(s.save())) })
	}
	read, err := a.readFile(spec, "")
	if err != nil {
		return err
	}
	return a.openReading(read, read.spec)
}

// kind finds a scene by its name or its tab's.
func (a *app) kind(name string) (sceneKind, error) {
	if i := slices.IndexFunc(a.kinds, func(k sceneKind) bool { return strings.EqualFold(k.tab, name) }); i >= 0 {
		return a.kinds[i], nil
	}
	return lab.Find(a.kinds, "scene", name)
}

// show turns to a scene, which comes back as it was left.
func (a *app) show(name string) {
	a.current, _ = a.kind(name)
	a.lastIn[a.current.tab] = a.current.Name
	a.sceneOf(a.current)
	a.openLargeWork(a.current)
}

func (a *app) sceneOf(kind sceneKind) scene {
	if a.scenes[kind.Name] == nil {
		a.scenes[kind.Name] = kind.make(a)
		a.restore(kind)
	}
	return a.scenes[kind.Name]
}

func (a *app) scene() scene { return a.scenes[a.current.Name] }

// open shows a Spec in the scene that it names.
func (a *app) open(spec lab.Spec) error {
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

// ask takes one line of text, and stays open for as long as accept finds fault with it.
// What was typed is there again if the same question is dismissed and asked once more.
func (a *app) ask(title, help, text string, accept func(string) error) {
	u, problem, question := a.ui, "", title+text
	text = cmp.Or(a.unsent[question], text)
	var field func() ui.Field
	submit := func(string) {
		if err := accept(text); err != nil {
			problem = lab.Sentence(err.Error()) + "."
			u.Mend(field())
		} else {
			delete(a.unsent, question)
			u.CloseAll()
		}
	}
	field = func() ui.Field {
		return ui.Field{Name: title, Value: text, Change: func(s string) { text, a.unsent[question] = s, s }, Enter: submit}
	}
	u.OpenAside(title, func(c *ui.Column) {
		c.Remark(help)
		c.Input(field())
		c.Prose(canvas.Font(14, c.Pruned), problem)
	}, func() []ui.Item {
		return []ui.Item{u.Dismiss("Cancel"), {Label: "OK", On: true, Do: func() { submit(text) }}}
	})
	u.Edit(field())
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
		if a.store.saving != nil {
			a.noteSaved(<-a.store.saving.result)
		}
		_ = a.store.write(a.snapshot(), a.saved) // there is no window left to report it in
	}
	for _, s := range a.scenes {
		closeScene(s)
	}
}

func closeScene(s scene) {
	if closer, ok := s.(interface{ close() }); ok {
		closer.close()
	}
}
