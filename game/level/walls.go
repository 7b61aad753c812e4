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
		divers := sync.Pool{New: func() any { return &diver{} }}
		return func(walls []grid.Cell) outcome {
			d := divers.Get().(*diver)
			defer divers.Put(d)
			return d.trip(v, walls)
		}
	}
	return func(walls []grid.Cell) outcome {
		a := Attempt{Walls: walls}
		p := v.Try(ctx, l, a)
		score, cleared := v.Score(a, p)
		return outcome{score: score, cleared: cleared, gaveUp: p.Outcome() == "gave-up", relevant: v.relevant(p)}
	}
}

// bestWalls tries every set of walls that could make a difference, with one wall, then two, and so on.
func (v Level) bestWalls(ctx context.Context, l *lab.Lab) Par {
	var best Par
	var lock sync.Mutex
	test, unsure := v.tester(ctx, l), false
	// try plays some walls, and returns the cells where one more could change the game.
	try := func(walls []grid.Cell) []grid.Cell {
		o := test(walls)
		lock.Lock()
		defer lock.Unlock()
		if len(walls) == 0 && o.cleared {
			best.Unhindered = o.score
		}
		// Ties go to the fewest walls, and then to the first in order, whichever goroutine found it.
		better := cmp.Or(v.compare(o.score, best.Score), len(best.Walls)-len(walls), slices.Compare(best.Walls, walls)) > 0
		if o.cleared && (better || !best.Found) {
			best.Walls, best.Score, best.Found = walls, o.score, true
		}
		if i, known := slices.BinarySearch(best.Scores, o.score); o.cleared && !known {
			best.Scores = slices.Insert(best.Scores, i, o.score)
		}
		unsure = unsure || o.gaveUp
		return o.relevant
	}
	// Each set is met once: under its first relevant wall, with those before that barred.
	var extend func(walls, barred []grid.Cell, more int)
	extend = func(walls, barred []grid.Cell, more int) {
		for _, c := range try(walls) {
			if more > 0 && ctx.Err() == nil && !slices.Contains(barred, c) {
				barred = append(barred, c)
				extend(append(slices.Clip(walls), c), slices.Clip(barred), more-1)
			}
		}
	}
	first := try(nil)
	for most := 1; most <= v.Walls && ctx.Err() == nil && !(v.Kind == Guide && best.Found); most++ {
		var next atomic.Int32
		var workers sync.WaitGroup
		for range runtime.GOMAXPROCS(0) {
			workers.Go(func() {
				for i := int(next.Add(1)); i <= len(first) && ctx.Err() == nil; i = int(next.Add(1)) {
					extend([]grid.Cell{first[i-1]}, slices.Clip(first[:i]), most-1)
				}
			})
		}
		workers.Wait()
	}
	best.Proven = ctx.Err() == nil && !unsure
	return best
}

// relevant lists the cells where a wall could change a game. A reflex, a breadth-first search and a best tour keep
// to their way while it is open. The other searches of the lectures cannot notice a cell that they never explored.
func (v Level) relevant(p *play.Play) (cells []grid.Cell) {
	agent, algorithm, marked := p.Agent.Name, p.Algorithm.Name, make([]bool, len(v.Board.Terrain))
	if agent != play.Reflex && p.Outcome() == "stuck" { // more walls will not open a way
		return nil
	}
	keepsToItsWay := agent == play.Reflex || p.Optimal() || agent == play.Replan && (algorithm == "bfs" || algorithm == "ucs" && !v.Board.Wet())
	local := keepsToItsWay || agent == play.Replan && p.Last().Won() && slices.Contains([]string{"dfs", "ucs", "greedy", "astar"}, algorithm)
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
		if (marked[c] || !local) && v.TakesWall(c) && p.Last().Board.Open(c) {
			cells = append(cells, c)
		}
	}
	return cells
}
