package arcadetab

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/mazefile"
	"searchlab/scenes/internal/tab"
)

// WithScript adds to a Spec what a demo needs to reach its step.
func (s *arcadeTab) WithScript(spec config.Spec) config.Spec {
	for _, move := range s.steeredMoves() {
		spec.Moves += move.String()
	}
	if len(s.script.changes) <= 1 {
		return spec // The Spec itself says how the game began.
	}

	for _, c := range s.script.changes {
		saved := config.Change{Spec: tab.WithProblem(c.spec, "", ""), Refilled: c.refilled}
		saved.Step = c.turn
		if c.board != nil {
			saved.Text = mazefile.Own(c.board)
		}
		spec.Changes = append(spec.Changes, saved)
	}
	return spec
}

// steeredMoves returns the moves that the user has made as the agent, and then the rest of the script's.
func (s *arcadeTab) steeredMoves() []grid.Dir {
	var moves []grid.Dir
	if s.userIsAgent() {
		for _, turn := range s.matches[0].Turns[1:] {
			moves = append(moves, turn.Move)
		}
	}
	made := min(len(moves), len(s.script.moves))
	return append(moves, s.script.moves[made:]...)
}

// readScript reads what WithScript wrote. The Spec's own board is the last of the script's boards.
func readScript(l *lab.Lab, spec config.Spec, last *grid.Maze) (script, error) {
	moves, err := readMoves(spec.Moves)
	if err != nil {
		return script{}, err
	}
	s := newScript(last, spec)
	s.moves = moves
	if len(spec.Changes) > 0 {
		s.changes = nil // The demo's first change says how the game began.
	}

	for i, saved := range spec.Changes {
		c := change{turn: max(saved.Step, 0), refilled: saved.Refilled, spec: saved.Spec}
		if hasBoard := saved.Text != "" || i == 0; hasBoard {
			p, err := openBoard(l, saved.Spec)
			if err != nil {
				return script{}, fmt.Errorf("change %d of the demo: %w", i+1, err)
			}
			c.board = p.Maze
			if p.Maze.Equal(last) {
				c.board = last // The tab tells boards apart by their pointers.
			}
			offBoard := func(cell grid.Cell) bool { return cell < 0 || int(cell) >= len(p.Maze.Items) }
			c.refilled = slices.DeleteFunc(c.refilled, offBoard)
		}
		s.changes = append(s.changes, c)
	}
	return s, nil
}

func readMoves(letters string) ([]grid.Dir, error) {
	dirs := [...]grid.Dir{grid.North, grid.South, grid.East, grid.West, grid.Stay}
	var moves []grid.Dir
	for _, letter := range letters {
		i := strings.IndexRune("NSEW-", letter)
		if i < 0 {
			return nil, fmt.Errorf("the demo's moves hold %q, which is not N, S, E, W or -", letter)
		}
		moves = append(moves, dirs[i])
	}
	return moves, nil
}
