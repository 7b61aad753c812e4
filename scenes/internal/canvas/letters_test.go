package canvas

import (
	"strings"
	"testing"
)

func TestOnlyAnSVGTakesAFigureWithALetterThatOurFontsLack(t *testing.T) {
	figure := Figure(func(c *Canvas) { c.Label(Point{}, Font(FigureText, c.Text), "to 北京") })
	for name, isSaved := range map[string]bool{"a.svg": true, "a.pdf": false, "a.png": false} {
		format, _ := PictureFormatOf(name)
		_, err := figure.Export(format, Print())

		showsTheWay := err != nil && strings.Contains(err.Error(), `"北京"`) && strings.Contains(err.Error(), "SVG")
		if isSaved != (err == nil) || isSaved == showsTheWay {
			t.Errorf("%s: %v", name, err)
		}
	}
}
