package tab

import (
	"context"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/python"
	"searchlab/game/run"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
)

// A Shell is what the window does for a scene.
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
	Wait(title string, work func(ctx context.Context, progress func(done float64)) func())

	// Show opens a Spec in the tab that it names.
	Show(config.Spec) error
	// Turn shows a tab as it was left.
	Turn(name string)
	// WorkIn returns what a tab holds now, without showing it.
	WorkIn(name string) config.Spec
	// Resume is Turn, after which a [Resumer] goes on. TurnToTabs shows the tab that was last explored.
	Resume(name string)
	TurnToTabs()
	// HandTo shows a [Receiver], and gives it some paths as if they had been dropped on it.
	HandTo(name string, paths []string)
	// OpenInto opens a delivery as usual, but gives each problem in it to collect, and not to a tab.
	// The problem's Spec names the tab that would show it. On an error, collect must change nothing.
	OpenInto(brought Delivery, collect func(config.Spec) error)
	// Problem opens a Spec's problem, and checks its settings.
	Problem(config.Spec) (run.Problem, error)
	AskOpen()
	AskSaveDemo()
	AskCopyLink()
	// AskCopyLinkTo copies a link to some other scene than the one on show. about says what the link opens.
	AskCopyLinkTo(spec config.Spec, about string)
	// CopyResult copies a line to send to a friend. If Searchlab is on a site, a link to a Spec follows it.
	// With no clipboard it shows typed: the same line, in characters that a keyboard and our font have.
	CopyResult(line, typed string, playIt config.Spec)
	AskSave(name string, formats []Format, first int)
	// AskToType lets the user type a problem into a [Typist], without showing that tab.
	AskToType(name string, done func())
	// AskToRun asks whether to run some Python, as if the user had opened it.
	// PasteCode does so with what is on the clipboard.
	AskToRun(textfile.File)
	PasteCode()
	// WithPython finds Python while the window waits, and calls use unless that fails. It runs no user's code.
	WithPython(use func(*python.Runtime))
	// Menus returns View, File and Help, for a screen that has no top bar.
	Menus() []ui.Item

	InBrowser() bool
	// PresentAndReturn shows a Spec as slides. When they end, the scene that is now on show comes back.
	PresentAndReturn(config.Spec) error
	Presenting() bool
	// Siblings makes a chip for each tab that shares this one's place in the top bar.
	Siblings() []ui.Item
	// Yours returns the user's Python, and CloseYours stops running it.
	Yours() Yours
	CloseYours()
	// SwitchYours loads another of its Names.
	SwitchYours(name string)
}

// Yours is the Python file that the user has asked to run.
// Its Version rises whenever a load begins or ends, and when it is closed.
type Yours struct {
	Name     string   // of the file, or "" if there is none
	Names    []string // of all the files that were brought with it and can be checked, itself included
	Watched  bool     // it is on a disk, and is loaded again whenever it is saved
	Loading  bool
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
