package domain

import (
	"math"
	"slices"

	"searchlab/game/grid"
	"searchlab/game/run"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

// A Heuristic estimates the cost still to pay on a grid.
// Only Name and Estimate are required.
type Heuristic struct {
	words.Info
	Estimate func(Situation) float64
	// Outside is set, in place of Estimate, for a user's Python. That suits any problem, but not the Arcade.
	Outside transcript.Estimator

	metric grid.Metric             // if Estimate is just this distance to the nearest target
	sound  func(m *grid.Maze) bool // whether it is consistent on a maze; nil if that is not known
}

// A Situation is what a heuristic may look at.
type Situation struct {
	Maze    *grid.Maze
	At      grid.Cell
	Targets []grid.Cell // the goals, or the pellets left
	Pellets int         // how many are left
}

// Nearest returns the least that f gives for any target, or f(0, 0) if there is none.
func (s Situation) Nearest(f func(dx, dy int) float64) float64 {
	if len(s.Targets) == 0 {
		return f(0, 0)
	}
	least := math.Inf(1)
	for _, target := range s.Targets {
		least = min(least, f(s.Maze.Offset(s.At, target)))
	}
	return least
}

// These are the heuristics that other code has to ask for.
const (
	zeroName    = "zero"
	pelletsName = "pellets"
)

// Heuristics lists those that are built in.
func Heuristics() []Heuristic {
	always := func(*grid.Maze) bool { return true }
	fourWay := func(m *grid.Maze) bool { return !m.Diagonal }
	nothing := func(_, _ int) float64 { return 0 }
	return []Heuristic{
		distance(zeroInfo(), nothing, always),
		distance(words.Info{Name: "manhattan", Title: "Manhattan", About: "h is dx + dy. It overestimates if diagonal moves are allowed."},
			grid.Manhattan, fourWay),
		distance(words.Info{Name: "euclidean", Title: "Euclidean", About: "h is the length of a straight line to the goal."},
			grid.Euclidean, always),
		distance(words.Info{Name: "octile", Title: "Octile", About: "h is the length of the shortest path with diagonal moves, if there were no walls."},
			grid.Octile, always),
		{
			Info:     words.Info{Name: pelletsName, Title: "Pellets left", About: "h counts one move for each pellet that is left."},
			Estimate: func(s Situation) float64 { return float64(s.Pellets) },
			sound:    always,
		},
	}
}

// distance makes a heuristic of the distance to the nearest target. sound says where that is consistent.
func distance(info words.Info, metric grid.Metric, sound func(*grid.Maze) bool) Heuristic {
	return Heuristic{
		Info:     info,
		Estimate: func(s Situation) float64 { return s.Nearest(metric) },
		metric:   metric,
		sound:    sound,
	}
}

// zeroInfo describes the heuristic that every problem has.
func zeroInfo() words.Info {
	return words.Info{Name: zeroName, Title: "Zero", About: "h is always 0, so A* becomes uniform-cost search."}
}

// Heuristic finds a grid heuristic by name, or compiles it as an expression.
func (e Engine) Heuristic(text string) (Heuristic, error) {
	if h, found := words.Lookup(e.Heuristics, text); found {
		h.Info = h.Describe()
		return h, nil
	}
	estimate, err := compile(text, words.Names(e.Heuristics))
	return Heuristic{Info: words.Info{Name: text, Title: text}, Estimate: estimate}, err
}

// soundOn reports what is known of the heuristic on a maze. Nothing is known of a typed one.
func (h Heuristic) soundOn(m *grid.Maze) run.Soundness {
	sound := h.sound != nil && h.sound(m)
	return run.Soundness{EqualCosts: !m.Wet() && !m.Diagonal, Admissible: sound, Consistent: sound}
}

// AllHeuristics lists the heuristics of every kind of problem.
func (e Engine) AllHeuristics() []words.Info {
	var list []words.Info
	for _, h := range e.Heuristics {
		list = append(list, h.Describe())
	}
	for _, other := range slices.Concat([]words.Info{SpanningTree()}, GraphHeuristics(), PuzzleHeuristics(4)) {
		if !slices.Contains(words.Names(list), other.Name) {
			list = append(list, other)
		}
	}
	return list
}

// CheckHeuristic reports what is wrong with the name or the arithmetic of a grid heuristic.
func (e Engine) CheckHeuristic(text string) error {
	_, err := e.Heuristic(text)
	return err
}

func zero[S comparable](S) float64 { return 0 }
