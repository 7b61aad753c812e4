package boardtab

import (
	"slices"

	"searchlab/game/config"
	"searchlab/scenes/internal/boards"
)

// strength is the part of a Spec that decides which move the computer makes. It can be changed during a game.
type strength struct {
	depth     int
	seconds   float64
	heuristic string
}

func strengthOf(spec config.Spec) strength { return strength{spec.Depth, spec.Seconds, spec.Heuristic} }

func (s strength) over(spec config.Spec) config.Spec {
	spec.Depth = s.depth
	spec.Seconds = s.seconds
	spec.Heuristic = s.heuristic
	return spec
}

// Save holds the moves, the tally, and the strength that each move was made at.
func (t *table) Save() config.Spec {
	spec := t.spec
	spec.Text = boards.Text(t.moves)
	spec.Step = t.transport.At

	spec.Score = nil
	if t.tally != [3]int{} {
		spec.Score = slices.Clone(t.tally[:])
	}

	spec.Changes = nil
	last := strengthOf(t.spec) // which a game with no changes has throughout
	for n := range t.moves {
		if now := t.playedAt[n]; now != last {
			spec.Changes = append(spec.Changes, config.Change{Spec: now.over(config.Spec{Progress: config.Progress{Step: n}})})
			last = now
		}
	}
	return spec
}

// strengths returns that of each of a saved game's moves.
func strengths(spec config.Spec, moves int) []strength {
	list := slices.Repeat([]strength{strengthOf(spec)}, moves)
	for _, change := range spec.Changes {
		for n := max(change.Step, 0); n < moves; n++ {
			list[n] = strengthOf(change.Spec)
		}
	}
	return list
}
