package domain

import (
	"errors"
	"strings"

	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/run"
	"searchlab/game/words"
)

// SpanningName is the heuristic that only the problem of eating everything has.
const SpanningName = "mst"

// SpanningTree describes the default heuristic for eating every pellet.
func SpanningTree() words.Info {
	return words.Info{Name: SpanningName, Title: "Spanning tree",
		About: "h is the maze distance to the nearest pellet, plus the length of a minimum spanning tree of the pellets."}
}

// EatAllSpace poses the eating of every pellet. An empty heuristic is the best that suits the maze.
func (e Engine) EatAllSpace(m *grid.Maze, p *arcade.EatAll, heuristic string) (run.AnySpace, error) {
	all := p.AppendPellets(nil, p.Start())
	sp := &run.Space[arcade.EatState]{
		Problem:  p,
		Budget:   p.Budget(),
		FullName: func(s arcade.EatState) string { return eatName(m, s.At, all, p.AppendPellets(nil, s)) },
		Picture:  func(s arcade.EatState) []run.Block { return boardPicture(m, s.At, p.AppendPellets(nil, s)) },
		Label:    func(s arcade.EatState) string { return m.Name(s.At) },
		Place:    func(s arcade.EatState) int { return int(s.At) },
		Action: func(from arcade.EatState, _ int, to arcade.EatState) string {
			return m.Heading(from.At, to.At).String()
		},
		Pellets: func(s arcade.EatState) []grid.Cell { return p.AppendPellets(nil, s) },
	}

	if heuristic == "" && m.Diagonal {
		heuristic = defaultMetric(m)
	}
	if heuristic == "" || strings.EqualFold(heuristic, SpanningName) {
		if m.Diagonal {
			return nil, errors.New("the spanning tree heuristic needs four-way moves")
		}
		sp.H = p.SpanningTree
		sp.Heuristic = SpanningTree()
		sp.Sound = run.Soundness{EqualCosts: !m.Wet(), Admissible: true, Consistent: true}
		return sp, nil
	}

	h, err := e.Heuristic(heuristic)
	if err != nil {
		return nil, err
	}
	var left []grid.Cell
	sp.H = func(s arcade.EatState) float64 {
		left = p.AppendPellets(left[:0], s)
		return h.Estimate(Situation{Maze: m, At: s.At, Targets: left, Pellets: len(left)})
	}
	sp.Heuristic = h.Info
	sp.Sound = h.soundOn(m)
	return sp, nil
}

// eatName adds to a cell's name a digit for each pellet: 1 if it is left.
func eatName(m *grid.Maze, at grid.Cell, all, left []grid.Cell) string {
	name := []byte(m.Name(at) + ":")
	for _, c := range all {
		if len(left) > 0 && left[0] == c {
			name = append(name, '1')
			left = left[1:]
		} else {
			name = append(name, '0')
		}
	}
	return string(name)
}
