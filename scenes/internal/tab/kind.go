package tab

import (
	"searchlab/game/config"
	"searchlab/game/run"
	"searchlab/game/textfile"
	"searchlab/game/words"
)

// A Kind holds all that is fixed about a scene, so that the shell need not know any scene by name.
type Kind struct {
	words.Info
	Group string // its place in the top bar, or "" for none
	First string // the problem that it starts with
	Help  Help
	Keys  []KeyHelp

	// FirstWithFlags takes the place of First when flags set something, but name no problem. It may be "".
	FirstWithFlags string

	// A Kind has one of these two. New makes a tab, which is shown in the frame.
	// NewScreen makes a scene that is given the whole window.
	New       func(Shell) Tab
	NewScreen func(Shell) Scene

	Files Files

	StartsHere  bool // it is Home: the first launch of all opens on it, and the logo leads to it
	Transient   bool // neither the next launch nor its place in the top bar comes back to it
	ShowsPython bool // it shows the user's Python, so it is where a file is run, and it has no link
	Prints      bool // it is a [Printer], and Save worksheet leads to it
	Marks       bool // it is a [Receiver], and a class's zip goes to it from any scene

	PanelWidth float64 // the most that its panel takes; 0 stands for UsualPanel
	OwnsArrows bool    // the arrow keys do not step in Present
	BareSlides bool    // Present shows no panel beside its stage
}

// The widths of a panel, in a window that has room for it.
const (
	UsualPanel = 340.0
	WidePanel  = 480.0 // fits a line of Python
)

// Files says which files a Kind opens. Any of its functions may be nil, and may run on another goroutine.
type Files struct {
	// Owns recognises a format that this Kind alone reads, such as a lesson. The Lab never parses such a
	// file, and a name with no dot or slash is taken for one of the Kind's built-in files.
	Owns func(textfile.File) bool
	// Fits says how well any other file suits this Kind. The file opens in the first that it fits best.
	Fits func(Candidate) Fit
	// Check is for a Kind whose files fit although the Lab cannot read them. It says what is wrong with one.
	Check func(textfile.File) error
}

// A Candidate is a file that names no scene to open it in.
type Candidate struct {
	Spec    config.Spec  // holds the file, and any settings that came with it
	Problem *run.Problem // nil if the Lab could not read one from it
	OnShow  bool         // the Kind that is being asked is the one on show
}

// FileOf returns the file that a Spec holds.
func FileOf(spec config.Spec) textfile.File {
	return textfile.File{Name: spec.Problem, Text: spec.Text}
}

// A Fit is how well a file suits a Kind. A greater one is better.
type Fit int

const (
	Unfit     Fit = iota
	Possible      // the Kind can show it
	Likely        // it looks as if it was made for the Kind
	Preferred     // the user is working in the Kind, and would not expect to leave
	Certain       // no other Kind should have it
)

// Help is what a newcomer reads about a scene, before its keys.
type Help struct {
	Purpose string   // what the scene is for
	Try     []string // a few things to do first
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
