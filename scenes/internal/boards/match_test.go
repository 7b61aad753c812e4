package boards

import (
	"testing"

	"searchlab/game/config"
)

func TestAMatchNeedsNoTab(t *testing.T) {
	var spec config.Spec
	spec.You = config.SecondSide
	spec.Text = "1425"
	spec.Depth = 1
	m, err := TicTacToe().OpenMatch(spec)
	if err != nil {
		t.Fatal(err)
	}
	if got := m.Headline(); got != "X is thinking" {
		t.Errorf("before the last move it says %q", got)
	}

	m.Spec.Depth = 2
	m.Play(4, 2)
	if !m.HumanLost() || m.SoFar() != "Results: you 0 · draws 0 · computer 1" {
		t.Errorf("X has the top row, and it says %q and %q", m.Headline(), m.SoFar())
	}

	again, err := TicTacToe().OpenMatch(m.Saved())
	if err != nil {
		t.Fatal(err)
	}
	if first, last := again.SettingsAt(0).Depth, again.SettingsAt(4).Depth; first != 1 || last != 2 {
		t.Errorf("the moves were made at depths 1 and 2, and open at %d and %d", first, last)
	}

	again.TakeBack()
	if Text(again.Moves) != "142" || again.Headline() != "Your move, as O" {
		t.Errorf("taking back leaves %s, and says %q", Text(again.Moves), again.Headline())
	}
}
