package arcadetab

import (
	"slices"

	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/play"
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

// newScript is that of games to which nothing has been done yet.
func newScript(board *grid.Maze, spec config.Spec) script {
	return script{changes: []change{{board: board, spec: spec}}, done: 1}
}

func (s *script) lastChange() change { return s.changes[len(s.changes)-1] }

func (s *script) hasChangesToCome() bool { return s.done < len(s.changes) }

// stop drops what a demo would have done after a turn.
func (s *script) stop(turn int) {
	s.changes = s.changes[:s.done]
	s.moves = s.moves[:min(turn, len(s.moves))]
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
	s.script.changes = append(kept, c)
	s.script.done = len(s.script.changes)
	return s.apply(c)
}

// apply makes a change to each game, and reports whether they all took it.
func (s *arcadeTab) apply(c change) bool {
	for _, m := range s.matches {
		if !c.applyTo(m.Play) {
			return false
		}
	}
	return true
}

func (c change) applyTo(game *play.Play) bool {
	turn := min(c.turn, game.Moves())
	if c.board == nil {
		return game.Switch(turn, c.spec) == nil
	}
	return game.Edit(turn, c.board, c.refilled)
}

// catchUp makes those of a demo's changes whose turn has come.
func (s *arcadeTab) catchUp() {
	for _, next := range s.script.changes[s.script.done:] {
		if s.Length() < next.turn && !s.Complete() {
			return
		}
		s.apply(next) // One that does not fit is passed over.
		s.script.done++
	}
}

// restartIfRewound makes Restart begin on the board and the settings as they are now.
func (s *arcadeTab) restartIfRewound() {
	if t := &s.transport; t.At == 0 && t.Goal == 0 && s.script.lastChange().turn > 0 {
		wasPlaying := t.Playing
		s.restart()
		t.Playing = wasPlaying
	}
}

// showPresentBoard leaves a turn from before the last edit.
func (s *arcadeTab) showPresentBoard() {
	if len(s.matches) > 0 && s.turnOf(s.matches[0]).Board != s.Maze {
		s.transport.PauseAt(s.script.lastChange().turn)
	}
}
