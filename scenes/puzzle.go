// Package puzzletab is the sliding puzzle: to play, to have solved, or to watch a search of.
package scenes

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"searchlab/ai/search"
	"searchlab/game/lab"
	"searchlab/game/puzzle"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

type puzzleScene struct {
	searcher
	puzzle  puzzle.Puzzle
	history *history
	before  puzzle.Tiles // what the user's last move slid from
	movedAt time.Duration
	moves   int // by the user

	solution solution
	replay   transport
	hint     int // the tile to slide, or 0

	comparing *job[[]effort]
	efforts   []effort
}

// Kind describes the tab to the window.
func puzzleKind() sceneKind {
	return sceneKind{Info: lab.Info{Name: "puzzle"}, Group: "Puzzle", first: "puzzle:8,5,3,2,0,7,4,1,6", New: newPuzzleScene,
		keys: []keyHelp{{"Arrows", "slide a tile"}, {"H", "hint"}}}
}

func newPuzzleScene(shell Shell) scene {
	s := &puzzleScene{}
	s.init(shell, search.KeepSteps, 1, s.forget)
	s.replay = newTransport(&s.solution, "move", 2)
	s.history = newHistory(s, func() func() {
		p, moves := s.puzzle, s.moves
		return func() { s.restore(p, moves) }
	})
	return s
}

func (s *puzzleScene) History() *history { return s.history }

func (s *puzzleScene) posed() lab.Problem {
	p := s.puzzle
	return lab.Problem{Info: lab.Info{Name: "puzzle:" + p.Name(p.From)}, Puzzle: &p}
}

func (s *puzzleScene) open(spec lab.Spec) error {
	p, err := s.shell.problem(spec)
	if err != nil || p.Puzzle == nil {
		return cmp.Or(err, fmt.Errorf("%s is not a puzzle", p.Name))
	}
	s.spec = spec
	s.set(*p.Puzzle)
	s.opened(false)
	if !spec.Watch && spec.Step != 0 {
		s.replay.pauseAt(spec.Step)
	}
	return nil
}

func (s *puzzleScene) save() lab.Spec {
	spec := withProblem(s.spec, s.posed().Name, "")
	spec.Step = s.controls().at
	if s.puzzle.To != puzzle.Solved(s.puzzle.Side).To {
		spec.To = s.puzzle.Name(s.puzzle.To)
	}
	return spec
}

// set starts from a new position, in a way that can be undone.
func (s *puzzleScene) set(p puzzle.Puzzle) {
	if s.puzzle.Side > 0 {
		s.history.replace()
	}
	s.restore(p, 0)
}

func (s *puzzleScene) restore(p puzzle.Puzzle, moves int) {
	if _, err := lab.Find(lab.PuzzleHeuristics(p.Side), "", s.spec.Heuristic); err != nil {
		s.spec.Heuristic = ""
	}
	s.puzzle, s.before, s.moves = p, p.From, moves
	s.transport.pauseAt(0)
	s.forget()
}

// forget drops all that was worked out for the old position or settings.
func (s *puzzleScene) forget() {
	s.Close()
	s.solution, s.hint, s.traces = solution{path: []puzzle.Tiles{s.puzzle.From}}, 0, nil
	s.replay.pauseAt(0)
	s.spec.Watch = s.spec.Watch || s.racing()
	s.compare()
	if s.spec.Watch {
		s.whyNone = "The pattern tables are not built. Choose a search to try again."
		s.prepare(lab.Spec{Algo: "astar", Heuristic: s.spec.Heuristic}, func() { s.searcher.search(s.posed(), "") })
	}
}

func (s *puzzleScene) Close() {
	s.solution.job.abandon()
	s.comparing.abandon()
	s.searcher.Close()
}

func (s *puzzleScene) position() puzzle.Tiles { return s.solution.path[s.replay.at] }

func (s *puzzleScene) slide(cell int) {
	from, moves := s.position(), s.moves
	if to, ok := s.puzzle.Slide(from, cell); ok {
		s.set(puzzle.Puzzle{Side: s.puzzle.Side, From: to, To: s.puzzle.To})
		s.before, s.movedAt, s.moves = from, s.shell.UI().Now, moves+1
	}
}

func (s *puzzleScene) askHint() {
	s.spec.Watch, s.spec.Race = false, nil
	if s.position() != s.puzzle.From {
		s.set(puzzle.Puzzle{Side: s.puzzle.Side, From: s.position(), To: s.puzzle.To})
	}
	s.replay.pauseAt(0)
	s.solve(true)
}

func (s *puzzleScene) update() {
	u, solution := s.shell.UI(), &s.solution
	s.history.keys(u)
	if efforts, ready := s.comparing.take(u); ready {
		s.comparing, s.efforts = nil, efforts
	}
	if u.Key("h", "H") {
		u.Later(s.askHint)
	}
	if s.spec.Watch {
		s.searcher.update()
		return
	}
	side := s.puzzle.Side
	for i, key := range []string{"Left", "Right", "Up", "Down"} {
		if u.Key(key) {
			s.slide(s.position().Find(0) + []int{1, -1, side, -side}[i])
		}
	}
	if r, ready := solution.job.take(u); ready {
		solution.job = nil
		if path := r.Positions(); solution.forHint && len(path) > 1 {
			s.hint = path[1].At(path[0].Find(0))
			solution.hinted = fmt.Sprintf("Slide tile %d. With best play, %s to go.", s.hint, lab.Plural(len(path)-1, "move"))
		} else {
			solution.path, solution.ending = path, r.Ending()
			s.replay.seek(solution.goal)
		}
	}
	s.replay.keys(u)
	if !solution.complete() && solution.job == nil && s.replay.moving() {
		u.Later(func() { s.solve(false) })
	} else if solution.job == nil {
		s.replay.update(u)
	}
}

func (s *puzzleScene) controls() *transport {
	if s.spec.Watch {
		return &s.transport
	}
	return &s.replay
}

func (s *puzzleScene) scramble(side, moves int) {
	s.spec.Seed++
	p := puzzle.Solved(side)
	p.From = p.Scramble(moves, rand.New(rand.NewPCG(s.spec.Seed, 0x711e)))
	s.set(p)
}

func (s *puzzleScene) tools() (left, right []ui.Item) {
	for side, label := range []string{3: "8 tiles", 4: "15 tiles"}[3:] {
		left = append(left, choice(ui.Item{Label: label, On: s.puzzle.Side == side+3, Do: func() { s.scramble(side+3, 14) }}))
	}
	scramble := ui.Item{Label: "Scramble", Menu: func() (items []ui.Item) {
		for _, moves := range []int{4, 8, 14, 20, 30, 50, 200} {
			items = append(items, ui.Item{Label: lab.Plural(moves, "move"), Do: func() { s.scramble(s.puzzle.Side, moves) }})
		}
		return items
	}}
	return left, append([]ui.Item{scramble, {Label: "Type a position", Do: s.askPosition}}, s.history.buttons()...)
}

func (s *puzzleScene) askPosition() {
	text := s.puzzle.Name(s.position())
	s.shell.UI().Ask("Type a position", "9 or 16 tiles, row by row, with 0 for the blank.", text, func(text string) error {
		p, err := puzzle.Parse(text)
		if err == nil {
			s.set(p)
			s.history.made = true
		}
		return err
	})
}

func (s *puzzleScene) stage(r canvas.Rect) {
	u, path, at := s.shell.UI(), s.solution.path, s.replay.at
	if s.spec.Watch && len(s.traces) > 0 {
		searchview.PuzzleTraces(u.Canvas, r, s.traces, s.transport.at)
		return
	}
	board, beside := searchview.PuzzleLayout(r)
	before, glide := s.before, (u.Now-s.movedAt).Seconds()/0.14
	if at > 0 {
		before, glide = path[at-1], s.replay.glide
	}
	searchview.Tiles(u.Canvas, board, s.puzzle, before, path[at], glide)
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
		u.Label(canvas.Pt(goal.Centre().X, goal.Y-16), canvas.Font(12, u.Dim).In(canvas.Bold), "GOAL")
		searchview.Tiles(u.Canvas, goal, s.puzzle, s.puzzle.To, s.puzzle.To, 1)
		return
	}
	first, boxes := searchview.Storyboard(u.Canvas, beside, s.puzzle, path, at)
	if i := slices.IndexFunc(boxes, u.Click); i >= 0 {
		u.Later(func() { s.replay.pauseAt(first + i) })
	}
}

func (s *puzzleScene) caption() caption {
	if s.spec.Watch {
		return s.narrate(caption{})
	}
	u, solution := s.shell.UI(), &s.solution
	c := caption{
		legend: []canvas.Key{{Mark: canvas.Outlined, Color: u.Goal, Label: "tile at home"}},
		hint:   "Click a tile, or use the arrow keys",
	}
	switch impossible := s.puzzle.Impossible(); {
	case impossible != "":
		c.sentence = "This position cannot be solved: " + impossible + "."
	case s.puzzle.From == s.puzzle.To && s.moves > 0:
		c.sentence = "Solved, in " + lab.Plural(s.moves, "move") + "."
		c.offer = ui.Item{Label: "Scramble again", Do: func() { s.scramble(s.puzzle.Side, 14) }}
	case solution.job != nil:
		c.sentence = "Searching: " + lab.Plural(int(solution.explored.Load()), "node") + " explored so far."
		c.offer = ui.Item{Label: "Stop", Do: s.forget}
	case s.hint != 0 && s.replay.at == 0:
		c.sentence = solution.hinted
	case s.replay.atEnd():
		c.sentence = solution.ending
	case solution.complete():
		c.sentence = searchview.SolutionCaption(solution.path, s.replay.at)
	default:
		c.sentence = fmt.Sprintf("Slide the tiles home, or press play to have them solved. You have made %s.",
			lab.Plural(s.moves, "move"))
	}
	return c
}

func (s *puzzleScene) panel(c *ui.Column) {
	l := s.shell.Lab()
	algorithm, heuristic := l.Defaults(s.posed(), s.spec)
	s.chooser(c, s.posed(), algorithm.Name)
	if !s.racing() {
		c.Remark(algorithm.About)
	}
	choose := func(name string) { s.spec.Heuristic = name; s.forget() }
	c.Chips(ui.Dropdown("h: ", choices(lab.PuzzleHeuristics(s.puzzle.Side), heuristic.Name, choose)),
		toggle("Watch it search", "Step through the search itself, not the moves that it finds.",
			&s.spec.Watch, func() { s.spec.Race = nil; s.forget() }))
	if s.spec.Watch {
		c.Chips(s.methodChips(0)...)
		s.Readout(c, nil)
	}
	s.effortPanel(c, heuristic, choose)
}

func (s *puzzleScene) actions() []ui.Item {
	return []ui.Item{
		{
			Label:    "Hint",
			Tip:      "The first move of a shortest solution (H).",
			Disabled: s.puzzle.Impossible() != "" || s.position() == s.puzzle.To,
			Do:       s.askHint,
		},
		s.raceButton("bfs", "astar"),
		s.shell.savePicture(),
	}
}

func (s *puzzleScene) film(t canvas.Theme) canvas.Film {
	if s.spec.Watch && len(s.traces) > 0 {
		return searchview.TraceFilm(t, s.traces)
	}
	return searchview.SolutionFilm(s.puzzle, s.solution.path, s.solution.ending)
}
