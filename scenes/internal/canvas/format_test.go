package canvas

import (
	"slices"
	"strings"
	"testing"
)

func TestEachFormatIsFoundByItsEndingAndFilmsWhatItSays(t *testing.T) {
	t.Parallel()
	for _, listed := range PictureFormats() {
		format, err := PictureFormatOf("a.b/picture" + strings.ToUpper(listed.Ending))
		if err != nil || format.Name != listed.Name {
			t.Fatalf("%s is taken for %q: %v", listed.Ending, format.Name, err)
		}

		var drawn []int
		film := Film{
			Steps:   2,
			Aspect:  4,
			Stage:   func(_ *Canvas, _ Rect, step int) { drawn = append(drawn, step) },
			Caption: func(int) string { return "" },
		}
		data, err := film.Export(t.Context(), format, Dark(), 1, func(float64) {})
		if err != nil || len(data) == 0 {
			t.Fatalf("%s gives %d bytes: %v", format.Name, len(data), err)
		}

		want := []int{1}
		if format.EveryStep {
			want = []int{0, 1, 2}
		}
		slices.Sort(drawn)
		if got := slices.Compact(drawn); !slices.Equal(got, want) {
			t.Errorf("%s draws the steps %v, want %v", format.Name, got, want)
		}
	}
}

func TestAnUnknownEndingIsToldTheKnownOnes(t *testing.T) {
	t.Parallel()
	const want = "a.jpg: a picture's name must end in .png, .svg, .pdf or .gif"
	if _, err := PictureFormatOf("a.jpg"); err == nil || err.Error() != want {
		t.Errorf("the error is %v", err)
	}
}
