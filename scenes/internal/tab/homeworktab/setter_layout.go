package homeworktab

import (
	"fmt"
	"slices"

	"searchlab/game/assignment"
	"searchlab/game/config"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

func (s *setter) Stage(screen canvas.Rect) {
	const formWidth = 500
	u := s.shell.UI()
	r := gamekit.Page(u, screen, "")
	s.heading().Draw(u, &r)
	footer := r
	r.CutBottom(gamekit.ButtonHeight + canvas.Gap)

	if gamekit.HasTwoColumns(r) {
		gamekit.Form(u, "plan", r.CutLeft(min(formWidth, r.W/2)), s.drawPlan)
		r.CutLeft(canvas.Gap)
		gamekit.Form(u, "preview", r, s.drawPreview)
	} else {
		gamekit.Form(u, "plan", r, func(c *ui.Column) {
			s.drawPlan(c)
			s.drawPreview(c)
		})
	}

	gamekit.Footer(u, &footer,
		ui.Item{Label: "Save the file", Do: s.AskSave},
		ui.Item{Label: "Copy the link", On: true, Do: s.askCopyLink},
	)
}

func (s *setter) heading() gamekit.Heading {
	back := ui.Item{Label: "← Back", Do: func() { s.shell.Report(s.shell.Show(gamekit.TeachersSpec())) }}
	h := gamekit.Heading{Button: back, Title: "Set homework", Menu: s.menu}
	if s.fault == nil {
		h.Subtitle = "It has " + words.Plural(s.homework.Len(), "question") + "."
	}
	return h
}

func (s *setter) menu() []ui.Item {
	items := []ui.Item{{Label: "New homework", Do: s.startAfresh}}
	if len(s.shell.Settings().Assignments) > 0 {
		items = append(items, ui.Item{Label: "Homework that you have set", Menu: s.earlierHomework})
	}
	return slices.Concat(items, s.history.Buttons(), s.shell.Menus())
}

func (s *setter) earlierHomework() (items []ui.Item) {
	for _, file := range s.shell.Settings().Assignments {
		homework, err := assignment.Parse(textfile.File{Text: file})
		if err != nil {
			continue
		}
		items = append(items, ui.Item{
			Label: homework.Summary(),
			Tip:   "Its ID is " + homework.ID() + ".",
			On:    homework.ID() == s.homework.ID(),
			Do:    func() { s.shell.Report(s.Open(homework.Spec())) },
		})
	}
	return items
}

func (s *setter) drawPlan(c *ui.Column) {
	retitle := func(title string) { s.change(func(plan *assignment.Plan) { plan.Title = title }) }
	c.Input(ui.Field{Name: "Title, such as Week 2", Value: s.plan.Title, Change: retitle})

	c.Section("Skills")
	c.Chips(s.skillChips()...)
	c.Chips(s.courseMenu())

	c.Section("Questions that differ for each student")
	c.Chips(s.countMenu())

	c.Section("Your own problems, the same for everyone")
	for i, problem := range s.plan.Own {
		s.drawOwn(c, i, problem.Name)
	}
	c.Chips(
		ui.Item{Label: "Add a file", Tip: "A graph or a game tree. You can also drop it here.", Do: s.shell.AskOpen},
		s.addFrom(tab.GraphScene, "Add my graph", "The one that is now in the Graph tab."),
		s.addFrom(tab.TreeScene, "Add my tree", "The one that is now in the Game tree tab."),
	)

	c.Take(canvas.Gap)
	s.drawStanding(c)
}

func (s *setter) skillChips() (items []ui.Item) {
	for _, skill := range assignment.Skills() {
		items = append(items, ui.Item{
			Label: skill.LongTitle(),
			On:    slices.Contains(s.plan.Skills, skill),
			Do:    func() { s.change(func(plan *assignment.Plan) { toggle(plan, skill) }) },
		})
	}
	return items
}

func (s *setter) courseMenu() ui.Item {
	chosen := config.Spec{Search: config.Search{Course: s.plan.Course}}
	isAsked := func(name config.ConventionName) bool { return name != config.GridMoves }
	return tab.CourseMenu(&chosen, isAsked, func() {
		s.change(func(plan *assignment.Plan) { plan.Course = chosen.Course })
	})
}

func (s *setter) countMenu() ui.Item {
	var counts []ui.Item
	for _, n := range []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 30} {
		choose := func() { s.change(func(plan *assignment.Plan) { plan.Count = n }) }
		counts = append(counts, ui.Item{Label: fmt.Sprint(n), On: n == s.plan.Count, Do: choose})
	}
	menu := func() []ui.Item { return counts }
	return ui.Item{Label: words.Plural(s.plan.Count, "question"), Name: "count", Menu: menu}
}

func (s *setter) drawOwn(c *ui.Column, index int, name string) {
	const buttonWidth = 84
	row := c.Take(c.Target(ui.ChipHeight))
	c.Take(canvas.Gap)

	remove := func(plan *assignment.Plan) { plan.Own = slices.Delete(plan.Own, index, index+1) }
	c.Button(row.CutRight(buttonWidth), ui.Item{Label: "Remove", Do: func() { s.change(remove) }})
	c.Squeeze(row.Inset(canvas.TightGap, 0), canvas.Left, plainStyle(c.UI), name)
}

func (s *setter) addFrom(scene, label, tip string) ui.Item {
	return ui.Item{Label: label, Tip: tip, Do: func() { s.shell.Report(s.collect(s.shell.WorkIn(scene))) }}
}

// drawStanding says what is wrong with the plan, or else what the teacher must know before handing it out.
func (s *setter) drawStanding(c *ui.Column) {
	if s.fault != nil {
		c.Prose(faultStyle(c.UI), "This homework cannot be set: "+s.fault.Error()+".")
		return
	}
	for _, note := range s.notes {
		c.Prose(canvas.Font(canvas.BodyText, c.Frontier), note)
	}

	if slices.Contains(s.shell.Settings().Assignments, s.homework.File()) {
		c.Prose(plainStyle(c.UI), "This device keeps this homework for marking. Save the file too, in case "+
			"you mark somewhere else. Any change makes new homework, with a new link.")
	}
	c.Remark("This is open-book work, because Searchlab can solve any question that it sets.")
}

func (s *setter) drawPreview(c *ui.Column) {
	if s.fault != nil {
		c.Remark("The preview comes back when the homework can be set.")
		return
	}

	c.Section("Preview, as the student with this ID")
	c.Input(ui.Field{Name: "A student's ID", Value: s.previewID, Change: func(id string) { s.preview(id, s.page) }})
	if s.questions == nil {
		c.Remark(sentenceOf(assignment.CheckStudent(s.previewID)))
		return
	}

	q := s.questions[s.page]
	c.Chips(s.previewChips()...)
	c.Section(fmt.Sprintf("Question %d of %d", q.Number, len(s.questions)))
	s.picture.draw(c.UI, s.picture.placeIn(c), nil) // first, since the rules would push it out of a low window
	c.Take(canvas.Gap)
	drawWording(c, q)
	c.Prose(plainStyle(c.UI), q.HowToAnswer())
}

func (s *setter) previewChips() []ui.Item {
	turn := func(by int) func() { return func() { s.preview(s.previewID, s.page+by) } }
	sheets := []ui.Item{
		{Label: "Save this student's sheet…", Do: func() { s.askSaveSheet(false) }},
		{Label: "Save its key…", Do: func() { s.askSaveSheet(true) }},
	}
	return []ui.Item{
		{Label: "Previous", Disabled: s.page == 0, Do: turn(-1)},
		{Label: "Next", Disabled: s.page == len(s.questions)-1, Do: turn(+1)},
		{Label: "On paper", Menu: func() []ui.Item { return sheets }},
	}
}
