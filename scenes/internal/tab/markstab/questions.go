package markstab

import (
	"fmt"
	"strings"

	"searchlab/game/config"
	"searchlab/game/homework/grader"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// This file draws what comes before the marks: the place to drop a class, and what is asked about it.

const questionColumn = "marks question"

// drawQuestion draws a card that asks for whatever is needed next.
func (s *screen) drawQuestion(r canvas.Rect) {
	const widest, tallest = 680, 540
	u := s.shell.UI()
	r = r.Centre().Around(min(r.W, widest), min(r.H, tallest))
	padding := 2 * canvas.Margin
	if gamekit.Small(u) {
		padding = canvas.Margin
	}

	u.Fill(r, gamekit.CardCorner, u.Panel)
	u.Scroll(questionColumn, r.Inset(0, padding/2), padding, func(c *ui.Column) {
		c.Take(padding / 2)
		switch d := s.waiting; {
		case d == nil:
			s.askForClass(c)
		case d.work == undecided:
			s.askWhichWork(c, d)
		case d.work == answersWork:
			s.askForAssignment(c, d)
		case d.asksForStarter:
			s.askForStarter(c, d)
		default:
			s.askToRun(c, d)
		}
	})
}

func headline(c *ui.Column, text string) {
	c.Prose(canvas.Font(canvas.HeadingText, c.Text).In(canvas.Bold), textfile.Printable(text))
}

func paragraph(c *ui.Column, text string) { c.Prose(canvas.Font(canvas.LeadText, c.Dim), text) }

// buttons flows large buttons over as many rows as they need.
func buttons(c *ui.Column, items ...ui.Item) {
	var row canvas.Rect
	for _, it := range items {
		width := min(gamekit.ButtonWidth(c.UI, it), c.Rest.W)
		if width > row.W {
			c.Take(canvas.Gap)
			row = c.Take(gamekit.ButtonHeight)
		}
		gamekit.Button(c.UI, row.CutLeft(width), it)
		row.CutLeft(canvas.Gap)
	}
	c.Take(canvas.Margin)
}

func (s *screen) cancelButton() ui.Item { return ui.Item{Label: "Cancel", Do: s.cancel} }

// containers names what can hold many files here.
func (s *screen) containers() string {
	if s.shell.InBrowser() {
		return "zip"
	}
	return "zip or folder"
}

func (s *screen) askForClass(c *ui.Column) {
	what := s.containers()
	headline(c, "Drop your class's "+what+" here.")
	paragraph(c, "Download it from your course site. You do not need to unpack it or rename the files.")
	choices := []ui.Item{{Label: "Choose the " + what, On: true, Do: s.shell.AskOpen}}
	if s.marksPutAside {
		choices = append(choices, ui.Item{Label: "Show the last marks", Do: func() { s.marksPutAside = false }})
	}
	buttons(c, choices...)

	c.Section("Answers")
	paragraph(c, "Searchlab marks the answers files of a homework that you have set.")
	c.Section("Code")
	paragraph(c, "It marks "+words.List(grader.FileNames())+". It asks you before it runs any code.")
	c.Section("Privacy")
	paragraph(c, "Nothing is sent to a server. Searchlab does not keep names or marks after you close it.")
}

func (s *screen) askWhichWork(c *ui.Column, d *download) {
	choose := func(chosen work) func() {
		return func() {
			d.work = chosen
			s.prepare(d)
		}
	}
	headline(c, "Do you want to mark the answers or the code?")
	paragraph(c, "This download holds "+words.Plural(len(d.claims), "answers file")+", and also some Python.")
	buttons(c,
		ui.Item{Label: "The answers", Do: choose(answersWork)},
		ui.Item{Label: "The code", Do: choose(codeWork)},
		s.cancelButton())
}

func (s *screen) askForAssignment(c *ui.Column, d *download) {
	headline(c, "Which assignment is this?")
	paragraph(c, "Searchlab found "+words.Plural(len(d.claims), "answers file")+". "+
		"To mark the answers, it needs your own copy of the assignment. It never uses a copy from a student.")
	paragraph(c, c.Spell("Drop the assignment's file here. You can also copy its link, and press Ctrl+V."))
	buttons(c, ui.Item{Label: "Choose its file", On: true, Do: s.shell.AskOpen}, s.cancelButton())

	c.Input(ui.Field{
		Name:   "Or paste its link here, and press Enter",
		Value:  d.typedLink,
		Change: func(text string) { d.typedLink = text },
		Enter:  func(text string) { s.report(s.useLink(strings.TrimSpace(text))) },
	})
	for _, a := range d.kept {
		c.Take(canvas.Gap)
		paragraph(c, fmt.Sprintf("“%s” fits %d of the %d files.", a.Title(), d.claims.Count(a), len(d.claims)))
		buttons(c, ui.Item{Label: "Use that one", Do: func() { s.begin(d, markAnswers(a, d.files)) }})
	}
}

// askToRun has the only button that runs the students' code.
func (s *screen) askToRun(c *ui.Column, d *download) {
	headline(c, "Run the code of "+words.Plural(len(d.code.Students), "student")+"?")
	paragraph(c, "Nothing has run yet. "+s.rights())

	marker, err := s.rules.marker()
	marker.Runtime = s.python
	marker.With = d.starter
	run := func() { s.begin(d, markCode(marker, d)) }
	buttons(c, ui.Item{Label: "Run and mark it", On: true, Disabled: err != nil, Do: run}, s.cancelButton())

	c.Section("Points")
	c.Input(ui.Field{
		Name:   "For example: dfs=3, ucs=2",
		Value:  s.rules.points,
		Change: func(text string) { s.rules.points = text },
	})
	if err != nil {
		c.Prose(canvas.Font(canvas.BodyText, c.Pruned), words.Sentence(err.Error())+".")
	} else {
		c.Remark("A function is worth 1 point, unless you give it another number.")
	}

	const reopenTip = "A heuristic must then be admissible, but it does not have to be consistent."
	c.Section("Rules")
	c.Chips(
		tab.Menu("Course: ", config.Courses(), s.rules.course, func(name string) { s.rules.course = name }),
		tab.Toggle("A* may reopen states", reopenTip, &s.rules.reopens, tab.Nothing))
	c.Remark("With CS188, a function is also wrong if that course's autograder would refuse it.")

	c.Section("Starter files")
	s.drawStarter(c, d)
}

// rights says what the students' code will be able to do.
func (s *screen) rights() string {
	if !s.python.Confined() {
		return "You have turned confinement off, so each student's code will have all your rights."
	}
	return "Each student's code will be confined. It cannot read your files or a classmate's, or use the network."
}
