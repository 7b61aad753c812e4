package survivor

import "math/rand/v2"

const (
	samples    = 160 // futures for each decision
	horizon    = 40  // a run of so many moves is an escape
	mostGhosts = 6   // only the nearest are followed, which bounds the work
)

// A future is a die for each ghost in each round. It holds dice and not cells
// because where a ghost goes depends on where the agent runs.
type future struct {
	dice  [horizon + 1][mostGhosts]die
	first uint8 // the direction to try first, so that futures find different ways out
}

// A die has so many faces that they can be shared evenly among 1 to 4 moves, in fifths.
type die uint8

const (
	faces          = 60
	wanderingFaces = faces / 5 // On these, a chasing ghost moves at random.
)

// sample rolls the dice of all the futures for one decision.
func sample(rng *rand.Rand) []future {
	futures := make([]future, samples)
	for i := range futures {
		f := &futures[i]
		f.first = uint8(i % 4)
		for round := range f.dice {
			for ghost := range mostGhosts {
				f.dice[round][ghost] = die(rng.IntN(faces))
			}
		}
	}
	return futures
}
