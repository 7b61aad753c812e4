// Package play is a game of the Arcade: its agents, its ghosts, and the sentences that explain it.
//
// Start with [Play.Step], which is one turn of the game. Then read reflex.go, which is one whole [Agent].
// Each other agent has a file like it, and list.go lists them.
package play

import (
	"io"
	"math/rand/v2"
	"time"

	"searchlab/ai/agent"
	"searchlab/game/algo"
	"searchlab/game/arcade"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/grid"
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

	engine domain.Engine
	agents []Agent
	player Player
	ghosts *ghostMover
	dirs   []grid.Dir // the four moves, in the order that the course tries them

	planning  *agent.Planning[arcade.State, grid.Dir] // the player's plan, if it makes plans
	heuristic domain.Heuristic                        // the user's choice, if there is one
	repairer  *repairer                               // D* Lite's memory, if that is the search

	outOfTime bool          // it was told to give up
	edited    bool          // the board has changed since the last move
	thinking  time.Duration // spent since the last move
}

// A Turn is the game after a move of the agent and of each ghost.
type Turn struct {
	arcade.State
	Move    grid.Dir
	Plan    []grid.Dir    // the moves that are left of the agent's plan
	Thought *Thought      // the search that made the plan
	Rethink bool          // an edit made the agent drop its previous plan
	Hunts   [][]grid.Cell // each hunting ghost's route
	Lives   int           // how many are left to spare

	// These are totals for the game so far.
	Plans    int
	Expanded int
	Thinking time.Duration

	dice    rand.PCG // the ghosts', kept here so that a rewound game goes the same way
	emptied bool     // the last pellet was erased, not eaten
}

// Ended reports whether the board is clear or the last life is lost.
func (t *Turn) Ended() bool { return t.Won() || t.lost() }

func (t *Turn) lost() bool { return t.Caught && t.Lives == 0 }

// Begin begins a game on a board from arcade.Board, with the agent that the Spec names.
// Call [Play.Step] until it returns false, and then [Play.Close].
func Begin(engine domain.Engine, agents []Agent, board *grid.Maze, spec config.Spec) (*Play, error) {
	state, err := arcade.New(board, ghostCount(spec))
	if err != nil {
		return nil, err
	}

	const diceStream = 0x5eed
	start := Turn{State: state, Move: grid.Stay, dice: *rand.NewPCG(spec.Seed, diceStream)}
	p := &Play{engine: engine, agents: agents, Turns: []Turn{start}}
	err = p.setPlayer(spec)
	p.Last().Lives = p.Agent.SpareLives
	return p, err
}

// Step asks the agent for a move, and lets it think for up to thinkingSteps steps.
// If it moves, so do the ghosts. Step reports whether the game goes on.
func (p *Play) Step(thinkingSteps int) bool {
	if p.Done() {
		return false
	}
	if p.Last().Caught {
		p.respawn()
		return true
	}

	move := p.think(thinkingSteps)
	switch {
	case p.Err != nil:
		p.Status = agent.Stuck
	case p.Status == agent.GaveUp && len(p.Last().Reachable()) == 0:
		p.Status = agent.Stuck // No search could have succeeded.
	case p.Status == agent.Acting && p.outOfMoves():
		p.Status = agent.GaveUp
	case p.Status == agent.Acting:
		p.takeTurn(move)
	case p.Status == agent.Thinking && p.Agent.ThinksBriefly:
		p.Status = agent.Acting // The window then shows a game between two moves, and not a wait.
	}
	return !p.Done()
}

// think asks the player until it answers or has used its steps. It sets p.Status.
func (p *Play) think(steps int) (move grid.Dir) {
	began := time.Now()
	state := p.Last().State
	p.Status = agent.Thinking
	for ; steps > 0 && p.Status == agent.Thinking && p.Err == nil; steps-- {
		move, p.Status = p.player.Act(state)
		if p.Algorithm.Outside != nil && time.Since(began) > time.Millisecond {
			break // It may be waiting for a user's Python, and the window must not wait too.
		}
	}
	p.thinking += time.Since(began)

	if fallible, ok := p.player.(interface{ Err() error }); ok {
		p.Err = fallible.Err()
	}
	return move
}

// takeTurn makes the agent's move and then the ghosts', and records them.
func (p *Play) takeTurn(move grid.Dir) {
	last := p.Last()
	next := *last
	next.Thought = p.Thought
	next.Expanded = p.Expanded()
	next.Thinking = p.Thinking()
	next.Rethink = p.edited && len(last.Plan) > 0 && !leadsToFood(last.State, last.Plan)
	if p.planning != nil {
		next.Plan = p.planning.Plan
		if next.Thought != last.Thought {
			next.Plans++
		}
	}

	if !last.CanMove(move) {
		move = grid.Stay
	}
	next.Move = move
	next.State = last.State.Move(move)
	p.ghosts.move(&next)

	p.Turns = append(p.Turns, next)
	p.edited = false
	p.thinking = 0
}

// respawn spends a life, and begins the next with a new player.
func (p *Play) respawn() {
	next := *p.Last()
	next.State = next.Respawn()
	next.Lives--
	next.Move = grid.Stay
	next.Hunts = nil

	p.player = p.Agent.New(p)
	p.Turns = append(p.Turns, next)
}

// outOfMoves reports whether an agent that could go on for ever has had moves enough.
func (p *Play) outOfMoves() bool {
	const (
		leastLimit   = 5000
		movesPerCell = 4
	)
	now := p.Last()
	if unlimited := p.Agent.NeedsNoMoveLimit; unlimited != nil && unlimited(now.State) {
		return false
	}
	return p.Moves() >= max(leastLimit, movesPerCell*len(now.Board.Terrain))
}

// GiveUp ends a game that has taken too long.
func (p *Play) GiveUp() {
	p.Status = agent.GaveUp
	p.outOfTime = true
}

// Close lets go of whatever the player holds, such as a running program.
func (p *Play) Close() {
	if closer, ok := p.player.(io.Closer); ok {
		_ = closer.Close() // The game is over, whether or not the player went quietly.
	}
}
