package oldreaders

import (
	"encoding/base64"
	"image"
	"image/png"
	"io"
	"strings"

	"searchlab/game/grid"
	"searchlab/game/run"
)

// pngPrefix begins a PNG that is held as text, so that a demo can hold it.
const pngPrefix = "data:image/png;base64,"

// maxPixels is the limit of a side of a picture.
const maxPixels = 8192

// readPNG reads a black and white maze, without its white margin.
// A cell is the largest block of pixels that fits all of it.
func readPNG(f File) (run.Problem, error) {
	text, isPNG := strings.CutPrefix(f.Text, pngPrefix)
	if !isPNG {
		return run.Problem{}, errUnfit
	}

	open := func() io.Reader { return base64.NewDecoder(base64.StdEncoding, strings.NewReader(text)) }
	size, err := png.DecodeConfig(open())
	if err == nil && (size.Width > maxPixels || size.Height > maxPixels) {
		return run.Problem{}, errRefused
	}
	picture, err := png.Decode(open())
	if err != nil {
		return run.Problem{}, errRefused
	}

	black, used, err := blackPixels(picture.(image.RGBA64Image)) // as all of png's are
	if err != nil {
		return run.Problem{}, errRefused
	}
	isBlack := func(x, y int) bool { return black[(used.Min.Y+y)*size.Width+used.Min.X+x] }
	block := blockSize(used.Dx(), used.Dy(), isBlack)
	w, h := used.Dx()/block, used.Dy()/block
	if max(w, h) > grid.MaxSide {
		return run.Problem{}, errRefused
	}

	m := grid.New(w, h)
	for c := range grid.Cell(w * h) {
		if x, y := m.XY(c); isBlack(x*block, y*block) {
			m.Terrain[c] = grid.Wall
		}
	}
	markGaps(m, func(gap grid.Cell) grid.Cell { return gap })
	return run.Problem{Maze: m}, nil
}

// blackPixels returns whether each pixel is black, and the rectangle that those lie in. Clear is white.
func blackPixels(picture image.RGBA64Image) (black []bool, used image.Rectangle, err error) {
	const darkest, lightest = 0x6000, 0xa000 // the greys that are neither black nor white

	size := picture.Bounds().Size()
	black = make([]bool, size.X*size.Y)
	for i := range black {
		x, y := i%size.X, i/size.X
		c := picture.RGBA64At(x, y)
		switch paper := 0xffff - c.A; {
		case max(c.R, c.G, c.B)+paper < darkest:
			black[i] = true
			used = used.Union(image.Rect(x, y, x+1, y+1))
		case min(c.R, c.G, c.B)+paper < lightest:
			return nil, used, errRefused
		}
	}

	if used.Empty() {
		err = errRefused
	}
	return black, used, err
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// blockSize returns the side of the largest squares that tile a picture, each in one colour.
func blockSize(w, h int, isBlack func(x, y int) bool) int {
	block := gcd(w, h)
	for y := 0; y < h && block > 1; y++ {
		for x := range w {
			if x > 0 && isBlack(x, y) != isBlack(x-1, y) {
				block = gcd(block, x)
			}
			if y > 0 && isBlack(x, y) != isBlack(x, y-1) {
				block = gcd(block, y)
			}
		}
	}
	return block
}
