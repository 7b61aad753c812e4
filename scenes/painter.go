package scenes

import (
	_ "embed"
	"image"
	"image/draw"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"searchlab/scenes/internal/canvas"
)

//go:embed shapes.kage
var shapesShader string

// The shader reads a corner radius below zero as one of these.
const (
	asTriangle = -1 - iota
	asPie
	asGlyph
)

// atlasSide is the size of the one image that holds every letter in use.
const atlasSide = 2048

// A painter puts a canvas on the screen. Every shape and letter is one quad
// for one shader, so a frame is a handful of draw calls.
type painter struct {
	shader   *ebiten.Shader
	vertices []ebiten.Vertex
	indices  []uint32
	bitmaps  []*ebiten.Image

	atlas  *ebiten.Image
	glyphs map[canvas.Glyph]placedGlyph
	shelf  image.Rectangle // the last glyph placed, as tall as its row

	painted []canvas.Op // what is on the screen now
	screen  *ebiten.Image
	scale   float64
}

type placedGlyph struct {
	bounds image.Rectangle // about the baseline
	at     image.Point     // in the atlas
}

// paint draws a canvas, unless the screen shows it already.
func (p *painter) paint(screen *ebiten.Image, c *canvas.Canvas) {
	if screen == p.screen && c.Scale == p.scale && slices.Equal(c.Ops, p.painted) {
		return
	}
	p.painted = append(p.painted[:0], c.Ops...)
	p.screen = screen
	p.scale = c.Scale

	if p.shader == nil {
		p.prepare()
	}

	screen.Fill(c.Background)
	target, clip := screen, canvas.Rect{}
	bitmaps := 0
	for i := range c.Ops {
		op := &c.Ops[i]
		if op.Clip != clip {
			p.flush(target)
			clip = op.Clip
			target = screen.SubImage(clip.Device(c.Scale)).(*ebiten.Image)
		}
		switch op.Kind {
		case canvas.Text:
			c.Glyphs(op, c.Scale, func(g canvas.Glyph, at image.Point) {
				p.glyph(p.find(target, c, g), at, op.Color)
			})
		case canvas.Pixels:
			p.flush(target)
			p.bitmap(target, op, bitmaps)
			bitmaps++
		default:
			p.shape(op)
		}
	}
	p.flush(target)
}

// prepare makes the shader and the atlas, for the first frame.
func (p *painter) prepare() {
	var err error
	if p.shader, err = ebiten.NewShader([]byte(shapesShader)); err != nil {
		panic(err) // the source is compiled in, and every window test runs it
	}
	p.atlas = ebiten.NewImage(atlasSide, atlasSide)
	p.glyphs = map[canvas.Glyph]placedGlyph{}
}

// shape adds the quad of a box, a triangle or a pie.
func (p *painter) shape(op *canvas.Op) {
	half := op.Half.Mul(p.scale)
	custom := [4]float64{half.X, half.Y, op.Size * p.scale, op.Stroke * p.scale}
	switch op.Kind {
	case canvas.Triangle:
		custom[2] = asTriangle
	case canvas.Pie:
		custom[2], custom[1] = asPie, op.Size
	}
	sin, cos := 0.0, 1.0
	if op.Angle != 0 {
		sin, cos = math.Sincos(op.Angle)
	}
	for corner := range 4 {
		const softEdge = 1 // pixel
		x := (half.X + softEdge) * float64(corner%2*2-1)
		y := (half.Y + softEdge) * float64(corner/2*2-1)
		turned := canvas.Pt(x*cos-y*sin, x*sin+y*cos)
		p.vertex(op.Centre.Mul(p.scale).Add(turned), canvas.Pt(x, y), op.Color, custom)
	}
}

// glyph adds the quad of a letter that is in the atlas.
func (p *painter) glyph(placed placedGlyph, at image.Point, ink canvas.Color) {
	exact := func(p image.Point) canvas.Point { return canvas.Pt(float64(p.X), float64(p.Y)) }
	for corner := range 4 {
		offset := image.Pt(corner%2*placed.bounds.Dx(), corner/2*placed.bounds.Dy())
		onScreen := at.Add(placed.bounds.Min).Add(offset)
		inAtlas := placed.at.Add(offset)
		p.vertex(exact(onScreen), exact(inAtlas), ink, [4]float64{2: asGlyph})
	}
}

// find returns where a glyph is in the atlas, and puts it there if it is new.
func (p *painter) find(target *ebiten.Image, c *canvas.Canvas, g canvas.Glyph) placedGlyph {
	placed, ok := p.glyphs[g]
	if !ok {
		placed = p.place(target, c.Mask(g))
		p.glyphs[g] = placed
	}
	return placed
}

// place copies a glyph into the atlas, which starts over when it is full.
func (p *painter) place(target *ebiten.Image, mask *image.Alpha) placedGlyph {
	size, at := mask.Rect.Size(), image.Pt(p.shelf.Max.X, p.shelf.Min.Y)
	if mask.Rect.Empty() {
		return placedGlyph{}
	}
	if at.X+size.X > atlasSide {
		at = image.Pt(0, p.shelf.Max.Y)
	}
	if at.Y+size.Y > atlasSide {
		p.flush(target)
		clear(p.glyphs)
		at, p.shelf = image.Point{}, image.Rectangle{}
	}
	slot := image.Rectangle{Min: at, Max: at.Add(size)}
	p.shelf = image.Rect(at.X, at.Y, slot.Max.X, max(p.shelf.Max.Y, slot.Max.Y))
	pixels := image.NewRGBA(mask.Rect)
	draw.Draw(pixels, mask.Rect, mask, mask.Rect.Min, draw.Src)
	p.atlas.SubImage(slot).(*ebiten.Image).WritePixels(pixels.Pix)
	return placedGlyph{mask.Rect, at}
}

// vertex adds one corner of a quad. The shader reads the shape from custom.
func (p *painter) vertex(to, from canvas.Point, c canvas.Color, custom [4]float64) {
	if n := uint32(len(p.vertices)); n%4 == 0 { // a new quad, which is two triangles
		p.indices = append(p.indices, n, n+1, n+2, n+1, n+2, n+3)
	}

	alpha := float32(c.A) / 255
	p.vertices = append(p.vertices, ebiten.Vertex{
		DstX:    float32(to.X),
		DstY:    float32(to.Y),
		SrcX:    float32(from.X),
		SrcY:    float32(from.Y),
		ColorR:  float32(c.R) / 255 * alpha,
		ColorG:  float32(c.G) / 255 * alpha,
		ColorB:  float32(c.B) / 255 * alpha,
		ColorA:  alpha,
		Custom0: float32(custom[0]),
		Custom1: float32(custom[1]),
		Custom2: float32(custom[2]),
		Custom3: float32(custom[3]),
	})
}

// flush draws the quads that have been added.
func (p *painter) flush(target *ebiten.Image) {
	if len(p.indices) > 0 {
		target.DrawTrianglesShader32(p.vertices, p.indices, p.shader,
			&ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{p.atlas}})
	}
	p.vertices, p.indices = p.vertices[:0], p.indices[:0]
}

// bitmap draws the nth image of a frame.
func (p *painter) bitmap(target *ebiten.Image, op *canvas.Op, n int) {
	size := op.Image.Rect.Size()
	if n == len(p.bitmaps) {
		p.bitmaps = append(p.bitmaps, ebiten.NewImage(size.X, size.Y))
	} else if p.bitmaps[n].Bounds().Size() != size {
		p.bitmaps[n].Deallocate()
		p.bitmaps[n] = ebiten.NewImage(size.X, size.Y)
	}
	p.bitmaps[n].WritePixels(op.Image.Pix)
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterPixelated}
	options.GeoM.Scale(2*op.Half.X/float64(size.X), 2*op.Half.Y/float64(size.Y))
	options.GeoM.Translate(op.Centre.X-op.Half.X, op.Centre.Y-op.Half.Y)
	options.GeoM.Scale(p.scale, p.scale)
	target.DrawImage(p.bitmaps[n], &options)
}
