// Package lab is where a search begins. It lists the algorithms, heuristics, agents
// and problems that can be chosen by name, and it starts the ones that a [config.Spec] names.
//
// A search takes three calls:
//
//  1. [Lab.Load] reads the file that the Spec names, if it names one.
//  2. [Lab.Open] builds the problem.
//  3. [Lab.Search] begins a [run.Run]. Each of its steps is one turn of the loop in ai/search.
//
// [Lab.Play] begins a game of the Arcade in place of a search. The window and the
// commands both make these calls, which is why they give the same numbers.
package lab

import (
	"context"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/arcade"
	"searchlab/game/classic"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/grid"
	"searchlab/game/mark"
	"searchlab/game/play"
	"searchlab/game/puzzle"
	"searchlab/game/run"
	"searchlab/game/words"
)

// A Lab lists what can be chosen by name.
// Append to a list, and the commands and the window offer the new entry.
type Lab struct {
	Algorithms []algo.Algorithm
	Heuristics []domain.Heuristic // of grids
	Agents     []play.Agent
	Domains    []domain.Domain

	cache domain.Cache
}

// New returns a Lab with everything that is built in.
func New() *Lab {
	return &Lab{
		Algorithms: algo.All(),
		Heuristics: domain.Heuristics(),
		Agents:     play.Agents(),
		Domains:    classic.All(),
	}
}

func (l *Lab) engine() domain.Engine {
	return domain.Engine{Algorithms: l.Algorithms, Heuristics: l.Heuristics, Cache: &l.cache}
}

// Search begins a search of a problem, with the Spec's algorithm and heuristic. The run has taken
// no step yet: call its Step or Advance. history says what it keeps, so that it can be rewound.
func (l *Lab) Search(p run.Problem, spec config.Spec, history search.History) (*run.Run, error) {
	return l.engine().Search(p, spec, history)
}

// AsGraph returns any problem as one that is drawn as a graph, with pictures of its states.
func (l *Lab) AsGraph(p run.Problem) (run.Problem, error) { return l.engine().AsGraph(p) }

// Reference begins a search whose path is sure to be the cheapest, or returns nil.
func (l *Lab) Reference(p run.Problem) *run.Run { return l.engine().Reference(p) }

// Preparation returns the seconds of work that Search would otherwise do in silence, or nil.
func (l *Lab) Preparation(p run.Problem, spec config.Spec) domain.Preparation {
	return l.engine().Preparation(p, spec)
}

// KeepTablesIn names the place where a Preparation keeps its tables for later runs. A new Lab has none.
func (l *Lab) KeepTablesIn(store puzzle.Store) { l.cache.KeepTablesIn(store) }

// Audit tests the heuristic of a Spec, until ctx ends. progress may be nil.
func (l *Lab) Audit(
	ctx context.Context, p run.Problem, spec config.Spec, progress func(states int),
) (run.Audit, error) {
	return l.engine().Audit(ctx, p, spec, progress)
}

// Check marks the order in which someone says that states are explored.
func (l *Lab) Check(p run.Problem, spec config.Spec, typed string) (mark.Check, error) {
	return mark.Trace(l.engine(), p, spec, typed)
}

// Bench runs a scenario file on the maps beside it, until ctx ends. progress may be nil.
func (l *Lab) Bench(
	ctx context.Context, path string, spec config.Spec, progress func(done, total int),
) (domain.Bench, error) {
	return l.engine().Bench(ctx, path, spec, progress)
}

// Play begins a game on a board from arcade.Board.
func (l *Lab) Play(board *grid.Maze, spec config.Spec) (*play.Play, error) {
	return play.Begin(l.engine(), l.Agents, board, spec)
}

// Hunters returns the turn of hunting ghosts that use no chance, for one board and one goroutine.
// algorithms names their searches in order, between commas. The turn also gives each ghost's route.
func (l *Lab) Hunters(algorithms string) (func(arcade.State) (arcade.State, [][]grid.Cell), error) {
	return play.Hunters(l.Algorithms, algorithms)
}

// General returns the algorithms that are not Extra.
func (l *Lab) General() []algo.Algorithm { return algo.General(l.Algorithms) }

// Defaults returns the algorithm and the heuristic that a Spec comes to on a puzzle.
func (l *Lab) Defaults(p run.Problem, spec config.Spec) (algo.Algorithm, words.Info) {
	return l.engine().Defaults(p, spec)
}

// AllHeuristics lists those of mazes, graphs and puzzles.
func (l *Lab) AllHeuristics() []words.Info { return l.engine().AllHeuristics() }

// CheckHeuristic reports what is wrong with the name or the arithmetic of a grid heuristic.
func (l *Lab) CheckHeuristic(text string) error { return l.engine().CheckHeuristic(text) }

// CheckSettings reports what is wrong with a Spec's way of searching, whatever the problem.
func (l *Lab) CheckSettings(spec config.Spec) error { return l.engine().CheckSettings(spec) }
