//go:build window

package scenes

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/shell"
)

// Ebitengine opens one window in a process, on its first thread. So the tests
// run beside it, and each puts its own app in.
var desk testWindow

type testWindow struct {
	window
	sync.Mutex
	frames int
	began  time.Time
	worked time.Duration
	next   *shell.App
	screen func(*ebiten.Image) // is shown the next frame
}

func (w *testWindow) Update() error {
	w.Lock()
	defer w.Unlock()
	w.frames++
	if w.next != nil {
		w.app, w.next = w.next, nil
	}
	w.began = time.Now()
	return w.window.Update()
}

func (w *testWindow) Draw(screen *ebiten.Image) {
	w.Lock()
	defer w.Unlock()
	w.window.Draw(screen)
	w.worked = time.Since(w.began)
	if w.screen != nil {
		w.screen(screen)
		w.screen = nil
	}
}

func TestMain(m *testing.M) {
	ctx, stop := context.WithCancel(context.Background())
	desk.ctx, desk.app = ctx, idleApp()
	status := 1
	go func() {
		defer stop()
		status = m.Run()
	}()
	if err := runWindow(&desk); err != nil {
		fmt.Println(err)
	}
	os.Exit(status)
}

func idleApp() *shell.App {
	a := shell.New(lab.New(), tabs(), "")
	_ = a.Start(config.Spec{Scene: "gametree"})
	return a
}

type xdotool struct {
	t  testing.TB
	id string
}

// parallel does nothing, since there is one window.
func parallel(*testing.T) {}

func newHands(t testing.TB, a *shell.App) hands {
	x := &xdotool{t: t}
	x.look(func() { desk.next = a })
	x.id = strings.TrimSpace(x.run("search", "--sync", "--onlyvisible", "--name", "^Searchlab$"))
	x.run("windowfocus", x.id)
	t.Cleanup(func() {
		x.look(func() { desk.next = idleApp() })
		x.look(a.Close)
	})
	return x
}

func (x *xdotool) run(args ...string) string {
	out, err := exec.Command("xdotool", args...).Output()
	if err != nil {
		x.t.Fatalf("xdotool %s: %v", args, err)
	}
	x.look(func() {}) // one frame may be under way, and the next reads the input
	x.look(func() {})
	return string(out)
}

func (x *xdotool) look(f func()) {
	desk.Lock()
	defer desk.Unlock()
	for seen := desk.frames; desk.frames == seen; desk.Lock() {
		desk.Unlock()
		time.Sleep(2 * time.Millisecond)
	}
	f()
}

func (x *xdotool) frameTime() (d time.Duration) {
	x.look(func() { d = desk.worked })
	return d
}

func (x *xdotool) move(to canvas.Point) {
	x.run("mousemove", "--window", x.id, fmt.Sprint(int(to.X)), fmt.Sprint(int(to.Y)))
}

func (x *xdotool) button(n int, down bool) {
	command := "mouseup"
	if down {
		command = "mousedown"
	}
	x.run(command, "132"[n:n+1]) // X calls the right button 3
}

func (x *xdotool) wheel(notches int) {
	button := "5"
	if notches > 0 {
		button = "4"
	}
	x.run("click", button)
}

func (x *xdotool) key(name string) {
	if len(name) == 1 {
		x.run("type", "--", name)
		return
	}
	if letter, chord := strings.CutPrefix(name, "Ctrl+"); chord {
		name = "ctrl+" + strings.ToLower(letter)
	}
	x.run("key", strings.NewReplacer("Enter", "Return", "Backspace", "BackSpace", "PageDown", "Next", "PageUp", "Prior").Replace(name))
}

// TestTheWindowsPixelsAreThoseOfASavedPicture holds the shader to the rasteriser, and both to the theme.
func TestTheWindowsPixelsAreThoseOfASavedPicture(t *testing.T) {
	for _, spec := range []config.Spec{{
		Source:   config.Source{Problem: "haunt"},
		Progress: config.Progress{Step: 4},
	}, {
		Source:   config.Source{Problem: "scatter:120x90"},
		Progress: config.Progress{Step: 300},
	}, {
		Source:   config.Source{Problem: "romania"},
		Progress: config.Progress{Step: 4},
	}} {
		u := newUser(t, spec)
		u.move(canvas.Pt(700, 20))
		u.until("rest", func() (resting bool) { u.look(func() { resting = u.app.Resting() }); return resting })
		var shown, saved *image.RGBA
		u.look(func() {
			desk.screen = func(screen *ebiten.Image) {
				shown, saved = image.NewRGBA(screen.Bounds()), image.NewRGBA(screen.Bounds())
				screen.ReadPixels(shown.Pix)
				u.app.UI().Raster(saved)
			}
		})
		u.until("the pixels", func() (read bool) { u.look(func() { read = shown != nil }); return read })
		for at, want := range map[image.Point]color.RGBA{
			{4, 400}: {0x0b, 0x10, 0x20, 255}, {800, 4}: {0x14, 0x1b, 0x31, 255}, {26, 26}: {0xff, 0xd2, 0x3f, 255},
		} {
			if got := shown.RGBAAt(at.X, at.Y); got != want {
				t.Errorf("%s: the pixel at %v is %v, not %v", spec.Problem, at, got, want)
			}
		}
		different := 0
		for i, v := range shown.Pix {
			if max(v, saved.Pix[i])-min(v, saved.Pix[i]) > 40 {
				different++
			}
		}
		if different > len(shown.Pix)/40 {
			t.Errorf("%s: %d of %d values differ", spec.Problem, different, len(shown.Pix))
		}
	}
}
