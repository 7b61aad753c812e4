package lab

import (
	"slices"
	"testing"

	"searchlab/game/config"
	"searchlab/game/grid"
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

// A demo makes each edit between two moves, so it must not matter how far the agent had thought.
func TestAnEditInTheMiddleOfAThoughtGivesTheSameGame(t *testing.T) {
	t.Parallel()
	spec := config.Spec{
		Source:  config.Source{Problem: "haunt"},
		Players: config.Players{Agent: play.Survivor, GhostKind: "chasing", Seed: 1},
	}
	const editedAt, lastMove = 20, 50
	unedited := played(t, spec).Turns
	walled := unedited[0].Board.Clone()
	walled.Terrain[unedited[editedAt+1].Agent] = grid.Wall

	movesAfter := func(thoughts int) (moves []grid.Dir) {
		game, err := New().Play(unedited[0].Board, spec)
		if err != nil {
			t.Fatal(err)
		}
		for game.Moves() < editedAt && game.Step(1) {
		}
		for range thoughts {
			game.Step(1)
		}
		if game.Moves() != editedAt || !game.Edit(editedAt, walled, nil) {
			t.Fatalf("the edit was not made, at move %d", game.Moves())
		}
		for game.Moves() < lastMove && game.Step(1) {
		}
		for _, turn := range game.Turns {
			moves = append(moves, turn.Move)
		}
		return moves
	}
	if between, during := movesAfter(0), movesAfter(30); !slices.Equal(between, during) {
		t.Errorf("the agent went %v, and not %v", during, between)
	}
}
