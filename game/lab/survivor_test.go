package lab

import (
	"slices"
	"testing"

	"searchlab/game/config"
	"searchlab/game/play"
)

func TestTheSurvivorOutlivesEveryKindOfGhost(t *testing.T) {
	t.Parallel()
	for _, kind := range play.GhostKinds() {
		won := 0
		for seed := range uint64(3) {
			if played(t, config.Spec{
				Source:  config.Source{Problem: "haunt"},
				Players: config.Players{Agent: play.Survivor, GhostKind: kind.Name, Seed: seed},
			}).Outcome() == "won" {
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
	spec := config.Spec{
		Source:  config.Source{Problem: "haunt"},
		Players: config.Players{Agent: play.Survivor, GhostKind: "chasing", Seed: 1},
	}
	if !slices.EqualFunc(played(t, spec).Turns, played(t, spec).Turns, func(a, b play.Turn) bool { return a.Move == b.Move }) {
		t.Error("one seed gave two games")
	}
}
