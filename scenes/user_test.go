package scenes

import (
	"flag"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/shell"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/view/mazeview"
)

var patience = flag.Duration("patience", 4*time.Minute, "how long a test waits to see something")

// A user knows the app only by what is drawn, and acts through hands. The hands
// are scripted input, or with -tags window a real window and xdotool; the tests are the same.
type user struct {
	hands
	t   testing.TB
	app *shell.App
}

type hands interface {
	move(canvas.Point)
	button(n int, down bool) // 0 is the left
	key(name string)
	wheel(notches int)
	// look calls f between two frames, after at least one has passed.
	look(f func())
	// frameTime lets a frame pass, and returns how long our own code took over it.
	frameTime() time.Duration
}

func newUser(t testing.TB, spec config.Spec) *user { return userWith(t, "", spec) }

func userWith(t testing.TB, settingsFile string, spec config.Spec) *user {
	t.Helper()
	a := shell.New(lab.New(), tabs(), settingsFile)
	wouldOpenHome := a.Settings().Tab == "" && reflect.ValueOf(spec).IsZero()
	if wouldOpenHome { // most tests are about the tabs; see firstLaunch for the others
		spec.Scene = "arcade"
	}
	if err := a.Start(spec); err != nil {
		t.Fatal(err)
	}
	u := &user{newHands(t, a), t, a}
	u.pass()
	return u
}

// pass lets a frame pass.
func (u *user) pass() { u.look(func() {}) }

// page returns all the text on show, in one line.
func (u *user) page() string {
	var words []string
	u.look(func() {
		for _, op := range u.app.UI().Ops {
			if op.Kind == canvas.Text {
				words = append(words, op.Text)
			}
		}
	})
	return strings.Join(words, " ")
}

func (u *user) until(what string, done func() bool) {
	u.t.Helper()
	for deadline := time.Now().Add(*patience); !done(); {
		if time.Now().After(deadline) {
			u.t.Fatalf("waited in vain for %s; the window shows: %s", what, u.page())
		}
	}
}

// see waits for some words.
func (u *user) see(words string) {
	u.t.Helper()
	u.until(words, func() bool { return strings.Contains(u.page(), words) })
}

// expectAbsent fails if any of some words are on show.
func (u *user) expectAbsent(unwanted ...string) {
	u.t.Helper()
	page := u.page()
	for _, words := range unwanted {
		if strings.Contains(page, words) {
			u.t.Errorf("%q is on show in: %s", words, page)
		}
	}
}

// find returns the topmost text that is a label, or failing that begins with it. It scrolls the panel to look.
func (u *user) find(label string) canvas.Point { return u.findIn(canvas.Rc(0, 0, 1e4, 1e4), label) }

func (u *user) findIn(r canvas.Rect, label string) (at canvas.Point) {
	u.t.Helper()
	tries := 0
	u.until(label, func() (found bool) {
		u.look(func() {
			for _, matches := range []func(string, string) bool{func(a, b string) bool { return a == b }, strings.HasPrefix} {
				for _, op := range slices.Backward(u.app.UI().Ops) {
					p := op.Centre.Add(canvas.Pt(op.Half.X, -5))
					if !found && op.Kind == canvas.Text && matches(op.Text, label) && op.Clip.Has(p) && r.Has(p) && !u.app.Busy() {
						at, found = p, true
					}
				}
			}
		})
		tries++
		if !found && tries > 10 {
			u.move(canvas.Pt(1100, 400))
			u.wheel(tries/20%2*2 - 1)
		}
		return found
	})
	return at
}

func (u *user) tap(at canvas.Point) {
	u.move(at)
	u.button(0, true)
	u.button(0, false)
}

func (u *user) click(labels ...string) {
	u.t.Helper()
	for _, label := range labels {
		u.pass() // a dialog takes a frame to find its size
		u.tap(u.find(label))
	}
}

// drag goes from one point to another in a single leap.
func (u *user) drag(from, to canvas.Point) {
	u.move(from)
	u.button(0, true)
	u.move(to)
	u.button(0, false)
}

func (u *user) press(keys ...string) {
	for _, key := range keys {
		u.key(key)
	}
}

func (u *user) enter(text string) {
	u.press(strings.Split(text, "")...)
	u.press("Enter")
}

func (u *user) area() (r canvas.Rect) {
	u.look(func() { r = u.app.Stage })
	return r
}

// maze returns the maze being edited.
func (u *user) maze() *grid.Maze {
	p, _ := lab.New().Open(u.shown())
	return p.Maze
}

// shown returns the scene, which may be that of a lesson's page.
func (u *user) shown() (spec config.Spec) {
	u.look(func() {
		s := u.app.Scene()
		if l, ok := s.(interface{ Shown() tab.Tab }); ok {
			s = l.Shown()
		}
		spec = s.Save()
	})
	return spec
}

func (u *user) cell(x, y int) canvas.Point {
	m := u.maze()
	return mazeview.Place(m, u.area(), canvas.Camera{}).Centre(m.At(x, y))
}

func (u *user) saved() (spec config.Spec) {
	u.look(func() { spec = u.app.Scene().Save() })
	return spec
}
