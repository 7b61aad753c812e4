package castview

import "searchlab/scenes/internal/canvas"

// These are the same in every theme, as a character's body is.
var (
	black = rgb(0x000000)
	white = rgb(0xffffff)
	ink   = rgb(0x14122b)
	gold  = rgb(0xffd23f)
	pale  = rgb(0xb4bedc)
	steel = rgb(0xd9dfec)
)

// A palette is the colours of a character and its world.
type palette struct {
	body      canvas.Color // also its text, in the dark theme
	deep      canvas.Color // its text and its walls, in the light theme
	wall      canvas.Color // in the dark theme
	nightfall canvas.Color // the background, in the dark theme
}

func paletteOf(search string) palette {
	switch search {
	case "":
		return palette{body: gold}
	case "dfs":
		return palette{rgb(0xf48fcb), rgb(0x9c2f74), rgb(0xd566ab), rgb(0x1a0b17)}
	case "bfs":
		return palette{rgb(0x6cc6f7), rgb(0x0d5f97), rgb(0x4a9be0), rgb(0x07131f)}
	case "ucs":
		return palette{rgb(0x6fdc8c), rgb(0x17672f), rgb(0x4aa85e), rgb(0x09150e)}
	case "greedy":
		return palette{rgb(0xffa552), rgb(0x964400), rgb(0xd47c30), rgb(0x1a0f0b)}
	case "astar":
		return palette{rgb(0xc3a6ff), rgb(0x603dc2), rgb(0x9580f5), rgb(0x100c24)}
	}
	return palette{body: rgb(0xff8a8a), deep: rgb(0xa82a36)}
}

func rgb(hex uint32) canvas.Color {
	return canvas.Color{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

func isDark(t *canvas.Theme) bool { return t.Background.G < t.Text.G }

// Color returns the colour of a search's character, or the player's for "". It can be used for text.
func Color(t *canvas.Theme, search string) canvas.Color {
	switch {
	case search == "":
		return t.Accent
	case isDark(t):
		return paletteOf(search).body
	}
	return paletteOf(search).deep
}

// WorldTheme returns a theme in the colours of a search's world. The first world, "", keeps the theme's
// own. A board takes its floor from the Background and the Wall, so that changes with them.
func WorldTheme(t canvas.Theme, search string) canvas.Theme {
	colors := paletteOf(search)
	hasWorld := colors.wall != canvas.Color{}
	if !hasWorld {
		return t
	}

	if isDark(&t) {
		t.Wall = colors.wall
		t.Background = colors.nightfall
		t.Panel = t.Tint(t.Wall, 0.09)
		t.Chip = t.Tint(t.Wall, 0.19)
		t.Line = t.Tint(t.Wall, 0.32)
		t.Dim = canvas.Mix(rgb(0xaaaab8), colors.body, 0.2)
		return t
	}

	t.Wall = colors.deep
	t.Background = canvas.Mix(white, colors.body, 0.1)
	t.Chip = canvas.Mix(white, colors.body, 0.25)
	t.Line = t.Tint(t.Wall, 0.28)
	return t
}
