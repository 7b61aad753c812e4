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

// A script is all that a person has done to the games on show, so that a demo can play them again.
type script struct {
	changes []change   // the first is how they began
	done    int        // the rest come from a demo, and are still to be made
	moves   []grid.Dir // a demo's for the agent You, or what was asked of the user's ghost at each turn
}

// A change is an edit, or if it has no board a change of settings.
type change struct {
	turn     int
	board    *grid.Maze
	refilled []grid.Cell
	spec     config.Spec
}

// stop drops what a demo would have done after a turn.
func (s *script) stop(turn int) {
	s.changes, s.moves = s.changes[:s.done], s.moves[:min(turn, len(s.moves))]
}

// wish returns what the user's ghost is asked at a turn. A key holds until the next.
func (s *script) wish(turn int) grid.Dir {
	if len(s.moves) == 0 {
		s.moves = append(s.moves, grid.Stay)
	}
	for len(s.moves) <= turn {
		s.moves = append(s.moves, s.moves[len(s.moves)-1])
	}
	return s.moves[turn]
}

// commit makes a change in place of any later ones, and reports whether the games could go on.
func (s *arcadeTab) commit(c change) bool {
	s.script.stop(c.turn)
	kept := slices.DeleteFunc(s.script.changes, func(old change) bool { return old.turn > c.turn })
	s.script.changes, s.script.done = append(kept, c), len(kept)+1
	return s.apply(c)
}

func (s *arcadeTab) apply(c change) bool {
	for _, m := range s.matches {
		turn := min(c.turn, m.Moves())
		if c.board == nil && m.Switch(turn, c.spec) != nil || c.board != nil && !m.Edit(turn, c.board, c.refilled) {
			return false
		}
	}
	return true
}

// catchUp makes those of a demo's changes whose turn has come.
func (s *arcadeTab) catchUp() {
	for t := &s.script; t.done < len(t.changes) && (s.Length() >= t.changes[t.done].turn || s.Complete()); t.done++ {
		s.apply(t.changes[t.done]) // one that does not fit is passed over
	}
}

// restartIfRewound makes Restart begin on the board and the settings as they are now.
func (s *arcadeTab) restartIfRewound() {
	if t := &s.transport; t.At == 0 && t.Goal == 0 && s.script.changes[len(s.script.changes)-1].turn > 0 {
		wasPlaying := t.Playing
		s.restart()
		t.Playing = wasPlaying
	}
}

// showPresentBoard leaves a turn from before the last edit.
func (s *arcadeTab) showPresentBoard() {
	if len(s.matches) > 0 && s.turnOf(s.matches[0]).Board != s.Maze {
		s.transport.PauseAt(s.script.changes[len(s.script.changes)-1].turn)
	}
}

// WithScript adds to a Spec what a demo needs to reach its step.
func (s *arcadeTab) WithScript(spec config.Spec) config.Spec {
	for i := 0; s.person() && i < s.Length() || i < len(s.script.moves); i++ {
		if s.person() && i < s.Length() {
			spec.Moves += s.matches[0].Turns[i+1].Move.String()
		} else {
			spec.Moves += s.script.moves[i].String()
		}
	}
	for i := 0; len(s.script.changes) > 1 && i < len(s.script.changes); i++ {
		c := s.script.changes[i]
		saved := config.Change{Spec: tab.WithProblem(c.spec, "", ""), Refilled: c.refilled}
		saved.Step = c.turn
		if c.board != nil {
			saved.Text = mazefile.Own(c.board)
		}
		spec.Changes = append(spec.Changes, saved)
	}
	return spec
}

// readScript takes the Spec's own board as the last of them.
func readScript(l *lab.Lab, spec config.Spec, last *grid.Maze) (script, error) {
	s := script{changes: []change{{board: last, spec: spec}}, done: 1}
	for _, move := range spec.Moves {
		i := strings.IndexRune("NSEW-", move)
		if i < 0 {
			return s, fmt.Errorf("the demo's moves hold %q, which is not N, S, E, W or -", move)
		}
		s.moves = append(s.moves, []grid.Dir{grid.North, grid.South, grid.East, grid.West, grid.Stay}[i])
	}
	for i, saved := range spec.Changes {
		c := change{turn: max(saved.Step, 0), refilled: saved.Refilled, spec: saved.Spec}
		if saved.Text != "" || i == 0 {
			p, err := openBoard(l, saved.Spec)
			if err != nil {
				return s, fmt.Errorf("change %d of the demo: %w", i+1, err)
			}
			c.board = p.Maze
			if p.Maze.Equal(last) {
				c.board = last
			}
			c.refilled = slices.DeleteFunc(c.refilled, func(cell grid.Cell) bool { return cell < 0 || int(cell) >= len(p.Maze.Items) })
		}
		s.changes = append(s.changes[:i], c)
	}
	return s, nil
}
