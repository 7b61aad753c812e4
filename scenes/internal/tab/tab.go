// Package tab is the seam between the window's frame and what fills it: what a
// [Tab] must do, and what its [Shell] does for it. The tabs are in the folders below.
package tab

import (
	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/python"
	"searchlab/game/run"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/pseudocode"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/ui"
)

// A Tab fills in the frame. It keeps its state while another is shown.
type Tab interface {
	// Open replaces what the tab shows. On an error it changes nothing.
	Open(config.Spec) error
	// Save returns a Spec that Open would bring back as the tab is now.
	Save() config.Spec
	History() *History
	Controls() *transport.Transport

	// Update lets time pass and reads the tab's own keys. The rest are called after it, on each frame.
	Update()
	Tools() (left, right []ui.Item)
	Stage(canvas.Rect)
	Caption() Caption
	// The side panel is one row of Choices, the Code, and then the Panel, which holds what changes at each step.
	Choices() []ui.Item
	Code() pseudocode.Listing
	Panel(*ui.Column)
	// Actions go at the foot of the panel.
	Actions() []ui.Item

	// Film draws the tab for a picture, and may run on another goroutine.
	Film(canvas.Theme) canvas.Film
}

// A Tab may also be any of these.
type (
	// A Closer stops whatever it has started.
	Closer interface{ Close() }
	// A Saver has a file of its own for Ctrl+S, and not only a demo.
	Saver interface{ AskSave() }
	// A Copier writes its problem as its file would hold it.
	Copier interface{ Copy() string }
	// A Taker can use some files that are no problem by themselves, and reports whether it has.
	// If it has not, it may say what is wrong with the file.
	Taker interface {
		Take(textfile.File) (taken bool, fault error)
	}
	// A Replayer adds to a demo what a person did on the way to its step.
	Replayer interface{ WithScript(config.Spec) config.Spec }
	// A Finisher has work to do before a film of the whole can be made.
	Finisher interface {
		Finish(progress func(done float64) bool)
	}
	// A Forgetter clears the settings that only a flag or a demo can set, since no control could.
	Forgetter interface{ Forget(config.Spec) config.Spec }
	// A Guided tab does what a lesson asks of it, from one frame to the next.
	Guided interface{ Guide(Guide) }
	// A Book has pages, which it lays out itself. It returns the room left for the scene that it shows.
	Book interface {
		Page(canvas.Rect) (rest canvas.Rect)
		Slide() Slide
		// Turn goes to the next page or the last, and reports whether there is one.
		Turn(by int) bool
		// Reveal shows the answer to the page's question, and reports whether that is news.
		Reveal() bool
	}
	// A Cover sometimes takes the whole page, and reports whether it has.
	Cover interface{ Cover(canvas.Rect) bool }
	// A Wide tab sometimes needs a wider panel.
	Wide interface{ Wide() bool }
	// A Typist may hold text that it has not been able to use. Fault says so, or is "".
	Typist interface{ Fault() string }
)

// A Guide is what a lesson asks of the tab beside it.
type Guide struct {
	HideSearch, HideOutcome bool
	Locked                  bool               // a click must not begin an edit
	Answer                  func(state string) // if set, the question is which node is next, and a click answers it
}

// A Slide is a page as Present shows it.
type Slide struct {
	Title       string
	Page, Pages int
	Scene       bool // it has one
	Bare        bool // which needs no panel beside it
	First       int  // the step that the scene opens at
	Text        func(c *ui.Column, size float64)
}

// WatchFirst stands in for a sentence that a Guide hides.
const WatchFirst = "Press play to watch. Rewind as often as you like."

// A Shell is what the frame does for a tab.
type Shell interface {
	UI() *ui.UI
	Lab() *lab.Lab
	// Settings holds scores and progress. Call Changed to have them saved.
	Settings() *host.Settings
	Changed()

	// Asks reports whether an error is a reader's question. If so it asks, and gives retry the answered Spec.
	Asks(err error, spec config.Spec, retry func(config.Spec)) bool
	Say(news string)
	Copy(text, what string)
	Report(error)
	Sound(host.Sound)
	// Wait holds the window still while work runs, and then calls what work returns.
	Wait(title string, work func(progress func(done float64) bool) func())

	// Show opens a Spec in the tab that it names.
	Show(config.Spec) error
	// Turn shows a tab as it was left.
	Turn(name string)
	// Problem opens a Spec's problem, and checks its settings.
	Problem(config.Spec) (run.Problem, error)
	AskOpen()
	AskSaveDemo()
	AskSave(name string, formats []Format, first int)

	Presenting() bool
	// Siblings makes a chip for each tab that shares this one's place in the top bar.
	Siblings() []ui.Item
	// Yours returns the user's Python, and CloseYours stops running it.
	Yours() Yours
	CloseYours()
}

// Yours is the Python file that the user has asked to run. Version rises whenever it has been loaded again, or closed.
type Yours struct {
	Path     string // "" if there is none
	Version  int
	File     *python.File // as it last loaded, if it ever has
	Err      error        // why it did not load this time
	Problems []YourProblem
}

// A YourProblem is a class in that file. Unless it has failed, the Lab has a domain for it.
type YourProblem struct {
	Class string
	Err   error
}

// A Kind says how to make a tab, and where it goes.
type Kind struct {
	words.Info
	Group string // its place in the top bar
	First string // the problem it starts with
	New   func(Shell) Tab
	Keys  []KeyHelp
}

// A KeyHelp is a line of the help.
type KeyHelp struct{ Keys, Does string }

// ZoomKeys are those of any stage that zooms.
func ZoomKeys() []KeyHelp {
	return []KeyHelp{{"Wheel or + −, 0", "zoom, fit"}, {"Middle drag, Shift+arrows", "pan"}}
}

// DrawKeys are those of a maze that can be drawn on.
func DrawKeys() []KeyHelp {
	return append([]KeyHelp{{"Left drag, right drag", "draw, erase"}}, ZoomKeys()...)
}

// A Caption is what goes under the stage.
type Caption struct {
	Legend   []canvas.Key
	Hint     string
	Sentence string
	Offer    ui.Item // a way forward, beside the sentence
}

// A Format is one way to save something. write runs as a task.
type Format struct {
	Name, Ext string
	Note      string
	Write     func(progress func(float64) bool) ([]byte, error)
}

// TextFormat saves a text, unless that is too large to be opened again.
func TextFormat(name, ext, note, text string) Format {
	if err := textfile.CheckSize(text); err != nil {
		return RefusedFormat(name, ext, err)
	}
	return Format{name, ext, note, func(func(float64) bool) ([]byte, error) { return []byte(text), nil }}
}

// RefusedFormat says why something cannot be saved in a format, and writes nothing.
func RefusedFormat(name, ext string, why error) Format {
	note := "This cannot be saved: " + why.Error() + "."
	return Format{name, ext, note, func(func(float64) bool) ([]byte, error) { return nil, why }}
}

// Close closes a tab, if it is a Closer.
func Close(s Tab) {
	if closer, ok := s.(Closer); ok {
		closer.Close()
	}
}
