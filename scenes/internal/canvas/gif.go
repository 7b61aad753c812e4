package canvas

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"slices"
)

// mostFrames is how many frames a GIF may have after its first. A longer film skips steps evenly.
const mostFrames = 120

// The timing of a GIF, in hundredths of a second.
const (
	idealLength   = 1000
	shortestDelay = 8
	longestDelay  = 90
	finalPause    = 300
)

func writeGIF(ctx context.Context, f Film, c *Canvas, progress Progress) ([]byte, error) {
	last := min(f.Steps, mostFrames)
	delay := Clamp(idealLength/(last+1), shortestDelay, longestDelay)
	colors := newPalette(f.frame(c, 0), f.frame(c, f.Steps/2), f.frame(c, f.Steps))

	var movie gif.GIF
	var previous *image.Paletted
	for i := range last + 1 {
		progress(float64(i) / float64(last+1))
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		step := f.Steps * i / max(last, 1)
		next := colors.reduce(f.frame(c, step))
		movie.Image = append(movie.Image, changes(previous, next))
		movie.Delay = append(movie.Delay, delay)
		previous = next
	}
	movie.Delay[last] = finalPause

	var file bytes.Buffer
	err := gif.EncodeAll(&file, &movie)
	return file.Bytes(), err
}

// A palette is the commonest colours of some frames, after a transparent one.
type palette struct {
	colors  color.Palette
	nearest map[color.RGBA]uint8 // the index found for each colour so far
}

func newPalette(samples ...*image.RGBA) palette {
	const (
		mostColors = 256
		coarseness = 8 // colours that are the same when divided by this share one entry
	)

	count := map[[3]uint8]int{}
	for _, img := range samples {
		for i := 0; i < len(img.Pix); i += 4 {
			count[[3]uint8(img.Pix[i:])]++
		}
	}
	commonestFirst := slices.SortedFunc(maps.Keys(count), func(a, b [3]uint8) int {
		return cmp.Or(count[b]-count[a], bytes.Compare(a[:], b[:]))
	})

	colors := color.Palette{color.RGBA{}}
	taken := map[[3]uint8]bool{}
	for _, c := range commonestFirst {
		coarse := [3]uint8{c[0] / coarseness, c[1] / coarseness, c[2] / coarseness}
		if !taken[coarse] && len(colors) < mostColors {
			taken[coarse] = true
			colors = append(colors, color.RGBA{c[0], c[1], c[2], 255})
		}
	}
	return palette{colors: colors, nearest: map[color.RGBA]uint8{}}
}

// index returns the entry that is nearest to a colour. It is never the transparent one.
func (p palette) index(c color.RGBA) uint8 {
	index, known := p.nearest[c]
	if !known {
		index = uint8(p.colors[1:].Index(c) + 1)
		p.nearest[c] = index
	}
	return index
}

// reduce repaints an image in the palette's colours.
func (p palette) reduce(img *image.RGBA) *image.Paletted {
	out := image.NewPaletted(img.Rect, p.colors)
	var last color.RGBA
	var index uint8
	for i := range out.Pix {
		c := color.RGBA{img.Pix[4*i], img.Pix[4*i+1], img.Pix[4*i+2], 255}
		if c != last { // most pixels are like the one before
			last = c
			index = p.index(c)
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
