package canvas

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// A Film is something that can be drawn at any of its steps, with the legend
// and sentence that the window would show.
type Film struct {
	Steps   int     // the last step
	Aspect  float64 // the stage's width over its height
	Legend  []Key
	Stage   func(c *Canvas, r Rect, step int)
	Caption func(step int) string
}

// PictureKinds lists the extensions that Export understands.
func PictureKinds() []string { return []string{".png", ".svg", ".gif"} }

// PictureKind returns the extension of a picture's name, or an error.
func PictureKind(path string) (string, error) {
	ext := strings.ToLower(filepath.Ext(path))
	if !slices.Contains(PictureKinds(), ext) {
		return "", fmt.Errorf("%s: a picture's name must end in .png, .svg or .gif", path)
	}
	return ext, nil
}

// Export makes a picture of one step, or for a GIF of all steps. It calls
// progress between frames, and gives nil if that says to stop.
func (f Film) Export(ext string, theme Theme, step int, progress func(done float64) bool) ([]byte, error) {
	c := NewCanvas(theme)
	size := Pt(960, float64(int(min(max(928/f.Aspect, 240), 720)))+116)
	var file bytes.Buffer
	switch ext {
	case ".svg":
		c.Scale = 8 // no pixels to snap to
		f.draw(c, size, step)
		return c.SVG(size, "clip"), nil
	case ".png":
		c.Scale = 2
		err := png.Encode(&file, f.frame(c, size, step))
		return file.Bytes(), err
	}

	const maxFrames = 120
	frames := min(f.Steps, maxFrames)
	stepOf := func(frame int) int { return f.Steps * frame / max(frames, 1) }
	colors := newPalette(f.frame(c, size, 0), f.frame(c, size, f.Steps/2), f.frame(c, size, f.Steps))
	var movie gif.GIF
	var previous *image.Paletted
	for i := range frames + 1 {
		if !progress(float64(i) / float64(frames+1)) {
			return nil, nil
		}
		next := colors.reduce(f.frame(c, size, stepOf(i)))
		movie.Image = append(movie.Image, changes(previous, next))
		movie.Delay = append(movie.Delay, min(max(1000/(frames+1), 8), 90)) // hundredths of a second
		previous = next
	}
	movie.Delay[frames] = 300
	err := gif.EncodeAll(&file, &movie)
	return file.Bytes(), err
}

func (f Film) draw(c *Canvas, size Point, step int) {
	r := c.Reset(size).Inset(16, 14)
	caption, legend := r.CutBottom(54), r.CutBottom(34)
	f.Stage(c, r, step)
	c.Legend(legend, f.Legend)
	c.Fill(caption, 10, c.Panel)
	c.Paragraph(caption.Inset(16, 4), Left, Font(CaptionText, c.Text), f.Caption(step))
}

func (f Film) frame(c *Canvas, size Point, step int) *image.RGBA {
	f.draw(c, size, step)
	img := image.NewRGBA(Rect{0, 0, size.X, size.Y}.Device(c.Scale))
	c.Raster(img)
	return img
}

// A palette is the commonest colours of some frames, after a transparent one.
type palette struct {
	colors  color.Palette
	nearest map[color.RGBA]uint8
}

func newPalette(samples ...*image.RGBA) palette {
	count := map[[3]uint8]int{}
	for _, img := range samples {
		for i := 0; i < len(img.Pix); i += 4 {
			count[[3]uint8(img.Pix[i:])]++
		}
	}
	p := palette{color.Palette{color.RGBA{}}, map[color.RGBA]uint8{}}
	taken := map[[3]uint8]bool{}
	for _, c := range slices.SortedFunc(maps.Keys(count), func(a, b [3]uint8) int {
		return cmp.Or(count[b]-count[a], bytes.Compare(a[:], b[:]))
	}) {
		if like := [3]uint8{c[0] / 8, c[1] / 8, c[2] / 8}; !taken[like] && len(p.colors) < 256 {
			taken[like], p.colors = true, append(p.colors, color.RGBA{c[0], c[1], c[2], 255})
		}
	}
	return p
}

func (p palette) reduce(img *image.RGBA) *image.Paletted {
	out := image.NewPaletted(img.Rect, p.colors)
	var last color.RGBA
	var index uint8
	for i := range out.Pix {
		if c := (color.RGBA{img.Pix[4*i], img.Pix[4*i+1], img.Pix[4*i+2], 255}); c != last {
			last, index = c, p.nearest[c]
			if index == 0 {
				index = uint8(p.colors[1:].Index(c) + 1)
				p.nearest[c] = index
			}
		}
		out.Pix[i] = index
	}
	return out
}

// changes returns a frame with the pixels that did not change made transparent.
func changes(previous, next *image.Paletted) *image.Paletted {
	if previous == nil {
		return next
	}
	out := image.NewPaletted(next.Rect, next.Palette)
	for i, index := range next.Pix {
		if index != previous.Pix[i] {
			out.Pix[i] = index
		}
	}
	return out
}
