package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/grid"
	"searchlab/game/puzzle"
	"searchlab/game/run"
	"searchlab/game/words"
)

func (s *session) printSolution(r *run.Run, reply solveReply) {
	if reply.Goal != "" {
		s.printf("goal: %s\n", reply.Goal)
	}
	switch {
	case r.Problem.Maze != nil:
		s.printf("%s\n", mazeText(r.Problem.Maze, r.Cells(r.Goal())))
	case r.Status() != search.Solved:
	case r.Tiles != nil:
		s.printf("slide: %s\n", slides(r.Positions()))
	default:
		s.printf("path: %s\n", strings.Join(titles(r.Problem, reply.Path), " → "))
		if r.NamesActions(r.Goal()) {
			s.printf("actions: %s\n", strings.Join(reply.Actions, ", "))
		}
	}
	if reply.Rooms != nil {
		s.printf("The path takes %s from room to room.\n", words.Plural(*reply.Rooms, "move"))
	}
	if reply.Order != nil {
		between := ", "
		if strings.Contains(r.Label(0), ",") {
			between = "  "
		}
		s.printf("order: %s\n", strings.Join(titles(r.Problem, *reply.Order), between))
	}

	method := r.Algorithm.Title
	if reply.Heuristic != "" {
		method += " with h = " + reply.Heuristic
	}
	s.printf("%s (%s, %s conventions)\n%s\n", method, strings.ToLower(r.RepeatCheck().Title), reply.Course, reply.Reason)
	s.printf("states explored %s, expanded %s, generated %s, peak frontier %s\n",
		words.Count(reply.Explored), words.Count(reply.Expanded),
		words.Count(reply.Generated), words.Count(reply.PeakFrontier))
}

// titles returns what a graph's picture calls some of its states.
func titles(p run.Problem, labels []string) []string {
	labels = slices.Clone(labels)
	if g := p.Drawn(); g != nil {
		for i, id := range labels {
			labels[i] = cmp.Or(g.Labels[id], id)
		}
	}
	return labels
}

// slides lists the tiles that move: each takes the place of the blank.
func slides(path []puzzle.Tiles) string {
	var tiles []string
	for i := 1; i < len(path); i++ {
		tiles = append(tiles, fmt.Sprint(path[i].At(path[i-1].Find(0))))
	}
	return strings.Join(tiles, " ")
}

// mazeText draws a maze as CS50 does: A to B, with * along the path.
func mazeText(m *grid.Maze, path []grid.Cell) string {
	const widest = 200
	if max(m.W, m.H) > widest {
		return fmt.Sprintf("The maze is %d by %d, which is too large to print. Draw it with -o maze.png.", m.W, m.H)
	}

	marks := make([]rune, len(m.Terrain))
	for c, terrain := range m.Terrain {
		marks[c] = []rune(" ~≈w█")[terrain]
		if m.Items[c] == grid.Pellet {
			marks[c] = '.'
		}
	}
	for _, c := range path {
		marks[c] = '*'
	}
	for _, c := range m.Find(grid.Goal) {
		marks[c] = 'B'
	}
	marks[m.Start] = 'A'

	var text strings.Builder
	for row := range slices.Chunk(marks, m.W) {
		text.WriteString(string(row) + "\n")
	}
	return text.String()
}
