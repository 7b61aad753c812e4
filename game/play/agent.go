package play

import (
	"searchlab/ai/agent"
	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/words"
)

// A Player makes the moves of one game. If it is an io.Closer, it is closed when its game is.
// If it has a method Err() error, that says why it is stuck.
type Player = agent.Agent[arcade.State, grid.Dir]

// An Agent is a kind of Player, with all that the window and the commands need to know about it.
// Only its Name and New are required. reflex.go is a short example.
type Agent struct {
	words.Info

	// New makes a player for one game.
	New func(*Play) Player

	// Pseudocode is its rule, in lines of at most 40 letters. A line may end in moments, such as " @act",
	// and is lit at each of them. The title of its search takes the place of "{search}".
	Pseudocode string
	// Moment names the moment of the move that led to a turn, from 1 on. If it is nil, the moment is
	// "think" when the move came from a new Thought, and otherwise "act". At turn 0 it is always "think".
	Moment func(p *Play, turn int) string

	// DefaultSearch names the search that it plans with. It is empty if the agent makes no plans.
	DefaultSearch string

	Says   Sentences
	Offers Choices
	Traits
}

// Sentences are an agent's own words about its game.
// Where one is nil, or returns "", the game says something that is true of any agent.
type Sentences struct {
	Move     func(p *Play, turn int) string // why it made the move that led to a turn, from 1 on
	Thinking func(p *Play) string           // how far its search has come; p.Thought is not nil
	Won      func(p *Play) string
	Stuck    func(p *Play) string // why it has no move, though a pellet can be reached
	GaveUp   func(p *Play) string // why its DefaultSearch, or another, found no plan; p.Thought is not nil
}

// Choices are the settings that an agent offers. One with a DefaultSearch also offers every general search.
type Choices struct {
	Best       bool  // the method [Best], which is then its default wherever the settings allow
	DStarLite  bool  // a search that mends its last plan
	KeepScared bool  // the harder problem of Spec.KeepScared
	Depths     []int // how many moves it may look ahead; an empty Spec.Depth means DefaultRounds
}

// Traits are the ways in which the game and the window treat an agent differently. Most agents need none.
type Traits struct {
	IsPerson       bool // it waits for [Play.Steer]
	SpareLives     int
	PlansWholeTour bool // it makes one plan for the whole board, which may be proven the best
	IgnoresGhosts  bool
	ImaginesGhosts bool // its Thoughts have a Survival to draw
	PlaysYourGhost bool // a person may steer a ghost against it
	ThinksBriefly  bool // a move may take it several steps, but too few to show that it is thinking
	SuitsLevels    bool // a level may ask a person to slow it down with walls

	// NeedsNoMoveLimit reports that its game is not to be cut short. If it is nil, a limit always applies.
	NeedsNoMoveLimit func(arcade.State) bool
	// StuckOn returns the cell that it wants when it is stuck, for the window to point at. It may be nil.
	StuckOn func(arcade.State) grid.Cell
}

// Plans reports whether the agent follows plans that a search makes.
func (a Agent) Plans() bool { return a.DefaultSearch != "" }

func always(arcade.State) bool { return true }
