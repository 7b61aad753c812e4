package level

import (
	"slices"

	"searchlab/ai/search"
	"searchlab/game/grid"
)

// A quickDFS plays the depth-first replanner without keeping its turns. Its paths
// are so long that nearly every set of walls must be tried, and whole games would be too slow.
type quickDFS struct{ search *search.Search[grid.Cell] }

func (d *quickDFS) trip(v Level, walls []grid.Cell) (o outcome) {
	board := v.withWalls(walls)
	route := grid.NewRoute(board, grid.Order(false))
	explored := make([]bool, len(board.Terrain))

	for at, pellets := board.Start, board.Find(grid.Pellet); len(pellets) > 0; {
		problem := route.Between(at, pellets...)
		if d.search == nil {
			d.search = search.New(problem, search.DFS(search.Conventions{}), search.Options[grid.Cell]{})
		}
		d.search.Reset(problem, nil)
		for d.search.Step() {
			explored[d.search.State(d.search.Now().Current)] = true
		}
		if d.search.Status() != search.Solved {
			return outcome{}
		}
		at = d.search.State(d.search.Goal())
		o.score += int(d.search.Node(d.search.Goal()).G)
		pellets = slices.DeleteFunc(pellets, func(c grid.Cell) bool { return c == at })
	}

	for c := range grid.Cell(len(explored)) {
		if explored[c] && v.TakesWall(c) {
			o.relevant = append(o.relevant, c)
		}
	}
	o.cleared = true
	return o
}
