// Package tab is the seam between the window's frame and what fills it: what a
// [Tab] must do, and what its [Shell] does for it. The tabs are in the folders below.
package scenes

import (
	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

// A scene fills in the frame. It keeps its state while another is shown.
type scene interface {
	// open replaces what the tab shows. On an error it changes nothing.
	open(lab.Spec) error
	// save returns a Spec that Open would bring back as the tab is now.
	save() lab.Spec
	History() *history
	controls() *transport

	// update lets time pass and reads the tab's own keys. The rest are called after it, on each frame.
	update()
	tools() (left, right []ui.Item)
	stage(canvas.Rect)
	caption() caption
	panel(*ui.Column)
	// actions go at the foot of the panel.
	actions() []ui.Item

	// film draws the tab for a picture, and may run on another goroutine.
	film(canvas.Theme) canvas.Film
}

// A Tab may also be any of these.
type (
	// A Closer stops whatever it has started.
	Closer interface{ Close() }
	// A Saver has a file of its own for Ctrl+S, and not only a demo.
	Saver interface{ AskSave() }
	// A Replayer adds to a demo what a person did on the way to its step.
	Replayer interface{ WithScript(lab.Spec) lab.Spec }
	// A Finisher has work to do before a film of the whole can be made.
	Finisher interface {
		Finish(progress func(done float64) bool)
	}
	// A Forgetter clears the settings that only a flag or a demo can set, since no control could.
	Forgetter interface{ Forget(lab.Spec) lab.Spec }
	// A Concealer can hide what would give away the answer to a lesson's question.
	Concealer interface{ Conceal(search, outcome bool) }
	// A Typist may hold text that it has not been able to use. Fault says so, or is "".
	Typist interface{ Fault() string }
)

// WatchFirst stands in for a sentence that a Concealer hides.
const WatchFirst = "Press play to watch. Rewind as often as you like."

// A Shell is what the frame does for a tab.
type Shell interface {
	UI() *ui.UI
	Lab() *lab.Lab
	// Settings holds scores and progress. Call Changed to have them saved.
	Settings() *settings
	changed()

	say(news string)
	report(error)
	Sound(sound)
	// wait holds the window still while work runs, and then calls what work returns.
	wait(title string, work func(progress func(done float64) bool) func())

	// Show opens a Spec in the tab that it names.
	Show(lab.Spec) error
	// problem opens a Spec's problem, and checks its settings.
	problem(lab.Spec) (lab.Problem, error)
	askOpen()
	AskSave(name string, formats []saveFormat, first int)

	savePicture() ui.Item
	// siblings makes a chip for each tab that shares this one's place in the top bar.
	siblings() []ui.Item
}

// A sceneKind says how to make a tab, and where it goes.
type sceneKind struct {
	lab.Info
	Group string // its place in the top bar
	first string // the problem it starts with
	New   func(Shell) scene
	keys  []keyHelp
}

// A keyHelp is a line of the help.
type keyHelp struct{ keys, does string }

// ZoomKeys are those of any stage that zooms.
func ZoomKeys() []keyHelp {
	return []keyHelp{{"Wheel or + −, 0", "zoom, fit"}, {"Middle drag, Shift+arrows", "pan"}}
}

// DrawKeys are those of a maze that can be drawn on.
func DrawKeys() []keyHelp {
	return append([]keyHelp{{"Left drag, right drag", "draw, erase"}}, ZoomKeys()...)
}

// A caption is what goes under the stage.
type caption struct {
	legend   []canvas.Key
	hint     string
	sentence string
	offer    ui.Item // a way forward, beside the sentence
}

// A saveFormat is one way to save something. write runs as a task.
type saveFormat struct {
	name, ext string
	note      string
	write     func(progress func(float64) bool) ([]byte, error)
}

func textFormat(name, ext, note, text string) saveFormat {
	return saveFormat{name, ext, note, func(func(float64) bool) ([]byte, error) { return []byte(text), nil }}
}

// closeScene closes a tab, if it is a Closer.
func closeScene(s scene) {
	if closer, ok := s.(Closer); ok {
		closer.Close()
	}
}

// lasting returns what should be kept of a tab from one problem, or one day, to the next.
func lasting(s scene) lab.Spec {
	spec := s.save()
	spec.Step, spec.MaxNodes, spec.Ghosts, spec.Quiz = 0, 0, nil, false
	if f, ok := s.(Forgetter); ok {
		return f.Forget(spec)
	}
	return spec
}

// withProblem keeps a Spec's settings for another problem.
func withProblem(spec lab.Spec, name, text string) lab.Spec {
	spec.Problem, spec.Text, spec.From, spec.To, spec.Diagonal, spec.Step = name, text, "", "", false, 0
	spec.Moves, spec.Changes = "", nil
	return spec
}
