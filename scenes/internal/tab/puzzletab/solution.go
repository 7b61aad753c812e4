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
	goal     int // the move to go to once it is found
}

// progress is how far a job has got: with the pattern tables, if it needs them, and then with its search.
type progress struct {
	percent, explored atomic.Int64
	building          atomic.Bool // the efforts are still to be measured with those tables
}

func (s *solution) Length() int                { return len(s.path) - 1 }
func (s *solution) Complete() bool             { return s.ending != "" }
func (s *solution) Extend(transport.Pace) bool { return false }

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
	l, p := s.Shell.Lab(), s.problem()
	spec := s.Spec
	if forHint {
		spec = config.Spec{}
	}
	at := &progress{}
	at.percent.Store(100)
	at.building.Store(s.isBuilding())

	s.pauseBuilding() // the search goes on with that itself, if it needs the tables
	s.dropQuickHint()
	if forHint {
		s.beginQuickHint()
	}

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
			s.compareHeuristics()
		}
	}
	if !ready {
		return
	}

	solution.job = nil
	s.dropQuickHint()
	if solution.forHint && len(found.path) > 1 {
		s.hint = hintOf(found.path, true)
		s.hinted = found.path
		return
	}
	if solution.forHint && s.hint.tile != 0 { // the proof gave up, so the quick hint is the best there is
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

// stop ends the search, and the building of its tables. A quick hint stays.
func (s *puzzleTab) stop() {
	shown := s.hint
	s.startOver()
	s.pauseBuilding()
	s.hint = shown
}

// askQuickSolution finds a solution that may not be the shortest, and plays it.
func (s *puzzleTab) askQuickSolution() {
	p := s.puzzle
	s.Shell.Wait("Finding a quick solution", func(ctx context.Context, _ func(float64)) func() {
		path := quickPath(ctx, p)
		return func() { s.playQuickSolution(path) }
	})
}

// playQuickSolution drops the search, and plays a path in place of its solution. A nil path changes nothing.
func (s *puzzleTab) playQuickSolution(path []puzzle.Tiles) {
	if path == nil {
		return
	}
	if s.hint.tile != 0 {
		path = shorterPath(path, s.hinted) // so that it is no longer than the way that was hinted
	}

	s.solution.job.Abandon()
	s.dropQuickHint()
	s.solution = solution{path: path, ending: solvedIn(len(path) - 1), quick: true}
	s.replay.PauseAt(0)
	s.hint = hint{}
	s.replay.Playing = true
}

// Finish is solve for a task, which may take its time.
func (s *puzzleTab) Finish(ctx context.Context) {
	if !s.Spec.Watch && !s.solution.Complete() {
		s.building.Abandon()
		found := find(ctx, s.Shell.Lab(), s.problem(), s.Spec, func(float64, int) {})
		s.solution.path = found.path
		s.solution.ending = found.ending
	}
}
