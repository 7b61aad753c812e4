// Package tab is the seam between the window and what fills it.
//
// A [Scene] is the least that the window needs, and it is given the whole window. A [Tab] is a Scene
// that fills in the frame: the top bar, tools, stage, caption, panel and transport. A [Kind] holds what is
// fixed about either, and a [Shell] is what the window does for them. The tabs are in the folders below.
package tab

import (
	"searchlab/game/config"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/canvas"
)

// A Scene is something that the window can show. It keeps its state while another is shown.
// These methods are enough for it to have autosave, demos, links, dialogs, toasts and dropped files.
type Scene interface {
	// Open replaces what the scene shows. On an error it changes nothing.
	Open(config.Spec) error
	// Save returns a Spec that Open would bring back as the scene is now.
	Save() config.Spec
	// History returns the same History every time.
	History() *History

	// Update lets time pass and reads the scene's own keys. It comes before any drawing, on each frame.
	Update()
	// Stage draws the scene in a rectangle, and answers the pointer there.
	Stage(canvas.Rect)
}

// A Scene may also be any of these.
type (
	// A Closer stops whatever it has started.
	Closer interface{ Close() }
	// A Saver has a file of its own for Ctrl+S, and not only a demo.
	Saver interface{ AskSave() }
	// A Holder has work that the autosave leaves out. Unsaved says in a sentence what would be lost
	// if the window closed now, or returns "".
	Holder interface{ Unsaved() string }
	// A Copier writes its problem as its file would hold it.
	Copier interface{ Copy() string }
	// An EstimatesTaker can use a file that gives h for its problem's states, and reports whether it has.
	// If it has not, it may say what is wrong with the file.
	EstimatesTaker interface {
		TakeEstimates(textfile.File) (taken bool, fault error)
	}
	// A Replayer adds to a demo what a person did on the way to its step.
	Replayer interface{ WithScript(config.Spec) config.Spec }
	// A Withholder keeps some of its work out of links and demos. Withheld then says what they open, or "".
	Withholder interface{ Withheld() string }
	// A Typist asks the user to type a problem, and calls done once that has replaced its own.
	Typist interface{ AskToType(done func()) }
	// A Printer sets questions about the problem that is in a tab, which it is told by name.
	Printer interface{ UseTab(scene string) }
	// A Resumer can go on to whatever its user has to do next.
	Resumer interface{ Resume() }
	// A Forgetter clears the settings that only a flag or a demo can set, since no control could.
	Forgetter interface{ Forget(config.Spec) config.Spec }
)

// Close closes a scene, if it is a Closer.
func Close(s Scene) {
	if closer, ok := s.(Closer); ok {
		closer.Close()
	}
}
