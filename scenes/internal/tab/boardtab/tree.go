package boardtab

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"time"

	"searchlab/ai/adversarial"
	"searchlab/game/config"
	"searchlab/game/match"
	"searchlab/game/words"
	"searchlab/scenes/internal/boards"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/pseudocode"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/gameview"
)

// A searchTab shows a game beside the search that its opponent made.
type searchTab struct {
	table
	thinking *host.Job[analysis]
	analysis analysis

	hints  map[int]float64 // each move's value for the mover
	hinted string          // the moves before those
}

func newSearchTab(t table) tab.Tab {
	s := &searchTab{table: t}
	s.transport = transport.New(transport.Recorded(func() int {
		if s.analysis.story.Tree == nil {
			return 0
		}
		return len(s.analysis.story.Events)
	}), "step", 1)
	s.keepGames(s, s.moved)
	return s
}

func (s *searchTab) Open(spec config.Spec) error {
	for _, change := range append([]config.Change{{Spec: spec}}, spec.Changes...) {
		if _, err := s.game.Options(context.Background(), strengthOf(change.Spec).over(spec)); err != nil {
			return err
		}
	}
	if err := s.seat(spec); err != nil {
		return err
	}
	s.analyse()
	return nil
}

// Save gives the step that a search is going to open at, until it has ended.
func (s *searchTab) Save() config.Spec {
	spec := s.table.Save()
	if s.thinking != nil {
		spec.Step = s.spec.Step
	}
	return spec
}

// unfolded returns the child of the root whose children the user has asked to see, or 0.
func (s *searchTab) unfolded(story match.Story[boards.Position, int]) int {
	if len(s.spec.Picks) == 1 && slices.Contains(story.Nodes[0].Children, s.spec.Picks[0]) {
		return s.spec.Picks[0]
	}
	return 0
}

func (s *searchTab) Close() { s.thinking.Abandon() }

// moved follows a move or a new setting.
func (s *searchTab) moved() {
	s.spec.Opened, s.spec.Picks = nil, nil
	s.spec.Step = 0
	s.analyse()
}

// analyse searches the position that the computer is to move in, or last moved in.
func (s *searchTab) analyse() {
	n := len(s.moves)
	if n > 0 && (s.over() || s.human(n) && !s.human(n-1)) {
		n--
	}
	game, moves, spec := s.game, s.moves[:n], s.spec
	spec.Depth, s.movedAt = s.settingsAt(n).Depth, s.shell.UI().Now
	s.thinking.Abandon()
	s.thinking = host.Begin(func(ctx context.Context) analysis { return analyse(ctx, game, moves, spec) })
}

func (s *searchTab) Update() {
	u, t := s.shell.UI(), &s.transport
	s.keys(len(s.moves))
	if a, ready := s.thinking.Take(u); ready {
		s.thinking, s.analysis = nil, a
		// A search of the user's own move would give the answer away, so that waits at its start.
		t.PauseAt(s.spec.Step)
		if s.spec.Step == 0 && (!s.human(a.moves) || len(s.spec.Opened) > 0) {
			t.Seek(t.Length())
		}
	}
	t.Update(u)

	pause := 500 * time.Millisecond
	if s.spec.You == config.NeitherSide {
		pause = 1200 * time.Millisecond
	}
	if u.Now < s.movedAt+pause {
		u.Wake()
	} else if !s.over() && !s.human(len(s.moves)) && s.thinking == nil && !s.paused() {
		s.move(len(s.moves), s.analysis.decision.Action)
		s.movedAt = u.Now
		if s.spec.You == config.NeitherSide { // otherwise this search stays on show, at the step that it is at
			s.moved()
		}
		u.Wake()
	}
}

// paused reports whether a game that plays itself is waiting for its search to be played to the end.
func (s *searchTab) paused() bool {
	return s.spec.You == config.NeitherSide && !s.over() && s.thinking == nil && (!s.transport.AtEnd() || len(s.spec.Opened) > 0)
}

// treeLayout divides the stage into a headline, the board and the tree.
func treeLayout(r canvas.Rect) (headline, board, tree canvas.Rect) {
	left := r.CutAlong(0.36, 0.56)
	r.CutLeft(8)
	side := max(min(left.W-24, left.H-50), 9)
	block := left.Centre().Around(side, side+46)
	headline = block.CutTop(36)
	block.CutTop(10)
	return headline.Inset(-10, 0), block, r
}

func (s *searchTab) Stage(r canvas.Rect) {
	u := s.shell.UI()
	headline, board, tree := treeLayout(r)
	words := s.headline()
	if s.paused() && !s.transport.Moving() {
		words = "Paused"
	}
	u.Squeeze(headline, canvas.Centre, canvas.Font(canvas.TitleText, u.Text).In(canvas.Bold), words)
	newest := -1
	if len(s.moves) > 0 {
		newest = s.moves[len(s.moves)-1]
	}
	s.now().Draw(u.Canvas, board, newest, min((u.Now-s.movedAt).Seconds()/0.45, 1), 1)
	s.targets(board, len(s.moves))
	if s.spec.Hints && !s.over() {
		s.drawHints(board)
	}

	u.Fill(tree, 12, canvas.Mix(u.Background, u.Panel, 0.55))
	if story := s.analysis.story; story.Tree != nil {
		for _, spot := range s.drawTree(u.Canvas, tree, story, s.transport.At) {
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

func (s *searchTab) reopen() {
	movedAt := s.movedAt
	s.spec.Step, s.spec.Picks = transport.ToTheEnd, nil
	s.analyse()
	s.movedAt = movedAt
}

func (s *searchTab) drawTree(c *canvas.Canvas, r canvas.Rect, story match.Story[boards.Position, int], step int) []gameview.Spot {
	return gameview.BoardTree(c, r, story, step, s.unfolded(story), func(r canvas.Rect, p boards.Position, opacity float64) { p.Draw(c, r, -1, 1, opacity) })
}

func (s *searchTab) drawHints(board canvas.Rect) {
	u, p := s.shell.UI(), s.now()
	if s.hints == nil || s.hinted != boards.Text(s.moves)+s.game.Players[p.Mover()] {
		s.hints, s.hinted = map[int]float64{}, boards.Text(s.moves)+s.game.Players[p.Mover()]
		for _, move := range p.Moves(nil) {
			if d := bestPlay(s.game, p.After(move)); d.Exact || math.Abs(d.Value) >= 1 {
				s.hints[move] = forMover(d.Value, p.Mover())
			}
		}
	}
	for _, move := range slices.Sorted(maps.Keys(s.hints)) {
		i := 1 + cmp.Compare(s.hints[move], 0)
		u.Tag(s.game.Target(board, move).Centre(), canvas.Font(canvas.LeadText, [...]canvas.Color{u.Pruned, u.Dim, u.Goal}[i]), [...]string{"loses", "draws", "wins"}[i])
	}
}

// treeNode lets a board of the tree be opened: first to show its children, then as the root.
func (s *searchTab) treeNode(spot gameview.Spot) {
	u, story := s.shell.UI(), s.analysis.story
	node := story.Nodes[spot.Node]
	e, reached := story.At(spot.Node, s.transport.At)
	if spot.Node == 0 || !reached || e.Kind == adversarial.Utility || e.Kind == adversarial.Estimate || s.thinking != nil {
		return
	}
	if u.Hover(spot.Rect) {
		u.Outline(spot.Inset(-3, -3), spot.W/9+3, 1.5, u.Text)
	}
	switch {
	case !u.Activated(fmt.Sprint("node ", spot.Node), spot.Rect, 6):
	case node.Parent == 0 && !spot.Unfolded:
		s.spec.Picks = []int{spot.Node}
	default:
		if node.Parent > 0 {
			s.spec.Opened = append(slices.Clip(s.spec.Opened), story.Nodes[node.Parent].Action)
		}
		s.spec.Opened = append(slices.Clip(s.spec.Opened), node.Action)
		u.Later(s.reopen)
	}
}

func (s *searchTab) Caption() tab.Caption {
	c := tab.Caption{Legend: gameview.GameKeys(&s.shell.UI().Theme), Hint: "Click a small board to open it", Sentence: "Thinking."}
	if story := s.analysis.story; story.Tree != nil {
		c.Sentence = story.Explain(s.transport.At)
	}
	if n := s.analysis.moves; s.thinking == nil && n < len(s.moves) && !s.human(n) && s.moves[n] != s.analysis.decision.Action {
		c.Sentence = "With these settings it would have played otherwise. " + c.Sentence
	}
	switch {
	case s.paused():
		c.Offer = ui.Item{Label: "Go on", Do: s.moved}
	case s.over():
		c.Offer = ui.Item{Label: "Play again", Do: s.newGame}
	case s.transport.At == 0 && s.analysis.moves == len(s.moves) && s.human(len(s.moves)):
		c.Sentence = fmt.Sprintf("%s Or press play to watch a search of this position: %s wants a high value, %s a low one.",
			cmp.Or(s.game.HowTo, "Click a "+s.game.Noun+" to move."), s.game.Players[0], s.game.Players[1])
	}
	return c
}

func (s *searchTab) Choices() []ui.Item {
	search := tab.Menu("", match.Algorithms(), cmp.Or(s.spec.Algo, "alphabeta"), func(name string) { s.spec.Algo = name; s.moved() })
	search.On = true
	return []ui.Item{search, s.sideMenu(), tab.OptionsMenu(s.options)}
}

func (s *searchTab) options() []ui.Item {
	furthest := tab.Labelled[int]{Label: "To the end", Value: 0}
	if s.game.Depth > 0 {
		furthest.Label = strconv.Itoa(s.game.Depth)
	}
	depths := slices.DeleteFunc([]tab.Labelled[int]{{Label: "1", Value: 1}, {Label: "2", Value: 2}, {Label: "4", Value: 4}},
		func(d tab.Labelled[int]) bool { return d.Value >= cmp.Or(s.game.Depth, 5) })
	depth := ui.Submenu("Looks ahead", tab.Options(&s.spec.Depth, s.moved, append(depths, furthest)...))
	depth.Tip = "At its limit it " + cmp.Or(s.game.Evaluation, "guesses 0") + " instead, so it can be wrong."
	course := tab.CourseMenu(&s.spec, func(name config.ConventionName) bool {
		return name == config.Cut || name == config.Wins && s.game.Wins != ""
	}, s.moved)
	if scheme, _ := config.ParseCourse(s.spec.Course); !scheme.FlatWins {
		course.Tip = cmp.Or(s.game.Wins, course.Tip)
	}
	items := []ui.Item{depth, course}
	if s.game.Ordering != "" {
		items = append(items, tab.Toggle("Ordering", s.game.Ordering+", so that alpha-beta cuts sooner.", &s.spec.Ordering, s.moved))
	}
	return items
}

func (s *searchTab) Code() pseudocode.Listing {
	if s.analysis.story.Tree == nil {
		return pseudocode.Listing{}
	}
	scheme, _ := config.ParseCourse(s.spec.Course)
	return pseudocode.OfStory(s.analysis.story, s.transport.At, scheme.StrictCut, s.analysis.decision.Depth > 0)
}

func (s *searchTab) Panel(c *ui.Column) {
	if s.analysis.story.Tree == nil {
		return
	}
	pseudocode.Calls(c, s.analysis.story, s.transport.At)
	if nodes := s.analysis.nodes; c.Room() > 110 {
		c.Section("Positions examined")
		c.Bar("Minimax", words.Count(nodes[0]), 1, c.Dim)
		c.Bar("Alpha-beta", words.Count(nodes[1]), float64(nodes[1])/float64(max(nodes[0], 1)), c.Agent)
	}
	s.tallyPanel(c)
}

func (s *searchTab) Actions() []ui.Item {
	return []ui.Item{tab.Toggle("Hints", "What each move leads to, with best play after it (H).", &s.spec.Hints, tab.Nothing),
		{Label: "Quiz me", Tip: "Opens the next two moves as a game tree, for you to give the values and mark the cuts.", Disabled: s.over(), Do: s.quiz}}
}

func (s *searchTab) quiz() {
	s.shell.Report(s.shell.Show(config.Spec{
		Scene:    "gametree",
		Source:   config.Source{Text: written(s.game, s.now(), 2).String(), MinFirst: s.now().Mover() == adversarial.Min},
		Search:   config.Search{Algo: s.spec.Algo, Course: s.spec.Course},
		Progress: config.Progress{Quiz: true},
	}))
	if len(s.now().Moves(nil)) > quizBranches {
		s.shell.Say(fmt.Sprintf("Each node keeps %d of its moves, the best among them.", quizBranches))
	}
}

func (s *searchTab) Film(t canvas.Theme) canvas.Film {
	a := s.analysis
	if a.story.Tree == nil {
		a = analyse(context.Background(), s.game, s.moves, s.spec)
	}
	return canvas.Film{Steps: len(a.story.Events), Aspect: 1.9, Legend: gameview.GameKeys(&t), Caption: a.story.Explain,
		Stage: func(c *canvas.Canvas, r canvas.Rect, step int) {
			_, board, tree := treeLayout(r)
			s.now().Draw(c, board, -1, 1, 1)
			s.drawTree(c, tree, a.story, step)
		}}
}
