// Package shell is the frame that every tab shares: the top bar, dialogs, files and saved work.
//
// Start reading at [App.Frame]. It takes the input as data and leaves a list of shapes, so it runs with no display.
package shell

import (
	"cmp"
	"errors"
	"reflect"
	"slices"
	"strings"
	"time"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/python"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/pseudocode"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// An App is the window's whole state. It is the tabs' Shell.
type App struct {
	lab *lab.Lab
	ui  *ui.UI

	kinds   []tab.Kind
	tabs    map[string]tab.Scene // made when first shown
	Current tab.Kind
	lastIn  map[string]string // the tab last shown in each group

	settings host.Settings
	store    host.Store
	saving   saving
	saved    map[string]host.Work // each tab as it was last restored or saved
	unopened map[string]host.Work // saved work that is too large to open between two frames

	task      *task
	justRead  *reading  // by the task that is ending
	page      host.Page // nil on a desktop
	dropped   []string  // and not yet opened
	Speaker   host.Speaker
	Clipboard host.Clipboard
	clipping  *host.Job[func()]
	Python    python.Options
	yours     yours

	toast      string
	toastUntil time.Duration

	size         canvas.Point // of the window, in device pixels
	pointer      canvas.Point // likewise
	Stage        canvas.Rect
	quiet        time.Duration // since anything happened
	FullScreen   bool          // as the user wants it
	presenting   bool
	wasFull      bool          // before Present
	buttonsUntil time.Duration // Present shows its buttons
	stirred      bool          // the pointer has moved on the screen, or a finger is down
	listing      pseudocode.View
}

// New makes an app that keeps its settings in a file, or nowhere if path is empty.
func New(l *lab.Lab, kinds []tab.Kind, path string) *App {
	a := &App{lab: l, ui: ui.New(canvas.Dark()), kinds: kinds, tabs: map[string]tab.Scene{}, lastIn: map[string]string{}}
	a.Clipboard = host.PrivateClipboard()
	a.store.Path, a.saved, a.unopened = path, map[string]host.Work{}, map[string]host.Work{}
	var err error
	if a.settings, err = a.store.Load(); err != nil {
		a.complain("Your settings were not restored", err)
	}
	return a
}

func (a *App) UI() *ui.UI               { return a.ui }
func (a *App) Lab() *lab.Lab            { return a.lab }
func (a *App) Settings() *host.Settings { return &a.settings }

func (a *App) Sound(s host.Sound) {
	if !a.settings.Muted {
		a.Speaker.Play(s)
	}
}

// OnPage makes the app a web page's, and opens the link that led there.
func (a *App) OnPage(page host.Page) {
	a.page = page
	page.OnLeave(a.saveNow)
	if link := page.Link(); link != "" {
		a.openPath(link)
	} else if page.WasPresenting() {
		a.presentToReader()
	}
}

// Busy reports whether the window is waiting for a task.
func (a *App) Busy() bool { return a.task != nil }

// Start shows the first tab.
func (a *App) Start(spec config.Spec) error {
	if spec.Problem == "" {
		if _, err := a.kind(a.settings.Tab); err == nil && reflect.ValueOf(spec).IsZero() {
			spec.Scene = a.settings.Tab
		}
		kind, err := a.kind(cmp.Or(spec.Scene, a.firstKind().Name))
		if err != nil {
			return err
		}
		spec.Scene = ""
		s := a.tabOf(kind)
		if large, ok := a.unopened[kind.Name]; ok && !reflect.ValueOf(spec).IsZero() {
			large.Spec = spec.Over(large.Spec.WithoutProgress())
			a.unopened[kind.Name] = large
		}
		a.show(kind.Name)
		if reflect.ValueOf(spec).IsZero() {
			return nil
		}
		// Flags change the saved work's settings.
		return s.History().Reopen(s.History().Made, func() error { return s.Open(spec.Over(s.Save().WithoutProgress())) })
	}
	if python.Is(spec.Problem) {
		defer a.askToRun(spec.Problem)
		return a.Start(config.Spec{})
	}
	read, err := a.readFile(spec, "")
	if _, asks := errors.AsType[*textfile.Question](err); asks {
		defer a.Asks(err, spec, a.openNamed)
		return a.Start(config.Spec{})
	}
	if err != nil {
		return err
	}
	return a.openReading(read, read.spec)
}

// kind finds a tab by its name or its group's.
func (a *App) kind(name string) (tab.Kind, error) {
	if i := slices.IndexFunc(a.kinds, func(k tab.Kind) bool { return name != "" && strings.EqualFold(k.Group, name) }); i >= 0 {
		return a.kinds[i], nil
	}
	return words.Find(a.kinds, "scene", name)
}

// show turns to a tab, which comes back as it was left.
func (a *App) show(name string) {
	a.Current, _ = a.kind(name)
	if !a.Current.Transient {
		a.lastIn[a.Current.Group], a.settings.Tab = a.Current.Name, a.Current.Name
	}
	if a.presenting && !a.framed() {
		a.endPresent()
	}
	a.listing.Forget()
	a.tabOf(a.Current)
	a.openLargeWork(a.Current)
}

func (a *App) Turn(name string) { a.show(name) }

func (a *App) tabOf(kind tab.Kind) tab.Scene {
	if a.tabs[kind.Name] == nil {
		if kind.New != nil {
			a.tabs[kind.Name] = kind.New(a)
		} else {
			a.tabs[kind.Name] = kind.NewScreen(a)
		}
		a.restore(kind)
	}
	return a.tabs[kind.Name]
}

// Scene returns the scene on show.
func (a *App) Scene() tab.Scene { return a.tabs[a.Current.Name] }

// Tab returns the scene on show, or nil if that takes the whole window.
func (a *App) Tab() tab.Tab {
	if !a.framed() {
		return nil
	}
	return a.Scene().(tab.Tab)
}

// framed reports whether the scene on show is a tab.
func (a *App) framed() bool { return a.Current.New != nil }

// firstKind returns the scene that the first launch opens on.
func (a *App) firstKind() tab.Kind {
	i := slices.IndexFunc(a.kinds, func(k tab.Kind) bool { return k.StartsHere })
	return a.kinds[max(i, 0)]
}

// showPython turns to the scene that shows the user's Python.
func (a *App) showPython() {
	if i := slices.IndexFunc(a.kinds, func(k tab.Kind) bool { return k.ShowsPython }); i >= 0 {
		a.show(a.kinds[i].Name)
	}
}

// Show opens a Spec in the tab that it names. Its settings are only lent: they leave when its problem does.
func (a *App) Show(spec config.Spec) error { return a.showSpec(spec, true) }

func (a *App) showSpec(spec config.Spec, lent bool) error {
	kind, err := a.kind(spec.Scene)
	if err != nil {
		return err
	}
	s := a.tabOf(kind)
	own := tab.Keep(s)
	if err := s.Open(spec); err != nil {
		return err
	}
	if h := s.History(); lent && h.Settings != nil {
		h.Loan = &config.Loan{Lent: h.Settings.WithoutProblem(), Own: own}
	}

	delete(a.unopened, kind.Name) // Undo can still reach it
	a.show(kind.Name)
	return nil
}

// The smallest page that the frame is laid out for, in logical pixels.
const minWidth, minHeight = 640, 400

// Frame answers one frame's input, which is in device pixels, and redraws the canvas.
func (a *App) Frame(in ui.Input, size canvas.Point, density float64) {
	u := a.ui
	scale := a.scale(size, density)
	a.stirred, a.pointer = in.Pointer != a.pointer && size == a.size || len(in.Fingers) > 0, in.Pointer
	in.Pointer, in.Pan, a.dropped = in.Pointer.Mul(1/scale), in.Pan.Mul(1/scale), append(a.dropped, in.Dropped...)
	for i, finger := range in.Fingers {
		in.Fingers[i] = finger.Mul(1 / scale)
	}
	acted := in.Pressed != [3]bool{} || in.Down != u.In.Down || len(in.Keys)+len(in.Dropped)+len(in.Fingers)+len(u.In.Fingers) > 0 || in.Retyped != nil
	a.quiet += in.Elapsed
	a.watchYours(in.Elapsed)
	if acted || a.stirred || in.Wheel != 0 || in.Pan != (canvas.Point{}) || size != a.size || scale != u.Scale {
		a.quiet = 0
	}
	if a.Resting() {
		return // the last picture stands
	}

	u.Scale, a.size, u.Theme, u.Still = scale, size, a.theme(a.settings.Light), a.settings.Still
	moving := u.Frame(in, size.Mul(1/scale), a.layOut)
	if moving {
		a.quiet = 0
	}
	a.autosave(acted, moving)
}

// scale returns how many device pixels make a logical one.
func (a *App) scale(size canvas.Point, density float64) float64 {
	switch phone := size.X/density < minWidth; {
	case a.presenting && !(phone && size.Y > size.X):
		return min(size.X/slideWidth, size.Y/slideHeight)
	case !a.framed(): // it lays itself out for any size, and its buttons must not shrink
		roomiest := max(density, min(size.X/minWidth, size.Y/minHeight))
		return min(density*float64(a.settings.TextSize)/100, roomiest)
	case phone:
		return density * 40 / ui.ChipHeight // so that a chip is a fingertip high
	}
	return min(density*float64(a.settings.TextSize)/100, size.X/minWidth, size.Y/minHeight)
}

func (a *App) Resting() bool { return a.quiet > 2*time.Second }

func (a *App) theme(light bool) canvas.Theme {
	if light {
		return canvas.Light()
	}
	return canvas.Dark()
}

// Report shows an error, if there is one.
func (a *App) Report(err error) {
	if err != nil {
		a.complain("That did not work", err)
	}
}

func (a *App) complain(title string, err error) {
	a.ui.OpenDialog(title, 560, func(c *ui.Column) {
		c.Prose(canvas.Font(canvas.LeadText, c.Text), err.Error())
	}, func() []ui.Item { return []ui.Item{{Label: "OK", On: true, Do: a.ui.Close}} })
}

// Say shows a line of news for a few seconds.
func (a *App) Say(text string) {
	a.toast, a.toastUntil = text, a.ui.Now+max(4*time.Second, time.Duration(len(text))*time.Second/10)
}

// Close saves the work and stops whatever the tabs started.
func (a *App) Close() {
	if a.task != nil {
		a.task.stop()
	}
	a.saveNow()
	for _, s := range a.tabs {
		tab.Close(s)
	}
	a.yours.stop()
}
