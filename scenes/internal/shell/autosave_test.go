package shell

import (
	"errors"
	"testing"

	"searchlab/game/lab"
	"searchlab/scenes/internal/host"
)

func TestTheUserIsToldOnceOfWhatASaveLeftOut(t *testing.T) {
	a := New(lab.New(), nil, "")
	maze, full := []string{"maze"}, errors.New("the store is full")
	for i, save := range []struct {
		outcome host.Outcome
		tells   bool
	}{
		{host.Outcome{}, false},
		{host.Outcome{Shortened: maze}, true},
		{host.Outcome{}, false},
		{host.Outcome{Shortened: maze}, false},
		{host.Outcome{Shortened: []string{"graph"}}, true},
		{host.Outcome{Shortened: maze, Err: full}, true},
		{host.Outcome{Err: full}, false},
	} {
		a.ui.CloseAll()
		a.noteSaved(save.outcome)
		if a.ui.Covered() != save.tells {
			t.Errorf("after save %d, a message is on show: %v", i, a.ui.Covered())
		}
	}
}
