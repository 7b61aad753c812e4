package puzzletab

import (
	"context"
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
	work := s.Shell.Lab().Preparation(s.posed(), config.Spec{Search: config.Search{Algo: "astar", Heuristic: s.Spec.Heuristic}})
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
func find(ctx context.Context, l *lab.Lab, p run.Problem, spec config.Spec, report func(built float64, explored int)) solution {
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
	l, p, spec, at := s.Shell.Lab(), s.posed(), s.Spec, &progress{}
	at.percent.Store(100)
	if forHint {
		spec = config.Spec{}
	}
	s.solution.job.Abandon()
	s.solution.forHint, s.solution.goal, s.solution.began, s.solution.progress = forHint, s.replay.Goal, s.Shell.UI().Now, at
	s.solution.job = host.Begin(func(ctx context.Context) solution {
		return find(ctx, l, p, spec, func(built float64, explored int) {
			at.building.CompareAndSwap(false, built < 1)
			at.percent.Store(int64(100 * built))
			at.explored.Store(int64(explored))
		})
	})
}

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
		s.solution = solution{path: path, ending: "Solved, in " + words.Plural(len(path)-1, "move") + ".", quick: true}
		s.replay.PauseAt(0)
		s.hint, s.replay.Playing = 0, true
	}
}

// Finish is solve for a task, which may take its time.
func (s *puzzleTab) Finish(ctx context.Context) {
	if !s.Spec.Watch && !s.solution.Complete() {
		found := find(ctx, s.Shell.Lab(), s.posed(), s.Spec, func(float64, int) {})
		s.solution.path, s.solution.ending = found.path, found.ending
	}
}
