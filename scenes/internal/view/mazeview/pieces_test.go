package mazeview

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"searchlab/game/grid"
	"searchlab/scenes/internal/canvas"
)

// placed returns a canvas that a maze just fills, with cells of some size.
func placed(m *grid.Maze, size float64) (*canvas.Canvas, Board) {
	c := canvas.NewCanvas(canvas.Dark())
	area := c.Reset(canvas.Pt(float64(m.W), float64(m.H)).Mul(size))
	return c, Place(m, area, canvas.Camera{})
}

func TestAPlanIsOneShadeRoundItsCorners(t *testing.T) {
	m := grid.New(3, 3)
	c, b := placed(m, 50)
	Plan(c, b, b.Centre(0), []grid.Cell{1, 2, 5, 4, 7}, 0, c.Frontier)
	img := image.NewRGBA(image.Rect(0, 0, 150, 150))
	c.Raster(img)

	want := img.RGBAAt(50, 25)
	if want == img.RGBAAt(0, 0) {
		t.Fatal("no plan was drawn")
	}
	for _, p := range []image.Point{{75, 25}, {125, 25}, {125, 50}, {125, 75}, {75, 75}, {75, 125}} {
		if got := img.RGBAAt(p.X, p.Y); got != want {
			t.Errorf("the plan is %v at %v, and %v elsewhere", got, p, want)
		}
	}
}

func TestOnlyLargeCellsHaveATileEach(t *testing.T) {
	m := grid.New(40, 30)
	c, b := placed(m, smallestTiled)
	if Ground(c, b); len(c.Ops) < m.W*m.H {
		t.Errorf("%d shapes cannot be a tile for each cell", len(c.Ops))
	}

	c, b = placed(m, smallestTiled-1)
	if Ground(c, b); len(c.Ops) > 2 {
		t.Errorf("a bare floor of small cells takes %d shapes", len(c.Ops))
	}
}

// BenchmarkGround draws boards that fill a window of 1280 by 800, with and without tiles.
func BenchmarkGround(b *testing.B) {
	for _, size := range []int{10, smallestTiled, 48} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			m := grid.Scatter(1280/size, 800/size, rand.New(rand.NewPCG(1, 0)))
			c, board := placed(m, float64(size))
			for b.Loop() {
				c.Ops = c.Ops[:0]
				Ground(c, board)
			}
			b.ReportMetric(float64(len(c.Ops)), "shapes")
		})
	}
}
