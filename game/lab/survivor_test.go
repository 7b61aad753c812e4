package lab

import (
	"slices"
	"testing"
)

func TestTheSurvivorOutlivesEveryKindOfGhost(t *testing.T) {
	t.Parallel()
	for _, kind := range GhostKinds() {
		won := 0
		for seed := range uint64(3) {
			if played(t, Spec{Problem: "haunt", Agent: Survivor, GhostKind: kind.Name, Seed: seed}).Outcome() == "won" {
				won++
			}
		}
		if won < 2 {
			t.Errorf("it won %d of 3 against %s ghosts", won, kind.Name)
		}
	}
}

func TestTheSurvivorRepeatsItsGame(t *testing.T) {
	t.Parallel()
	spec := Spec{Problem: "haunt", Agent: Survivor, GhostKind: "chasing", Seed: 1}
	if !slices.EqualFunc(played(t, spec).Turns, played(t, spec).Turns, func(a, b Turn) bool { return a.Move == b.Move }) {
		t.Error("one seed gave two games")
	}
}
