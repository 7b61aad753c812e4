package play

import (
	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/grid"
	"searchlab/game/run"
	"searchlab/game/survivor"
	"searchlab/game/transcript"
)

// A Thought is one search by an agent, kept so that it can be drawn and explained.
// A player that searches puts a new one in Play.Thought, and fills in the fields that suit it.
type Thought struct {
	algo.Method
	Counts search.Counts
	Status search.Status
	Cells  []grid.Cell     // where it looked, each cell once
	Moves  int             // the length of the plan that it found
	Call   transcript.Call // the last that a user's Python made

	// These are for D* Lite.
	Reused      bool // it began from the costs of its last plan
	Repair      bool // the board has been edited since that plan
	Ate         bool // a pellet has been eaten since that plan
	FromScratch int  // how many nodes A* expands for the same plan

	// These are for a game tree.
	Rounds int // how many of its own moves it looked ahead
	Ghosts int // how many were near enough to matter

	// Survival holds the survivor's futures and ways out.
	Survival *survivor.Decision

	// These are for a whole tour.
	Run        *run.Run // the search, while it is at work
	Pellets    int      // how many the tour is to eat
	Cost       int
	LowerBound int
	Optimal    bool
	board      *grid.Maze // the one that it was planned on

	// These are for a tour by Best.
	Formulation string  // the state space that it chose
	Progress    float64 // how much of its budget is used, from 0 to 1
	Enough      bool    // set this to have it settle for the plan that it has
}

// CanSettle reports whether Best has found a tour, so that Enough would end its work.
func (t *Thought) CanSettle() bool { return t.Formulation != "" && t.Cost > 0 }
