package tab

import (
	"slices"

	"searchlab/game/lab"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
)

// A History is a tab's Undo and Redo. It also keeps what was made by hand
// and then replaced, so that Undo can reach it after a quit.
type History struct {
	// capture returns a function that puts the tab back as it is now.
	capture func() (restore func())
	save    func() lab.Spec
	Limit   int // on the steps of undo

	Past, future []func()
	Made         bool       // the present version was made by hand
	Earlier      []lab.Spec // the oldest first
	undoing      bool
}

func NewHistory(s Tab, capture func() (restore func())) *History {
	return &History{capture: capture, save: s.Save, Limit: 200}
}

func (h *History) present() func() {
	restore, made := h.capture(), h.Made
	return func() { h.Made = made; restore() }
}

// Record is called before any change that Undo should take back.
func (h *History) Record() {
	if !h.undoing {
		h.Past, h.future = append(h.Past, h.present()), nil
		h.Past = slices.Delete(h.Past, 0, max(len(h.Past)-h.Limit, 0))
	}
}

// Edit is Record for a change that a person makes by hand.
func (h *History) Edit() {
	h.Record()
	h.Made = true
}

// Replace is Record for swapping the whole problem for another.
func (h *History) Replace() {
	if h.Made {
		h.Earlier = host.Shelve(h.Earlier, h.save())
	}
	h.Record()
	h.Made = false
}

// Reopen runs a tab's open as a step of undo, which is not itself recorded.
func (h *History) Reopen(made bool, open func() error) error {
	h.undoing = true
	err := open()
	h.undoing, h.Made = false, made || err != nil && h.Made
	return err
}

func (h *History) move(from, to *[]func()) {
	if last := len(*from) - 1; last >= 0 {
		restore := (*from)[last]
		*from, *to = slices.Delete(*from, last, last+1), append(*to, h.present())
		restore()
	}
}

func (h *History) Undo() { h.move(&h.Past, &h.future) }
func (h *History) redo() { h.move(&h.future, &h.Past) }

func (h *History) Buttons() []ui.Item {
	return []ui.Item{
		{Label: "Undo", Tip: "Ctrl+Z", Disabled: len(h.Past) == 0, Do: h.Undo},
		{Label: "Redo", Tip: "Ctrl+Y", Disabled: len(h.future) == 0, Do: h.redo},
	}
}

func (h *History) Keys(u *ui.UI) {
	if u.Key("Ctrl+Z") {
		u.Later(h.Undo)
	} else if u.Key("Ctrl+Y", "Ctrl+Shift+Z") {
		u.Later(h.redo)
	}
}
