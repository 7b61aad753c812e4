package play

import (
	"fmt"
	"slices"

	"searchlab/ai/agent"
	"searchlab/ai/search"
	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/run"
	"searchlab/game/words"
)

// PlanOnce names the agent that plans a whole tour before it moves.
const PlanOnce = "plan-once"

const planOncePseudocode = `plan ← a tour of all the pellets, @think
       found by {search} @think
on each turn: @act
  take the plan's next move @act`

func planOnceAgent() Agent {
	return Agent{
		Info: words.Info{
			Name:  PlanOnce,
			Title: "Plan once",
			About: "It plans the whole tour before its first move. Then it follows the plan, and never checks it.",
		},
		New:           newPlanOnce,
		Pseudocode:    planOncePseudocode,
		DefaultSearch: "astar",
		Says: Sentences{
			Move:     explainTour,
			Thinking: explainTourSearch,
			Won:      explainTourWon,
			Stuck:    explainTourStuck,
			GaveUp:   explainTourTooLarge,
		},
		Offers: Choices{Best: true, KeepScared: true},
		Traits: Traits{
			PlansWholeTour:   true,
			IgnoresGhosts:    true,
			SuitsLevels:      true,
			NeedsNoMoveLimit: always,
		},
	}
}

func newPlanOnce(p *Play) Player {
	once := &agent.PlanOnce[arcade.State, grid.Dir]{}
	once.Formulate = p.planTour
	once.Holds = func(s arcade.State, plan []grid.Dir) bool { return s.CanMove(plan[0]) }
	p.planning = &once.Planning
	return once
}

// planTour begins a search for a way to eat every pellet that can be reached.
func (p *Play) planTour(state arcade.State) agent.Planner[grid.Dir] {
	board := state.Board
	pellets := state.Reachable()
	route := grid.NewRoute(board, p.dirs).Between(state.Agent)
	problem := arcade.NewEatAll(board, route, pellets)
	if p.Spec.KeepScared {
		problem = arcade.NewKeepScared(board, route, pellets, slices.Collect(state.Capsules.All()))
	}

	p.Thought = &Thought{
		Method:     p.Method,
		Pellets:    len(pellets),
		LowerBound: int(problem.SpanningTree(problem.Start())),
		board:      board,
	}
	if p.UsesBest() {
		return p.planBest(board, state.Agent, pellets)
	}
	return p.searchTour(board, problem)
}

// searchTour uses an ordinary search, whose states are a cell and the pellets left.
func (p *Play) searchTour(board *grid.Maze, problem *arcade.EatAll) *searchPlanner {
	space, _ := p.engine.EatAllSpace(board, problem, p.Spec.Heuristic) // Begin has checked the heuristic.
	r := space.Open(run.Problem{Maze: board}, p.Method, search.NoHistory)
	thought := p.Thought
	thought.Run = r
	thought.Method = r.Method

	planner := p.plannerOf(r, board, make([]bool, len(board.Terrain)))
	planner.step = func() bool {
		more := p.advance(r)
		if !more {
			thought.Run = nil // This lets its memory go.
		}
		if r.Status() == search.Solved {
			thought.Cost = int(r.Cost())
			thought.Optimal = r.Optimal()
		}
		if thought.Optimal {
			thought.LowerBound = thought.Cost
		}
		return more
	}
	return planner
}

func explainTour(p *Play, turn int) string {
	now := &p.Turns[turn]
	if now.Thought == nil {
		return ""
	}
	if !now.CanFollow(now.Plan) {
		return "A wall now crosses its plan. The agent has not noticed, because it plans only once."
	}

	plan := p.describeTour(now.Thought)
	if now.Board != now.Thought.board {
		plan = words.Plural(now.Thought.Moves, "move") + ", made before your edit"
	}
	text := fmt.Sprintf("The agent follows its plan of %s. It has %s left.", plan, words.Plural(len(now.Plan), "move"))
	if len(now.Ghosts) > 0 {
		text += " It ignores the ghosts."
	}
	return text
}

// describeTour gives a tour's length, and all that is proven of it.
func (p *Play) describeTour(t *Thought) string {
	length := words.Plural(t.Moves, "move")
	if t.Cost != t.Moves {
		length += " costing " + words.Count(t.Cost)
	}

	switch {
	case t.Optimal && p.Spec.KeepScared:
		return length + ", which is the best that keeps the ghosts scared"
	case t.Optimal && t.Formulation != "":
		return length + ", which is proven best by " + t.Formulation
	case t.Optimal || t.Cost == t.LowerBound:
		return length + ", which is the best possible"
	}
	return fmt.Sprintf("%s, which costs at most %s more than the best", length, words.Count(t.Cost-t.LowerBound))
}

func explainTourSearch(p *Play) string {
	t := p.Thought
	switch {
	case t.CanSettle():
		return fmt.Sprintf("The best tour so far costs %s. No tour can cost less than %s. The agent looks for a better one by %s.",
			words.Count(t.Cost), words.Count(t.LowerBound), t.Formulation)
	case t.Run != nil:
		return fmt.Sprintf("The agent is thinking about the whole tour. So far, %s has expanded %s. Each state is a cell and the pellets left.",
			t.Algorithm.Long, words.Plural(t.Counts.Expanded, "node"))
	}
	return explainSearching(p)
}

func explainTourWon(p *Play) string {
	if p.Mixed {
		return "" // Its last plan was for only a part of the game.
	}
	return fmt.Sprintf("The agent cleared the board in %s. The score is %s.",
		p.describeTour(p.Thought), words.Count(p.Last().Score))
}

func explainTourStuck(p *Play) string {
	switch {
	case p.Thought != nil && p.Thought.Moves > 0:
		left := words.Plural(p.Last().Pellets.Len(), "pellet")
		return fmt.Sprintf("The agent has finished its plan, but the plan did not include %s.", left)
	case p.Spec.KeepScared:
		return fmt.Sprintf("The agent is stuck. A capsule scares the ghosts for %d moves, and no tour can keep them scared to the end.",
			arcade.ScareMoves)
	}
	return ""
}

func explainTourTooLarge(p *Play) string {
	t := p.Thought
	eatEverything := arcade.Spaces(p.Last().State)[1]
	return fmt.Sprintf("The agent gave up, because %s used its budget of %s. The number of states is cells × sets of pellets: %s = %s.",
		t.Algorithm.Long, words.Plural(t.MaxNodes, "node"), eatEverything.Formula, words.Huge(eatEverything.Size))
}
