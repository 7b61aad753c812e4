// Package cast is the game's five characters. Each is a search, and what it says comes from that search.
package cast

import (
	"slices"

	"searchlab/game/words"
)

// A Character is a search with a face.
type Character struct {
	words.Info // its About says how it thinks, with no word from the course

	Search      string // the name of its algorithm
	SearchTitle string // the algorithm as a textbook names it
	Lesson      string // the name of the lesson that teaches it
	Rule        string // a sentence that helps a player to foresee its way

	// KeepsToItsPlan means that in real time it follows a plan to its end, even when its target moves.
	// Each new plan of its search differs wholly from the last, so it would only dither.
	KeepsToItsPlan bool
}

// All lists the characters in the order that a player meets them.
func All() []Character {
	return []Character{
		{
			Info:   words.Info{Name: "drill", Title: "Drill", About: "Dives down one path, however long"},
			Search: "dfs", SearchTitle: "Depth-first search", Lesson: "blind",
			Rule:           "Drill tries up first, then down, right and left.",
			KeepsToItsPlan: true,
		},
		{
			Info:   words.Info{Name: "ripple", Title: "Ripple", About: "Spreads evenly, and counts only steps"},
			Search: "bfs", SearchTitle: "Breadth-first search", Lesson: "breadth",
			Rule: "Ripple takes the way with the fewest steps.",
		},
		{
			Info:   words.Info{Name: "miser", Title: "Miser", About: "Always pays the least"},
			Search: "ucs", SearchTitle: "Uniform-cost search", Lesson: "costs",
			Rule: "Miser takes the cheapest way.",
		},
		{
			Info:   words.Info{Name: "dart", Title: "Dart", About: "Runs at whatever looks nearest"},
			Search: "greedy", SearchTitle: "Greedy search", Lesson: "greedy",
			Rule: "Dart first tries the cell that looks nearest.",
		},
		{
			Info:   words.Info{Name: "star", Title: "Star", About: "Looks back and ahead"},
			Search: "astar", SearchTitle: "A* search", Lesson: "astar",
			Rule: "Star adds the cost so far to a guess of the rest.",
		},
	}
}

// Of returns the character of a search. Not every search has one.
func Of(search string) (who Character, found bool) {
	all := All()
	i := slices.IndexFunc(all, func(c Character) bool { return c.Search == search })
	if i < 0 {
		return Character{}, false
	}
	return all[i], true
}
