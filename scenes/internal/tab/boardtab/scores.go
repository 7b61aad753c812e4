package boardtab

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"searchlab/game/config"
	"searchlab/game/connect4"
	"searchlab/game/match"
	"searchlab/scenes/internal/boards"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/ui"
)

// A scoresTab is a game of Connect Four. Its timeline is the game's moves,
// and each move shows what the columns were worth to whoever made it.
type scoresTab struct {
	table

	verdicts  map[question]verdict
	thinking  *host.Job[verdict]
	about     question // what it is thinking about
	reviewing *host.Job[match.Review]
	review    match.Review // its Move is 0 if there is none
}

// question is about the position after n moves. A move keeps the settings that it was made with.
func (s *scoresTab) question(n int) question {
	spec := sideOf(s.settingsAt(n), n%2)
	if s.human(n) {
		spec = hintSearch()
	}
	return question{s.after(n), spec.Algo, spec.Course, spec.Heuristic, spec.Depth, spec.Seconds}
}

func newScoresTab(t table) tab.Tab {
	s := &scoresTab{table: t}
	s.transport = transport.New(transport.Recorded(func() int { return len(s.moves) }), "move", 1)
	s.keepGames(s, s.moved)
	return s
}

func (s *scoresTab) Open(spec config.Spec) error {
	for _, change := range append([]config.Change{{Spec: spec}}, spec.Changes...) {
		if err := canPlayWith(strengthOf(change.Spec).over(spec)); err != nil {
			return err
		}
	}
	if spec.Depth == 0 && spec.Seconds == 0 {
		spec.Depth = 4
	}
	if err := s.seat(spec); err != nil {
		return err
	}
	s.moved()
	if spec.Step != 0 {
		s.transport.PauseAt(spec.Step)
	}
	return nil
}

// canPlayWith tries some settings on a very short search, for each player.
func canPlayWith(spec config.Spec) error {
	for player := range 2 {
		trial := sideOf(spec, player)
		trial.Depth, trial.Seconds = min(cmp.Or(trial.Depth, 1), 1), min(trial.Seconds, 0)
		if _, err := match.ConnectFour(context.Background(), connect4.Board{}, trial); err != nil {
			return err
		}
	}
	return nil
}

func (s *scoresTab) after(n int) (b connect4.Board) {
	for _, column := range s.moves[:n] {
		b = connect4.Game{}.Result(b, column)
	}
	return b
}

func (s *scoresTab) moved() {
	if len(s.moves) == 0 || s.verdicts == nil {
		s.verdicts = map[question]verdict{}
	}
	if n := len(s.moves); n > 0 && n == s.transport.At+1 {
		s.shell.Sound(host.DropSound)
	}
	s.reviewing.Abandon()
	s.reviewing, s.review, s.movedAt = nil, match.Review{}, s.shell.UI().Now
	s.transport.PauseAt(len(s.moves))
}

func (s *scoresTab) Forget(spec config.Spec) config.Spec {
	spec.Algo, spec.Course = "", ""
	return spec
}

func (s *scoresTab) Close() {
	s.thinking.Abandon()
	s.reviewing.Abandon()
	s.thinking, s.reviewing = nil, nil
}

// subject returns the number of moves before the position whose scores are on show, or -1.
func (s *scoresTab) subject() int {
	at := s.transport.At
	switch {
	case s.spec.Hints && s.human(at) && !s.at(at).Over() && at != s.review.Move:
		return at
	case at == len(s.moves) && !s.over() && at > 0 && s.human(at-1):
		return -1
	}
	return at - 1
}

func (s *scoresTab) consider(n int) {
	q := s.question(n)
	if _, known := s.verdicts[q]; known || s.thinking != nil && s.about == q {
		return
	}
	s.thinking.Abandon()
	s.about, s.thinking = q, host.Begin(func(ctx context.Context) verdict { return judge(ctx, q) })
}

// reviewed reports whether the move on show is the one that a review has stopped at.
func (s *scoresTab) reviewed() bool {
	return s.review.Move > 0 && s.transport.At == s.review.Move
}

func (s *scoresTab) Update() {
	u, t := s.shell.UI(), &s.transport
	s.keys(t.At)
	t.Update(u)
	if v, ready := s.thinking.Take(u); ready {
		s.thinking, s.verdicts[s.about] = nil, v
	}
	if review, ready := s.reviewing.Take(u); ready {
		s.reviewing, s.review = nil, review
		t.PauseAt(review.Move)
	}

	n := len(s.moves)
	v, decided := s.verdicts[s.question(n)]
	switch {
	case !t.AtEnd() || s.over() || s.human(n):
		if s.subject() >= 0 {
			s.consider(s.subject())
		}
	case !decided:
		s.consider(n)
	case u.Now >= s.movedAt+600*time.Millisecond:
		s.play(n, v.action)
	}
	if u.Now < s.movedAt+time.Second {
		u.Wake()
	}
}

func (s *scoresTab) beginReview() {
	moves := s.moves
	s.reviewing = host.Begin(func(ctx context.Context) match.Review { return match.ReviewLoss(ctx, moves) })
}

// rackLayout divides the stage into the board and a strip for the columns' scores.
func rackLayout(r canvas.Rect) (boards.Rack, canvas.Rect) {
	strip := r.CutBottom(min(r.H/5, 52))
	rack := boards.PlaceRack(r.Inset(8, 4))
	width := min(max(rack.W, 380), r.W) // under a small board, the scores spread out to stay readable
	return rack, canvas.Rc(rack.Centre().X-width/2, rack.Bottom()+10, width, strip.H-8)
}

func (s *scoresTab) drawGame(c *canvas.Canvas, r canvas.Rect, at int, fallen float64) {
	rack, _ := rackLayout(r)
	newest := -1
	if at > 0 {
		newest = s.moves[at-1]
	}
	s.at(at).Draw(c, rack.Rect, newest, fallen, 1)
}

func (s *scoresTab) Stage(r canvas.Rect) {
	u, at := s.shell.UI(), s.transport.At
	rack, strip := rackLayout(r)
	s.drawGame(u.Canvas, r, at, min((u.Now-s.movedAt).Seconds()/0.42, max(s.transport.Glide, 0)))
	if n := s.subject(); n >= 0 {
		s.scores(rack, strip, n)
	}
	if top := rack.Cell(0, connect4.Rows); !s.targets(rack.Rect, at) && s.transport.AtEnd() {
		u.Squeeze(canvas.Rc(rack.X, top.Y, rack.W, top.H-8), canvas.Centre, canvas.Font(canvas.TitleText, u.Text).In(canvas.Bold), s.headline())
	}
}

func (s *scoresTab) Actions() []ui.Item {
	return []ui.Item{tab.Toggle("Hints", "What each column is worth to you (H).", &s.spec.Hints, tab.Nothing)}
}

func (s *scoresTab) Film(canvas.Theme) canvas.Film {
	return canvas.Film{Steps: len(s.moves), Aspect: 1.6,
		Stage: func(c *canvas.Canvas, r canvas.Rect, at int) { s.drawGame(c, r, at, 1) },
		Caption: func(at int) string {
			if at == 0 {
				return "Four in a row wins."
			}
			return fmt.Sprintf("Move %d: %s plays column %d.", at, s.game.Players[(at-1)%2], s.moves[at-1]+1)
		}}
}
