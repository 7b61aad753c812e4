//go:build !window

package scenes

import (
	"flag"
	"fmt"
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
	monkeyRounds   = flag.Int("monkey-rounds", 2, "how many times the monkey starts in each scene")
	monkeyActs     = flag.Int("monkey-acts", 125, "how many things it does after each start")
	monkeySeed     = flag.Uint64("monkey-seed", 1, "its seed")
	monkeyHurries  = flag.Bool("monkey-hurries", false, "it acts in the middle of background work, so no two runs are alike")
	monkeyCompares = flag.Bool("monkey-compares", true, "it checks what a reload, a link and Undo bring back")
)

const (
	actsBetweenComparisons = 40
	monkeyPatience         = 3 * time.Second // enough for all work that has an end in sight
	mostLiveMB             = 1500
)

// TestMonkey does things at random in every scene. It fails on a panic, on a shape that cannot be drawn,
// on memory that is not given back, and on work that a reload, a link or Undo does not bring back.
//
// Each start has a new window and a seed of its own, so a failure can be run again alone, by its name.
func TestMonkey(t *testing.T) {
	t.Chdir(t.TempDir())
	for round := range *monkeyRounds {
		for _, scene := range Names() {
			name := fmt.Sprintf("%s-%d", scene, round+1)
			t.Run(name, func(t *testing.T) { newMonkey(t, name).playIn(scene) })
		}
	}
	if live := liveMB(); live > mostLiveMB {
		t.Errorf("the monkey's windows are closed, but %d MB are still held", live)
	}
}

// A monkey is a user who acts at random.
type monkey struct {
	*user
	script   *scripted
	settings string // the file that its work is saved in
	rng      *rand.Rand
}

func newMonkey(t *testing.T, name string) monkey {
	var seed [32]byte
	copy(seed[:], fmt.Sprint(*monkeySeed, name))

	u, settings := keptUser(t, config.Spec{})
	m := monkey{u, u.hands.(*scripted), settings, rand.New(rand.NewChaCha8(seed))}
	if !*monkeyHurries {
		m.script.patience = monkeyPatience
	}
	return m
}

func (m monkey) playIn(scene string) {
	m.app.Turn(scene)
	m.pass()

	for act := 1; act <= *monkeyActs; act++ {
		m.act()
		m.stayInTheTestsFolder()
		for _, op := range m.app.UI().Ops {
			if op != op {
				m.t.Errorf("%s draws something that is not a number: %+v", m.app.Current.Name, op)
			}
		}
		if *monkeyCompares && act%actsBetweenComparisons == 0 {
			m.expectKept(m.settings)
			m.expectUndoRestores()
		}
		if m.t.Failed() {
			m.t.Fatalf("at act %d", act)
		}
	}
}

// act does one thing. The numbers are percentages.
func (m monkey) act() {
	switch n := m.rng.IntN(100); {
	case n < 40:
		m.tap(m.onText())
	case n < 50:
		m.tap(m.onStage())
	case n < 54:
		m.tap(m.anywhere())
	case n < 66:
		m.dragAbout()
	case n < 92:
		m.anyKey()
	case n < 94:
		m.wheel(m.rng.IntN(7) - 3)
	case n < 96:
		m.swipeOrPinch()
	case n < 97:
		m.openLinkToHere()
	case n < 98:
		m.script.size = canvas.Pt(float64(360+m.rng.IntN(1440)), float64(600+m.rng.IntN(600)))
	default:
		m.press("Escape", "Escape", fmt.Sprint("Ctrl+", 1+m.rng.IntN(6)))
	}
}

func (m monkey) anywhere() canvas.Point {
	return canvas.Pt(m.rng.Float64()*m.script.size.X, m.rng.Float64()*m.script.size.Y)
}

func (m monkey) onStage() canvas.Point {
	stage := m.app.Stage
	at := canvas.Pt(stage.X+m.rng.Float64()*stage.W, stage.Y+m.rng.Float64()*stage.H)
	return at.Mul(m.app.UI().Scale)
}

// onText returns the place of some text below the top bar. It favours what was drawn last, such as a menu.
func (m monkey) onText() canvas.Point {
	const topBar, favoured = 50, 30
	texts := slices.DeleteFunc(slices.Clone(m.app.UI().Ops), func(op canvas.Op) bool {
		return op.Kind != canvas.Text || op.Centre.Y < topBar
	})
	if len(texts) == 0 {
		return m.anywhere()
	}

	if m.app.UI().Covered() || m.rng.IntN(2) == 0 {
		texts = texts[max(len(texts)-favoured, 0):]
	}
	text := texts[m.rng.IntN(len(texts))]
	return text.Centre.Add(canvas.Pt(text.Half.X, -4)).Mul(m.app.UI().Scale)
}

func (m monkey) anyKey() {
	const named = ". , . , Home End [ ] ? + - 0 1 2 3 4 5 6 7 8 9 h n q r w a s d x * " +
		"Enter Enter Escape Escape Escape Tab Tab Shift+Tab Backspace Left Right Up Down Shift+Left " +
		"Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+= Ctrl+- Ctrl+- F5 PageDown PageDown PageUp Ctrl+C Ctrl+V Ctrl+D"
	keys := append(strings.Fields(named), " ", " ")
	m.key(keys[m.rng.IntN(len(keys))])
}

// dragAbout may leave the window, and may press a key on the way.
func (m monkey) dragAbout() {
	button := []int{0, 0, 0, 1, 2}[m.rng.IntN(5)]
	from := []func() canvas.Point{m.onStage, m.onText}[m.rng.IntN(2)]

	m.move(from())
	m.button(button, true)
	m.move(m.anywhere().Mul(1.1))
	if m.rng.IntN(8) == 0 {
		m.anyKey()
	}
	m.move(m.onStage())
	m.button(button, false)
}

func (m monkey) swipeOrPinch() {
	fingers := 1 + m.rng.IntN(2)
	for m.rng.IntN(4) > 0 {
		m.script.in.Fingers = []canvas.Point{m.onStage(), m.anywhere()}[:fingers]
		m.script.frame()
	}
	m.pass()
}

func (m monkey) openLinkToHere() {
	m.app.UI().CloseAll()
	demo := config.Demo(m.standing())
	address, _ := link.Pack("https://example.edu/", demo, false)
	m.script.in.Dropped = []string{address}
	m.pass()
	if strings.Contains(m.page(), "That was not opened") {
		m.t.Errorf("a link does not open: %s\n%s", demo, m.page())
	}
}

// stayInTheTestsFolder closes a file dialog before the monkey can climb out of it.
func (m monkey) stayInTheTestsFolder() {
	m.app.Settings().Folder = ""
	if slices.ContainsFunc(m.app.UI().Ops, func(op canvas.Op) bool { return op.Text == "../" }) {
		m.app.UI().CloseAll()
	}
}

func liveMB() uint64 {
	var m runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&m)
	return m.HeapAlloc >> 20
}
