// Package play is a game of the Arcade: its agents, its ghosts, and the sentences that explain it.
package play

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"strings"
	"time"

	"searchlab/ai/agent"
	"searchlab/game/algo"
	"searchlab/game/arcade"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/grid"
	"searchlab/game/words"
)

// A Play is one game of the Arcade, with every turn kept so that it can be rewound.
type Play struct {
	Spec config.Spec
	algo.Method
	Agent Agent

	Turns   []Turn       // Turns[0] is the start, and Turns[n] follows move n
	Status  agent.Status // the agent's latest answer
	Thought *Thought     // its latest search, finished or not
	Err     error        // what went wrong with a typed heuristic or an outside agent
	Mixed   bool         // the board or the settings changed during the game

	engine    domain.Engine
	agents    []Agent
	player    Player
	ghosts    *ghostMover
	repairer  *repairer
	planning  *agent.Planning[arcade.State, grid.Dir] // if the player plans
	heuristic domain.Heuristic                        // the replanner's, if not its default
	dirs      []grid.Dir
	late      bool          // it was told to give up
	edited    bool          // since the last move
	thinking  time.Duration // since the last move
}

// A Turn is the game after a move of the agent and of each ghost.
type Turn struct {
	arcade.State
	Move    grid.Dir
	Plan    []grid.Dir    // what is left of it
	Thought *Thought      // the search that made the plan
	Rethink bool          // an edit made the agent drop its previous plan
	Hunts   [][]grid.Cell // each hunting ghost's route
	Lives   int           // to spare

	Plans, Expanded int // so far
	Thinking        time.Duration

	rng     rand.PCG
	emptied bool // the last pellet was erased, not eaten
}

// Begin begins a game on a board from arcade.Board.
func Begin(engine domain.Engine, agents []Agent, board *grid.Maze, spec config.Spec) (*Play, error) {
	state, err := arcade.New(board, ghostCount(spec))
	if err != nil {
		return nil, err
	}
	p := &Play{engine: engine, agents: agents, Turns: []Turn{{State: state, Move: grid.Stay, rng: *rand.NewPCG(spec.Seed, 0x5eed)}}}
	if spec.Agent == You {
		p.Last().Lives = 2
	}
	return p, p.setPlayer(spec)
}

func ghostCount(s config.Spec) int {
	if s.Ghosts == nil {
		return -1
	}
	return *s.Ghosts
}

// setPlayer replaces the player with a new one, which has no plan.
func (p *Play) setPlayer(spec config.Spec) error {
	kind, err := words.Find(p.agents, "agent", cmp.Or(spec.Agent, Replan))
	if spec.Agent == You {
		kind, err = Person(), nil
	}
	method, methodErr := agentMethod(p.engine.Algorithms, kind.Name, spec)
	ghosts, ghostErr := newGhostMover(p.engine.Algorithms, spec)
	if err := cmp.Or(err, methodErr, ghostErr); err != nil {
		return err
	}
	if a := method.Algorithm; a.Needs != algo.Nothing && (!a.Repairs || kind.Name != Replan) {
		return fmt.Errorf("%s does not suit the Arcade: choose from %s", method.Algorithm.Long,
			strings.Join(words.Names(algo.General(p.engine.Algorithms)), ", "))
	}
	var h domain.Heuristic
	if spec.Heuristic != "" && !strings.EqualFold(spec.Heuristic, domain.SpanningName) {
		if h, err = p.engine.Heuristic(spec.Heuristic); err != nil {
			return err
		}
	}
	p.Close()
	kind.Info = kind.Describe()
	p.Spec, p.Agent, p.Method, p.heuristic, p.ghosts = spec, kind, method, h, ghosts
	p.dirs = method.Course.Moves(false)
	p.Status, p.Thought, p.Err, p.planning, p.repairer, p.thinking = agent.Acting, nil, nil, nil, nil, 0
	p.player = kind.New(p)
	return nil
}

func agentMethod(list []algo.Algorithm, agent string, spec config.Spec) (algo.Method, error) {
	plain := !spec.KeepScared && spec.Heuristic == "" && spec.Depth == 0 && cmp.Or(spec.Repeats, "explored") == "explored"
	best := strings.EqualFold(spec.Algo, Best().Name)
	if best && (agent != PlanOnce || !plain) {
		return algo.Method{}, errors.New("best is plan-once's own method, and takes no heuristic, depth, --repeats or --keep-scared")
	} else if best {
		spec.Algo = ""
	}
	if agent == Replan {
		return algo.Resolve(list, spec, "ucs") // breadth-first on a dry board, but it minds water and ghosts
	}
	m, err := algo.Resolve(list, spec, "astar")
	if agent == PlanOnce && spec.Algo == "" && plain {
		m.Algorithm.Info = Best()
	}
	return m, err
}

// Close lets go of whatever the player holds, such as a running program.
func (p *Play) Close() {
	if closer, ok := p.player.(io.Closer); ok {
		_ = closer.Close() // the game is over whether or not it went quietly
	}
}

// Last returns the latest turn.
func (p *Play) Last() *Turn { return &p.Turns[len(p.Turns)-1] }

// ThoughtAt returns the search to show at a turn, or nil. At the last turn it may be unfinished, or have failed.
func (p *Play) ThoughtAt(turn int) *Thought {
	if turn >= p.Moves() && p.Thought != nil {
		return p.Thought
	}
	return p.Turns[min(turn, p.Moves())].Thought
}

// Moves returns how many moves have been made.
func (p *Play) Moves() int { return len(p.Turns) - 1 }

// Done reports whether the game has ended, for now: an edit can revive it.
func (p *Play) Done() bool { return p.Last().Ended() || p.Status > agent.Thinking }

// Ended reports whether the board is clear or the last life is lost.
func (t *Turn) Ended() bool { return t.Won() || t.Caught && t.Lives == 0 }

// Step asks the agent for a move, and lets it think up to the given number of
// steps. If it moves, so do the ghosts. Step reports whether the game goes on.
func (p *Play) Step(thoughts int) bool {
	if p.Done() {
		return false
	}
	if p.Last().Caught {
		p.respawn()
		return true
	}
	began, state := time.Now(), p.Last().State
	var move grid.Dir
	for p.Status = agent.Thinking; p.Status == agent.Thinking && thoughts > 0 && p.Err == nil; thoughts-- {
		move, p.Status = p.player.Act(state)
		if p.Algorithm.Outside != nil && time.Since(began) > time.Millisecond {
			break // it may be waiting
		}
	}
	p.thinking += time.Since(began)
	if failer, ok := p.player.(interface{ Err() error }); ok {
		p.Err = failer.Err()
	}
	switch {
	case p.Err != nil, p.Status == agent.GaveUp && len(state.Reachable()) == 0:
		p.Status = agent.Stuck
	case p.Status == agent.Acting && p.wandering():
		p.Status = agent.GaveUp
	case p.Status == agent.Acting:
		p.turn(move)
	}
	return !p.Done()
}

// wandering reports whether an agent that could go on for ever has had moves enough.
func (p *Play) wandering() bool {
	t := p.Last()
	sureToEnd := p.Agent.Name == PlanOnce || p.Agent.Name == Replan && len(t.Ghosts) == 0
	return !sureToEnd && p.Agent.Name != You && p.Moves() >= max(5000, 4*len(t.Board.Terrain))
}

func (p *Play) turn(move grid.Dir) {
	t := *p.Last()
	t.Expanded, t.Thinking = p.Expanded(), p.Thinking()
	t.Rethink = p.edited && len(t.Plan) > 0 && !leadsToFood(t.State, t.Plan)
	if p.planning != nil {
		t.Plan = p.planning.Plan
		if t.Thought != p.Thought {
			t.Plans++
		}
	}
	t.Thought, t.Move = p.Thought, grid.Stay
	if t.CanMove(move) {
		t.Move = move
	}
	t.State = t.State.Move(move)
	p.ghosts.move(&t)
	p.Turns, p.edited, p.thinking = append(p.Turns, t), false, 0
}

// Expanded counts the nodes of all searches so far, an unfinished or failed one included.
func (p *Play) Expanded() int {
	if p.Thought != nil && p.Thought != p.Last().Thought {
		return p.Last().Expanded + p.Thought.Counts.Expanded
	}
	return p.Last().Expanded
}

// Thinking returns the time that the agent has spent so far.
func (p *Play) Thinking() time.Duration { return p.Last().Thinking + p.thinking }

// GiveUp ends a game that has taken too long.
func (p *Play) GiveUp() { p.Status, p.late = agent.GaveUp, true }

// Switch goes on from a turn under other settings, with the plan forgotten.
func (p *Play) Switch(turn int, spec config.Spec) error {
	turns := p.Turns
	p.Turns = turns[:turn+1]
	if err := p.setPlayer(spec); err != nil {
		p.Turns = turns
		return err
	}
	p.Last().Plan, p.Mixed = nil, turn > 0
	return nil
}

// Edit goes on from a turn on an edited board, with the agent's plan as it was.
// It reports false, and changes nothing, if the game would have to start over.
func (p *Play) Edit(turn int, board *grid.Maze, refilled []grid.Cell) bool {
	t := p.Turns[turn]
	state, ok := t.Edited(board, ghostCount(p.Spec), refilled)
	if lost := t.Caught && t.Lives == 0; !ok || turn == 0 || lost {
		return false
	}
	p.Turns[turn].State, p.Turns[turn].emptied = state, state.Won() && (t.emptied || !t.Won())
	betweenMoves := p.Status == agent.Acting || p.Agent.Name == You
	if p.planning == nil && turn == p.Moves() && betweenMoves { // it has no plan to mend, so the same player goes on
		p.Mixed = true
		return true
	}
	kept := p.repairer
	if p.Switch(turn, p.Spec) != nil {
		return false
	}
	if kept != nil {
		p.repairer = kept
		kept.turn = math.MaxInt // so it looks at every cell again
	}
	p.Last().Plan, p.Thought, p.edited = t.Plan, t.Thought, true
	if p.planning != nil {
		p.planning.Plan, p.planning.Plans = t.Plan, t.Plans
	}
	return true
}

// Outcome returns won, lost, stuck or gave-up, or "" while the game goes on.
func (p *Play) Outcome() string {
	switch {
	case p.Last().emptied:
		return "stuck"
	case p.Last().Won():
		return "won"
	case p.Last().Ended():
		return "lost"
	case p.Status == agent.GaveUp:
		return "gave-up"
	case p.Done():
		return "stuck"
	}
	return ""
}

// Optimal reports whether the board was cleared at a cost proven to be the least.
func (p *Play) Optimal() bool {
	return p.Last().Won() && !p.Mixed && p.Agent.Name == PlanOnce && (p.Thought == nil || p.Thought.Optimal)
}

// LowerBound returns a cost that no tour of the reachable pellets can beat.
func (p *Play) LowerBound() int {
	if p.Agent.Name == PlanOnce && p.Thought != nil && !p.Mixed {
		return p.Thought.LowerBound
	}
	start := p.Turns[0]
	problem := arcade.NewEatAll(start.Board, grid.NewRoute(start.Board, p.dirs).Between(start.Agent), start.Reachable())
	return int(problem.SpanningTree(problem.Start()))
}
