package edit

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"searchlab/game/classic"
	"searchlab/game/grid"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

const (
	smallestSide = 5
	largestSeed  = 1_000_000_000
)

// RemakeMenu offers the changes to a whole maze. fit adapts a generated maze to the tab.
func (e *MazeEditor) RemakeMenu(
	generators []classic.Generator, maxSide int, fit func(*grid.Maze) *grid.Maze,
) ui.Item {
	menu := func() []ui.Item {
		var items []ui.Item
		for _, g := range generators {
			items = append(items, ui.Item{Label: g.Title, Tip: g.About, Do: func() { e.generate(g, fit) }})
		}
		resize := ui.Item{
			Label: "Size and seed…",
			Tip:   fmt.Sprintf("Now %d by %d.", e.Maze.W, e.Maze.H),
			Do:    func() { e.askSize(maxSide) },
		}
		empty := ui.Item{
			Label: "Clear",
			Tip:   "Leaves the outer wall, the start and the goals.",
			Do:    func() { e.replaceMaze(words.Info{Name: "my-own", Title: "my-own"}, e.Maze.Cleared()) },
		}
		return append(items, resize, empty)
	}
	return ui.Item{Label: "Generate", Tip: "Make a random maze, resize this one or clear it.", Menu: menu}
}

// generate makes a maze of the present size from the next seed, in the background.
func (e *MazeEditor) generate(g classic.Generator, fit func(*grid.Maze) *grid.Maze) {
	w := max(e.Maze.W, smallestSide)
	h := max(e.Maze.H, smallestSide)
	diagonal := e.Maze.Diagonal
	e.seed++
	seed := e.seed

	e.Shell.Wait("Generating", func(context.Context, func(float64)) func() {
		m := fit(g.Make(w, h, seed))
		m.Diagonal = diagonal
		return func() {
			e.replaceMaze(words.Info{Name: g.Name, Title: g.Title}, m)
			e.Shell.Say(fmt.Sprintf("%s, %d by %d, seed %d", g.Title, w, h, seed))
		}
	})
}

func (e *MazeEditor) replaceMaze(info words.Info, m *grid.Maze) {
	e.Replace(Draft{Problem: run.Problem{Info: info, Maze: m}})
	e.Changed()
}

// A numberBox is a whole number that is being typed in a dialog.
type numberBox struct {
	name        string
	text        string
	least, most int
	value       int // set by read
}

// read reports whether the text is a number within the limits.
func (b *numberBox) read() bool {
	value, err := strconv.Atoi(strings.TrimSpace(b.text))
	b.value = value
	return err == nil && b.least <= value && value <= b.most
}

func (b *numberBox) field(enter func()) ui.Field {
	return ui.Field{
		Name:   b.name,
		Value:  b.text,
		Change: func(text string) { b.text = text },
		Enter:  func(string) { enter() },
	}
}

func (e *MazeEditor) askSize(maxSide int) {
	u := e.Shell.UI()
	width := &numberBox{name: "Width", text: strconv.Itoa(e.Maze.W), least: smallestSide, most: maxSide}
	height := &numberBox{name: "Height", text: strconv.Itoa(e.Maze.H), least: smallestSide, most: maxSide}
	seed := &numberBox{name: "Seed of the next maze", text: strconv.FormatUint(e.seed+1, 10), most: largestSeed}
	boxes := []*numberBox{width, height, seed}
	fault := ""

	apply := func() {
		for _, b := range boxes {
			if !b.read() {
				fault = fmt.Sprintf("%s must be a whole number from %d to %s.", b.name, b.least, words.Count(b.most))
				return
			}
		}
		u.CloseAll()
		e.seed = uint64(seed.value) - 1
		if width.value != e.Maze.W || height.value != e.Maze.H {
			e.Edit(run.Problem{Maze: e.Maze.Resized(width.value, height.value)})
		}
	}
	draw := func(c *ui.Column) {
		for _, b := range boxes {
			c.Section(b.name)
			c.Input(b.field(apply))
		}
		c.Prose(canvas.Font(canvas.BodyText, c.Pruned), fault)
	}
	buttons := func() []ui.Item {
		return []ui.Item{u.Dismiss("Cancel"), {Label: "Apply", On: true, Do: apply}}
	}

	u.OpenDialog("Size and seed", 360, draw, buttons)
	u.Edit(width.field(apply))
}
