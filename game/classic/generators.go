package classic

import (
	"math/rand/v2"

	"searchlab/game/domain"
	"searchlab/game/grid"
	"searchlab/game/run"
	"searchlab/game/words"
)

// A Generator makes mazes from a seed.
type Generator struct {
	words.Info
	make grid.Generator
}

// Make returns a maze of at least 5 by 5.
func (g Generator) Make(w, h int, seed uint64) *grid.Maze {
	return g.make(max(w, 5), max(h, 5), rand.New(rand.NewPCG(seed, 0x3a2e)))
}

// Generators lists those that are built in. The last makes boards for the Arcade.
func Generators() []Generator {
	return []Generator{
		{words.Info{Name: "backtracker", Title: "Backtracker", About: "The maze has long, winding corridors."}, grid.Backtracker},
		{words.Info{Name: "prim", Title: "Prim", About: "The maze has many short dead ends."}, grid.Prim},
		{words.Info{Name: "division", Title: "Recursive division", About: "The maze has rooms inside rooms."}, grid.Division},
		{words.Info{Name: "scatter", Title: "Scatter", About: "The walls are in random places."}, grid.Scatter},
		{words.Info{Name: "lakes", Title: "Lakes", About: "The ground is open, with shallow and deep water."}, grid.Lakes},
		{words.Info{Name: "braid", Title: "Braid", About: "The corridors have loops, and are full of pellets."}, grid.Braid},
	}
}

// generated makes a domain of each generator.
func generated() (list []domain.Domain) {
	for _, g := range Generators() {
		list = append(list, domain.Domain{Info: g.Info, Parameters: "WxH", Open: g.open})
	}
	return list
}

func (g Generator) open(size string, seed uint64) (run.Problem, error) {
	side := span{5, grid.MaxSide}
	n, err := wholeNumbers(size, "a size such as 41x21, with each side from 5 to 4096", side, side)
	if err != nil {
		return run.Problem{}, err
	}
	return run.Problem{Maze: g.Make(n[0], n[1], seed)}, nil
}
