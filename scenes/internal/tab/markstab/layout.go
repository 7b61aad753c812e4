package markstab

import (
	"fmt"

	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// A pane is one of the three parts of the marks. A small screen shows one at a time.
type pane int

const (
	tablePane pane = iota
	mistakesPane
	detailPane
)

// isRoomy reports whether all three panes fit on the screen.
func isRoomy(u *ui.UI) bool {
	const leastWidth, leastHeight = 780, 560
	return u.Screen.W >= leastWidth && u.Screen.H >= leastHeight
}

func (s *screen) Stage(screen canvas.Rect) {
	u := s.shell.UI()
	r := gamekit.Page(u, screen, "")
	top := r.CutTop(gamekit.ButtonHeight)
	r.CutTop(canvas.Gap)
	s.drawWayBack(&top)

	if !s.showsMarks() {
		gamekit.Title(u, top, title, "")
		s.drawQuestion(r)
		return
	}

	s.lookAtDeck()
	if isRoomy(u) {
		s.drawAllPanes(top, r)
	} else {
		s.drawOnePane(top, r)
	}
}

// drawWayBack cuts its room from the left of the top row.
func (s *screen) drawWayBack(top *canvas.Rect) {
	u := s.shell.UI()
	back := ui.Item{Label: "← Back", Do: func() { s.shell.Report(s.shell.Show(gamekit.TeachersSpec())) }}
	if s.showsMarks() && s.pane == detailPane && !isRoomy(u) {
		back.Do = func() { s.pane = tablePane }
	}

	gamekit.Button(u, top.CutLeft(gamekit.ButtonWidth(u, back)), back)
	top.CutLeft(canvas.WideGap)
}

func (s *screen) drawAllPanes(top, r canvas.Rect) {
	const roomForFeedback, mostForMistakes, leastForDetail = 1000, 0.42, 340
	u := s.shell.UI()
	s.drawButtons(&top, u.Screen.W >= roomForFeedback)
	gamekit.Title(u, top, s.name(), s.summary())
	s.drawProgress(r.CutTop(canvas.Gap))

	halves := gamekit.Columns(r, 2, canvas.Margin)
	right := halves[1]
	mistakes := right.CutTop(min(s.heightOfMistakes(right.W), right.H*mostForMistakes, right.H-leastForDetail))
	right.CutTop(canvas.Margin)

	s.drawDetail(right) // it comes first, so that the keys for scrolling reach it
	s.drawTable(halves[0])
	s.drawMistakes(mistakes)
}

func (s *screen) drawOnePane(top, r canvas.Rect) {
	const summaryHeight = 22
	u := s.shell.UI()
	if !gamekit.Sideways(u) {
		s.drawTitle(top)
		top = r.CutBottom(gamekit.ButtonHeight)
		r.CutBottom(canvas.Gap)
	}
	s.drawButtons(&top, false)

	if s.pane == detailPane {
		s.drawDetail(r)
		return
	}
	u.Squeeze(r.CutTop(summaryHeight), canvas.Left, canvas.Font(canvas.BodyText, u.Dim), s.summary())
	s.drawProgress(r.CutTop(canvas.Gap))

	if !gamekit.Sideways(u) {
		top = r.CutTop(gamekit.ButtonHeight)
		r.CutTop(canvas.Gap)
	}
	u.Row(top, canvas.Left, tab.Options(&s.pane, tab.Nothing,
		tab.Labelled[pane]{Label: "Students", Value: tablePane},
		tab.Labelled[pane]{Label: "Mistakes", Value: mistakesPane})...)

	if s.pane == mistakesPane {
		s.drawMistakes(r)
	} else {
		s.drawTable(r)
	}
}

func (s *screen) drawTitle(r canvas.Rect) { gamekit.Title(s.shell.UI(), r, s.name(), "") }

func (s *screen) name() string { return textfile.Printable(s.marking.sheet.title) }

func (s *screen) summary() string {
	switch m := s.marking; {
	case m.running() && m.stopping:
		return "Searchlab is stopping."
	case m.running():
		return fmt.Sprintf("Searchlab is marking. It has done %d%%.", int(100*m.done))
	}
	return s.marking.sheet.summary
}

func (s *screen) drawProgress(r canvas.Rect) {
	const height = 4
	if !s.marking.running() {
		return
	}

	u := s.shell.UI()
	track := r.CutTop(height)
	u.Fill(track, height/2, u.Line)
	u.Fill(track.CutLeft(track.W*s.marking.done), height/2, u.Agent)
}

// drawButtons cuts their room from the right of a row.
func (s *screen) drawButtons(row *canvas.Rect, withFeedback bool) {
	u, m := s.shell.UI(), s.marking
	items := []ui.Item{{Label: "More", Menu: s.moreMenu}}
	if m.running() {
		items = append(items, ui.Item{Label: "Stop", Disabled: m.stopping, Do: m.stop})
	} else {
		if withFeedback {
			items = append(items, s.feedbackButton())
		}
		items = append(items, ui.Item{Label: "Save marks", On: !m.saved, Do: s.AskSave})
	}

	width := 0.0
	for _, it := range items {
		width += canvas.Gap + gamekit.ButtonWidth(u, it)
	}
	room := row.CutRight(width)
	row.CutRight(canvas.Gap)
	for _, it := range items {
		room.CutLeft(canvas.Gap)
		gamekit.Button(u, room.CutLeft(gamekit.ButtonWidth(u, it)), it)
	}
}

func (s *screen) feedbackButton() ui.Item {
	return ui.Item{
		Label:    "Save feedback",
		Tip:      "Save a zip with one page for each student.",
		Disabled: s.marking.running(),
		Do:       s.askSaveFeedback,
	}
}

func (s *screen) moreMenu() []ui.Item {
	m := s.marking
	items := []ui.Item{
		s.feedbackButton(),
		{Label: "Mark another class", Do: s.shell.AskOpen},
		{Label: "Mark this class again", Disabled: m.running(), Do: s.markAgain},
	}
	if handout := m.sheet.handout; handout != nil {
		const about = "The link opens the assignment. It holds no names and no marks."
		items = append(items, ui.Item{Label: "Copy the homework's link", Do: func() {
			s.shell.AskCopyLinkTo(*handout, about)
		}})
	}
	if len(m.sheet.ignored) > 0 {
		items = append(items, ui.Item{Label: "Show the files with no row", Do: s.showIgnored})
	}
	return append(items, s.shell.Menus()...)
}

// markAgain goes back to the questions about the class, so that the user can choose other rules.
func (s *screen) markAgain() {
	d := s.marking.download
	if d.files != nil && d.code != nil {
		d.work = undecided
	}
	s.prepare(d)
}

func (s *screen) showIgnored() {
	const mostShown = 100
	ignored := s.marking.sheet.ignored
	paragraphs := []string{"These files are no student's work, or a student has a later version."}
	for _, path := range ignored[:min(len(ignored), mostShown)] {
		paragraphs = append(paragraphs, textfile.Printable(path))
	}
	if more := len(ignored) - mostShown; more > 0 {
		paragraphs = append(paragraphs, "The list goes on for "+words.Plural(more, "more file")+".")
	}
	s.tell("Files with no row", paragraphs...)
}
