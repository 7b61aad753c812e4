package mazeview

import (
	"encoding/binary"
	"image"

	"searchlab/game/grid"
	"searchlab/scenes/internal/canvas"
)

// A Bitmap draws a board with a pixel for each cell, or for several. Call Fill, then Plot, and then Draw.
type Bitmap struct {
	img    *image.RGBA
	cells  image.Rectangle // the columns and rows that it covers
	stride int             // how many cells share a pixel, each way
	sum    uint32          // a hash of the pixels, so that the canvas can tell when they have changed
}

const terrains = int(grid.Wall) + 1

func pack(c canvas.Color) uint32 { return binary.LittleEndian.Uint32([]byte{c.R, c.G, c.B, 255}) }

// Fill colours each cell by palette[shades[cell]], or by its terrain where that shade is 0. Both may be nil.
func (m *Bitmap) Fill(c *canvas.Canvas, b Board, shades []uint8, palette []canvas.Color) {
	m.cells = b.visible()
	m.stride = max(int(1/b.Size), 1)
	size := m.cells.Size().Add(image.Pt(m.stride-1, m.stride-1)).Div(m.stride)
	if m.img == nil || m.img.Rect.Size() != size {
		m.img = image.NewRGBA(image.Rectangle{Max: size})
	}

	var colors [256]uint32 // The terrains' colours come first, and then the palette.
	for t := range terrains {
		colors[t] = pack(TerrainColor(&c.Theme, grid.Terrain(t)))
	}
	for i, color := range palette {
		colors[terrains+i] = pack(color)
	}

	pix := m.img.Pix
	sum := uint32(0)
	for y := m.cells.Min.Y; y < m.cells.Max.Y; y += m.stride {
		end := y*b.W + m.cells.Max.X
		for cell := y*b.W + m.cells.Min.X; cell < end; cell += m.stride {
			index := uint8(b.Terrain[cell])
			if shades != nil && shades[cell] != 0 {
				index = shades[cell] + uint8(terrains)
			}
			binary.LittleEndian.PutUint32(pix, colors[index])
			pix = pix[4:]
			sum = sum*31 + colors[index]
		}
	}
	m.sum = sum
}

// Plot colours one cell, if it can be seen.
func (m *Bitmap) Plot(b Board, cell grid.Cell, color canvas.Color) {
	at := image.Pt(b.XY(cell))
	if !at.In(m.cells) {
		return
	}
	pixel := at.Sub(m.cells.Min)
	if m.stride > 1 { // Division is slow, and one path may have 100,000 cells.
		pixel = pixel.Div(m.stride)
	}

	packed := pack(color)
	binary.LittleEndian.PutUint32(m.img.Pix[m.img.PixOffset(pixel.X, pixel.Y):], packed)
	m.sum = m.sum*31 + uint32(cell) + packed
}

// Draw puts the pixels on the canvas, with a line round them.
func (m *Bitmap) Draw(c *canvas.Canvas, b Board) {
	if m.img.Rect.Empty() {
		return
	}
	size := m.img.Rect.Size().Mul(m.stride)
	corner := b.Origin.Add(canvas.Pt(float64(m.cells.Min.X), float64(m.cells.Min.Y)).Mul(b.Size))
	r := canvas.Rc(corner.X, corner.Y, float64(size.X)*b.Size, float64(size.Y)*b.Size)
	c.Bitmap(r, m.img, m.sum)
	c.Outline(r.Inset(-1, -1), 0, 1, c.Line)
}
