package boardtab

import (
	"context"
	"time"

	"searchlab/game/config"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
)

// The computer waits this long after a move, so that a person can see each one.
const (
	pauseBeforeReply = 500 * time.Millisecond
	pauseInSelfPlay  = 1200 * time.Millisecond
)

// A searchTab shows a game beside the search that its opponent made.
type searchTab struct {
	gameTab
	thinking *host.Job[analysis]
	analysis analysis

	hidesSearch bool // a lesson wants only the game

	hints    map[int]float64 // each move's value for the mover
	hintsFor string          // the moves and the mover that they were worked out for
	hinting  *host.Job[map[int]float64]
}

func newSearchTab(shared gameTab) tab.Tab {
	s := &searchTab{gameTab: shared}
	s.transport = transport.New(transport.Recorded(s.steps), "step", 1)
	s.keepGames(s, s.moved)
	return s
}

func (s *searchTab) steps() int {
	if s.hidesSearch {
		return 0
	}
	return s.analysis.steps()
}

func (s *searchTab) Guide(g tab.Guide) { s.hidesSearch = g.HideSearch }

func (s *searchTab) Open(spec config.Spec) error {
	if err := s.open(spec); err != nil {
		return err
	}

	s.analyse()
	return nil
}

// Save gives the step that a search is going to open at, until it has ended.
func (s *searchTab) Save() config.Spec {
	spec := s.gameTab.Save()
	if s.thinking != nil {
		spec.Step = s.Spec.Step
	}
	return spec
}

func (s *searchTab) Close() {
	s.thinking.Abandon()
	s.hinting.Abandon()
	s.review.Close()
}

// moved follows a move or a new setting.
func (s *searchTab) moved() {
	s.review.Close()
	s.Spec.Opened = nil
	s.Spec.Picks = nil
	s.Spec.Step = 0
	s.analyse()
}

// analyse searches the position that the computer is to move in, or last moved in.
func (s *searchTab) analyse() {
	n := len(s.Moves)
	computerJustMoved := s.Human(n) && !s.Human(n-1)
	if n > 0 && (s.Over() || computerJustMoved) {
		n--
	}
	if last := s.LastComputerMove(); s.Spec.Thought && s.Over() && last >= 0 {
		n = last
	}

	// The job gets copies, since the game goes on while it runs.
	game, moves := s.Game, s.Moves[:n]
	spec := s.Spec
	spec.Depth = s.SettingsAt(n).Depth

	s.movedAt = s.shell.UI().Now
	s.thinking.Abandon()
	s.thinking = host.Begin(func(ctx context.Context) analysis { return analyse(ctx, game, moves, spec) })
}

// reopen shows another layer of the same search, at its end.
func (s *searchTab) reopen() {
	movedAt := s.movedAt
	s.Spec.Step = transport.ToTheEnd
	s.Spec.Picks = nil
	s.analyse()
	s.movedAt = movedAt
}

func (s *searchTab) Update() {
	u := s.shell.UI()
	s.keys(len(s.Moves))
	if a, ready := s.thinking.Take(u); ready {
		s.show(a)
	}
	s.transport.Update(u)
	s.review.Update(u)

	pause := pauseBeforeReply
	if s.PlaysItself() {
		pause = pauseInSelfPlay
	}
	computerToMove := !s.Over() && !s.Human(len(s.Moves))
	if u.Now < s.movedAt+pause {
		u.Wake()
	} else if computerToMove && s.thinking == nil && !s.paused() {
		s.computerMoves()
		u.Wake()
	}
}

// show takes up a search that has just ended.
func (s *searchTab) show(a analysis) {
	s.thinking = nil
	s.analysis = a
	s.transport.PauseAt(s.Spec.Step)

	// A search of the user's own move would give the answer away, so that waits at its start.
	givesAway := s.Human(a.moves) && len(s.Spec.Opened) == 0
	if s.Spec.Step == 0 && !givesAway {
		s.transport.Seek(s.transport.Length())
	}
}

// computerMoves plays what the search on show has chosen. Against a person, that search stays on show.
func (s *searchTab) computerMoves() {
	s.recordMove(len(s.Moves), s.analysis.decision.Action)
	s.movedAt = s.shell.UI().Now
	if s.PlaysItself() {
		s.moved()
	}
}

// paused reports whether a game that plays itself is waiting for its search to be played to the end.
func (s *searchTab) paused() bool {
	beingStudied := !s.transport.AtEnd() || len(s.Spec.Opened) > 0
	return s.PlaysItself() && !s.Over() && s.thinking == nil && beingStudied
}
