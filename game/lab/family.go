package lab

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/graph"
	"searchlab/game/grid"
	"searchlab/game/puzzle"
)

// A family is the built-in problems that share a name and differ in what follows its colon.
type family struct {
	Info
	parameters string
	open       func(parameters string, seed uint64) (Problem, error)
}

func families() []family {
	list := []family{
		{
			Info{"uniform-tree", "Uniform tree", "B children at every node, D levels deep. The goal is the last leaf."},
			"B,D",
			uniformTree,
		},
		{
			Info{"number-line", "Number line", "From 0 to N by steps of +1 and −1. It has no end, and +1 is tried first."},
			"N",
			numberLine,
		},
		{Info{"puzzle", "Puzzle", "9 or 16 sliding tiles, row by row, with 0 for the blank."}, "TILES",
			func(tiles string, _ uint64) (Problem, error) {
				p, err := puzzle.Parse(tiles)
				return Problem{Puzzle: &p}, err
			}},
	}
	for _, g := range Generators() {
		list = append(list, family{g.Info, "WxH", func(size string, seed uint64) (Problem, error) {
			n, err := wholeNumbers(size, "a size such as 41x21, from 5 to 4096 a side",
				[2]int{5, grid.MaxSide}, [2]int{5, grid.MaxSide})
			if err != nil {
				return Problem{}, err
			}
			return Problem{Maze: g.Make(n[0], n[1], seed)}, nil
		}})
	}
	return list
}

func familyOf(name string) (f family, parameters string, ok bool) {
	name, parameters, _ = strings.Cut(name, ":")
	f, err := Find(families(), "", name)
	return f, parameters, err == nil
}

// wholeNumbers reads one number for each range.
func wholeNumbers(text, want string, ranges ...[2]int) ([]int, error) {
	words := strings.FieldsFunc(strings.Replace(text, "−", "-", 1), func(r rune) bool { return strings.ContainsRune(", xX×", r) })
	var numbers []int
	for i, word := range words[:min(len(words), len(ranges))] {
		if n, err := strconv.Atoi(word); err == nil && n >= ranges[i][0] && n <= ranges[i][1] {
			numbers = append(numbers, n)
		}
	}
	if len(words) != len(ranges) || len(numbers) != len(ranges) {
		return nil, fmt.Errorf("after the colon, write %s", want)
	}
	return numbers, nil
}

// A Generator makes mazes from a seed.
type Generator struct {
	Info
	make grid.Generator
}

// Make returns a maze of at least 5 by 5.
func (g Generator) Make(w, h int, seed uint64) *grid.Maze {
	return g.make(max(w, 5), max(h, 5), rand.New(rand.NewPCG(seed, 0x3a2e)))
}

// Generators lists them. The last makes boards for the Arcade.
func Generators() []Generator {
	return []Generator{
		{Info{"backtracker", "Backtracker", "Long, winding corridors."}, grid.Backtracker},
		{Info{"prim", "Prim", "Many short dead ends."}, grid.Prim},
		{Info{"division", "Recursive division", "Rooms within rooms."}, grid.Division},
		{Info{"scatter", "Scatter", "Walls dropped at random."}, grid.Scatter},
		{Info{"lakes", "Lakes", "Open ground with shallow and deep water."}, grid.Lakes},
		{Info{"braid", "Braid", "Corridors with loops, full of pellets."}, grid.Braid},
	}
}

// A rule is a problem whose states are numbers. Its sketch shows those from first on.
type rule struct {
	search.Problem[int]
	first int
	h     search.Heuristic[int]
}

func uniformTree(parameters string, _ uint64) (Problem, error) {
	n, err := wholeNumbers(parameters, "the branching, from 1 to 1000, and the depth, from 0 to 1000, as in uniform-tree:3,4",
		[2]int{1, 1000}, [2]int{0, 1000})
	if err != nil {
		return Problem{}, err
	}
	tree, ok := graph.NewUniformTree(n[0], n[1])
	if !ok {
		return Problem{}, fmt.Errorf("the tree is over the limit of 10^15 nodes")
	}
	shown := 1
	for more := n[0] + 1; more <= min(tree.Size(), 45); more = more*n[0] + 1 {
		shown = more
	}
	return Problem{Graph: graph.Sketch(tree, 0, shown-1), rule: &rule{tree, 0, func(int) float64 { return 0 }}}, nil
}

func numberLine(parameters string, _ uint64) (Problem, error) {
	n, err := wholeNumbers(parameters, "a whole number within a billion of 0, as in number-line:-3", [2]int{-1e9, 1e9})
	if err != nil {
		return Problem{}, err
	}
	line, reach := graph.NumberLine(n[0]), min(max(n[0], -n[0], 3)+1, 8)
	distance := func(s int) float64 { return float64(max(s-n[0], n[0]-s)) }
	p := Problem{Graph: graph.Sketch(line, -reach, reach), rule: &rule{line, -reach, distance}}
	for i := range p.Graph.States {
		s := &p.Graph.States[i]
		s.X, s.Y, s.H = float64(100*i), 0, distance(i-reach)
	}
	return p, nil
}
