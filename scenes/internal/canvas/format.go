package canvas

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
)

// A PictureFormat is a kind of file that a Film can be saved as.
type PictureFormat struct {
	Name      string
	Ending    string // of a file's name, in lower case and with its dot
	Note      string // tells the user what such a file holds
	EveryStep bool   // it shows every step, so whatever is filmed should first be run to its end

	// These are for a format that shows one step.
	scale  float64 // of the canvas that a film is drawn on
	encode func(c *Canvas, size Point) ([]byte, error)

	anyLetter bool // its text is drawn with the viewer's fonts, and not with ours
}

// A Progress is told how much of some work is done, from 0 to 1.
type Progress func(done float64)

// PictureFormats lists the formats. A new one needs only an entry here.
func PictureFormats() []PictureFormat {
	return []PictureFormat{
		{
			Name:   "PNG",
			Ending: ".png",
			Note:   fmt.Sprintf("This step, at twice the size of a %d-pixel slide.", filmWidth),
			scale:  2,
			encode: encodePNG,
		},
		{
			Name:   "SVG",
			Ending: ".svg",
			Note:   "This step, as shapes and text.",
			scale:  VectorScale,
			encode: func(c *Canvas, size Point) ([]byte, error) { return c.SVG(size, "clip"), nil },

			anyLetter: true,
		},
		{
			Name:   "PDF",
			Ending: ".pdf",
			Note:   "This step, as shapes and text, with its fonts inside.",
			scale:  VectorScale,
			encode: encodePDF,
		},
		{
			Name:      "GIF",
			Ending:    ".gif",
			Note:      fmt.Sprintf("Every step to the end, in at most %d frames.", mostFrames),
			EveryStep: true,
		},
	}
}

// PictureFormatOf returns the format that a file's name asks for, or an error that lists the endings.
func PictureFormatOf(path string) (PictureFormat, error) {
	var endings []string
	for _, format := range PictureFormats() {
		if strings.ToLower(filepath.Ext(path)) == format.Ending {
			return format, nil
		}
		endings = append(endings, format.Ending)
	}

	last := len(endings) - 1
	choices := strings.Join(endings[:last], ", ") + " or " + endings[last]
	return PictureFormat{}, fmt.Errorf("%s: a picture's name must end in %s", path, choices)
}

// Export makes a picture of one step, or of them all if the format shows every step.
// It may call progress as it works, and fails if ctx ends.
func (f Film) Export(
	ctx context.Context, format PictureFormat, theme Theme, step int, progress Progress,
) ([]byte, error) {
	c := NewCanvas(theme)
	if format.EveryStep {
		return writeGIF(ctx, f, c, progress)
	}

	c.Scale = format.scale
	f.draw(c, step)
	return format.encode(c, f.size())
}
