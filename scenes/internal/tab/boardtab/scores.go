package boardtab

import (
	"time"

	"searchlab/game/config"
	"searchlab/game/connect4"
	"searchlab/game/match"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
)

// pauseBeforeDrop lets one disc land before the computer drops the next.
const pauseBeforeDrop = 600 * time.Millisecond

// A scoresTab is a game of Connect Four. Its timeline is the game's moves,
// and each move shows what the columns were worth to whoever made it.
type scoresTab struct {
	gameTab

	verdicts map[match.Question]match.Verdict
	thinking *host.Job[match.Verdict]
	about    match.Question // what it is thinking about
}

func newScoresTab(shared gameTab) tab.Tab {
	s := &scoresTab{gameTab: shared}
	s.transport = transport.New(transport.Recorded(func() int { return len(s.Moves) }), "move", 1)
	s.keepGames(s, s.moved)
	return s
}

func (s *scoresTab) Open(spec config.Spec) error {
	if err := s.open(spec); err != nil {
		return err
	}

	s.moved()
	if spec.Step != 0 {
		s.transport.PauseAt(spec.Step)
	}
	return nil
}

func (s *scoresTab) Forget(spec config.Spec) config.Spec {
	spec.Algo = ""
	spec.Course = ""
	return spec
}

func (s *scoresTab) Close() {
	s.thinking.Abandon()
	s.thinking = nil
	s.review.Close()
}

// board returns the position after n moves.
func (s *scoresTab) board(n int) connect4.Board { return s.ConnectFourAt(n) }

// question is about the position after n moves. A move keeps the settings that it was made with.
func (s *scoresTab) question(n int) match.Question {
	if s.Human(n) {
		return match.Ask(s.board(n), match.HintSettings())
	}
	return s.Question(n)
}

// verdict returns the answer to that question, if it is known.
func (s *scoresTab) verdict(n int) (v match.Verdict, known bool) {
	if n >= 0 {
		v, known = s.verdicts[s.question(n)]
	}
	return v, known
}

// moved follows any change to the game.
func (s *scoresTab) moved() {
	n := len(s.Moves)
	if n == 0 || s.verdicts == nil {
		s.verdicts = map[match.Question]match.Verdict{}
	}
	if n > 0 && n == s.transport.At+1 {
		s.shell.Sound(host.DropSound)
	}

	s.review.Close()

	s.movedAt = s.shell.UI().Now
	s.transport.PauseAt(n)
}

// subject returns the number of moves before the position whose scores are on show, or -1.
func (s *scoresTab) subject() int {
	at := s.transport.At
	personToMove := s.Human(at) && !s.At(at).Over()
	personJustMoved := at == len(s.Moves) && at > 0 && s.Human(at-1)
	switch {
	case s.Spec.Hints && personToMove && at != s.review.Move:
		return at
	case personJustMoved && !s.Over():
		return -1
	}
	return at - 1
}

// consider starts to judge the position after n moves, unless that is done or under way.
func (s *scoresTab) consider(n int) {
	q := s.question(n)
	_, known := s.verdicts[q]
	underWay := s.thinking != nil && s.about == q
	if known || underWay {
		return
	}

	s.thinking.Abandon()
	s.about = q
	s.thinking = host.Begin(q.Judge)
}

func (s *scoresTab) Update() {
	u := s.shell.UI()
	s.keys(s.transport.At)
	s.transport.Update(u)

	if v, ready := s.thinking.Take(u); ready {
		s.thinking = nil
		s.verdicts[s.about] = v
	}
	if s.review.Update(u) {
		s.transport.PauseAt(s.review.Move)
	}

	n := len(s.Moves)
	v, decided := s.verdict(n)
	computerToMove := s.transport.AtEnd() && !s.Over() && !s.Human(n)
	switch {
	case !computerToMove:
		if s.subject() >= 0 {
			s.consider(s.subject())
		}
	case !decided:
		s.consider(n)
	case u.Now >= s.movedAt+pauseBeforeDrop:
		s.tryMove(n, v.Column)
	}

	if u.Now < s.movedAt+time.Second {
		u.Wake()
	}
}

// reviewed reports whether the move on show is the one that a review has stopped at.
func (s *scoresTab) reviewed() bool {
	return s.review.Done() && s.transport.At == s.review.Move
}
