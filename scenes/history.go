package scenes

import (
	"slices"

	"searchlab/game/lab"
	"searchlab/scenes/internal/ui"
)

// A history is a scene's Undo and Redo. It also keeps what was made by hand
// and then replaced, so that Undo can reach it after a quit.
type history struct {
	// capture returns a function that puts the scene back as it is now.
	capture func() (restore func())
	save    func() lab.Spec
	limit   int // on the steps of undo

	past, future []func()
	made         bool       // the present version was made by hand
	earlier      []lab.Spec // the oldest first
	undoing      bool
}

func newHistory(s scene, capture func() (restore func())) *history {
	return &history{capture: capture, save: s.save, limit: 200}
}

func (h *history) present() func() {
	restore, made := h.capture(), h.made
	return func() { h.made = made; restore() }
}

// record is called before any change that Undo should take back.
func (h *history) record() {
	if !h.undoing {
		h.past, h.future = append(h.past, h.present()), nil
		h.past = slices.Delete(h.past, 0, max(len(h.past)-h.limit, 0))
	}
}

// edit is record for a change that a person makes by hand.
func (h *history) edit() {
	h.record()
	h.made = true
}

// replace is record for swapping the whole problem for another.
func (h *history) replace() {
	if h.made {
		h.earlier = shelve(h.earlier, h.save())
	}
	h.record()
	h.made = false
}

// reopen runs a scene's open as a step of undo, which is not itself recorded.
func (h *history) reopen(made bool, open func() error) error {
	h.undoing = true
	err := open()
	h.undoing, h.made = false, made || err != nil && h.made
	return err
}

func (h *history) move(from, to *[]func()) {
	if last := len(*from) - 1; last >= 0 {
		restore := (*from)[last]
		*from, *to = slices.Delete(*from, last, last+1), append(*to, h.present())
		restore()
	}
}

func (h *history) undo() { h.move(&h.past, &h.future) }
func (h *history) redo() { h.move(&h.future, &h.past) }

func (h *history) buttons() []ui.Item {
	return []ui.Item{
		{Label: "Undo", Tip: "Ctrl+Z", Disabled: len(h.past) == 0, Do: h.undo},
		{Label: "Redo", Tip: "Ctrl+Y", Disabled: len(h.future) == 0, Do: h.redo},
	}
}

func (h *history) keys(u *ui.UI) {
	if u.Key("Ctrl+Z") {
		u.Later(h.undo)
	} else if u.Key("Ctrl+Y", "Ctrl+Shift+Z") {
		u.Later(h.redo)
	}
}
