//go:build !window

package scenes

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"searchlab/game/config"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/shell"
	"searchlab/scenes/internal/ui"
)

// scripted hands feed the app frames, with no display.
type scripted struct {
	app  *shell.App
	in   ui.Input
	size canvas.Point

	patience time.Duration // for background work, in each frame
}

func parallel(t *testing.T) { t.Parallel() }

func newHands(t testing.TB, a *shell.App) hands {
	t.Cleanup(a.Close)
	return &scripted{app: a, size: canvas.Pt(1280, 800)}
}

func (s *scripted) frame() {
	s.in.Elapsed = 20 * time.Millisecond
	s.in.Patience = s.patience
	s.app.Frame(s.in, s.size, 1)
	s.in = ui.Input{Pointer: s.in.Pointer, Down: s.in.Down}
}

func (s *scripted) move(to canvas.Point) { s.in.Pointer = to; s.frame() }

func (s *scripted) wheel(notches int) { s.in.Wheel = float64(notches); s.frame() }
func (s *scripted) look(f func())     { s.frame(); f() }

func (s *scripted) key(name string) {
	s.in.Keys = []string{name}
	if len(name) == 1 {
		s.in.Keys = append(s.in.Keys, ui.Keystroke{Code: strings.ToUpper(name), Letter: name}.Names()...)
	}
	s.frame()
}

func (s *scripted) button(n int, down bool) {
	s.in.Down[n], s.in.Pressed[n] = down, down
	s.frame()
}

func (s *scripted) frameTime() time.Duration {
	began := time.Now()
	s.frame()
	return time.Since(began)
}

// BenchmarkSeek times the frame that follows a jump to a random step.
func BenchmarkSeek(b *testing.B) {
	for _, algorithm := range []string{"ucs", "astar", "dfs"} {
		spec := largeMap()
		spec.Algo = algorithm
		b.Run(algorithm, func(b *testing.B) { timeSeeks(b, spec) })
	}
}

func timeSeeks(b *testing.B, spec config.Spec) {
	u, rng := newUser(b, spec), rand.New(rand.NewPCG(1, 0))
	u.press("End")
	u.see("found a path")
	t := u.app.Tab().Controls()
	var times []time.Duration
	for b.Loop() {
		t.PauseAt(rng.IntN(t.Length()))
		u.hands.(*scripted).in.Pointer.X++
		times = append(times, u.frameTime())
	}
	report(b, times)
}

// BenchmarkSlide times the frame in which a tile of a well mixed 15-puzzle is slid.
func BenchmarkSlide(b *testing.B) {
	const mixed = "puzzle:14,13,15,7,11,12,9,5,6,0,2,1,4,8,3,10"
	u := newUser(b, config.Spec{Scene: "puzzle", Source: config.Source{Problem: mixed}})
	u.see("Slide the tiles into order")

	var times []time.Duration
	for b.Loop() {
		u.hands.(*scripted).in.Keys = []string{[]string{"Left", "Right"}[len(times)%2]}
		times = append(times, u.frameTime())
		time.Sleep(10 * time.Millisecond) // as between two frames, so that abandoned jobs can end
	}
	report(b, times)
}
