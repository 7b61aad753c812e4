package scenes

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"searchlab/game/connect4"
	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/games"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/gameview"
)

// connectFourScene is a game of Connect Four. Its timeline is the game's moves,
// and each move shows what the columns were worth to whoever made it.
type connectFourScene struct {
	app *app
	table
	game      connect4.Game
	transport transport
	movedAt   time.Duration

	verdicts  map[question]verdict
	thinking  *job[verdict]
	about     question // what it is thinking about
	reviewing *job[games.Review]
	review    games.Review // its Move is 0 if there is none
}

// A verdict is an Opinion, without its table, and its scores.
type verdict struct {
	action, depth, nodes int
	line                 []int
	scores               []games.Score
}

func (v verdict) score(column int) games.Score {
	return v.scores[slices.IndexFunc(v.scores, func(s games.Score) bool { return s.Column == column })]
}

// A question is a position and how hard to think about it.
type question struct {
	board                   connect4.Board
	algo, course, heuristic string
	depth                   int
	seconds                 float64
}

// question is about the position after n moves. A move keeps the settings that it was made with.
func (s *connectFourScene) question(n int) question {
	spec := sideOf(s.settingsAt(n), n%2)
	if s.human(n) {
		spec = coach()
	}
	return question{s.after(n), spec.Algo, spec.Course, spec.Heuristic, spec.Depth, spec.Seconds}
}

func judge(ctx context.Context, q question) verdict {
	o, err := games.ConnectFour(ctx, q.board, lab.Spec{Algo: q.algo, Course: q.course, Heuristic: q.heuristic, Depth: q.depth, Seconds: q.seconds})
	if err != nil {
		return verdict{} // it was abandoned
	}
	v, mover := verdict{o.Action, o.Depth, o.Nodes, o.Line, o.Scores()}, connect4.Game{}.Player(q.board)
	for _, score := range v.scores { // scoring the columns may have proven more than choosing among them did
		if best := v.score(v.action); (best.Proven || score.Proven) && forMover(score.Value-best.Value, mover) > 0 {
			v.action, v.line = score.Column, []int{score.Column}
		}
	}
	return v
}

type level struct {
	lab.Info
	depth   int
	seconds float64
}

func levels() []level {
	return []level{
		{lab.Info{Name: "Beginner", About: "Looks 1 move ahead: it takes a win, but never sees yours coming."}, 1, 0},
		{lab.Info{Name: "Easy", About: "Looks 2 moves ahead: it blocks, but walks into traps."}, 2, 0},
		{lab.Info{Name: "Fair", About: "Looks 4 moves ahead."}, 4, 0},
		{lab.Info{Name: "Hard", About: "Looks 8 moves ahead."}, 8, 0},
		{lab.Info{Name: "Strong", About: "Deepens for half a second, and then scores every column."}, 0, 0.5},
	}
}

func newConnectFourScene(a *app) scene {
	s := &connectFourScene{app: a, table: table{names: [2]string{"Orange", "Blue"}}}
	s.transport = newTransport(recorded(func() int { return len(s.moves) }), "move", 1)
	s.keepGames(s, s.moved)
	return s
}

func (s *connectFourScene) open(spec lab.Spec) error {
	spec, err := seated(spec)
	_, moves, parseErr := connect4.Parse(spec.Text)
	if err := cmp.Or(err, parseErr); err != nil {
		return err
	}
	for player := range 2 {
		trial := sideOf(spec, player)
		trial.Depth, trial.Seconds = min(cmp.Or(trial.Depth, 1), 1), min(trial.Seconds, 0)
		if _, err := games.ConnectFour(context.Background(), connect4.Board{}, trial); err != nil {
			return err
		}
	}
	if spec.Depth == 0 && spec.Seconds == 0 {
		spec.Depth = 4
	}
	s.replace(spec, moves)
	s.rethink()
	if spec.Step != 0 {
		s.transport.pauseAt(spec.Step)
	}
	return nil
}

// sideOf returns one player's settings. Heuristic may name an evaluation function for each.
func sideOf(spec lab.Spec, player int) lab.Spec {
	names := strings.Split(spec.Heuristic, ",")
	spec.Heuristic = cmp.Or(names[min(player, len(names)-1)], games.Evaluations()[0].Name)
	return spec
}

func (s *connectFourScene) save() lab.Spec {
	spec := s.spec
	spec.Text, spec.Step = s.text(), s.transport.at
	return spec
}

func (s *connectFourScene) after(n int) (b connect4.Board) {
	for _, column := range s.moves[:n] {
		b = s.game.Result(b, column)
	}
	return b
}

func (s *connectFourScene) board() connect4.Board { return s.after(len(s.moves)) }
func (s *connectFourScene) over() bool            { return s.game.Terminal(s.board()) }

// rethink starts on another game.
func (s *connectFourScene) rethink() {
	s.close()
	s.verdicts = map[question]verdict{}
	s.moved()
}

func (s *connectFourScene) moved() {
	s.reviewing.abandon()
	s.reviewing, s.review, s.movedAt = nil, games.Review{}, s.app.ui.Now
	s.transport.pauseAt(len(s.moves))
}

func (s *connectFourScene) close() {
	s.thinking.abandon()
	s.reviewing.abandon()
	s.thinking, s.reviewing = nil, nil
}

// play makes a move from the position on show, and so drops any later ones.
func (s *connectFourScene) play(column int) {
	at := s.transport.at
	if b := s.after(at); !s.game.Terminal(b) && b.Height(column) < connect4.Rows {
		s.move(at, column)
		s.moved()
		s.app.sound(dropSound)
	}
}

func (s *connectFourScene) newGame() {
	tally := s.counted(s.over(), s.game.Utility(s.board()))
	s.replace(s.spec, nil)
	s.tally = tally
	s.rethink()
}

// subject returns the number of moves before the position whose scores are on show, or -1.
func (s *connectFourScene) subject() int {
	at := s.transport.at
	switch {
	case s.spec.Hints && s.human(at) && !s.game.Terminal(s.after(at)) && at != s.review.Move:
		return at
	case at == len(s.moves) && !s.over() && at > 0 && s.human(at-1):
		return -1
	}
	return at - 1
}

// coach is how positions are judged for a person.
func coach() lab.Spec { return lab.Spec{Seconds: 0.3} }

func (s *connectFourScene) consider(n int) {
	q := s.question(n)
	if _, known := s.verdicts[q]; known || s.thinking != nil && s.about == q {
		return
	}
	s.thinking.abandon()
	s.about, s.thinking = q, begin(func(ctx context.Context) verdict { return judge(ctx, q) })
}

// reviewed reports whether the move on show is the one that a review has stopped at.
func (s *connectFourScene) reviewed() bool {
	return s.review.Move > 0 && s.transport.at == s.review.Move
}

func (s *connectFourScene) update() {
	u, t := s.app.ui, &s.transport
	s.keys(u, s.newGame, s.moved)
	for column := range connect4.Columns {
		if u.Key(string(rune('1'+column))) && s.human(t.at) {
			s.play(column)
		}
	}
	t.update(u)
	if v, ready := s.thinking.take(u); ready {
		s.thinking, s.verdicts[s.about] = nil, v
	}
	if review, ready := s.reviewing.take(u); ready {
		s.reviewing, s.review = nil, review
		t.pauseAt(review.Move)
	}

	n := len(s.moves)
	v, decided := s.verdicts[s.question(n)]
	switch {
	case !t.atEnd() || s.over() || s.human(n):
		if s.subject() >= 0 {
			s.consider(s.subject())
		}
	case !decided:
		s.consider(n)
	case u.Now >= s.movedAt+600*time.Millisecond:
		s.play(v.action)
	}
	if u.Now < s.movedAt+time.Second {
		u.Wake()
	}
}

func (s *connectFourScene) findBlunder() {
	moves := s.moves
	s.reviewing = begin(func(ctx context.Context) games.Review { return games.ReviewLoss(ctx, moves) })
}

func (s *connectFourScene) controls() *transport { return &s.transport }

func (s *connectFourScene) tools() (left, right []ui.Item) {
	return s.app.siblings(), s.buttons(s.newGame, s.moved)
}

// rackLayout divides the stage into the board and a strip for the columns' scores.
func rackLayout(r canvas.Rect) (gameview.Rack, canvas.Rect) {
	strip := r.CutBottom(min(r.H/5, 52))
	rack := gameview.PlaceRack(r.Inset(8, 4))
	width := min(max(rack.W, 380), r.W) // under a small board, the scores spread out to stay readable
	return rack, canvas.Rc(rack.Centre().X-width/2, rack.Bottom()+10, width, strip.H-8)
}

func (s *connectFourScene) drawGame(c *canvas.Canvas, r canvas.Rect, at int, fallen float64) gameview.Rack {
	rack, _ := rackLayout(r)
	newest := -1
	if at > 0 {
		newest = s.moves[at-1]
	}
	gameview.ConnectFour(c, rack, s.after(at), newest, fallen)
	return rack
}

func (s *connectFourScene) stage(r canvas.Rect) {
	u, at := s.app.ui, s.transport.at
	b := s.after(at)
	rack := s.drawGame(u.Canvas, r, at, min((u.Now-s.movedAt).Seconds()/0.42, max(s.transport.glide, 0)))
	if n := s.subject(); n >= 0 {
		_, strip := rackLayout(r)
		s.scores(rack, strip, n)
	}
	hovering := false
	for _, column := range s.game.AppendActions(nil, b) {
		top := rack.Cell(column, connect4.Rows)
		lane := canvas.Rc(top.X, top.Y, top.W, rack.Bottom()-top.Y)
		if !s.human(at) || s.game.Terminal(b) {
			break
		}
		if u.Hover(lane) {
			hovering = true
			gameview.Checker(u.Canvas, top.Inset(4, 4), at%2, 0.8)
		}
		if u.Activated(fmt.Sprint("column ", column), lane, 8) {
			u.Later(func() { s.play(column) })
		}
	}
	if top := rack.Cell(0, connect4.Rows); !hovering && s.transport.atEnd() {
		u.Squeeze(canvas.Rc(rack.X, top.Y, rack.W, top.H-8), canvas.Centre,
			canvas.Font(22, u.Text).In(canvas.Bold), s.headline(s.over(), s.game.Utility(b)))
	}
}

func (s *connectFourScene) actions() []ui.Item {
	return []ui.Item{toggle("Hints", "What each column is worth to you (H).", &s.spec.Hints, nothing),
		s.app.muteButton(), s.app.savePicture()}
}

func (s *connectFourScene) film(canvas.Theme) canvas.Film {
	return canvas.Film{Steps: len(s.moves), Aspect: 1.6,
		Stage: func(c *canvas.Canvas, r canvas.Rect, at int) { s.drawGame(c, r, at, 1) },
		Caption: func(at int) string {
			if at == 0 {
				return "Four in a row wins."
			}
			return fmt.Sprintf("Move %d: %s plays column %d.", at, s.names[(at-1)%2], s.moves[at-1]+1)
		}}
}
