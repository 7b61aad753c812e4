package canvas

import "image"

// Icon draws the app's icon, size pixels a side, with clear corners.
func Icon(size int) image.Image {
	c := NewCanvas(Dark())
	c.Scale = float64(size) / 32
	all := c.Reset(Pt(32, 32))
	c.Fill(all.Inset(1, 1), 7, c.Background)
	c.Chomper(all.Centre(), 11, 0, 0.8, c.Agent)
	c.Background = Color{}
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	c.Raster(img)
	return img
}
