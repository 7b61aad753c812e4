package level

import (
	"slices"
	"testing"

	"searchlab/game/lab"
	"searchlab/game/play"
)

// The stand-in must find the very route that the ghost does, or the player would watch some other search.
func TestTheFirstThoughtIsTheGhostsOwn(t *testing.T) {
	t.Parallel()
	l := lab.New()
	for _, builtin := range lab.Builtins("levels") {
		v, err := Parse(l, builtin.File)
		if err != nil {
			t.Fatal(err)
		}
		try := v.Try(t.Context(), l, Attempt{})
		hunts := try.Turns[0].Hunts
		if len(hunts) == 0 {
			continue
		}

		thought, err := try.FirstThought(t.Context(), l, play.GhostSearch(try.Spec, 0))
		if err != nil || !slices.Equal(thought.Route, hunts[0]) || len(thought.Looked) < len(hunts[0]) {
			t.Errorf("%s: the ghost goes by %v, but its thought is %+v (%v)", builtin.Name, hunts[0], thought, err)
		}
	}
}
