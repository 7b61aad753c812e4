package play

import (
	"os/exec"
	"testing"
	"time"

	"searchlab/ai/agent"
	"searchlab/game/arcade"
	"searchlab/game/grid"
)

func TestAPauseDoesNotUseUpAProgramsTime(t *testing.T) {
	board := grid.New(2, 1)
	board.Start = 0
	board.Put(1, grid.Pellet)
	state, _ := arcade.New(board, 0)

	// The program was asked an hour ago, and the game was paused at once. Its lines have waited since.
	paused := time.Now().Add(-time.Hour)
	o := &program{
		patience: time.Minute,
		process:  &exec.Cmd{},
		kill:     func() {},
		lines:    make(chan string, 2),
		deadline: paused.Add(time.Minute),
		lastPoll: paused,
	}
	o.lines <- "a line for debugging"
	o.lines <- `{"move": "E"}`
	close(o.lines)

	move, status := o.Act(state)
	for status == agent.Thinking {
		move, status = o.Act(state)
	}
	if move != grid.East || status != agent.Acting {
		t.Errorf("its move is %v: %v", move, o.Err())
	}
}
