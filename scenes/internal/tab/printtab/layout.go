package printtab

import (
	"cmp"
	"fmt"
	"path/filepath"

	"searchlab/game/config"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/worksheet"
)

const formName = "print"

func (s *printer) Stage(screen canvas.Rect) {
	const widest = 700
	u := s.shell.UI()
	r := gamekit.Page(u, screen, "")
	back := ui.Item{Label: "← Back", Do: func() { s.shell.Report(s.shell.Show(gamekit.TeachersSpec())) }}
	gamekit.Heading{Button: back, Title: "Print", Menu: s.shell.Menus}.Draw(u, &r)

	gamekit.Form(u, formName, r.Centre().Around(min(r.W, widest), r.H), func(c *ui.Column) {
		c.Remark("You get two PDF files: first the answer key, and then the questions. They print on A4 and on Letter.")
		s.drawChoices(c)
		s.drawQuestion(c)
		s.drawWorksheet(c)
		if s.last != nil {
			drawTitle(c, "The questions that you made last")
			c.Chips(ui.Item{Label: "Save them again", Do: s.askSaveKey})
		}
	})
}

// drawChoices draws what a question and a worksheet share.
func (s *printer) drawChoices(c *ui.Column) {
	c.Input(ui.Field{Name: "Title, such as Midterm 1", Value: s.title, Change: func(title string) { s.title = title }})
	c.Prose(canvas.Font(canvas.BodyText, c.Text), "The answers depend on the course, so check it first.")

	everyConvention := func(config.ConventionName) bool { return true }
	chips := []ui.Item{tab.CourseMenu(&s.settings, everyConvention, tab.Nothing)}
	for _, search := range worksheet.Searches() {
		chips = append(chips, ui.Item{
			Label: search.Title(),
			Tip:   "The questions ask about the searches that are lit.",
			On:    s.fresh.Asks(search),
			Do:    func() { s.toggleSearch(search) },
		})
	}
	c.Chips(chips...)
}

func drawTitle(c *ui.Column, title string) {
	c.Take(canvas.Margin)
	c.Prose(canvas.Font(canvas.HeadingText, c.Text).In(canvas.Bold), title)
}

func (s *printer) drawWorksheet(c *ui.Column) {
	drawTitle(c, "A fresh worksheet")
	c.Remark("Choose how many exercises of each kind you want. They are new each time.")
	menus := []ui.Item{countMenu("Graphs", &s.fresh.Graphs)}
	if s.fresh.UsesH() {
		menus = append(menus, countMenu("Heuristics", &s.fresh.Heuristics))
	}
	menus = append(menus, countMenu("Game trees", &s.fresh.Trees))
	menus = append(menus, countMenu("Trees with chance", &s.fresh.Chance))
	c.Chips(menus...)
	c.Chips(ui.Item{Label: "Save a worksheet", On: s.problem.Scene == "", Do: s.saveWorksheet})
}

func countMenu(name string, count *int) ui.Item {
	var counts []tab.Labelled[int]
	for _, n := range []int{0, 1, 2, 3, 4, 6, 10} {
		counts = append(counts, tab.Labelled[int]{Label: fmt.Sprint(n), Value: n})
	}
	menu := func() []ui.Item { return tab.Options(count, tab.Nothing, counts...) }
	return ui.Item{Label: fmt.Sprintf("%s: %d", name, *count), Name: name, Menu: menu}
}

func (s *printer) drawQuestion(c *ui.Column) {
	drawTitle(c, "An exam question of your own")
	c.Remark("Choose a graph, a maze or a game tree. It can be a file, or the one that is now in its tab.")
	c.Chips(
		ui.Item{Label: "Choose a file", Tip: "You can also drop it here.", Do: s.shell.AskOpen},
		ui.Item{Label: "Type a graph", Tip: "It goes into the Graph tab too.", Do: s.typeGraph},
		s.tabChip("My graph", tab.GraphScene),
		s.tabChip("My maze", tab.MazeScene),
		s.tabChip("My tree", tab.TreeScene),
	)
	if s.problem.Scene == "" {
		return
	}

	about := "The question is about " + filepath.Base(cmp.Or(s.problem.Problem, "what you pasted")) + "."
	if s.isInTab {
		about = "The question is about the problem that is now in that tab."
	}
	c.Prose(canvas.Font(canvas.BodyText, c.Text), about)
	c.Chips(
		ui.Item{Label: "Save the question", On: true, Do: s.saveQuestion},
		ui.Item{Label: "Show the problem", Do: s.showProblem},
	)
	c.Remark("For only a figure to put in LaTeX or Word, show the problem, and choose File → Save picture.")
}

func (s *printer) tabChip(label, scene string) ui.Item {
	return ui.Item{Label: label, On: s.isInTab && s.problem.Scene == scene, Do: func() { s.UseTab(scene) }}
}
