//go:build !window

package scenes

import (
	"flag"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"searchlab/game/config"
	"searchlab/game/link"
	"searchlab/scenes/internal/canvas"
)

var (
	monkeyActs   = flag.Int("monkey", 3000, "how many things the monkey does")
	monkeyGoesOn = flag.Bool("monkey-goes-on", false, "it does not stop at the first thing that is not kept")
	monkeySeed   = flag.Uint64("monkey-seed", 1, "its seed")
)

// TestMonkey does things at random in every scene. It fails on a panic, on a shape that cannot be drawn,
// on memory that is not given back, and on work that a reload, a link or Undo does not bring back.
func TestMonkey(t *testing.T) {
	t.Chdir(t.TempDir())
	u, settings := keptUser(t, config.Spec{})
	rng := rand.New(rand.NewPCG(*monkeySeed, 0))
	h, visited := u.hands.(*scripted), map[string]int{}
	keys := append(strings.Fields(". , . , Home End [ ] ? + - 0 1 2 3 4 5 6 7 8 9 h n q r w a s d x * Enter Enter Escape Escape Escape Tab Tab Shift+Tab "+
		"Backspace Left Right Up Down Shift+Left Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+= Ctrl+- Ctrl+- F5 PageDown PageDown PageUp Ctrl+C Ctrl+V Ctrl+D"), " ", " ")
	anywhere := func() canvas.Point { return canvas.Pt(rng.Float64()*h.size.X, rng.Float64()*h.size.Y) }
	onStage := func() canvas.Point {
		r := u.app.Stage
		return canvas.Pt(r.X+rng.Float64()*r.W, r.Y+rng.Float64()*r.H).Mul(u.app.UI().Scale)
	}
	onText := func() canvas.Point {
		ops := slices.DeleteFunc(slices.Clone(u.app.UI().Ops), func(op canvas.Op) bool {
			return op.Kind != canvas.Text || op.Centre.Y < 50
		})
		if len(ops) == 0 {
			return anywhere()
		}
		if u.app.UI().Covered() || rng.IntN(2) == 0 {
			ops = ops[max(len(ops)-30, 0):]
		}
		op := ops[rng.IntN(len(ops))]
		return op.Centre.Add(canvas.Pt(op.Half.X, -4)).Mul(u.app.UI().Scale)
	}

	var slowest time.Duration
	var slowestIn string
	for act := range *monkeyActs {
		began := time.Now()
		switch n := rng.IntN(100); {
		case act%125 == 0: // some scenes are too many clicks away to be left to chance
			u.app.UI().CloseAll()
			u.app.Turn(Names()[act/125%len(Names())])
			u.pass()
		case act%125%40 == 0:
			u.expectKept(settings)
			u.expectUndoRestores()
			if t.Failed() && !*monkeyGoesOn {
				t.Fatalf("at act %d", act)
			}
		case n < 40:
			u.tap(onText())
		case n < 50:
			u.tap(onStage())
		case n < 54:
			u.tap(anywhere())
		case n < 66:
			button := []int{0, 0, 0, 1, 2}[rng.IntN(5)]
			u.move([]func() canvas.Point{onStage, onText}[rng.IntN(2)]())
			u.button(button, true)
			u.move(anywhere().Mul(1.1))
			if rng.IntN(8) == 0 {
				u.key(keys[rng.IntN(len(keys))])
			}
			u.move(onStage())
			u.button(button, false)
		case n < 92:
			u.key(keys[rng.IntN(len(keys))])
		case n < 94:
			u.wheel(rng.IntN(7) - 3)
		case n < 96: // a swipe or a pinch
			for fingers := 1 + rng.IntN(2); rng.IntN(4) > 0; h.frame() {
				h.in.Fingers = []canvas.Point{onStage(), anywhere()}[:fingers]
			}
			u.pass()
		case n < 97: // a link to here must open
			u.app.UI().CloseAll()
			spec := u.standing()
			address, _ := link.Pack("https://example.edu/", config.Demo(spec), false)
			h.in.Dropped = []string{address}
			if u.pass(); strings.Contains(u.page(), "That was not opened") {
				t.Fatalf("act %d: %s\n%s", act, config.Demo(spec), u.page())
			}
		case n < 98:
			h.size = canvas.Pt(float64(360+rng.IntN(1440)), float64(600+rng.IntN(600)))
		default:
			u.press("Escape", "Escape", "Ctrl+"+string(rune('1'+rng.IntN(6))))
		}
		if took := time.Since(began); took > slowest {
			slowest, slowestIn = took, u.app.Current.Name
		}
		visited[u.app.Current.Name]++
		u.app.Settings().Folder = "" // keep its files in the test's folder
		if slices.ContainsFunc(u.app.UI().Ops, func(op canvas.Op) bool { return op.Text == "../" }) {
			u.app.UI().CloseAll()
		}
		for _, op := range u.app.UI().Ops {
			if op != op {
				t.Fatalf("act %d in %s draws something that is not a number: %+v", act, u.app.Current.Name, op)
			}
		}
		if (act+1)%10_000 == 0 {
			t.Logf("%d acts: %d MB live, %d goroutines", act+1, liveMB(), runtime.NumGoroutine())
		}
	}
	t.Logf("visits %v; the slowest act took %v, in %s", visited, slowest, slowestIn)
	if len(visited) < len(Names()) || liveMB() > 1500 {
		t.Errorf("it visited %v and holds %d MB", visited, liveMB())
	}
}

func liveMB() uint64 {
	var m runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&m)
	return m.HeapAlloc >> 20
}
