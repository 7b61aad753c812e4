package puzzletab

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/puzzle"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/transport"
)

// A solution is a timeline of moves. It is only the start until a search has ended.
type solution struct {
	path   []puzzle.Tiles
	ending string
	quick  bool // it may not be the shortest

	job      *host.Job[solution]
	began    time.Duration
	progress *progress
	forHint  bool
	hinted   string // what the hint says
	goal     int    // the move to go to once it is found
}

// progress is how far a job has got: with the pattern tables, if it needs them, and then with its search.
type progress struct {
	percent, explored atomic.Int64
	building          atomic.Bool // the efforts are still to be measured with those tables
}

func (s *solution) Length() int                { return len(s.path) - 1 }
func (s *solution) Complete() bool             { return s.ending != "" }
func (s *solution) Extend(transport.Pace) bool { return false }

// prepare builds the pattern tables if a search to watch will need them, and then goes on.
func (s *puzzleTab) prepare(then func()) {
	informed := config.Spec{Search: config.Search{Algo: "astar", Heuristic: s.Spec.Heuristic}}
	work := s.Shell.Lab().Preparation(s.posed(), informed)
	if work == nil {
		then()
		return
	}

	s.Shell.Wait("Building the pattern tables", func(ctx context.Context, progress func(float64)) func() {
		work(ctx, progress)
		return func() {
			s.compare() // there is a new heuristic to measure
			then()
		}
	})
}

// find builds the pattern tables if it must, and searches until the search or ctx ends.
func find(ctx context.Context, l *lab.Lab, p run.Problem, spec config.Spec,
	report func(built float64, explored int)) solution {
	none := solution{path: []puzzle.Tiles{p.Puzzle.From}}
	if work := l.Preparation(p, spec); work != nil {
		work(ctx, func(done float64) { report(done, 0) })
		report(1, 0)
		if ctx.Err() != nil {
			return none
		}
	}

	r, err := l.Search(p, spec, search.NoHistory)
	if err != nil {
		return solution{path: none.path, ending: words.Sentence(err.Error()) + "."}
	}
	for r.Advance(2048) {
		report(1, r.Steps())
		if ctx.Err() != nil {
			return none
		}
	}
	return solution{path: r.Positions(), ending: r.Ending()}
}

// solve searches in the background: for a hint, with the best search there is.
func (s *puzzleTab) solve(forHint bool) {
	l, p := s.Shell.Lab(), s.posed()
	spec := s.Spec
	if forHint {
		spec = config.Spec{}
	}
	at := &progress{}
	at.percent.Store(100)

	s.solution.job.Abandon()
	s.solution.forHint = forHint
	s.solution.goal = s.replay.Goal
	s.solution.began = s.Shell.UI().Now
	s.solution.progress = at
	s.solution.job = host.Begin(func(ctx context.Context) solution {
		return find(ctx, l, p, spec, func(built float64, explored int) {
			at.building.CompareAndSwap(false, built < 1)
			at.percent.Store(int64(100 * built))
			at.explored.Store(int64(explored))
		})
	})
}

// followSolving takes up whatever the background search has finished.
func (s *puzzleTab) followSolving() {
	solution := &s.solution
	found, ready := solution.job.Take(s.Shell.UI())
	if at := solution.progress; at != nil {
		tablesAreBuilt := ready || at.explored.Load() > 0
		if tablesAreBuilt && at.building.Swap(false) {
			s.compare()
		}
	}
	if !ready {
		return
	}

	solution.job = nil
	if path := found.path; solution.forHint && len(path) > 1 {
		s.hint = path[1].At(path[0].Find(0))
		solution.hinted = fmt.Sprintf("Slide tile %d. With best play, %s to go.", s.hint, words.Plural(len(path)-1, "move"))
		return
	}
	solution.path = found.path
	solution.ending = found.ending
	s.replay.Seek(solution.goal)
}

func solvedIn(moves int) string { return "Solved, in " + words.Plural(moves, "move") + "." }

// slow reports whether a search has taken long enough to be worth a mention.
func (s *puzzleTab) slow() bool {
	return s.solution.job != nil && s.Shell.UI().Now-s.solution.began > 300*time.Millisecond
}

// hurry drops the search, and plays the solution of one that trusts h three times as much as g.
// That explores about a thousand nodes, but proves nothing.
func (s *puzzleTab) hurry() {
	weighted := search.BestFirst(func(g, h float64) float64 { return g + 3*h }, true)
	weighted.Informed = true
	r := search.New(s.puzzle, weighted, search.Options[puzzle.Tiles]{Heuristic: s.puzzle.LinearConflict()})
	if r.Run() == search.Solved {
		path, _ := r.Solution()
		s.solution.job.Abandon()
		s.solution = solution{path: path, ending: solvedIn(len(path) - 1), quick: true}
		s.replay.PauseAt(0)
		s.hint = 0
		s.replay.Playing = true
	}
}

// Finish is solve for a task, which may take its time.
func (s *puzzleTab) Finish(ctx context.Context) {
	if !s.Spec.Watch && !s.solution.Complete() {
		found := find(ctx, s.Shell.Lab(), s.posed(), s.Spec, func(float64, int) {})
		s.solution.path = found.path
		s.solution.ending = found.ending
	}
}
