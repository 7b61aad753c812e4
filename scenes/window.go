package scenes

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/python"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/shell"
	"searchlab/scenes/internal/ui"
)

// Run opens the window and returns when it is closed or ctx ends. If spec names a file or a
// scene the window starts there, and otherwise where it was left.
//
// It also runs a user's Python file, if one is named. Neither the file nor the options
// are part of a Spec, so that no saved file can ask for this.
func Run(ctx context.Context, l *lab.Lab, spec config.Spec, file string, options python.Options) error {
	l.KeepTablesIn(host.UserCache())
	a := shell.New(l, tabs(), host.SettingsPath())
	defer a.Close()
	if err := a.Start(spec); err != nil {
		return err
	}

	a.Python = options
	if file != "" {
		a.RunYours(file)
	}
	a.Clipboard = host.SystemClipboard()
	a.Speaker = host.NewSpeaker()
	defer close(a.Speaker)

	w := &window{app: a, ctx: ctx, page: host.ThePage()}
	a.UI().Mac = runtime.GOOS == "darwin"
	if w.page != nil {
		_, a.UI().Mac = w.page.Describe()
		a.OnPage(w.page)
	}
	return runWindow(w)
}

func runWindow(game ebiten.Game) error {
	if ebiten.Monitor() == nil {
		return errors.New("there is no display to open a window on; the commands need none: see searchlab --help")
	}
	ebiten.SetWindowTitle("Searchlab")
	ebiten.SetWindowIcon([]image.Image{canvas.Icon(32), canvas.Icon(128)})
	size := firstSize(ebiten.Monitor().Size())
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowSizeLimits(800, min(600, size.Y), -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)     // so that Update can ask about unsaved work
	ebiten.SetScreenClearedEveryFrame(false) // so that Draw may leave an unchanged frame alone
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGameWithOptions(game, &ebiten.RunGameOptions{X11ClassName: "Searchlab"}); err != nil {
		return fmt.Errorf("the window failed: %w", err)
	}
	return nil
}

// firstSize leaves room for a title bar and a taskbar, or a menu bar and a dock.
// A monitor's size includes them.
func firstSize(width, height int) image.Point {
	bars := 100
	if runtime.GOOS == "darwin" {
		bars = 150
	}
	return image.Pt(max(min(1280, width-40), 800), max(min(800, height-bars), 480))
}

// window connects the app to Ebitengine: input goes in as data, and shapes come out.
type window struct {
	ctx     context.Context
	app     *shell.App
	page    host.Page // nil on a desktop
	painter painter
	size    canvas.Point // in device pixels
	density float64      // device pixels to a logical one at 100%
	last    time.Time
	devices devices
	focused bool // on the last frame
}

func (w *window) Layout(int, int) (int, int) { return 1, 1 } // Ebitengine calls LayoutF instead

// LayoutF gives the picture one pixel for each of the device's.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	w.density = ebiten.Monitor().DeviceScaleFactor()
	w.size = canvas.Pt(max(width, 1), max(height, 1)).Mul(w.density)
	if w.page != nil { // whose density changes when it is zoomed
		w.size = canvas.Pt(math.Round(w.size.X), math.Round(w.size.Y))
		w.density, _ = w.page.Describe()
	}
	return w.size.X, w.size.Y
}

// Update is called by Ebitengine for each frame, before Draw.
func (w *window) Update() error {
	if ebiten.IsWindowBeingClosed() {
		w.askToClose()
	}
	if w.ctx.Err() != nil || w.app.Closing {
		return ebiten.Termination
	}

	full := ebiten.IsFullscreen()
	w.app.FullScreen = full
	w.app.Frame(w.input(), w.size, w.density)
	if w.app.FullScreen != full {
		ebiten.SetFullscreen(!full)
	}
	if u := w.app.UI(); w.page != nil {
		text, typing := u.Typing()
		w.page.Keyboard(text, typing, u.TypingLines(), u.TypingReplaces())
	}
	return nil
}

func (w *window) askToClose() {
	w.app.AskToClose()
	if !w.app.Closing && ebiten.IsWindowMinimized() { // the user must see the question
		ebiten.RestoreWindow()
	}
}

func (w *window) Draw(screen *ebiten.Image) { w.painter.paint(screen, w.app.UI().Canvas) }

func (w *window) input() (in ui.Input) {
	if w.page != nil {
		in = w.page.Input()
	} else {
		in = w.devices.read(w.app.UI().Mac, w.density)
	}

	focused := ebiten.IsFocused()
	wasHidden := time.Since(w.last) > time.Second // a hidden page is given no frames
	in.LostFocus = wasHidden || (w.focused && !focused)
	w.focused = focused

	const longestFrame = 100 * time.Millisecond // so that nothing leaps after a stall
	in.Elapsed = min(time.Since(w.last), longestFrame)
	w.last = time.Now()
	return in
}
