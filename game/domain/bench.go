package domain

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"time"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/mazefile"
	"searchlab/game/run"
	"searchlab/game/textfile"
	"searchlab/game/words"
)

// A Bench is the result of a Moving AI scenario file.
type Bench struct {
	Queries    int     `json:"queries"`
	Complete   bool    `json:"complete"` // it was not cut short
	Wrong      int     `json:"wrong"`
	Seconds    float64 `json:"seconds"` // searching only
	Expanded   int     `json:"expanded"`
	FirstWrong string  `json:"first_wrong,omitempty"`
	Diagonal   bool    `json:"diagonal"` // it took eight-way moves
}

// A solver answers one query on a map. Its cost is infinite if there is no path, and NaN if it gives up.
type solver func(from, to grid.Cell) (cost float64, expanded int, err error)

// Bench runs a scenario file on the maps beside it. If ctx ends first, the result is not Complete.
// progress, which may be nil, is called before each query.
func (e Engine) Bench(
	ctx context.Context, path string, spec config.Spec, progress func(done, total int),
) (b Bench, err error) {
	f, err := textfile.Read(path)
	if err != nil {
		return b, err
	}
	queries, err := mazefile.ParseScenario(f)
	if err != nil {
		return b, err
	}
	spec.Diagonal = spec.Diagonal || slices.ContainsFunc(queries, mazefile.Query.NeedsDiagonals)

	var m *grid.Maze
	var solve solver
	for i, q := range queries {
		if progress != nil {
			progress(i, len(queries))
		}
		if ctx.Err() != nil {
			return b, nil
		}

		if i == 0 || q.Map != queries[i-1].Map {
			if m, solve, err = e.solverFor(filepath.Join(filepath.Dir(path), q.Map), spec); err != nil {
				return b, f.Errorf(q.Line, 0, "%w", err)
			}
		}
		b.Diagonal = b.Diagonal || m.Diagonal
		cost, err := b.ask(q, m, solve)
		if err != nil {
			return b, f.Errorf(q.Line, 0, "%w", err)
		}

		const rounding = 0.01 // of the files' lengths
		if right := math.Abs(cost-q.Length) <= rounding; !right {
			wrong := f.Errorf(q.Line, 0, "found %s, not %s", describeCost(cost), words.Number(q.Length))
			b.Wrong++
			b.FirstWrong = cmp.Or(b.FirstWrong, wrong.Error())
		}
	}
	b.Complete = true
	return b, nil
}

// ask puts one query to a solver, and counts the work.
func (b *Bench) ask(q mazefile.Query, m *grid.Maze, solve solver) (cost float64, err error) {
	if m.W != q.W || m.H != q.H {
		return 0, fmt.Errorf("the query is for a map of %d by %d, and %s is %d by %d", q.W, q.H, q.Map, m.W, m.H)
	}
	from, fromErr := m.Parse(q.From)
	to, toErr := m.Parse(q.To)
	if err := cmp.Or(fromErr, toErr); err != nil {
		return 0, err
	}

	began := time.Now()
	cost, expanded, err := solve(from, to)
	if err != nil {
		return 0, err
	}
	b.Seconds += time.Since(began).Seconds()
	b.Queries++
	b.Expanded += expanded
	return cost, nil
}

// describeCost words what a solver found.
func describeCost(cost float64) string {
	switch {
	case math.IsNaN(cost):
		return "nothing within its budget"
	case math.IsInf(cost, 1):
		return "no path"
	}
	return "a cost of " + words.Number(cost)
}

// solverFor reads a map, and makes a solver for its queries.
func (e Engine) solverFor(path string, spec config.Spec) (*grid.Maze, solver, error) {
	method, err := algo.Resolve(e.Algorithms, spec, algo.Default)
	if err != nil {
		return nil, nil, err
	}
	f, err := textfile.Read(path)
	if err != nil {
		return nil, nil, fmt.Errorf("its map must be beside it: %w", err)
	}
	m, err := mazefile.Parse(f)
	if err != nil {
		return nil, nil, err
	}
	m.Diagonal = m.Diagonal || spec.Diagonal

	t, err := e.newTrips(m, spec, method)
	if err := cmp.Or(err, mazeKind{m}.refuses(method.Algorithm)); err != nil {
		return nil, nil, err
	}
	if t.jumps != nil {
		return m, reusing(method, t.byJumps), nil
	}
	return m, reusing(method, t.bySteps), nil
}

// reusing answers every query with the memory of one search.
func reusing[S comparable](m algo.Method, pose func(grid.Cell, ...grid.Cell) *run.Space[S]) solver {
	var s *search.Search[S]
	return func(from, to grid.Cell) (cost float64, expanded int, err error) {
		sp := pose(from, to)
		if s == nil {
			m.MaxNodes = cmp.Or(m.MaxNodes, sp.Budget)
			s = search.New(sp.Problem, m.Strategy, algo.Options(m, sp.Label))
		}
		s.Reset(sp.Problem, sp.Guarded(&err))

		switch s.Run() {
		case search.Solved:
			cost = s.Node(s.Goal()).G
		case search.NoPath:
			cost = math.Inf(1)
		default:
			cost = math.NaN()
		}
		return cost, s.Counts().Expanded, err
	}
}
