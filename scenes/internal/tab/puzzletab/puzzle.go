// Package puzzletab is the sliding puzzle: to play, to have solved, or to watch a search of.
package puzzletab

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/puzzle"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/searchpanel"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

type puzzleTab struct {
	searchpanel.Searcher
	puzzle  puzzle.Puzzle
	history *tab.History
	before  puzzle.Tiles // what the user's last move slid from
	movedAt time.Duration
	moves   int // by the user

	solution solution
	replay   transport.Transport
	hint     int // the tile to slide, or 0

	algorithm string // what the Spec comes to, which takes a short search to decide
	heuristic words.Info
	comparing *host.Job[[]effort]
	efforts   []effort
}

// Kind describes the tab to the window.
func Kind() tab.Kind {
	return tab.Kind{
		Info:       words.Info{Name: "puzzle"},
		Group:      "Puzzle",
		First:      "puzzle:8,5,3,2,0,7,4,1,6",
		Keys:       []tab.KeyHelp{{Keys: "Arrows", Does: "slide a tile"}, {Keys: "H", Does: "hint"}},
		New:        newTab,
		Files:      tab.Files{Fits: fits},
		OwnsArrows: true,
	}
}

func newTab(shell tab.Shell) tab.Tab {
	s := &puzzleTab{}
	s.Init(shell, search.KeepSteps, 1, s.forget)
	s.replay = transport.New(&s.solution, "move", 2)
	s.history = tab.NewHistory(s, func() func() {
		p, moves := s.puzzle, s.moves
		return func() { s.restore(p, moves) }
	})
	s.history.Settings = &s.Spec
	return s
}

func (s *puzzleTab) History() *tab.History { return s.history }

func (s *puzzleTab) posed() run.Problem {
	p := s.puzzle
	return run.Problem{Info: words.Info{Name: "puzzle:" + p.Name(p.From)}, Puzzle: &p}
}

func (s *puzzleTab) Open(spec config.Spec) error {
	p, err := s.Shell.Problem(spec)
	if err != nil || p.Puzzle == nil {
		return cmp.Or(err, fmt.Errorf("%s is not a puzzle", p.Name))
	}
	if s.puzzle.Side > 0 {
		s.history.Replace()
	}
	hinted := spec.Hints
	spec.You, spec.Hints = "", false
	s.Spec = spec
	s.restore(*p.Puzzle, max(spec.Slides, 0))
	s.Begin(spec, false)
	if spec.Watch {
		return nil
	}

	s.replay.PauseAt(spec.Step)
	if hinted || spec.Solved {
		s.solve(hinted)
	}
	return nil
}

func (s *puzzleTab) Save() config.Spec {
	spec := s.Saved(tab.WithProblem(s.Spec, s.posed().Name, ""))
	spec.Step = s.Controls().Destination()
	spec.Slides = s.moves
	spec.Hints = s.hint != 0 && spec.Step == 0
	spec.Solved = s.solution.Complete() && !spec.Hints
	if s.puzzle.To != puzzle.Solved(s.puzzle.Side).To {
		spec.To = s.puzzle.Name(s.puzzle.To)
	}
	return spec
}

// set starts from a new position, in a way that can be undone.
func (s *puzzleTab) set(p puzzle.Puzzle) {
	s.history.Replace()
	s.restore(p, 0)
}

// goTo moves on to another position of the same puzzle.
func (s *puzzleTab) goTo(position puzzle.Tiles, moves int) {
	s.history.Record()
	s.history.SetAside()
	s.restore(puzzle.Puzzle{Side: s.puzzle.Side, From: position, To: s.puzzle.To}, moves)
}

func (s *puzzleTab) restore(p puzzle.Puzzle, moves int) {
	if _, err := words.Find(domain.PuzzleHeuristics(p.Side), "", s.Spec.Heuristic); err != nil {
		s.Spec.Heuristic = ""
	}
	s.puzzle, s.before, s.moves = p, p.From, moves
	s.Transport.PauseAt(0)
	s.forget()
}

// forget drops all that was worked out for the old position or settings.
func (s *puzzleTab) forget() {
	s.Close()
	s.solution, s.hint, s.Traces, s.Transport.Beats = solution{path: []puzzle.Tiles{s.puzzle.From}}, 0, nil, nil
	s.replay.PauseAt(0)
	s.Spec.Watch = s.Spec.Watch || s.Racing()
	algorithm, heuristic := s.Shell.Lab().Defaults(s.posed(), s.Spec)
	s.algorithm, s.heuristic = algorithm.Name, heuristic
	s.compare()
	if s.Spec.Watch {
		s.WhyNone = "The pattern tables are not built. Choose a search to try again."
		s.prepare(func() { s.Searcher.Search(s.posed(), "") })
	}
}

func (s *puzzleTab) Close() {
	s.solution.job.Abandon()
	s.comparing.Abandon()
	s.Searcher.Close()
}

func (s *puzzleTab) position() puzzle.Tiles { return s.solution.path[s.replay.At] }

func (s *puzzleTab) slide(cell int) {
	from, moves := s.position(), s.moves
	if to, ok := s.puzzle.Slide(from, cell); ok {
		s.goTo(to, moves+1)
		s.before, s.movedAt = from, s.Shell.UI().Now
	}
}

func (s *puzzleTab) askHint() {
	s.Spec.Watch, s.Spec.Race = false, nil
	if s.position() != s.puzzle.From {
		s.goTo(s.position(), 0)
	}
	s.replay.PauseAt(0)
	s.solve(true)
}

func (s *puzzleTab) Update() {
	u, solution := s.Shell.UI(), &s.solution
	s.history.Keys(u)
	if efforts, ready := s.comparing.Take(u); ready {
		s.comparing, s.efforts = nil, efforts
	}
	if u.Key("h", "H") {
		u.Later(s.askHint)
	}
	if s.Spec.Watch {
		s.Searcher.Update()
		return
	}
	side := s.puzzle.Side
	for i, key := range []string{"Left", "Right", "Up", "Down"} {
		if u.Key(key) {
			s.slide(s.position().Find(0) + []int{1, -1, side, -side}[i])
		}
	}
	found, ready := solution.job.Take(u)
	if at := solution.progress; at != nil && (ready || at.explored.Load() > 0) && at.building.Swap(false) {
		s.compare()
	}
	if ready {
		solution.job = nil
		if path := found.path; solution.forHint && len(path) > 1 {
			s.hint = path[1].At(path[0].Find(0))
			solution.hinted = fmt.Sprintf("Slide tile %d. With best play, %s to go.", s.hint, words.Plural(len(path)-1, "move"))
		} else {
			solution.path, solution.ending = path, found.ending
			s.replay.Seek(solution.goal)
		}
	}
	s.replay.Keys(u)
	if !solution.Complete() && solution.job == nil && s.replay.Moving() {
		u.Later(func() { s.solve(false) })
	} else if solution.job == nil {
		s.replay.Update(u)
	}
}

func (s *puzzleTab) Controls() *transport.Transport {
	if s.Spec.Watch {
		return &s.Transport
	}
	return &s.replay
}

func (s *puzzleTab) scramble(side, moves int) {
	s.Spec.Seed++
	p := puzzle.Solved(side)
	p.From = p.Scramble(moves, rand.New(rand.NewPCG(s.Spec.Seed, 0x711e)))
	s.set(p)
}

func (s *puzzleTab) Tools() (left, right []ui.Item) {
	for side, label := range []string{3: "8 tiles", 4: "15 tiles"}[3:] {
		left = append(left, tab.Choice(ui.Item{Label: label, On: s.puzzle.Side == side+3, Do: func() { s.scramble(side+3, 14) }}))
	}
	scramble := ui.Item{Label: "Scramble", Menu: func() (items []ui.Item) {
		for _, moves := range []int{4, 8, 14, 20, 30, 50, 200} {
			items = append(items, ui.Item{Label: words.Plural(moves, "move"), Do: func() { s.scramble(s.puzzle.Side, moves) }})
		}
		return items
	}}
	return left, append([]ui.Item{scramble, {Label: "Type a position", Do: s.askPosition}}, s.history.Buttons()...)
}

func (s *puzzleTab) askPosition() {
	text := s.puzzle.Name(s.position())
	s.Shell.UI().Ask("Type a position", "9 or 16 tiles, row by row, with 0 for the blank.", text, func(text string) error {
		p, err := puzzle.Parse(text)
		if err == nil {
			s.set(p)
			s.history.Made = true
		}
		return err
	})
}

func (s *puzzleTab) Stage(r canvas.Rect) {
	u, path, at := s.Shell.UI(), s.solution.path, s.replay.At
	if s.Spec.Watch && len(s.Traces) > 0 {
		searchview.PuzzleTraces(u.Canvas, r, s.Traces, s.Transport.At)
		return
	}
	board, beside := searchview.PuzzleLayout(r)
	before, glide := s.before, (u.Now-s.movedAt).Seconds()/0.14
	if at > 0 {
		before, glide = path[at-1], s.replay.Glide
	}
	searchview.Tiles(u.Canvas, board, s.puzzle, before, path[at], glide)
	if u.Drag(board, ui.Primary) {
		u.TakeSwipe()
	}
	for cell := range s.puzzle.Side * s.puzzle.Side {
		box := searchview.TileCell(board, s.puzzle.Side, cell)
		if _, ok := s.puzzle.Slide(path[at], cell); !ok {
			continue
		}
		if path[at].At(cell) == s.hint && at == 0 {
			u.Outline(box, box.W*0.15, 4, u.Accent)
		} else if u.Hover(box) {
			u.Outline(box, box.W*0.15, 1.5, u.Text)
		}
		if u.Press(box, ui.Primary) {
			u.Later(func() { s.slide(cell) })
		}
	}
	if len(path) == 1 {
		goal := beside.Centre().Around(min(beside.W, beside.H, board.W)*0.45, min(beside.W, beside.H, board.W)*0.45)
		u.Label(canvas.Pt(goal.Centre().X, goal.Y-16), canvas.Font(canvas.SmallText, u.Dim).In(canvas.Bold), "GOAL")
		searchview.Tiles(u.Canvas, goal, s.puzzle, s.puzzle.To, s.puzzle.To, 1)
		return
	}
	first, boxes := searchview.Storyboard(u.Canvas, beside, s.puzzle, path, at)
	if i := slices.IndexFunc(boxes, u.Click); i >= 0 {
		u.Later(func() { s.replay.PauseAt(first + i) })
	}
}

func (s *puzzleTab) Caption() tab.Caption {
	if s.Spec.Watch {
		return s.Narrate(tab.Caption{})
	}
	u, solution := s.Shell.UI(), &s.solution
	c := tab.Caption{
		Legend: []canvas.Key{{Mark: canvas.Outlined, Color: u.Goal, Label: "tile at home"}},
		Hint:   "Click a tile, or use the arrow keys",
	}
	switch impossible := s.puzzle.Impossible(); {
	case impossible != "":
		c.Sentence = "This position cannot be solved: " + impossible + "."
	case s.puzzle.From == s.puzzle.To && s.moves > 0:
		c.Sentence = "Solved, in " + words.Plural(s.moves, "move") + "."
		c.Offer = ui.Item{Label: "Scramble again", Do: func() { s.scramble(s.puzzle.Side, 14) }}
	case s.slow():
		c.Sentence = "Searching: " + words.Plural(int(solution.progress.explored.Load()), "node") + " explored so far."
		if percent := solution.progress.percent.Load(); percent < 100 {
			c.Sentence = fmt.Sprintf("Building the pattern tables: %d%%.", percent)
		}
		c.Offer = ui.Item{Label: "Quick solution", Tip: "Stop this search, and play a solution that may be longer.", Do: s.hurry}
	case s.hint != 0 && s.replay.At == 0:
		c.Sentence = solution.hinted
	case s.replay.AtEnd():
		c.Sentence = solution.ending
	case solution.Complete():
		c.Sentence = searchview.SolutionCaption(solution.path, s.replay.At)
	default:
		c.Sentence = fmt.Sprintf("Slide the tiles home, or press play to have them solved. You have made %s.",
			words.Plural(s.moves, "move"))
	}
	if solution.quick {
		c.Sentence += " This is a quick solution, not a proven shortest one."
		c.Offer = ui.Item{Label: "Search again", Do: func() { s.forget(); s.replay.Playing = true }}
	}
	return c
}

func (s *puzzleTab) chooseHeuristic(name string) { s.Spec.Heuristic = name; s.forget() }

func (s *puzzleTab) Choices() []ui.Item {
	return []ui.Item{s.SearchMenu(s.posed(), s.algorithm),
		tab.Menu("h: ", domain.PuzzleHeuristics(s.puzzle.Side), s.heuristic.Name, s.chooseHeuristic), s.Options(tab.AsTree(s.Shell, s))}
}

func (s *puzzleTab) Panel(c *ui.Column) {
	if s.Spec.Watch {
		s.Searcher.Panel(c)
		return
	}
	s.effortPanel(c, s.heuristic, s.chooseHeuristic)
}

func (s *puzzleTab) Actions() []ui.Item {
	hint := ui.Item{Label: "Hint", Tip: "The first move of a shortest solution (H).", Disabled: s.puzzle.Impossible() != "" || s.position() == s.puzzle.To, Do: s.askHint}
	if s.slow() {
		hint = ui.Item{Label: "Stop", Do: s.forget}
	}
	return []ui.Item{
		hint,
		tab.Toggle("Watch it search", "Step through the search itself, not the moves that it finds.", &s.Spec.Watch, func() { s.Spec.Race = nil; s.forget() }),
		s.RaceButton("bfs", "astar"),
	}
}

func (s *puzzleTab) Film(t canvas.Theme) canvas.Film {
	if s.Spec.Watch && len(s.Traces) > 0 {
		return searchview.TraceFilm(t, s.Traces)
	}
	return searchview.SolutionFilm(s.puzzle, s.solution.path, s.solution.ending)
}
