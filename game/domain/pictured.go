package domain

import (
	"cmp"
	"slices"
	"strconv"

	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/graph"
	"searchlab/game/grid"
	"searchlab/game/puzzle"
	"searchlab/game/run"
	"searchlab/game/words"
)

// AsGraph returns a maze or a puzzle as a problem that is drawn as a tree of pictures, and as a graph if it is small.
func (l Engine) AsGraph(p run.Problem) (run.Problem, error) {
	if p.Drawn() != nil {
		return p, nil
	}
	rules := run.Ruleset{Of: &p, Heuristics: l.heuristicsOf(p)}
	sp, _, err := l.space(p, config.Spec{Search: config.Search{Algo: "astar", Heuristic: rules.Heuristics[0].Name}})
	if err != nil {
		return p, err
	}
	sp.ShowOn(&graph.Graph{})
	rules.Sketch, rules.Pictures = sp.Sketch()
	pictured := run.Problem{Rules: &rules}
	pictured.Info, pictured.ReadAs = p.Info, p.ReadAs
	return pictured, nil
}

// heuristicsOf lists those of a maze or a puzzle that need no preparation, the default first.
func (l Engine) heuristicsOf(p run.Problem) (list []words.Info) {
	if p.Puzzle != nil {
		list = PuzzleHeuristics(3)
		slices.Reverse(list)
		return list
	}
	eating := !slices.Contains(p.Maze.Items, grid.Goal)
	for _, h := range l.Heuristics {
		if h.Name == defaultMetric(p.Maze) {
			list = slices.Insert(list, 0, h.Describe())
		} else if eating || h.Name != "pellets" {
			list = append(list, h.Describe())
		}
	}
	if eating && !p.Maze.Diagonal {
		list = slices.Insert(list, 0, SpanningTree())
	}
	return list
}

type picturedKind struct {
	kind
	problem run.Problem
}

func (k picturedKind) lacks(need algo.Need) error { return cmp.Or(plain(need), k.kind.lacks(need)) }

func (k picturedKind) pose(l Engine, spec config.Spec, m algo.Method) (run.AnySpace, error) {
	spec.Heuristic = cmp.Or(spec.Heuristic, HeuristicsOf(k.problem)[0].Name)
	sp, err := k.kind.pose(l, spec, m)
	if err == nil {
		sp.ShowOn(k.problem.Rules.Sketch)
	}
	return sp, err
}

func tilesPicture(side int, t puzzle.Tiles) (blocks []run.Block) {
	size := 1 / float64(side)
	for cell := range side * side {
		if tile := t.At(cell); tile != 0 {
			blocks = append(blocks, run.Block{X: size * (float64(cell%side) + 0.04), Y: size * (float64(cell/side) + 0.04),
				W: size * 0.92, H: size * 0.92, Text: strconv.Itoa(tile)})
		}
	}
	return blocks
}

// boardPicture draws the open cells of a board, without its outer wall, and what is on them.
func boardPicture(m *grid.Maze, agent grid.Cell, pellets []grid.Cell) (blocks []run.Block) {
	rim := 1
	if m.Open(0) || min(m.W, m.H) < 3 {
		rim = 0
	}
	w, h := float64(m.W-2*rim), float64(m.H-2*rim)
	size := 1 / max(w, h)
	put := func(c grid.Cell, part float64, tone run.Tone) {
		x, y := m.XY(c)
		blocks = append(blocks, run.Block{X: 0.5 + size*(float64(x-rim)+0.5-w/2-part/2), Y: 0.5 + size*(float64(y-rim)+0.5-h/2-part/2),
			W: size * part, H: size * part, Tone: tone})
	}
	for c := range grid.Cell(len(m.Terrain)) {
		if m.Open(c) && len(m.Terrain) <= 400 {
			put(c, 1, run.Grey)
		}
	}
	for _, c := range pellets[:min(len(pellets), 400)] {
		put(c, 0.45, run.Green)
	}
	put(agent, 0.85, run.Orange)
	return blocks
}

// eatName adds to a cell's name a digit for each pellet: 1 if it is left.
func eatName(m *grid.Maze, at grid.Cell, all, left []grid.Cell) string {
	name := []byte(m.Name(at) + ":")
	for _, c := range all {
		if len(left) > 0 && left[0] == c {
			name, left = append(name, '1'), left[1:]
		} else {
			name = append(name, '0')
		}
	}
	return string(name)
}
