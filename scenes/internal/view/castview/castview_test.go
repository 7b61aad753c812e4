package castview

import (
	"math"
	"slices"
	"testing"

	"searchlab/game/cast"
	"searchlab/scenes/internal/canvas"
)

// searches lists the player, the five characters and a search that has none.
func searches() []string {
	names := []string{"", "ids"}
	for _, who := range cast.All() {
		names = append(names, who.Search)
	}
	return names
}

// contrast is the ratio that WCAG 2 defines.
func contrast(a, b canvas.Color) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	luminance := func(c canvas.Color) float64 {
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
	}
	return (max(luminance(a), luminance(b)) + 0.05) / (min(luminance(a), luminance(b)) + 0.05)
}

func TestTextCanBeReadInEveryWorld(t *testing.T) {
	for name, base := range map[string]canvas.Theme{"dark": canvas.Dark(), "light": canvas.Light()} {
		for _, world := range searches() {
			theme := WorldTheme(base, world)
			inks := []canvas.Color{theme.Text, theme.Dim, theme.Accent, theme.Goal, theme.Pruned}
			for _, search := range searches() {
				inks = append(inks, Color(&theme, search))
			}

			for _, surface := range []canvas.Color{theme.Background, theme.Panel, theme.Chip} {
				for _, text := range inks {
					if ratio := contrast(text, surface); ratio < 4.5 {
						t.Errorf("%s world %q: %v on %v has contrast %.2f", name, world, text, surface, ratio)
					}
				}
			}
		}
	}
}

func shapes(search string, pose Pose) []canvas.Op {
	c := canvas.NewCanvas(canvas.Dark())
	c.Reset(canvas.Pt(100, 100))
	Draw(c, canvas.Pt(50, 50), 20, search, pose)
	return c.Ops
}

func TestEachCharacterHasItsOwnOutline(t *testing.T) {
	names := searches()
	for i, one := range names {
		for _, other := range names[:i] {
			if slices.Equal(shapes(one, Pose{Shadow: true}), shapes(other, Pose{Shadow: true})) {
				t.Errorf("%q and %q have the same outline", one, other)
			}
		}
	}
}

func TestEveryPoseShows(t *testing.T) {
	poses := []Pose{{Stride: 0.3}, {Facing: canvas.Pt(-1, 0)}, {Thinking: true}, {Scared: true}}
	for _, search := range searches() {
		for _, pose := range poses {
			if slices.Equal(shapes(search, pose), shapes(search, Pose{})) {
				t.Errorf("%q looks the same in the pose %+v as at rest", search, pose)
			}
		}
	}
}
