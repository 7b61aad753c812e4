// Package stroll is the rules of Home's board. An agent walks to one far pellet after another,
// and plans again when a wall is drawn in its way. Drawn walls fade, so it is never shut in for good.
package stroll

import (
	"maps"
	"math/rand/v2"
	"slices"

	"searchlab/ai/search"
	"searchlab/game/grid"
)

// WallLife is how many turns a drawn wall stands.
const WallLife = 45

// A Stroll is the board as it stands. Only its methods change it.
type Stroll struct {
	Maze     *grid.Maze // without the drawn walls
	From, At grid.Cell  // the agent's last move
	Pellet   grid.Cell
	Walls    map[grid.Cell]int // the turns that each drawn wall has left

	Plan     []grid.Cell // from the cell after At to the pellet; empty if there is no way
	Explored []grid.Cell // by the search that made the plan, in order
	Searches int         // how many plans have been made

	rng *rand.Rand
}

// New returns a stroll that has made its first plan. The same seed gives the same pellets.
func New(seed uint64) *Stroll {
	maze, start, pellet := garden()
	s := &Stroll{
		Maze:   maze,
		From:   start,
		At:     start,
		Pellet: pellet,
		Walls:  map[grid.Cell]int{},
		rng:    rand.New(rand.NewPCG(seed, 0)),
	}
	s.planAgain()
	return s
}

// ShutIn reports whether the drawn walls leave no way to the pellet.
func (s *Stroll) ShutIn() bool { return len(s.Plan) == 0 }

// Turn ages the walls, and moves the agent if it has a way. It reports whether the agent ate the pellet.
func (s *Stroll) Turn() (ate bool) {
	s.From = s.At
	if !s.ShutIn() {
		s.At = s.Plan[0]
		s.Plan = s.Plan[1:]
	}

	ate = s.At == s.Pellet
	if ate {
		s.Pellet = s.farCell()
		s.planAgain()
	}
	s.ageWalls()
	return ate
}

// Draw puts a wall on an empty cell, and reports whether it could.
func (s *Stroll) Draw(cell grid.Cell) bool {
	isTaken := cell == s.At || cell == s.Pellet || s.Walls[cell] > 0
	if cell == grid.Nowhere || !s.Maze.Open(cell) || isTaken {
		return false
	}

	s.Walls[cell] = WallLife
	if slices.Contains(s.Plan, cell) {
		s.planAgain()
	}
	return true
}

// Erase takes away a drawn wall, if the cell has one.
func (s *Stroll) Erase(cell grid.Cell) {
	if s.Walls[cell] == 0 {
		return
	}
	delete(s.Walls, cell)

	plan, _ := s.search(s.Pellet)
	isBetter := len(plan) > 0 && (s.ShutIn() || len(plan) < len(s.Plan))
	if isBetter {
		s.planAgain()
	}
}

func (s *Stroll) ageWalls() {
	for _, cell := range slices.Sorted(maps.Keys(s.Walls)) {
		if s.Walls[cell] > 1 {
			s.Walls[cell]--
		} else {
			s.Erase(cell)
		}
	}
}

func (s *Stroll) planAgain() {
	s.Plan, s.Explored = s.search(s.Pellet)
	s.Searches++
}

// search runs A* from the agent to a goal, round the drawn walls.
func (s *Stroll) search(goal grid.Cell) (plan, explored []grid.Cell) {
	walled := s.Maze.Clone()
	for cell := range s.Walls {
		walled.Terrain[cell] = grid.Wall
	}
	route := grid.NewRoute(walled, grid.Order(false)).Between(s.At, goal)
	options := search.Options[grid.Cell]{Heuristic: route.Heuristic(grid.Manhattan)}
	astar := search.New(route, search.AStar(search.Conventions{}), options)

	for astar.Status() == search.Running {
		astar.Step()
		node := astar.Now().Current
		if node != search.None && !slices.Contains(explored, astar.State(node)) {
			explored = append(explored, astar.State(node))
		}
	}

	if path, _ := astar.Solution(); len(path) > 0 {
		plan = path[1:]
	}
	return plan, explored
}

// farCell picks an empty cell for the next pellet, far enough away that there is time to cut the plan.
func (s *Stroll) farCell() grid.Cell {
	const farEnough = 9 // rows and columns; every cell of the garden has some that are this far
	var far []grid.Cell
	for cell := range grid.Cell(len(s.Maze.Terrain)) {
		if s.Maze.Open(cell) && grid.Manhattan(s.Maze.Offset(s.At, cell)) >= farEnough {
			far = append(far, cell)
		}
	}

	cell := far[s.rng.IntN(len(far))]
	delete(s.Walls, cell)
	return cell
}
