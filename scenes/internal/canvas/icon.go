package canvas

import "image"

// Icon draws the app's icon, size pixels a side, with clear corners.
func Icon(size int) image.Image {
	const side, corner, radius, mouth = 32, 7, 11, 0.8
	c := NewCanvas(Dark())
	c.Scale = float64(size) / side
	all := c.Reset(Pt(side, side))
	c.Fill(all.Inset(1, 1), corner, c.Background)
	c.Chomper(all.Centre(), radius, 0, mouth, c.Agent)

	c.Background = Color{} // which leaves the corners clear
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	c.Raster(img)
	return img
}
