//go:build !window

package scenes

import (
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"searchlab/game/config"
	"searchlab/scenes/internal/canvas"
)

// framesInASecond is how many frames scripted hands take over one.
const framesInASecond = 50

func endlessAt(wave, lives int) config.Spec {
	spec := config.Spec{Scene: "endless"}
	spec.Seed = 1
	spec.Run = &config.Run{Wave: wave, Lives: lives}
	return spec
}

func (u *user) letFramesPass(frames int) {
	for range frames {
		u.pass()
	}
}

func (u *user) endlessRun() config.Run { return *u.app.Scene().Save().Run }

// startRunning presses arrows until the player has eaten something, since a wall may be in the way of some.
func (u *user) startRunning() {
	for _, arrow := range []string{"Left", "Down", "Up"} {
		u.press(arrow)
		u.letFramesPass(framesInASecond / 4)
		if u.endlessRun().Score > 0 {
			return
		}
	}
	u.t.Fatal("no arrow moved the player")
}

func TestEndlessWaitsForTheFirstMove(t *testing.T) {
	parallel(t)
	u := newUser(t, endlessAt(1, 3))
	u.see("Here comes Drill")
	u.letFramesPass(3 * framesInASecond)
	if !u.app.Resting() {
		t.Error("the ready screen asks for frames")
	}

	u.startRunning()
	if strings.Contains(u.page(), "Here comes") {
		t.Error("the banner is still there")
	}
}

func TestEndlessPauses(t *testing.T) {
	parallel(t)
	for name, interrupt := range map[string]func(*user){
		"by its key":    func(u *user) { u.press("p") },
		"by its button": func(u *user) { u.click("Pause") },
		"under help":    func(u *user) { u.press("?", "Escape") },
		"without focus": func(u *user) { u.hands.(*scripted).in.LostFocus = true },
		"when turned":   func(u *user) { u.hands.(*scripted).size = canvas.Pt(390, 844) },
		"when left": func(u *user) {
			u.app.Turn("maze")
			u.pass()
			u.app.Turn("endless")
		},
	} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t, endlessAt(1, 3))
			u.startRunning()
			interrupt(u)
			u.see("Paused")

			before := u.endlessRun()
			u.letFramesPass(3 * framesInASecond)
			if !reflect.DeepEqual(u.endlessRun(), before) || !u.app.Resting() {
				t.Error("the chase went on")
			}

			u.click("Go on")
			u.letFramesPass(3 * framesInASecond)
			if reflect.DeepEqual(u.endlessRun(), before) {
				t.Error("the chase did not go on")
			}
		})
	}
}

func TestEndlessComesBackAfterAQuit(t *testing.T) {
	parallel(t)
	settings := filepath.Join(t.TempDir(), "settings.json")
	u := userWith(t, settings, endlessAt(4, 2))
	u.startRunning()
	left := u.endlessRun()
	u.app.Close()

	u = userWith(t, settings, config.Spec{Scene: "endless"})
	u.see("Ready to go on?")
	u.letFramesPass(framesInASecond)
	if back := u.endlessRun(); !reflect.DeepEqual(back, left) {
		t.Errorf("the run was %+v, and came back as %+v", left, back)
	}
}

func TestEndlessOpensFromADemo(t *testing.T) {
	parallel(t)
	const demo = `{"searchlab_demo": 3, "scene": "endless", "seed": 1,
		"run": {"wave": 2, "lives": %d, "score": 1730}}`
	u := newUser(t, config.Spec{Scene: "maze"})
	u.openFile(write(t, "good.demo", fmt.Sprintf(demo, 2)))
	u.see("Here comes Ripple")
	u.see("1,730")

	u.openFile(write(t, "bad.demo", fmt.Sprintf(demo, 9)))
	u.see("has 9 lives")
	if run := u.endlessRun(); run.Lives != 2 {
		t.Errorf("a bad demo changed the run to %+v", run)
	}
}

func TestEndlessKeepsTheBestRunAndCopiesALine(t *testing.T) {
	parallel(t)
	u := newUser(t, endlessAt(5, 1))
	u.startRunning()
	u.see("You reached wave 5")
	u.see("That is your best run yet.")
	if best := u.app.Settings().BestScores; best["endless wave"] != 5 || best["endless score"] == 0 {
		t.Errorf("the best scores are %v", best)
	}

	u.click("Copy result")
	u.see("Copied your result")
	if line, _ := u.app.Clipboard.Read(); !strings.HasPrefix(line, "Searchlab Endless: wave 5, ") {
		t.Errorf("the line is %q", line)
	}

	u.press("Enter")
	u.see("Here comes Drill")
}

// wallsInHand counts the full blocks beside the word Walls.
func (u *user) wallsInHand() (count int) {
	label := u.find("Walls")
	ui := u.app.UI()
	for _, op := range ui.Ops {
		beside := op.Centre.X > label.X && math.Abs(op.Centre.Y-label.Y) < 16
		isBlock := op.Kind == canvas.Box && op.Half == canvas.Pt(16, 16)
		if beside && isBlock && op.Color != ui.Line && op.Color != ui.Dim {
			count++
		}
	}
	return count
}

func TestEndlessIsPlayedByFingers(t *testing.T) {
	parallel(t)
	u := newUser(t, endlessAt(1, 3))
	hands := u.hands.(*scripted)
	hands.size = canvas.Pt(390, 844)
	touch := func(path ...canvas.Point) {
		for _, at := range path {
			hands.in.Fingers = []canvas.Point{at}
			u.pass()
		}
		u.letFramesPass(2)
	}
	u.see("Swipe, and eat every pellet.")

	touch(canvas.Pt(200, 400), canvas.Pt(220, 400), canvas.Pt(240, 400), canvas.Pt(260, 400))
	if run := u.endlessRun(); !run.Tall || run.Places == nil || u.wallsInHand() != 3 {
		t.Fatalf("a swipe should start the chase in a tall maze, and drop no wall: %+v", run)
	}
	touch(canvas.Pt(100, 260))
	if left := u.wallsInHand(); left != 2 {
		t.Errorf("a tap left %d walls", left)
	}
}

// BenchmarkEndless times our own work for a frame with five ghosts, while the player turns and drops walls
// at random. Three windows play the same run. The least of their times for a frame leaves out the time that
// the machine gave to other programs.
func BenchmarkEndless(b *testing.B) {
	var users []*user
	for range 3 {
		users = append(users, newUser(b, endlessAt(5, 3)))
	}
	keys := []string{"Up", "Down", "Left", "Right", " "}
	dice := rand.New(rand.NewPCG(1, 0))

	var times, leastTimes []time.Duration
	for b.Loop() {
		key := keys[dice.IntN(len(keys))]
		next := endlessAt(5, 3)
		next.Seed = 1 + dice.Uint64N(100)

		var took [framesInASecond / 4][]time.Duration
		for _, u := range users {
			u.hands.(*scripted).in.Keys = []string{key}
			for frame := range took {
				took[frame] = append(took[frame], u.frameTime())
			}
			if run := u.app.Scene().Save().Run; run.Places == nil { // the chase has stopped
				u.app.Report(u.app.Show(next))
			}
		}
		for _, sameFrame := range took {
			times = append(times, sameFrame[0])
			leastTimes = append(leastTimes, slices.Min(sameFrame))
		}
	}

	report(b, times)
	slices.Sort(leastTimes)
	b.ReportMetric(leastTimes[len(leastTimes)*99/100].Seconds()*1000, "p99-of-least-ms")
}

func TestAnEndlessRunThatHasNotStartedKeepsItsMaze(t *testing.T) {
	parallel(t)
	u, settings := keptUser(t, config.Spec{Scene: "endless"})
	u.see("Here comes Drill")
	u.expectKept(settings)

	first := u.endlessRun()
	u.click("Pause", "Options", "Start a new run")
	if reflect.DeepEqual(u.endlessRun(), first) {
		t.Error("the new run has the same maze")
	}
	u.expectKept(settings)
}

func TestALostEndlessRunComesBackAsTheNextOne(t *testing.T) {
	parallel(t)
	u, settings := keptUser(t, endlessAt(5, 1))
	u.startRunning()
	u.see("You reached wave 5")
	u.expectKept(settings)
}

func TestAnEndlessRunThatALinkReplacesCanBeBroughtBack(t *testing.T) {
	parallel(t)
	u := newUser(t, endlessAt(4, 2))
	u.startRunning()
	u.press("p")
	left := u.endlessRun()

	u.openFile(write(t, "other.demo", config.Demo(endlessAt(1, 3))))
	u.see("Here comes Drill")
	u.click("Pause", "Options", "Go back to the run that you left")
	u.see("Paused")
	if back := u.endlessRun(); !reflect.DeepEqual(back, left) {
		t.Errorf("the run was %+v, and came back as %+v", left, back)
	}
}
