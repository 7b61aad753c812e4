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

// RemakeMenu offers the changes to a whole maze. fit adapts a generated maze to the tab.
func (e *MazeEditor) RemakeMenu(generators []classic.Generator, maxSide int, fit func(*grid.Maze) *grid.Maze) ui.Item {
	return ui.Item{Label: "Generate", Tip: "Make a random maze, resize this one or clear it.", Menu: func() []ui.Item {
		var items []ui.Item
		for _, g := range generators {
			items = append(items, ui.Item{Label: g.Title, Tip: g.About, Do: func() {
				w, h, diagonal := max(e.Maze.W, 5), max(e.Maze.H, 5), e.Maze.Diagonal
				e.seed++
				e.Shell.Wait("Generating", func(context.Context, func(float64)) func() {
					m := fit(g.Make(w, h, e.seed))
					m.Diagonal = diagonal
					return func() {
						e.replaceMaze(words.Info{Name: g.Name, Title: g.Title}, m)
						e.Shell.Say(fmt.Sprintf("%s, %d by %d, seed %d", g.Title, w, h, e.seed))
					}
				})
			}})
		}
		return append(items,
			ui.Item{Label: "Size and seed…", Tip: fmt.Sprintf("Now %d by %d.", e.Maze.W, e.Maze.H), Do: func() { e.askSize(maxSide) }},
			ui.Item{Label: "Clear", Tip: "Leaves the outer wall, the start and the goals.", Do: func() {
				e.replaceMaze(words.Info{Name: "my-own", Title: "my-own"}, e.Maze.Cleared())
			}})
	}}
}

func (e *MazeEditor) replaceMaze(info words.Info, m *grid.Maze) {
	e.Replace(Draft{Problem: run.Problem{Info: info, Maze: m}})
	e.Changed()
}

func (e *MazeEditor) askSize(maxSide int) {
	u, problem := e.Shell.UI(), ""
	names := []string{"Width", "Height", "Seed of the next maze"}
	texts := []string{strconv.Itoa(e.Maze.W), strconv.Itoa(e.Maze.H), strconv.FormatUint(e.seed+1, 10)}
	apply := func() {
		var n [3]int
		for i, limits := range [][2]int{{5, maxSide}, {5, maxSide}, {0, 1_000_000_000}} {
			var err error
			if n[i], err = strconv.Atoi(strings.TrimSpace(texts[i])); err != nil || n[i] < limits[0] || n[i] > limits[1] {
				problem = fmt.Sprintf("%s must be a whole number from %d to %s.", names[i], limits[0], words.Count(limits[1]))
				return
			}
		}
		u.CloseAll()
		e.seed = uint64(n[2]) - 1
		if n[0] != e.Maze.W || n[1] != e.Maze.H {
			e.Edit(run.Problem{Maze: e.Maze.Resized(n[0], n[1])})
		}
	}
	field := func(i int) ui.Field {
		return ui.Field{Name: names[i], Value: texts[i], Change: func(s string) { texts[i] = s }, Enter: func(string) { apply() }}
	}
	u.OpenDialog("Size and seed", 360, func(c *ui.Column) {
		for i, name := range names {
			c.Section(name)
			c.Input(field(i))
		}
		c.Prose(canvas.Font(canvas.BodyText, c.Pruned), problem)
	}, func() []ui.Item { return []ui.Item{u.Dismiss("Cancel"), {Label: "Apply", On: true, Do: apply}} })
	u.Edit(field(0))
}
