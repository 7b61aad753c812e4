package canvas

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"math"
	"slices"
)

// pixels paints the picture at the canvas's scale.
func (c *Canvas) pixels(size Point) *image.RGBA {
	img := image.NewRGBA(Rc(0, 0, size.X, size.Y).Device(c.Scale))
	c.Raster(img)
	return img
}

// encodePNG also records the resolution, so that Word and LaTeX know the picture's size on paper.
func encodePNG(c *Canvas, size Point) ([]byte, error) {
	const afterHeader = 33 // the signature and the IHDR chunk
	var file bytes.Buffer
	if err := png.Encode(&file, c.pixels(size)); err != nil {
		return nil, err
	}
	return slices.Insert(file.Bytes(), afterHeader, resolutionChunk(c.Scale*PixelsPerInch)...), nil
}

func resolutionChunk(dotsPerInch float64) []byte {
	const metresPerInch, unitIsMetre = 0.0254, 1
	dots := binary.BigEndian.AppendUint32(nil, uint32(math.Round(dotsPerInch/metresPerInch)))
	data := slices.Concat(dots, dots, []byte{unitIsMetre})
	named := append([]byte("pHYs"), data...)

	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(data)))
	chunk = append(chunk, named...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(named))
}
