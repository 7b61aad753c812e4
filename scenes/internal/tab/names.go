package tab

// No scene imports another, so these are the names by which one leads to another.
const (
	MazeScene  = "maze"
	GraphScene = "graph"
	TreeScene  = "gametree"
	MarksScene = "marks"
)
