package leveltab

import (
	"fmt"
	"hash/crc32"
	"maps"
	"slices"

	"searchlab/game/config"
	"searchlab/scenes/internal/host"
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

// left returns the levels as they were left, the latest first.
func (s *levelTab) left() []host.LeftLevel {
	levels := s.shell.Settings().Levels
	var list []host.LeftLevel
	for _, key := range slices.Sorted(maps.Keys(levels)) {
		list = append(list, levels[key])
	}
	slices.SortStableFunc(list, func(a, b host.LeftLevel) int { return b.Order - a.Order })
	return list
}

// remember keeps the level on show as it is being left. A built-in one that has been beaten will begin afresh.
func (s *levelTab) remember() {
	if s.visit == nil {
		return
	}
	latest := host.LeftLevel{Spec: s.Save()}
	if s.place() >= 0 && s.earned() == 3 {
		latest.Spec = config.Spec{Source: config.Source{Problem: s.Name}}
	}

	earlier, levels := s.left(), map[string]host.LeftLevel{}
	for _, old := range earlier[:min(len(earlier), mostLeft-1)] {
		levels[keyOf(old.Spec)] = old
		latest.Order = max(latest.Order, old.Order+1)
	}
	levels[keyOf(latest.Spec)] = latest
	s.shell.Settings().Levels = levels
	s.shell.Changed()
}

// open goes to a built-in level as it was left, or for "" to the list.
func (s *levelTab) open(name string) {
	spec := s.shell.Settings().Levels[name].Spec
	spec.Problem = name
	s.shell.Report(s.enter(spec))
}
