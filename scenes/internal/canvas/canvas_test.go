package canvas

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestTextContrastIsAtLeast4Point5(t *testing.T) {
	t.Parallel()
	luminance := func(c Color) float64 {
		linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	for _, theme := range []Theme{Dark(), Light()} {
		pairs := [][2]Color{
			{theme.Ink, theme.Agent},
			{theme.Text, theme.Tint(theme.Explored, 0.5)},
			{theme.Text, theme.Tint(theme.Agent, 0.34)},
		}
		for _, ink := range []Color{theme.Text, theme.Dim, theme.Accent, theme.Explored, theme.Frontier, theme.Goal, theme.Pruned} {
			pairs = append(pairs, [2]Color{ink, theme.Background}, [2]Color{ink, theme.Panel}, [2]Color{ink, theme.Chip})
		}
		for _, p := range pairs {
			if a, b := luminance(p[0]), luminance(p[1]); max(a, b)/min(a, b) < 4.5 {
				t.Errorf("%v on %v has a contrast of %.2f", p[0], p[1], max(a, b)/min(a, b))
			}
		}
	}
}

func TestTidyTreesNeverOverlap(t *testing.T) {
	t.Parallel()
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 0))
		children := make([][]int, 1+rng.IntN(60))
		for node := 1; node < len(children); node++ {
			parent := rng.IntN(node)
			children[parent] = append(children[parent], node)
		}
		at, size := Tidy(children)
		for i, p := range at {
			for _, q := range at[:i] {
				if p.Y == q.Y && math.Abs(p.X-q.X) < 1-1e-9 || p.X < 0 || p.X > size.X-1 {
					t.Fatalf("seed %d: nodes at %v and %v, in %v", seed, p, q, size)
				}
			}
			if below := children[i]; len(below) > 0 && math.Abs(at[below[0]].X+at[below[len(below)-1]].X-2*p.X) > 1e-9 {
				t.Fatalf("seed %d: node %d is not centred over its children", seed, i)
			}
		}
	}
}
