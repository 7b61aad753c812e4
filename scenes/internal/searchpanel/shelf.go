package searchpanel

import (
	"math"
	"slices"

	"searchlab/ai/search"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// A shelf remembers where each entry of the frontier was, so that it can be seen to come, move and go.
type shelf struct {
	of      *searchview.Trace
	entries []shelved
}

type shelved struct {
	id      search.NodeID
	at      canvas.Rect
	opacity float64
}

func (e *shelved) offsetFrom(place canvas.Rect) canvas.Point {
	return e.at.Centre().Sub(place.Centre())
}

// approach goes some part of the way to a place, and fades in by as much.
func (e *shelved) approach(place canvas.Rect, part float64) {
	e.at = place.Moved(e.offsetFrom(place).Mul(1 - part))
	e.opacity += part * (1 - e.opacity)
}

// leave goes some part of what is left of the way out, and fades out by as much.
func (e *shelved) leave(exit canvas.Point, part float64) {
	e.at = e.at.Moved(exit.Mul(part * e.opacity))
	e.opacity *= 1 - part
}

// A shelfLayout says where the entries belong now.
type shelfLayout struct {
	ids    []search.NodeID
	places []canvas.Rect // of each
	entry  canvas.Point  // how far from its place a new one starts
	exit   canvas.Point  // and how far an old one goes as it fades
}

// arrange moves the entries a little way towards their places, and draws each one.
func (s *shelf) arrange(
	u *ui.UI, t *searchview.Trace, layout shelfLayout,
	draw func(id search.NodeID, r canvas.Rect, opacity float64),
) {
	const speed, nearEnough, faintest = 13, 0.6, 0.1
	pull := 1 - math.Exp(-speed*u.In.Elapsed.Seconds()) // the part of the way to go in this frame
	if u.Still || s.of != t {
		pull = 1
	}
	if s.of != t {
		*s = shelf{of: t}
	}
	s.admit(layout)

	tooFastToGlide := len(s.entries) > 2*len(layout.ids)+2
	kept := s.entries[:0]
	for _, e := range s.entries {
		i := slices.Index(layout.ids, e.id)
		leaving := i < 0
		switch {
		case leaving:
			e.leave(layout.exit, pull)
			u.Wake()
		case tooFastToGlide || e.offsetFrom(layout.places[i]).Len() < nearEnough:
			e.at, e.opacity = layout.places[i], 1
		default:
			e.approach(layout.places[i], pull)
			u.Wake()
		}

		if leaving && (tooFastToGlide || e.opacity <= faintest) {
			continue
		}
		kept = append(kept, e)
		draw(e.id, e.at, e.opacity)
	}
	s.entries = kept
}

// admit adds the entries that are new, unseen and some way from their places.
func (s *shelf) admit(layout shelfLayout) {
	for i, id := range layout.ids {
		if !slices.ContainsFunc(s.entries, func(e shelved) bool { return e.id == id }) {
			s.entries = append(s.entries, shelved{id: id, at: layout.places[i].Moved(layout.entry)})
		}
	}
}
