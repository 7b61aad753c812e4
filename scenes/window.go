package scenes

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/shell"
	"searchlab/scenes/internal/ui"
)

// Run opens the window and returns when it is closed or ctx ends. If spec names a file or a
// scene the window starts there, and otherwise on the Arcade.
func Run(ctx context.Context, l *lab.Lab, spec lab.Spec) error {
	return RunPython(ctx, l, spec, "", "")
}

// RunPython is Run, and also runs a user's Python file, if one is named. interpreter may be "" for the first found.
// Neither is part of a Spec, so that no saved file can ask for this.
func RunPython(ctx context.Context, l *lab.Lab, spec lab.Spec, file, interpreter string) error {
	a := shell.New(l, tabs(), tabFor, host.SettingsPath())
	defer a.Close()
	if err := a.Start(spec); err != nil {
		return err
	}
	if a.Python = interpreter; file != "" {
		a.RunYours(file)
	}
	a.Speaker, a.Clipboard = host.NewSpeaker(), host.SystemClipboard()
	defer close(a.Speaker)
	return runWindow(&window{app: a, ctx: ctx})
}

func runWindow(game ebiten.Game) error {
	if ebiten.Monitor() == nil {
		return errors.New("there is no display to open a window on; the commands need none: see searchlab --help")
	}
	ebiten.SetWindowTitle("Searchlab")
	ebiten.SetWindowIcon([]image.Image{icon(32), icon(128)})
	w, h := ebiten.Monitor().Size()
	ebiten.SetWindowSize(max(min(1280, w), 800), max(min(800, h), 600))
	ebiten.SetWindowSizeLimits(800, 600, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false) // so that Draw may leave an unchanged frame alone
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(game); err != nil {
		return fmt.Errorf("the window failed: %w", err)
	}
	return nil
}

func icon(size int) image.Image {
	c := canvas.NewCanvas(canvas.Dark())
	c.Scale = float64(size) / 32
	c.Chomper(c.Reset(canvas.Pt(32, 32)).Centre(), 12, 0, 0.8, c.Agent)
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	c.Raster(img)
	return img
}

// window connects the app to Ebitengine: input goes in as data, and shapes come out.
type window struct {
	ctx     context.Context
	app     *shell.App
	painter painter
	size    canvas.Point // in device pixels
	density float64      // device pixels to a logical one at 100%
	last    time.Time
	keys    []ebiten.Key
	repeat  struct {
		key ebiten.Key
		at  time.Time
	}
}

func (w *window) Layout(int, int) (int, int) { return 1, 1 } // Ebitengine calls LayoutF instead

func (w *window) LayoutF(width, height float64) (float64, float64) {
	w.density = ebiten.Monitor().DeviceScaleFactor()
	w.size = canvas.Pt(max(width, 1), max(height, 1)).Mul(w.density)
	return w.size.X, w.size.Y
}

func (w *window) Update() error {
	if w.ctx.Err() != nil {
		return ebiten.Termination
	}
	full := ebiten.IsFullscreen()
	w.app.FullScreen = full
	if w.app.Frame(w.input(), w.size, w.density); w.app.FullScreen != full {
		ebiten.SetFullscreen(!full)
	}

	return nil
}

func (w *window) Draw(screen *ebiten.Image) { w.painter.paint(screen, w.app.UI().Canvas) }

func (w *window) input() ui.Input {
	now := time.Now()
	x, y := ebiten.CursorPosition()
	_, wheel := ebiten.Wheel()
	in := ui.Input{Pointer: canvas.Pt(float64(x), float64(y)), Wheel: min(max(wheel, -5), 5),
		Keys: w.typed(now), Elapsed: min(now.Sub(w.last), 100*time.Millisecond)}
	w.last = now
	for i, b := range []ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight, ebiten.MouseButtonMiddle} {
		in.Down[i], in.Pressed[i] = ebiten.IsMouseButtonPressed(b), inpututil.IsMouseButtonJustPressed(b)
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		entries, _ := fs.ReadDir(dropped, ".") // what cannot be listed cannot be opened
		for _, entry := range entries {
			if file, ok := entry.(ebiten.AbsPather); ok {
				in.Dropped = append(in.Dropped, file.AbsPath())
			}
		}
	}
	return in
}

// typed returns the characters typed and the names of other keys pressed.
// Characters repeat by themselves; keys have to be repeated here.
func (w *window) typed(now time.Time) []string {
	var names []string
	for _, r := range ebiten.AppendInputChars(nil) {
		names = append(names, string(r))
	}
	w.keys = inpututil.AppendJustPressedKeys(w.keys[:0])
	if n := len(w.keys); n > 0 {
		w.repeat.key, w.repeat.at = w.keys[n-1], now.Add(450*time.Millisecond)
	} else if ebiten.IsKeyPressed(w.repeat.key) && now.After(w.repeat.at) {
		w.keys, w.repeat.at = append(w.keys, w.repeat.key), now.Add(40*time.Millisecond)
	}
	for _, key := range w.keys {
		if name := keyName(key); name != "" {
			names = append(names, name)
		}
	}
	return names
}

func keyName(key ebiten.Key) string {
	// A quick chord is over within one frame, so count keys that have just come up.
	held := func(keys ...ebiten.Key) bool {
		for _, k := range keys {
			if ebiten.IsKeyPressed(k) || inpututil.IsKeyJustReleased(k) {
				return true
			}
		}
		return false
	}
	prefix := ""
	if held(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight) && !held(ebiten.KeyAltRight) {
		prefix = "Ctrl+"
	}
	control := prefix != ""
	if held(ebiten.KeyShiftLeft, ebiten.KeyShiftRight) {
		prefix += "Shift+"
	}
	switch key {
	case ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown:
		return prefix + key.String()[len("Arrow"):]
	case ebiten.KeyEnter, ebiten.KeyNumpadEnter:
		return "Enter"
	case ebiten.KeyTab:
		return prefix + "Tab"
	case ebiten.KeyEscape, ebiten.KeyBackspace, ebiten.KeyDelete, ebiten.KeyHome, ebiten.KeyEnd, ebiten.KeyPageUp, ebiten.KeyPageDown, ebiten.KeyF5, ebiten.KeyF11:
		return key.String()
	}
	if letter := ebiten.KeyName(key); control && len(letter) == 1 { // by the user's layout, not by position
		return prefix + strings.ToUpper(letter)
	}
	return ""
}
