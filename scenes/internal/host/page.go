package host

import "searchlab/scenes/internal/ui"

// A Page is the web page that the window is in. It has its own means for what a desktop does with files.
type Page interface {
	// Input returns what the user has done, in device pixels.
	Input() ui.Input
	// Describe tells how many device pixels make a logical one, and whether this is a Mac.
	Describe() (density float64, mac bool)
	// Keyboard offers a phone's keyboard for the text of a field, or if there is none takes it away.
	Keyboard(text string, typing, lines, selected bool)

	// Address returns the page's own, and Link that with its scene, if it was opened with one.
	Address() string
	Link() string
	// NotePresenting is remembered by this tab of the browser alone, and WasPresenting tells it after a reload.
	NotePresenting(bool)
	WasPresenting() bool
	// Pick asks for some files, which arrive as if they were dropped.
	Pick()
	Download(name string, data []byte)
	OnLeave(func())
	// AskBeforeLeaving has the browser ask before it reloads or closes the page, whenever mustAsk is true.
	AskBeforeLeaving(mustAsk func() bool)
}
