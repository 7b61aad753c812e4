// Package gamekit is the game's own dress: large buttons, stars, cards and speech, and the words for a phone.
// Every screen of the game is made of these, where a tab is made of package ui's chips and panels.
package gamekit

import (
	"searchlab/game/config"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/castview"
)

// The names of the game's screens and of the lessons, by which one leads to another.
const (
	HomeScene    = "home"
	LevelsScene  = "levels" // the map, or the level that its Spec names
	EndlessScene = "endless"
	VersusScene  = "versus" // Beat the computer
	MakerScene   = "maker"  // Make a level
	LessonsScene = "lessons"
)

// shortestDesktop is the least height of a screen that is not a phone turned sideways.
const shortestDesktop = 480

// Sideways reports whether the screen is so low that what would go under a board must go beside it.
func Sideways(u *ui.UI) bool { return u.Screen.H < shortestDesktop && u.Screen.W > u.Screen.H }

// Small reports whether the screen is a phone's, upright or sideways.
func Small(u *ui.UI) bool { return u.Narrow() || Sideways(u) }

// Words chooses between a sentence that names keys and clicks, and one that names swipes and taps.
func Words(u *ui.UI, withKeys, withFingers string) string {
	if Small(u) || u.Touched() {
		return withFingers
	}
	return withKeys
}

// Page paints the background of a screen in the colours of a search's world, which then last for this frame.
// It returns the room inside the margins.
func Page(u *ui.UI, screen canvas.Rect, search string) canvas.Rect {
	u.Theme = castview.WorldTheme(u.Theme, search)
	u.Fill(screen, 0, u.Background)

	if Small(u) {
		return screen.Inset(canvas.Gap, canvas.Gap)
	}
	return screen.Inset(canvas.Margin+canvas.TightGap, canvas.Margin)
}

// Title writes a screen's name, with a smaller line under it if there is one.
func Title(u *ui.UI, r canvas.Rect, title, subtitle string) {
	size := canvas.TitleText
	if Small(u) {
		size = canvas.HeadingText
	}
	if subtitle != "" {
		u.Squeeze(r.CutBottom(r.H*0.42), canvas.Left, canvas.Font(canvas.BodyText, u.Dim), subtitle)
	}
	u.Squeeze(r, canvas.Left, canvas.Font(size, u.Text).In(canvas.Bold), title)
}

// MapSpec returns the Spec that opens the map.
func MapSpec() config.Spec { return config.Spec{Scene: LevelsScene} }

// BestWave is the name under which Endless keeps its best wave in the settings, and the map reads it.
const BestWave = "endless wave"
