package python

import "slices"

// A Thing is a function or a class in a file.
type Thing struct {
	Name      string    `json:"name"`
	Kind      ThingKind `json:"kind"`
	Algorithm string    `json:"algorithm"` // one of Searches, if it is a SearchFunction
	Own       bool      `json:"own"`       // it was not imported
}

// A ThingKind says what a Thing is for, going by its name and its parameters.
// The values are those that the bridge sends.
type ThingKind string

const (
	SearchFunction    ThingKind = "search"
	HeuristicFunction ThingKind = "heuristic"
	GameFunction      ThingKind = "game"     // one of tic-tac-toe's
	PlainFunction     ThingKind = "function" // any other function
	ProblemClass      ThingKind = "problem"
	BoardProblemClass ThingKind = "board problem" // which is made from a board
	OtherThing        ThingKind = ""
)

// Searches lists our algorithms that some edition of the course asks for.
func Searches() []string { return []string{"dfs", "bfs", "ucs", "astar", "ids"} }

// Find returns the thing with a name, or else the file's own version of one of the [Searches].
func (f *File) Find(name string) (Thing, bool) { return FindThing(f.Contents, name) }

// FindThing is [File.Find] for any list. Of two searches, the one with the course's long name is meant.
func FindThing(things []Thing, name string) (found Thing, ok bool) {
	isAlgorithm := slices.Contains(Searches(), name)
	for _, t := range things {
		if !isAlgorithm && t.Name == name {
			return t, true
		}
		if isAlgorithm && t.Algorithm == name && len(t.Name) > len(found.Name) {
			found, ok = t, true
		}
	}
	return found, ok
}
