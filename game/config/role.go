package config

// A Role is the part that the user takes. Each kind of scene has its own roles,
// and the empty Role stands for its default.
type Role string

// In a game of two players, the user moves for one side, for both or for neither.
const (
	FirstSide   Role = "first"
	SecondSide  Role = "second"
	BothSides   Role = "both"
	NeitherSide Role = "neither"
)

// In a search, the user may pick the nodes to explore.
const (
	Frontier Role = "frontier" // any waiting node may be picked
	Solver   Role = "solver"   // only a successor of the last node may be picked
)

// In the Arcade, the user may steer a Ghost.
const Ghost Role = "ghost"

// Searches reports whether the user picks the nodes of a search.
func (r Role) Searches() bool { return r == Frontier || r == Solver }
