package adversarial

import (
	"math"
	"testing"
)

// lattice is a game in which many orders of moves lead to one state. Its utilities are a hash.
type lattice struct {
	seed   uint64
	chance bool
}

type point struct{ ply, sum uint64 }

func (p point) key() uint64 { return p.ply<<8 | p.sum }

func (g lattice) Result(p point, a uint64) point               { return point{p.ply + 1, p.sum + a} }
func (g lattice) AppendActions(dst []uint64, _ point) []uint64 { return append(dst, 0, 1, 3) }
func (g lattice) Terminal(p point) bool                        { return p.ply == 6 }
func (g lattice) Utility(p point) float64 {
	return float64((p.key() + g.seed) * 0x9E3779B97F4A7C15 * (g.seed | 1) >> 61)
}

func (g lattice) Player(p point) Player {
	if g.chance && p.ply%2 == 1 {
		return Chance
	}
	return Player(p.ply % 2)
}

func (g lattice) byDefinition(p point, depth int) float64 {
	if g.Terminal(p) || depth == 0 {
		return g.Utility(p)
	}
	after := func(action uint64) float64 { return g.byDefinition(g.Result(p, action), depth-1) }
	a, b, c := after(0), after(1), after(3)
	return [...]float64{max(a, b, c), min(a, b, c), (a + b + c) / 3}[g.Player(p)]
}

func TestNoOptionChangesTheValue(t *testing.T) {
	t.Parallel()
	for seed := range uint64(400) {
		g, depth := lattice{seed, seed%5 == 0}, int(1+seed%6)
		options := Options[point, uint64]{Prune: seed%7 > 0, Strict: seed%11 < 4, Depth: depth, Evaluate: g.Utility}
		want, plain := g.byDefinition(point{}, depth), Search(g, point{}, options)
		options.Table = NewTable(uint(2+seed%7), point.key)
		for _, d := range []Decision[uint64]{plain, Deepen(g, point{}, options, 1, nil)} {
			if math.Abs(d.Value-want) > 1e-9 ||
				math.Abs(g.byDefinition(g.Result(point{}, d.Action), depth-1)-want) > 1e-9 || d.Exact != (depth == 6) {
				t.Fatalf("seed %d: %+v, want the value %v", seed, d, want)
			}
		}
	}
}
