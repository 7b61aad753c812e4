package lessontab

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"searchlab/game/textfile"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/lesson"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// Page draws the reading column, or the contents.
func (s *lessonTab) Page(r canvas.Rect) (rest canvas.Rect) {
	u := s.shell.UI()
	if s.atContents() {
		s.contents(r)
		return canvas.Rect{}
	}

	const widestAlone, shareBesideScene, narrowestBeside, widestBeside = 700, 0.37, 290, 480
	margin := min(r.W/60, 20)
	column := r.Centre().Around(min(r.W, widestAlone), r.H)
	if s.current().Spec.Scene != "" {
		column = r.CutLeft(canvas.Clamp(r.W*shareBesideScene, narrowestBeside, widestBeside))
		r.CutLeft(margin * 0.8)
		rest = r
	}

	bar := 32 + 1.6*margin
	u.Fill(column, 12, u.Panel)
	s.header(column.CutTop(bar).Inset(margin*0.8, 0))
	s.footer(column.CutBottom(bar).Inset(margin, 0))

	size := textSizeIn(column)
	u.Scroll("page", column, margin, func(c *ui.Column) {
		s.titleAndText(c, size)
		s.question(c, size)
	})
	return rest
}

// textSizeIn gives larger type to a column that has room for it.
func textSizeIn(column canvas.Rect) float64 {
	const usual, large, roomyWidth, roomyHeight = 15, 16.5, 400, 560
	if column.W > roomyWidth && column.H > roomyHeight {
		return large
	}
	return usual
}

// NarrowPage puts the scene between the text and the question, so that the question is in view with it.
func (s *lessonTab) NarrowPage(r canvas.Rect, scene, panel func(*ui.Column)) {
	const bar, margin, size = 40, 6, 13
	u := s.shell.UI()
	if s.atContents() {
		s.contents(r)
		return
	}

	s.footer(r.CutBottom(bar))
	u.Scroll("page", r.Inset(-margin, 0), margin, func(c *ui.Column) {
		s.header(c.Take(bar).Inset(2, 0))
		s.titleAndText(c, size)
		if s.current().Spec.Scene != "" {
			scene(c)
			c.Take(margin)
		}
		s.question(c, size)
		panel(c)
	})
}

func (s *lessonTab) titleAndText(c *ui.Column, size float64) {
	if s.fromGame {
		c.UI.Row(c.Take(ui.ChipHeight+canvas.Gap), canvas.Left, ui.Item{Label: "Back to your game", Do: s.backToGame})
	}
	c.Prose(canvas.Font(size*1.5, c.Text).In(canvas.Bold), s.current().Title)
	s.text(c, size)
	s.offerToKeep(c)
}

func (s *lessonTab) backToGame() {
	s.fromGame = false
	s.shell.Turn(gamekit.LevelsScene)
}

// showWorking says that the page is waiting for some work, once that has lasted long enough to notice.
func (s *lessonTab) showWorking(c *ui.Column, size float64, sentence string) {
	const noticeable, perDot = 200 * time.Millisecond, 300 * time.Millisecond
	const dots, dotRadius, dotWidth = 3, 3.5, 14
	waited := c.Now - s.workBegan
	if !s.Working() || waited < noticeable {
		return
	}

	c.Prose(canvas.Font(size, c.Dim), sentence)
	row := c.Take(dotWidth)
	for i := range dots {
		color := c.Line
		if c.Still || i == int(waited/perDot)%dots {
			color = c.Accent
		}
		c.Disc(row.CutLeft(dotWidth).Centre(), dotRadius, color)
	}
}

func (s *lessonTab) header(r canvas.Rect) {
	const mostDots, dotWidth = 9, 17
	u := s.shell.UI()
	u.Row(r.CutLeft(88), canvas.Left, ui.Item{Label: "Contents", Do: s.showContents})

	pages := len(s.lesson.Pages)
	switch {
	case s.spec.Problem == practice: // each question is a lesson of one page
	case pages > mostDots || s.isDeck() || u.Narrow():
		number := fmt.Sprint(s.page+1, " of ", pages)
		u.Write(r.CutRight(60), canvas.Right, canvas.Font(canvas.LabelText, u.Dim), number)
	case pages > 1:
		dots := r.CutRight(dotWidth * float64(pages))
		for i, p := range s.lesson.Pages {
			dot := dots.CutLeft(dotWidth)
			s.dot(dot.Centre(), s.passed(s.lesson, p), i == s.page)
			if u.Click(dot) {
				u.Later(func() { s.Turn(i - s.page) })
			}
		}
	}

	title := s.lesson.Title
	if i := s.placeInCourse(); i >= 0 {
		title = fmt.Sprint(i+1, " · ", title)
	}
	u.Paragraph(r.Inset(2, 0), canvas.Left, canvas.Font(canvas.BodyText, u.Dim), title)
}

// placeInCourse returns the lesson's index on the shelf, or -1 if it is no built-in lesson.
func (s *lessonTab) placeInCourse() int {
	return slices.IndexFunc(s.shelf, func(e entry) bool { return e.Name == s.spec.Problem && !e.deck })
}

// dot is filled once its page is done, and ringed while it is on show.
func (s *lessonTab) dot(at canvas.Point, done, current bool) {
	u := s.shell.UI()
	if done {
		u.Disc(at, 4.5, u.Goal)
	} else {
		u.Ring(at, 4.5, 1.3, u.Dim)
	}
	if current {
		u.Ring(at, 7.5, 2, u.Accent)
	}
}

func (s *lessonTab) footer(r canvas.Rect) {
	var left []ui.Item
	if s.spec.Problem != practice {
		left = append(left, ui.Item{Label: "Back", Disabled: s.page == 0, Do: func() { s.Turn(-1) }})
	}
	if s.current().Ask != "" && !s.answered {
		left = append(left, ui.Item{Label: "Show me", Do: func() { s.Reveal() }})
	}
	if s.canBeCopied() {
		left = append(left, s.deckButton())
	}

	u, next := s.shell.UI(), s.nextButton()
	next.On = s.answered
	u.Row(r.CutRight(u.RowWidth([]ui.Item{next})), canvas.Right, next)
	withPractice := append(left, ui.Item{Label: "Practice", Menu: s.practiceChoices})
	if s.placeInCourse() >= 0 && u.RowWidth(withPractice) < r.W {
		left = withPractice
	}
	u.Row(r, canvas.Left, u.Overflow(left, r.W)...)
}

func (s *lessonTab) nextButton() ui.Item {
	following := s.placeInCourse() + 1
	courseGoesOn := following > 0 && following < len(s.shelf) && !s.shelf[following].deck

	switch {
	case s.spec.Problem == practice:
		return ui.Item{Label: "Next", Do: func() { s.practise(s.spec.Algo) }}
	case s.page+1 < len(s.lesson.Pages):
		return ui.Item{Label: "Next", Do: func() { s.Turn(+1) }}
	case courseGoesOn:
		return ui.Item{Label: "Next lesson", Do: func() { s.begin(s.shelf[following]) }}
	}
	return ui.Item{Label: "Finish", Do: s.showContents}
}

// text writes the page's paragraphs and its formula, once its facts have been worked out.
func (s *lessonTab) text(c *ui.Column, size float64) {
	sheet := s.worked.Sheet
	if sheet == nil {
		s.showWorking(c, size, "Searchlab is working out the numbers for this page.")
		return
	}
	if s.worked.err != nil {
		err := textfile.File{Name: s.spec.Problem}.Errorf(sheet.Line, 0, "%w", s.worked.err)
		c.Prose(canvas.Font(size, c.Pruned), err.Error())
		return
	}

	defined := map[string]bool{} // only a term's first use on a page is marked
	for line := range strings.SplitSeq(sheet.Text, "\n") {
		outer := c.Rest
		paragraph, isBullet := strings.CutPrefix(line, "- ")
		if isBullet {
			c.Disc(canvas.Pt(outer.X+size*0.3, outer.Y+size*0.76), size*0.16, c.Accent)
			indent := size * 1.1
			c.Rest.X += indent
			c.Rest.W -= indent
		}
		c.Reading(canvas.Font(size, c.Text), paragraph, lesson.Terms(paragraph, defined))
		c.Rest.X, c.Rest.W = outer.X, outer.W
	}

	if sheet.Formula != "" {
		box := c.Take(size * 2.9)
		c.Fill(box, 10, canvas.Mix(c.Background, c.Chip, 0.3))
		c.Formula(box.Inset(12, 0), canvas.Centre, canvas.Font(size*1.3, c.Text), sheet.Formula)
		c.Take(size * 0.8)
	}
}

// Slide returns the page as Present shows it.
func (s *lessonTab) Slide() tab.Slide {
	if s.atContents() {
		return tab.Slide{Title: "Lessons", Text: func(c *ui.Column, size float64) {
			c.Reading(canvas.Font(size, c.Text), "Open a deck or a lesson to present it. Press Esc to choose one.", nil)
		}}
	}

	p := s.current()
	return tab.Slide{
		Title:     p.Title,
		Page:      s.page + 1,
		Pages:     len(s.lesson.Pages),
		Text:      s.slideText,
		Answers:   s.slideAnswers,
		HasScene:  p.Spec.Scene != "",
		Bare:      s.hidesPanel() || s.sceneKind().BareSlides,
		FirstStep: max(p.Spec.Step, 0),
	}
}

// slideAnswers lets the lecturer enter the room's answer.
func (s *lessonTab) slideAnswers(c *ui.Column) {
	sheet := s.worked.Sheet
	if sheet != nil && s.worked.err == nil && sheet.Marked() && !s.answered {
		s.inputs(c, sheet)
	}
}

// slideText writes the text and the question. The answer takes the text's place, to save room.
func (s *lessonTab) slideText(c *ui.Column, size float64) {
	sheet := s.worked.Sheet
	asks := sheet != nil && sheet.Ask != ""
	if !asks || (!s.answered && s.feedback == "") {
		s.text(c, size)
	}
	if asks {
		c.Reading(canvas.Font(size, c.Accent), sheet.Ask, nil)
		s.reply(c, size)
	}
}
