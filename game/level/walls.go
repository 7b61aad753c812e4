package level

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/play"
)

// An outcome is what came of some walls, and the cells where one more could change it.
type outcome struct {
	score           int
	cleared, gaveUp bool
	relevant        []grid.Cell
}

// tester returns the quickest way to play some walls. Several goroutines may use it.
func (v Level) tester(ctx context.Context, l *lab.Lab) func(walls []grid.Cell) outcome {
	if s := v.Spec; s.Agent == play.Replan && s.Algo == "dfs" && s.Course == "" {
		pool := sync.Pool{New: func() any { return &quickDFS{} }}
		return func(walls []grid.Cell) outcome {
			d := pool.Get().(*quickDFS)
			defer pool.Put(d)
			return d.trip(v, walls)
		}
	}
	return func(walls []grid.Cell) outcome {
		t := v.Try(ctx, l, Attempt{Walls: walls})
		return outcome{
			score:    t.Score(),
			cleared:  t.Cleared(),
			gaveUp:   t.Outcome() == play.GaveUp,
			relevant: v.relevant(t.Play),
		}
	}
}

// A wallSearch is the search for the best set of walls. Several goroutines work on it.
type wallSearch struct {
	ctx   context.Context
	level Level
	test  func(walls []grid.Cell) outcome

	lock   sync.Mutex
	best   Par
	unsure bool // the agent gave up on some set, so its score there is not known
}

// An extent says how far a wallSearch goes.
type extent int

const (
	everySet      extent = iota
	untilOneWorks        // no larger sets are tried once one has cleared the board
)

// bestWalls tries every set of walls that could make a difference, with one wall, then two, and so on.
func (v Level) bestWalls(ctx context.Context, l *lab.Lab, extent extent) Par {
	s := &wallSearch{ctx: ctx, level: v, test: v.tester(ctx, l)}
	firstWalls := s.try(nil)

	for most := 1; most <= v.Walls && ctx.Err() == nil; most++ {
		if extent == untilOneWorks && s.best.Found {
			break
		}
		s.trySetsOfUpTo(most, firstWalls)
	}

	s.best.Proven = ctx.Err() == nil && !s.unsure
	return s.best
}

// trySetsOfUpTo shares the first walls among the processor's cores.
func (s *wallSearch) trySetsOfUpTo(most int, firstWalls []grid.Cell) {
	var taken atomic.Int32
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for s.ctx.Err() == nil {
				n := int(taken.Add(1))
				if n > len(firstWalls) {
					return
				}
				s.extend([]grid.Cell{firstWalls[n-1]}, slices.Clip(firstWalls[:n]), most-1)
			}
		})
	}
	workers.Wait()
}

// extend tries some walls, and then each way to add up to more of them.
// Each set is met once: under its first relevant wall, with those before that barred.
func (s *wallSearch) extend(walls, barred []grid.Cell, more int) {
	for _, c := range s.try(walls) {
		if more > 0 && s.ctx.Err() == nil && !slices.Contains(barred, c) {
			barred = append(barred, c)
			s.extend(append(slices.Clip(walls), c), slices.Clip(barred), more-1)
		}
	}
}

// try plays some walls, and returns the cells where one more could change the game.
func (s *wallSearch) try(walls []grid.Cell) []grid.Cell {
	o := s.test(walls)
	s.lock.Lock()
	defer s.lock.Unlock()

	s.unsure = s.unsure || o.gaveUp
	if !o.cleared {
		return o.relevant
	}

	best := &s.best
	if len(walls) == 0 {
		best.Unhindered = o.score
	}
	if i, known := slices.BinarySearch(best.Scores, o.score); !known {
		best.Scores = slices.Insert(best.Scores, i, o.score)
	}

	// Ties go to the fewest walls, and then to the first in order, whichever goroutine found it.
	byScore := s.level.compare(o.score, best.Score)
	better := cmp.Or(byScore, len(best.Walls)-len(walls), slices.Compare(best.Walls, walls)) > 0
	if better || !best.Found {
		best.Walls, best.Score = walls, o.score
		best.Found = true
	}
	return o.relevant
}

// relevant lists the cells where a wall could change a game. A reflex, a breadth-first search and a best
// tour keep to their way while it is open. The other searches of the lectures cannot notice a cell that
// they never explored.
func (v Level) relevant(p *play.Play) (cells []grid.Cell) {
	isReflex, replans := v.Spec.Agent == play.Reflex, v.Spec.Agent == play.Replan
	if !isReflex && p.Outcome() == play.Stuck { // more walls will not open a way
		return nil
	}

	algorithm := p.Algorithm.Name
	takesFewestSteps := algorithm == "bfs" || (algorithm == "ucs" && !v.Board.Wet())
	keepsToItsWay := isReflex || p.Optimal() || (replans && takesFewestSteps)
	knownSearch := slices.Contains([]string{"dfs", "ucs", "greedy", "astar"}, algorithm)
	onlyMarkedMatter := keepsToItsWay || (replans && knownSearch && p.Last().Won())

	marked := make([]bool, len(v.Board.Terrain))
	var thought *play.Thought
	for _, t := range p.Turns {
		marked[t.Agent] = true
		if !keepsToItsWay && t.Thought != thought {
			thought = t.Thought
			for _, c := range thought.Cells {
				marked[c] = true
			}
		}
	}
	for c := range grid.Cell(len(marked)) {
		noticed := marked[c] || !onlyMarkedMatter
		if noticed && v.TakesWall(c) && p.Last().Board.Open(c) {
			cells = append(cells, c)
		}
	}
	return cells
}
