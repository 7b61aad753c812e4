package scenes

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"searchlab/ai/adversarial"
	"searchlab/game/gametree"
	"searchlab/game/lab"
	"searchlab/game/tictactoe"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/games"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/gameview"
)

// ticTacToeScene is a game of tic-tac-toe beside the search that its opponent made.
type ticTacToeScene struct {
	app *app
	table
	game      tictactoe.Game
	board     tictactoe.Board
	movedAt   time.Duration
	transport transport

	thinking *job[analysis]
	analysis analysis
	chosen   int // the child whose children the user asked to see

	hints  map[int]float64 // each free cell's value for the mover
	hinted tictactoe.Board
}

// An analysis is all that the scene shows about one position.
type analysis struct {
	position tictactoe.Board
	decision adversarial.Decision[int]
	nodes    [2]int // by minimax and by alpha-beta
	story    games.Story[tictactoe.Board, int]
}

func newTicTacToeScene(a *app) scene {
	s := &ticTacToeScene{app: a, table: table{names: [2]string{"X", "O"}}}
	s.transport = newTransport(recorded(func() int {
		if s.analysis.story.Tree == nil {
			return 0
		}
		return len(s.analysis.story.Events)
	}), "step", 1)
	s.keepGames(s, s.changed)
	return s
}

func (s *ticTacToeScene) open(spec lab.Spec) error {
	spec, err := seated(spec)
	if err != nil {
		return err
	}
	_, _, err = games.TicTacToe(context.Background(), spec)
	_, moves, movesErr := tictactoe.Replay(spec.Text)
	if err := cmp.Or(err, movesErr); err != nil {
		return err
	}
	s.replace(spec, moves)
	s.analyse()
	return nil
}

func (s *ticTacToeScene) save() lab.Spec {
	spec := s.spec
	spec.Text, spec.Step = s.text(), s.transport.at
	return spec
}

func (s *ticTacToeScene) after(moves []int) (b tictactoe.Board) {
	for _, cell := range moves {
		b = s.game.Result(b, cell)
	}
	return b
}

// changed follows a move or a new setting.
func (s *ticTacToeScene) changed() {
	s.spec.Opened, s.spec.Step = nil, 0
	s.analyse()
}

// analyse searches the position that the computer is to move in, or last moved in.
func (s *ticTacToeScene) analyse() {
	s.game, _, _ = games.TicTacToe(context.Background(), s.spec)
	s.board, s.movedAt = s.after(s.moves), s.app.ui.Now
	n := len(s.moves)
	if n > 0 && (s.game.Terminal(s.board) || s.human(n) && !s.human(n-1)) {
		n--
	}
	position, spec := s.after(s.moves[:n]), s.spec
	spec.Depth = s.settingsAt(n).Depth
	s.thinking.abandon()
	s.thinking = begin(func(ctx context.Context) analysis { return analysePosition(ctx, position, spec) })
}

func analysePosition(ctx context.Context, position tictactoe.Board, spec lab.Spec) analysis {
	game, options, _ := games.TicTacToe(ctx, spec)
	a := analysis{position: position}
	for i := range a.nodes {
		other := options
		other.Prune = i == 1
		a.nodes[i] = adversarial.Search(game, position, other).Nodes
	}

	// Only two layers are recorded. Opening a node searches it again, with the α and β that it had.
	tree := &adversarial.Tree[tictactoe.Board, int]{MaxPly: 2}
	options.Record = tree
	a.decision = adversarial.Search(game, position, options)
	for _, cell := range spec.Opened {
		children := tree.Nodes[0].Children
		i := slices.IndexFunc(children, func(id int) bool { return tree.Nodes[id].Action == cell })
		if i < 0 || len(tree.Nodes[children[i]].Children) == 0 {
			break
		}
		node := tree.Nodes[children[i]]
		entered := tree.Events[node.Events[0]]
		tree = &adversarial.Tree[tictactoe.Board, int]{MaxPly: 2}
		options.Record, options.Depth = tree, max(options.Depth-1, 0)
		adversarial.SearchWithin(game, node.State, options, entered.Alpha, entered.Beta)
	}
	a.story = games.Story[tictactoe.Board, int]{
		Tree:     tree,
		Game:     game,
		Players:  [2]string{"X", "O"},
		MoveName: cellName,
		Signed:   true,
		Prunes:   options.Prune,
	}
	return a
}

func cellName(cell int) string {
	return "the " + [...]string{"top left", "top edge", "top right", "left edge",
		"centre", "right edge", "bottom left", "bottom edge", "bottom right"}[cell]
}

func (s *ticTacToeScene) over() bool { return s.game.Terminal(s.board) }

func (s *ticTacToeScene) play(cell int) {
	if !s.over() && s.board.Mark(cell) == '.' {
		s.move(len(s.moves), cell)
		s.changed()
	}
}

func (s *ticTacToeScene) newGame() {
	tally := s.counted(s.over(), s.game.Utility(s.board))
	s.replace(s.spec, nil)
	s.tally = tally
	s.changed()
}

func (s *ticTacToeScene) update() {
	u, t := s.app.ui, &s.transport
	s.keys(u, s.newGame, s.changed)
	for cell := range 9 {
		if u.Key(string(rune('1'+cell))) && s.human(len(s.moves)) {
			s.play(cell)
		}
	}
	if a, ready := s.thinking.take(u); ready {
		s.thinking, s.analysis, s.chosen = nil, a, 0
		// A search of the user's own move would give the answer away, so that waits at its start.
		t.pauseAt(s.spec.Step)
		if s.spec.Step == 0 && (!s.human(9-a.position.Free()) || len(s.spec.Opened) > 0) {
			t.seek(t.length())
		}
	}
	t.update(u)

	pause := 500 * time.Millisecond
	if s.spec.You == "neither" {
		pause = 1200 * time.Millisecond
	}
	if u.Now < s.movedAt+pause {
		u.Wake()
	} else if !s.over() && !s.human(len(s.moves)) && s.thinking == nil && !s.paused() {
		s.move(len(s.moves), s.analysis.decision.Action)
		s.board, s.movedAt = s.after(s.moves), u.Now
		if s.spec.You == "neither" { // otherwise this search stays on show, at the step that it is at
			s.changed()
		}
		u.Wake()
	}
}

// paused reports whether a game that plays itself is waiting for its search to be played to the end.
func (s *ticTacToeScene) paused() bool {
	return s.spec.You == "neither" && !s.over() && s.thinking == nil && (!s.transport.atEnd() || len(s.spec.Opened) > 0)
}

func (s *ticTacToeScene) controls() *transport { return &s.transport }

func (s *ticTacToeScene) tools() (left, right []ui.Item) {
	return s.app.siblings(), s.buttons(s.newGame, s.changed)
}

// ticTacToeLayout divides the stage into a headline, the board and the tree.
func ticTacToeLayout(r canvas.Rect) (headline, board, tree canvas.Rect) {
	left := r.CutLeft(r.W * 0.36)
	r.CutLeft(8)
	side := max(min(left.W-24, left.H-50), 9)
	block := left.Centre().Around(side, side+46)
	headline = block.CutTop(36)
	block.CutTop(10)
	return headline.Inset(-10, 0), block, r
}

func (s *ticTacToeScene) stage(r canvas.Rect) {
	u := s.app.ui
	headline, board, tree := ticTacToeLayout(r)
	words := s.headline(s.over(), s.game.Utility(s.board))
	if s.paused() && !s.transport.moving() {
		words = "Paused"
	}
	u.Squeeze(headline, canvas.Centre, canvas.Font(22, u.Text).In(canvas.Bold), words)
	newest := -1
	if len(s.moves) > 0 {
		newest = s.moves[len(s.moves)-1]
	}
	gameview.TicTacToe(u.Canvas, board, s.board, newest, min((u.Now-s.movedAt).Seconds()/0.45, 1), 1)
	if !s.over() {
		s.freeCells(board)
	}

	u.Fill(tree, 12, canvas.Mix(u.Background, u.Panel, 0.55))
	if story := s.analysis.story; story.Tree != nil {
		for _, spot := range gameview.TicTacToeTree(u.Canvas, tree, story, s.transport.at, s.chosen) {
			s.treeNode(spot)
		}
	}
	if len(s.spec.Opened) > 0 {
		u.Row(tree.Inset(10, 10).Intersect(tree.CutTop(42)), canvas.Left, ui.Item{
			Label: "↑ Up",
			Tip:   "Back to the layer above.",
			Do: func() {
				s.spec.Opened = slices.Clone(s.spec.Opened[:len(s.spec.Opened)-1])
				s.reopen()
			},
		})
	}
}

func (s *ticTacToeScene) reopen() {
	movedAt := s.movedAt
	s.spec.Step = toTheEnd
	s.analyse()
	s.movedAt = movedAt
}

func (s *ticTacToeScene) freeCells(board canvas.Rect) {
	u, mover := s.app.ui, s.game.Player(s.board)
	if s.spec.Hints && (s.hints == nil || s.hinted != s.board) {
		s.hints, s.hinted = map[int]float64{}, s.board
		for _, cell := range s.game.AppendActions(nil, s.board) {
			reply := adversarial.Search(s.game, s.game.Result(s.board, cell),
				adversarial.Options[tictactoe.Board, int]{Prune: true})
			s.hints[cell] = forMover(reply.Value, mover)
		}
	}
	for _, cell := range s.game.AppendActions(nil, s.board) {
		r := gameview.TicTacToeCell(board, cell)
		if s.human(len(s.moves)) {
			if u.Hover(r) {
				gameview.TicTacToeMark(u.Canvas, r, "XO"[mover], 1, 0.22)
			}
			if u.Activated(cellName(cell), r.Inset(3, 3), 8) {
				u.Later(func() { s.play(cell) })
			}
		}
		if s.spec.Hints {
			i := int(math.Max(-1, math.Min(s.hints[cell], 1))) + 1
			u.Squeeze(r.Inset(4, 0), canvas.Centre, canvas.Font(15, [...]canvas.Color{u.Pruned, u.Dim, u.Goal}[i]),
				[...]string{"loses", "draws", "wins"}[i])
		}
	}
}

// treeNode lets a board of the tree be opened: first to show its children, then as the root.
func (s *ticTacToeScene) treeNode(spot gameview.Spot) {
	u, story := s.app.ui, s.analysis.story
	node := story.Nodes[spot.Node]
	e, reached := story.At(spot.Node, s.transport.at)
	if spot.Node == 0 || !reached || e.Kind == adversarial.Utility || e.Kind == adversarial.Estimate || s.thinking != nil {
		return
	}
	if u.Hover(spot.Rect) {
		u.Outline(spot.Inset(-3, -3), spot.W/9+3, 1.5, u.Text)
	}
	switch {
	case !u.Activated(fmt.Sprint("node ", spot.Node), spot.Rect, 6):
	case node.Parent == 0 && !spot.Unfolded:
		s.chosen = spot.Node
	default:
		if node.Parent > 0 {
			s.spec.Opened = append(slices.Clip(s.spec.Opened), story.Nodes[node.Parent].Action)
		}
		s.spec.Opened = append(slices.Clip(s.spec.Opened), node.Action)
		u.Later(s.reopen)
	}
}

func (s *ticTacToeScene) caption() caption {
	c := caption{legend: gameview.GameKeys(&s.app.ui.Theme), hint: "Click a small board to open it", sentence: "Thinking."}
	if story := s.analysis.story; story.Tree != nil {
		c.sentence = story.Explain(s.transport.at)
	}
	if n := 9 - s.analysis.position.Free(); s.thinking == nil && n < len(s.moves) && !s.human(n) && s.moves[n] != s.analysis.decision.Action {
		c.sentence = "With these settings it would have played otherwise. " + c.sentence
	}
	switch {
	case s.paused():
		c.offer = ui.Item{Label: "Go on", Do: s.changed}
	case s.over():
		c.offer = ui.Item{Label: "Play again", Do: s.newGame}
	case s.transport.at == 0 && s.analysis.position == s.board && s.human(len(s.moves)):
		c.sentence = "Click a cell to move. Or press play to watch a search of this position: X wants a high value, O a low one."
	}
	return c
}

func (s *ticTacToeScene) panel(c *ui.Column) {
	s.sidePanel(c, s.changed)
	c.Section("Opponent")
	gameSearchChips(c, &s.spec, s.changed,
		toggle("Ordering", "Tries wins, blocks and the centre first, so that alpha-beta cuts sooner.", &s.spec.Ordering, s.changed))
	c.Section("Looks ahead")
	c.Chips(options(&s.spec.Depth, s.changed, labelled[int]{"1", 1},
		labelled[int]{"2", 2}, labelled[int]{"4", 4}, labelled[int]{"To the end", 0})...)
	if s.spec.Depth > 0 {
		c.Remark("At that depth it counts open lines instead, so it can be wrong.")
	}

	c.Section("Positions examined")
	nodes := s.analysis.nodes
	c.Bar("Minimax", lab.Count(nodes[0]), 1, c.Dim)
	c.Bar("Alpha-beta", lab.Count(nodes[1]), float64(nodes[1])/float64(max(nodes[0], 1)), c.Agent)
	s.tallyPanel(c, s.counted(s.over(), s.game.Utility(s.board)))
	c.Section("Values")
	c.Chips(courseMenu(&s.spec, lab.StrictCut|lab.FlatWins, s.changed))
	if !s.game.FlatWins {
		c.Remark("A win is worth 1, plus 1 for each cell still free, so it takes the quickest win.")
	}
}

func (s *ticTacToeScene) actions() []ui.Item {
	return []ui.Item{toggle("Hints", "What each free cell leads to, with best play after it (H).", &s.spec.Hints, nothing),
		{
			Label:    "Quiz me",
			Tip:      "Opens the next two moves as a game tree, for you to give the values and mark the cuts.",
			Disabled: s.over(),
			Do:       s.quiz,
		},
		s.app.savePicture()}
}

// quiz sets two layers from the board as an exercise. Its leaves are the true values of those positions.
func (s *ticTacToeScene) quiz() {
	var grow func(b tictactoe.Board, depth int) *gametree.Node
	grow = func(b tictactoe.Board, depth int) *gametree.Node {
		if depth == 0 || s.game.Terminal(b) {
			return &gametree.Node{Value: adversarial.Search(s.game, b,
				adversarial.Options[tictactoe.Board, int]{Prune: true}).Value}
		}
		n := &gametree.Node{}
		for _, cell := range s.game.AppendActions(nil, b) {
			n.Children = append(n.Children, grow(s.game.Result(b, cell), depth-1))
		}
		return n
	}
	s.app.report(s.app.open(lab.Spec{Scene: "gametree", Text: grow(s.board, 2).String(), Algo: s.spec.Algo, Course: s.spec.Course,
		MinFirst: s.game.Player(s.board) == adversarial.Min}))
	if tree, ok := s.app.scene().(*gameTreeScene); ok {
		tree.setQuiz(true)
	}
}

func (s *ticTacToeScene) film(t canvas.Theme) canvas.Film {
	a := s.analysis
	if a.story.Tree == nil {
		a = analysePosition(context.Background(), s.board, s.spec)
	}
	return canvas.Film{Steps: len(a.story.Events), Aspect: 1.9, Legend: gameview.GameKeys(&t), Caption: a.story.Explain,
		Stage: func(c *canvas.Canvas, r canvas.Rect, step int) {
			_, board, tree := ticTacToeLayout(r)
			gameview.TicTacToe(c, board, s.board, -1, 1, 1)
			gameview.TicTacToeTree(c, tree, a.story, step, s.chosen)
		}}
}
