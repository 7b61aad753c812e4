package play

import (
	"slices"
	"strings"

	"searchlab/game/arcade"
	"searchlab/game/grid"
)

// terrainMarks has the letter of each grid.Terrain in a percept's rows.
const terrainMarks = " ~=%%"

// A percept is what an outside program is told before each move. docs/extending.md describes its fields.
type percept struct {
	Version  int          `json:"version"`
	Rows     []string     `json:"rows"`
	Agent    [2]int       `json:"agent"`
	Legal    []string     `json:"legal"`
	Pellets  [][2]int     `json:"pellets"`
	Capsules [][2]int     `json:"capsules"`
	Ghosts   []ghostSight `json:"ghosts"`
	Score    int          `json:"score"`
	Moves    int          `json:"moves"`
}

type ghostSight struct {
	At     [2]int `json:"at"`
	Scared int    `json:"scared"`
}

// perceive leaves no list nil, since JSON would write that as null and not as [].
func perceive(s arcade.State) percept {
	ghosts := []ghostSight{}
	for _, g := range s.Ghosts {
		ghosts = append(ghosts, ghostSight{At: position(s.Board, g.At), Scared: g.Scared})
	}
	return percept{
		Version:  1,
		Rows:     rows(s.Board),
		Agent:    position(s.Board, s.Agent),
		Legal:    legalMoves(s),
		Pellets:  positions(s.Board, s.Pellets),
		Capsules: positions(s.Board, s.Capsules),
		Ghosts:   ghosts,
		Score:    s.Score,
		Moves:    s.Moves,
	}
}

func rows(board *grid.Maze) []string {
	var list []string
	for row := range slices.Chunk(board.Terrain, board.W) {
		marks := make([]byte, board.W)
		for x, terrain := range row {
			marks[x] = terrainMarks[terrain]
		}
		list = append(list, string(marks))
	}
	return list
}

func position(board *grid.Maze, c grid.Cell) [2]int {
	x, y := board.XY(c)
	return [2]int{x, y}
}

func positions(board *grid.Maze, cells arcade.Set) [][2]int {
	list := [][2]int{}
	for c := range cells.All() {
		list = append(list, position(board, c))
	}
	return list
}

func legalMoves(s arcade.State) []string {
	list := []string{}
	for d := grid.North; d <= grid.West; d++ {
		if s.CanMove(d) {
			list = append(list, d.String())
		}
	}
	return list
}

// parseMove reads a program's answer: a letter or a word for a direction, or Stop.
func parseMove(move string) (grid.Dir, bool) {
	for d := grid.North; d <= grid.West; d++ {
		if strings.EqualFold(move, d.String()) || strings.EqualFold(move, d.Word()) {
			return d, true
		}
	}
	return grid.Stay, strings.EqualFold(move, "Stop")
}
