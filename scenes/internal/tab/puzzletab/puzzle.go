// Package puzzletab is the sliding puzzle: to play, to have solved, or to watch a search of.
package puzzletab

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"time"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/puzzle"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/searchpanel"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
)

// A puzzleTab has two timelines. Its replay is the moves of a solution. With Spec.Watch,
// the Searcher's Transport takes its place, and that is the steps of the search.
type puzzleTab struct {
	searchpanel.Searcher
	puzzle  puzzle.Puzzle
	history *tab.History
	before  puzzle.Tiles // what the user's last move slid from
	movedAt time.Duration
	moves   int // by the user

	solution solution
	replay   transport.Transport
	building *host.Job[struct{}] // the pattern tables, while no search is waiting for them

	hint     hint
	hinted   []puzzle.Tiles            // the path of the latest hint, which may be for an earlier position
	guessing *host.Job[[]puzzle.Tiles] // for a quick hint

	defaults  defaults
	comparing *host.Job[[]effort]
	efforts   []effort
}

// Kind describes the tab to the window.
func Kind() tab.Kind {
	return tab.Kind{
		Info:       words.Info{Name: "puzzle"},
		Help:       help(),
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
	s.Init(shell, search.KeepSteps, 1, s.startOver)
	s.replay = transport.New(&s.solution, "move", 2)
	s.history = tab.NewHistory(s, func() func() {
		p, moves := s.puzzle, s.moves
		return func() { s.restore(p, moves) }
	})
	s.history.Settings = &s.Spec
	return s
}

func (s *puzzleTab) History() *tab.History { return s.history }

func (s *puzzleTab) problem() run.Problem {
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
	spec.You = ""
	spec.Hints = false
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
	spec := s.Saved(tab.WithProblem(s.Spec, s.problem().Name, ""))
	spec.Step = s.Controls().Destination()
	spec.Line = s.Controls().Hidden
	spec.Slides = s.moves
	spec.Hints = s.hint.tile != 0 && spec.Step == 0
	spec.Solved = s.solution.Complete() && !spec.Hints
	if s.puzzle.To != puzzle.Solved(s.puzzle.Side).To {
		spec.To = s.puzzle.Name(s.puzzle.To)
	}
	return spec
}

// setPuzzle starts from a new position, in a way that can be undone.
func (s *puzzleTab) setPuzzle(p puzzle.Puzzle) {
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
	if _, found := words.Lookup(domain.PuzzleHeuristics(p.Side), s.Spec.Heuristic); !found {
		s.Spec.Heuristic = ""
	}
	s.puzzle = p
	s.before = p.From
	s.moves = moves
	s.Transport.PauseAt(0)
	s.startOver()
}

// startOver drops all that was worked out for the old position or settings.
func (s *puzzleTab) startOver() {
	wasBuilding := s.isBuilding()
	s.Close()
	s.solution = solution{path: []puzzle.Tiles{s.puzzle.From}}
	s.hint = hint{}
	s.Traces = nil
	s.Transport.Beats = nil
	s.replay.PauseAt(0)

	s.Spec.Watch = s.Spec.Watch || s.Racing()
	s.findDefaults()
	s.comparing, s.efforts = nil, nil
	if s.defaults.choosing == nil { // Otherwise this follows that job, so that a core is free for the window.
		s.compareHeuristics()
	}

	if s.Spec.Watch {
		s.WhyNone = "The pattern tables are not built. Choose a search to try again."
		s.prepare(func() { s.Searcher.Search(s.problem(), "") })
	} else if wasBuilding {
		s.buildOn()
	}
}

func (s *puzzleTab) Close() {
	s.solution.job.Abandon()
	s.dropQuickHint()
	s.pauseBuilding()
	s.comparing.Abandon()
	s.Searcher.Close()
}

func (s *puzzleTab) position() puzzle.Tiles { return s.solution.path[s.replay.At] }

func (s *puzzleTab) slide(cell int) {
	from, moves := s.position(), s.moves
	if to, ok := s.puzzle.Slide(from, cell); ok {
		s.goTo(to, moves+1)
		s.before = from
		s.movedAt = s.Shell.UI().Now
	}
}

func (s *puzzleTab) askHint() {
	if s.Spec.Watch {
		s.Spec.Watch = false
		s.Spec.Race = nil
		s.startOver()
	}
	if s.position() != s.puzzle.From {
		s.goTo(s.position(), 0)
	}
	s.replay.PauseAt(0)
	s.solve(true)
}

func (s *puzzleTab) Update() {
	u, solution := s.Shell.UI(), &s.solution
	s.history.Keys(u)
	s.followDefaults()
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

	// An arrow slides the tile that can go its way, which is the one on the other side of the blank.
	side := s.puzzle.Side
	fromBlank := []int{1, -1, side, -side}
	for i, key := range []string{"Left", "Right", "Up", "Down"} {
		if u.Key(key) {
			s.slide(s.position().Find(0) + fromBlank[i])
		}
	}
	s.followBuilding()
	s.followSolving()
	s.followQuickHint()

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
	s.setPuzzle(p)
}
