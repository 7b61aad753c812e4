package scenes

import (
	"slices"

	"searchlab/scenes/internal/ui"
)

// A history holds the versions of something immutable, for undo and redo.
type history[T any] struct{ past, future []T }

// record notes the version that is about to be replaced, and keeps at most limit of them.
func (h *history[T]) record(old T, limit int) {
	h.past, h.future = append(h.past, old), nil
	h.past = slices.Delete(h.past, 0, max(len(h.past)-limit, 0))
}

// buttons returns Undo and Redo, which swap the current version through set.
func (h *history[T]) buttons(current T, set func(T)) []ui.Item {
	move := func(from, to *[]T) func() {
		return func() {
			if last := len(*from) - 1; last >= 0 {
				version := (*from)[last]
				*from, *to = slices.Delete(*from, last, last+1), append(*to, current)
				set(version)
			}
		}
	}
	return []ui.Item{
		{Label: "Undo", Tip: "Ctrl+Z", Disabled: len(h.past) == 0, Do: move(&h.past, &h.future)},
		{Label: "Redo", Tip: "Ctrl+Y", Disabled: len(h.future) == 0, Do: move(&h.future, &h.past)},
	}
}

func (h *history[T]) keys(u *ui.UI, current T, set func(T)) {
	if u.Key("Ctrl+Z") {
		h.buttons(current, set)[0].Do()
	} else if u.Key("Ctrl+Y", "Ctrl+Shift+Z") {
		h.buttons(current, set)[1].Do()
	}
}
