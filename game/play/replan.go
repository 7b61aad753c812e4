package play

import (
	"fmt"
	"slices"

	"searchlab/ai/agent"
	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/arcade"
	"searchlab/game/domain"
	"searchlab/game/grid"
	"searchlab/game/run"
	"searchlab/game/words"
)

// Replan names the agent that plans a route to one pellet at a time.
const Replan = "replan"

const replanPseudocode = `on each turn: @think @act
  if the plan is finished or unsafe: @think @act
    plan ← a path to a pellet, @think
           found by {search} @think
  take the plan's next move @act`

func replanAgent() Agent {
	return Agent{
		Info: words.Info{
			Name:  Replan,
			Title: "Replan",
			About: "It plans a path to the nearest pellet, and follows it. Then it plans again.",
		},
		New:           newReplanner,
		Pseudocode:    replanPseudocode,
		DefaultSearch: "ucs", // It is breadth-first on a dry board, but it minds water and ghosts.
		Says:          Sentences{Move: explainReplan, Thinking: explainSearching, GaveUp: explainNoPellet},
		Offers:        Choices{DStarLite: true},
		Traits:        Traits{SuitsLevels: true, NeedsNoMoveLimit: hasNoGhosts},
	}
}

func newReplanner(p *Play) Player {
	replanner := &agent.Replanner[arcade.State, grid.Dir]{}
	if p.Algorithm.Repairs {
		replanner.Formulate = p.repair
	} else {
		replanner.Formulate = newPelletFinder(p).formulate
	}

	// Ghosts change the world on every move. Without them, only an edit does.
	replanner.Holds = func(s arcade.State, plan []grid.Dir) bool {
		if !hasNoGhosts(s) {
			return false
		}
		return !p.edited || leadsToFood(s, plan)
	}
	p.planning = &replanner.Planning
	return replanner
}

func hasNoGhosts(s arcade.State) bool { return len(s.Ghosts) == 0 }

// leadsToFood reports whether a plan, which must not be empty, meets no wall and ends on a pellet.
func leadsToFood(s arcade.State, plan []grid.Dir) bool {
	cells := s.Cells(plan)
	return len(cells) == len(plan) && s.Pellets.Has(cells[len(cells)-1])
}

// A pelletFinder poses the replanner's problem again and again. All its plans share one search's memory.
type pelletFinder struct {
	play   *Play
	board  *grid.Maze
	route  *grid.Route
	seen   []bool
	search *search.Search[grid.Cell] // nil until the first plan
}

func newPelletFinder(p *Play) *pelletFinder {
	board := p.Last().Board
	return &pelletFinder{
		play:  p,
		board: board,
		route: grid.NewRoute(board, p.dirs),
		seen:  make([]bool, len(board.Terrain)),
	}
}

// formulate begins a search from the agent's cell to any pellet.
func (f *pelletFinder) formulate(state arcade.State) agent.Planner[grid.Dir] {
	p := f.play
	problem := arcade.NewNearest(state, f.route)
	h := f.heuristic(problem, state)
	p.Thought = &Thought{Method: p.Method}

	if p.Algorithm.Outside != nil { // A user's Python needs a whole Run around it.
		space := run.Space[grid.Cell]{
			Problem: problem,
			H:       h,
			Label:   f.board.Name,
			Place:   func(c grid.Cell) int { return int(c) },
		}
		r := space.Open(run.Problem{Maze: f.board}, p.Method, search.NoHistory)
		return p.plannerOf(r, f.board, f.seen)
	}

	if f.search == nil {
		f.search = search.New(problem, p.Strategy, algo.Options(p.Method, f.board.Name))
	}
	f.search.Reset(problem, h)
	return &searchPlanner{
		Thought: p.Thought,
		board:   f.board,
		tree:    &f.search.Tree,
		step:    f.search.Step,
		cellOf:  f.search.State,
		seen:    f.seen,
	}
}

// heuristic returns the user's choice, or else the Manhattan distance to the nearest pellet.
func (f *pelletFinder) heuristic(problem *arcade.Nearest, state arcade.State) search.Heuristic[grid.Cell] {
	chosen := f.play.heuristic
	if chosen.Estimate == nil {
		return problem.Manhattan
	}

	targets := slices.Collect(state.Pellets.All())
	estimate := func(c grid.Cell) float64 {
		return chosen.Estimate(domain.Situation{Maze: f.board, At: c, Targets: targets, Pellets: len(targets)})
	}
	space := run.Space[grid.Cell]{Heuristic: chosen.Info, Label: f.board.Name, H: estimate}
	return space.Guarded(&f.play.Err)
}

func explainReplan(p *Play, turn int) string {
	now := &p.Turns[turn]
	thought := now.Thought
	if thought == nil {
		return ""
	}
	if thought.Repair {
		return explainRepair(thought)
	}

	cells := words.Plural(len(thought.Cells), "cell")
	steps := words.Plural(thought.Moves, "step")
	if thought.Reused {
		return fmt.Sprintf("D* Lite kept the costs of its last plan, looked at %s, and found a pellet %s away.",
			cells, steps)
	}

	searcher := words.Sentence(thought.Algorithm.Long)
	found := fmt.Sprintf("%s looked at %s and found a pellet %s away.", searcher, cells, steps)
	if now.Rethink {
		return "Your edit broke the agent's plan. " + found
	}
	return found
}

func explainNoPellet(p *Play) string {
	t := p.Thought
	return fmt.Sprintf("The agent gave up, because %s generated %s and found no pellet.%s",
		t.Algorithm.Long, words.Plural(t.Counts.Generated, "node"), run.RepeatsRemark(t.Method))
}
