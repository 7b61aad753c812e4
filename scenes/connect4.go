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
	"searchlab/scenes/internal/games"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view"
)

// connectFourScene is a game of Connect Four. Its timeline is the game's moves,
// and each move shows what the columns were worth to whoever made it.
type connectFourScene struct {
	app *app
	table
	game      connect4.Game
	transport transport
	movedAt   time.Duration

	verdicts map[connect4.Board]verdict
	thinking *job[verdict]
	about    connect4.Board // what it is thinking about
	review   *job[blunder]
	blunder  int // the move that lost the game, or 0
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

// A blunder is the move that lost a game, and the verdict on the position before it.
type blunder struct {
	move int
	verdict
}

func judge(ctx context.Context, b connect4.Board, spec lab.Spec) verdict {
	o, err := games.ConnectFour(ctx, b, spec)
	if err != nil {
		return verdict{} // it was abandoned
	}
	return verdict{o.Action, o.Depth, o.Nodes, o.Line, o.Scores()}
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
	s.spec, s.moves = spec, moves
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

// rethink follows a change of settings, which outdates every verdict.
func (s *connectFourScene) rethink() {
	s.close()
	s.verdicts = map[connect4.Board]verdict{}
	s.moved()
}

func (s *connectFourScene) moved() {
	s.review.abandon()
	s.review, s.blunder, s.movedAt = nil, 0, s.app.ui.Now
	s.transport.pauseAt(len(s.moves))
}

func (s *connectFourScene) close() {
	s.thinking.abandon()
	s.review.abandon()
	s.thinking, s.review = nil, nil
}

// play makes a move from the position on show, and so drops any later ones.
func (s *connectFourScene) play(column int) {
	at := s.transport.at
	if b := s.after(at); !s.game.Terminal(b) && b.Height(column) < connect4.Rows {
		s.moves = append(s.moves[:at:at], column)
		s.moved()
		s.app.sound(dropSound)
	}
}

func (s *connectFourScene) newGame() {
	s.tally, s.moves = s.counted(s.over(), s.game.Utility(s.board())), nil
	s.rethink()
}

// subject returns the number of moves before the position whose scores are on show, or -1.
func (s *connectFourScene) subject() int {
	at := s.transport.at
	switch {
	case s.spec.Hints && s.human(at) && !s.game.Terminal(s.after(at)) && at != s.blunder:
		return at
	case at == len(s.moves) && !s.over() && at > 0 && s.human(at-1):
		return -1
	}
	return at - 1
}

// coach is how positions are judged for a person.
func coach() lab.Spec { return lab.Spec{Seconds: 0.3} }

func (s *connectFourScene) consider(n int) {
	b, spec := s.after(n), sideOf(s.spec, n%2)
	if _, known := s.verdicts[b]; known || s.thinking != nil && s.about == b {
		return
	}
	if s.human(n) {
		spec = coach()
	}
	s.thinking.abandon()
	s.about, s.thinking = b, begin(func(ctx context.Context) verdict { return judge(ctx, b, spec) })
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
	if found, ready := s.review.take(u); ready {
		s.close()
		s.blunder, s.verdicts[s.after(found.move-1)] = found.move, found.verdict
		t.pauseAt(found.move)
	}

	n := len(s.moves)
	v, decided := s.verdicts[s.board()]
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

// findBlunder goes back through the loser's moves to the last one made from a position not proven lost.
func (s *connectFourScene) findBlunder() {
	var boards []connect4.Board
	for n := range s.moves {
		boards = append(boards, s.after(n))
	}
	moves, loss := slices.Clone(s.moves), s.game.Utility(s.board())
	s.review = begin(func(ctx context.Context) blunder {
		n := len(boards) - 2
		mover := s.game.Player(boards[n])
		var v verdict
		for ; ; n -= 2 {
			v = judge(ctx, boards[n], coach())
			if n < 2 || ctx.Err() != nil || forMover(v.score(v.action).Value, mover) > -1 {
				break
			}
			loss = v.score(v.action).Value
		}
		// Hindsight has proven more of the move played than a search from before it can see.
		for i, score := range v.scores {
			if score.Column == moves[n] && !score.Proven {
				v.scores[i] = games.Score{Column: moves[n], Value: loss, Proven: true, Known: true}
			}
		}
		if v.action == moves[n] && len(v.scores) > 0 {
			best := slices.MaxFunc(v.scores, func(a, b games.Score) int {
				return cmp.Compare(forMover(a.Value, mover), forMover(b.Value, mover))
			})
			v.action, v.line = best.Column, []int{best.Column}
		}
		return blunder{n + 1, v}
	})
}

func (s *connectFourScene) controls() *transport { return &s.transport }

func (s *connectFourScene) tools() (left, right []ui.Item) {
	return s.app.siblings(), s.buttons(s.newGame, s.moved)
}

// rackLayout divides the stage into the board and a strip for the columns' scores.
func rackLayout(r view.Rect) (view.Rack, view.Rect) {
	strip := r.CutBottom(min(r.H/5, 52))
	rack := view.PlaceRack(r.Inset(8, 4))
	width := min(max(rack.W, 380), r.W) // under a small board, the scores spread out to stay readable
	return rack, view.Rc(rack.Centre().X-width/2, rack.Bottom()+10, width, strip.H-8)
}

func (s *connectFourScene) drawGame(c *view.Canvas, r view.Rect, at int, fallen float64) view.Rack {
	rack, _ := rackLayout(r)
	newest := -1
	if at > 0 {
		newest = s.moves[at-1]
	}
	c.ConnectFour(rack, s.after(at), newest, fallen)
	return rack
}

func (s *connectFourScene) stage(r view.Rect) {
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
		lane := view.Rc(top.X, top.Y, top.W, rack.Bottom()-top.Y)
		if !s.human(at) || s.game.Terminal(b) {
			break
		}
		if u.Hover(lane) {
			hovering = true
			u.Checker(top.Inset(4, 4), at%2, 0.8)
		}
		if u.Activated(lane, 8) {
			u.Later(func() { s.play(column) })
		}
	}
	if top := rack.Cell(0, connect4.Rows); !hovering && s.transport.atEnd() {
		u.Squeeze(view.Rc(rack.X, top.Y, rack.W, top.H-8), view.Centre,
			view.Font(22, u.Text).In(view.Bold), s.headline(s.over(), s.game.Utility(b)))
	}
}

func (s *connectFourScene) actions() []ui.Item {
	return []ui.Item{toggle("Hints", "What each column is worth to you (H).", &s.spec.Hints, nothing),
		s.app.muteButton(), s.app.savePicture()}
}

func (s *connectFourScene) film(view.Theme) view.Film {
	return view.Film{Steps: len(s.moves), Aspect: 1.6,
		Stage: func(c *view.Canvas, r view.Rect, at int) { s.drawGame(c, r, at, 1) },
		Caption: func(at int) string {
			if at == 0 {
				return "Four in a row wins."
			}
			return fmt.Sprintf("Move %d: %s plays column %d.", at, s.names[(at-1)%2], s.moves[at-1]+1)
		}}
}
