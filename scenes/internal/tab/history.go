package tab

import (
	"slices"

	"searchlab/game/config"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
)

// A History is a tab's Undo and Redo. It also keeps what was made by hand
// and then replaced, so that Undo can reach it after a quit.
type History struct {
	tab Scene
	// capture returns a function that puts the tab's problem back as it is now.
	capture func() (restore func())
	// Settings points to the tab's own, if it has any.
	// They come and go with a replaced problem, but not with an edit.
	Settings *config.Spec
	Limit    int // on the steps of undo

	Past, future []Step
	Made         bool          // the present version was made by hand
	Loan         *config.Loan  // nil unless the present problem came with settings
	Earlier      []config.Spec // the oldest first
	undoing      bool
}

// A Step is one version of a tab, which Undo or Redo can bring back.
type Step struct {
	Restore  func()
	Replaced bool // another problem took its place, and it was not just edited
}

// NewHistory returns an empty history for a tab.
func NewHistory(s Scene, capture func() (restore func())) *History {
	return &History{tab: s, capture: capture, Limit: 200}
}

func (h *History) present(replaced bool) Step {
	restore := h.capture()
	made, loan := h.Made, h.Loan
	var settings config.Spec
	if h.Settings != nil {
		settings = *h.Settings
	}

	return Step{Replaced: replaced, Restore: func() {
		h.Made = made
		if replaced && h.Settings != nil {
			*h.Settings = settings
			h.Loan = loan
		}
		restore()
	}}
}

func (h *History) record(replaced bool) {
	if h.undoing {
		return
	}
	h.Past = append(h.Past, h.present(replaced))
	h.Past = slices.Delete(h.Past, 0, max(len(h.Past)-h.Limit, 0))
	h.future = nil
}

// Record is called before any change that Undo should take back.
func (h *History) Record() { h.record(false) }

// Edit is Record for a change that a person makes by hand.
func (h *History) Edit() {
	h.Record()
	h.Made = true
}

// SetAside keeps the present version for after a quit, if it was made by hand and is about to be lost.
func (h *History) SetAside() {
	if h.Made {
		h.Earlier = host.Shelve(h.Earlier, h.tab.Save())
	}
	h.Made = false
}

// Replace is Record for swapping the whole problem for another. The settings that came with it leave too.
func (h *History) Replace() {
	h.record(true)
	h.SetAside()
	if h.Settings != nil {
		*h.Settings = forNextProblem(h.tab, *h.Settings)
	}
	h.Loan = nil
}

// Reopen runs a tab's open as a step of undo, which is not itself recorded.
func (h *History) Reopen(made bool, open func() error) error {
	h.undoing = true
	err := open()
	h.undoing = false

	if err == nil || made {
		h.Made = made
	}
	return err
}

func (h *History) move(from, to *[]Step) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	step := (*from)[last]
	*from = slices.Delete(*from, last, last+1)
	*to = append(*to, h.present(step.Replaced))
	step.Restore()
}

// Undo takes back the last change.
func (h *History) Undo() { h.move(&h.Past, &h.future) }
func (h *History) redo() { h.move(&h.future, &h.Past) }

// Buttons returns Undo and Redo.
func (h *History) Buttons() []ui.Item {
	return []ui.Item{
		{Label: "Undo", Tip: "Ctrl+Z", Disabled: len(h.Past) == 0, Do: h.Undo},
		{Label: "Redo", Tip: "Ctrl+Y", Disabled: len(h.future) == 0, Do: h.redo},
	}
}

// Keys answers Ctrl+Z and Ctrl+Y.
func (h *History) Keys(u *ui.UI) {
	if u.Key("Ctrl+Z") {
		u.Later(h.Undo)
	} else if u.Key("Ctrl+Y", "Ctrl+Shift+Z") {
		u.Later(h.redo)
	}
}
