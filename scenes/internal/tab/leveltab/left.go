package leveltab

import (
	"fmt"
	"hash/crc32"
	"maps"
	"slices"

	"searchlab/game/config"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
)

// mostLeft is how many levels are remembered.
const mostLeft = 100

// keyOf tells apart the player's own levels, which may all have one name.
func keyOf(spec config.Spec) string {
	if spec.Text == "" {
		return spec.Problem
	}
	return fmt.Sprintf("yours-%08x", crc32.ChecksumIEEE([]byte(spec.Text)))
}

// leftLevels returns the levels as they were left, the latest first.
func (s *levels) leftLevels() []host.LeftLevel {
	byKey := s.shell.Settings().Levels
	var list []host.LeftLevel
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		list = append(list, byKey[key])
	}
	slices.SortStableFunc(list, func(a, b host.LeftLevel) int { return b.Order - a.Order })
	return list
}

// remember keeps the level on show as it is being left. One on the map that is won will begin afresh.
func (s *levels) remember() {
	v := s.visit
	if v == nil {
		return
	}
	latest := host.LeftLevel{Spec: s.Save()}
	latest.Help = string(playing)
	if v.origin == fromTheMap && v.isOver() {
		latest.Spec = latest.WithoutProgress()
	}

	earlier := s.leftLevels()
	kept := map[string]host.LeftLevel{}
	for _, old := range earlier[:min(len(earlier), mostLeft-1)] {
		kept[keyOf(old.Spec)] = old
		latest.Order = max(latest.Order, old.Order+1)
	}
	kept[keyOf(latest.Spec)] = latest
	s.shell.Settings().Levels = kept
	s.shell.Changed()
}

// resume goes to a built-in level or a day's puzzle as it was left, or for "" to the map.
func (s *levels) resume(name string) {
	spec := s.shell.Settings().Levels[name].Spec
	spec.Problem = name
	s.shell.Report(s.enter(spec))
}

// openedLevels lists those that came from a file or a link, the last one played first.
func (s *levels) openedLevels() (items []ui.Item) {
	for _, left := range s.leftLevels() {
		if spec := left.Spec; spec.Text != "" {
			items = append(items, ui.Item{Label: ownTitle(spec), Do: func() { s.shell.Report(s.enter(spec)) }})
		}
	}
	return items
}
