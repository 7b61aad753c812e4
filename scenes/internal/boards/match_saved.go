package boards

import (
	"cmp"
	"context"
	"slices"

	"searchlab/game/config"
	"searchlab/game/match"
	"searchlab/game/words"
)

// strength is the part of a Spec that decides which move the computer makes. It can change during a game.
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

// check finds what is wrong with a saved game's settings: the present ones, or those of any of its moves.
func (g Game) check(spec config.Spec) error {
	all := []config.Spec{spec}
	for _, change := range spec.Changes {
		all = append(all, strengthOf(change.Spec).over(spec))
	}

	for _, settings := range all {
		_, err := g.Options(context.Background(), settings)
		if g.IsConnectFour {
			err = match.CheckSettings(settings)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// SettingsAt returns the settings of the move that follows n others.
func (m *Match) SettingsAt(n int) config.Spec {
	if n < len(m.Moves) {
		return m.playedAt[n].over(m.Spec)
	}
	return m.Spec
}

// OpenMatch reads what [Match.Saved] returned. An empty Spec is a new game, in which a person moves first.
func (g Game) OpenMatch(spec config.Spec) (Match, error) {
	if err := g.check(spec); err != nil {
		return Match{}, err
	}
	if g.IsConnectFour && spec.Depth == 0 && spec.Seconds == 0 {
		spec.Depth = match.UsualDepth
	}

	seat, err := words.Find(g.Seats(), "side", string(cmp.Or(spec.You, config.FirstSide)))
	if err != nil {
		return Match{}, err
	}
	moves, err := g.Replay(spec.Text, spec)
	if err != nil {
		return Match{}, err
	}

	spec.You = config.Role(seat.Name)
	m := Match{Game: g, Spec: spec, Moves: moves, playedAt: strengths(spec, len(moves))}
	copy(m.Tally[:], spec.Score)
	return m, nil
}

// Saved holds the moves, the tally, and the strength that each move was made at.
func (m *Match) Saved() config.Spec {
	spec := m.Spec
	spec.Text = Text(m.Moves)

	spec.Score = nil
	if m.Tally != (Tally{}) {
		spec.Score = slices.Clone(m.Tally[:])
	}

	spec.Changes = nil
	last := strengthOf(m.Spec) // A game with no changes has this strength throughout.
	for n := range m.Moves {
		if now := m.playedAt[n]; now != last {
			change := config.Change{Spec: now.over(config.Spec{})}
			change.Step = n
			spec.Changes = append(spec.Changes, change)
			last = now
		}
	}
	return spec
}

// strengths returns the strength of each of a saved game's moves.
func strengths(spec config.Spec, moves int) []strength {
	list := slices.Repeat([]strength{strengthOf(spec)}, moves)
	for _, change := range spec.Changes {
		for n := max(change.Step, 0); n < moves; n++ {
			list[n] = strengthOf(change.Spec)
		}
	}
	return list
}
