package level

import (
	"context"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/words"
)

// A Kind is all that tells one sort of level from another: its rules, its par, its score and its sentences.
type Kind struct {
	words.Info
	Input Input

	// Settings names the lines that its files may have, other than kind and course.
	Settings []string
	// Dry means that its Prepare turns water into floor. It may be left false.
	Dry bool
	// Prepare sets a new level's Spec from the settings that it was given, and takes off its board
	// whatever this kind has no use for.
	Prepare func(v *Level, given config.Spec) error
	// Score measures a try. A lower score is better, unless HighWins.
	Score    func(Try) int
	HighWins bool
	// Par searches for the best attempt until it has a proof, or ctx ends.
	Par func(ctx context.Context, l *lab.Lab, v Level) Par
	// Obvious returns what a player would try first, with no planning. It is nil if nothing is obvious.
	Obvious func(ctx context.Context, l *lab.Lab, v Level) Attempt
	// Marks lists the marks below par, the fewest stars first.
	Marks func(v Level, par Par) []Mark

	// Searches names the search of each ghost, or that of the agent. It is nil if nobody searches.
	Searches func(Level) []string

	// Task says in one short line what to do.
	Task func(Level) string
	// Rule says how its agent thinks, if that is not for a character to say. It may be "".
	Rule string
	// Unit is what a score counts, in the singular.
	Unit func(Level) string
	// Advice speaks to a player whose try has earned nothing yet. It may be nil, or return "".
	Advice func(t Try, par Par) string
	// WhyIdle explains a level whose best attempt is to do nothing. Only a kind that Builds needs it.
	WhyIdle func(Par) string
}

// An Input is what a player does in a level.
type Input int

const (
	Walks         Input = iota // one move after another
	WalksAndWaits              // and may also stay where they are for a turn
	Builds                     // places walls, and then an agent plays
)

// Kinds lists every kind of level.
func Kinds() []*Kind { return []*Kind{Tour(), Guide(), Saboteur(), Chase()} }

// named returns a Unit that is the same on every board.
func named(unit string) func(Level) string { return func(Level) string { return unit } }
