//go:build !window

package scenes

import (
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/scenes/internal/canvas"
)

func TestTheNarrationIsWholeOnASmallPhone(t *testing.T) {
	parallel(t)
	const steps = 14
	for _, spec := range []config.Spec{
		{Source: config.Source{Problem: "romania"}, Search: config.Search{Algo: "ucs"}},
		{Source: config.Source{Problem: "lagoon"}, Search: config.Search{Algo: "astar"}},
		{Source: config.Source{Problem: "lagoon", Diagonal: true}, Search: config.Search{Algo: "astar"}},
		{Scene: "gametree"},
	} {
		u := newUser(t, spec)
		u.hands.(*scripted).size = canvas.Pt(360, 640)
		u.press("Home")
		for range steps {
			u.pass()
			sentence := u.app.Tab().Caption().Sentence
			if page := u.page(); sentence == "" || !strings.Contains(page, sentence) {
				t.Errorf("%q is not whole in: %s", sentence, page)
			}
			u.press(".")
		}
	}
}
