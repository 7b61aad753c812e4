package algo

import "slices"

// Default names the algorithm that is used when nothing chooses another.
const Default = "astar"

// All lists the algorithms that are built in, those of the lectures first.
func All() []Algorithm {
	return append(lectures(),
		hybrid(),
		jumpPoints(),
		beam(),
		hillClimbing(),
		bidirectional(),
		dStarLite(),
	)
}

// General returns the algorithms that are not Extra.
func General(list []Algorithm) []Algorithm {
	return slices.DeleteFunc(slices.Clone(list), func(a Algorithm) bool { return a.Extra })
}
