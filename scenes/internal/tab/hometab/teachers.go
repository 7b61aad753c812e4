package hometab

import (
	"searchlab/game/class"
	"searchlab/game/config"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/lesson"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// The teachers' own screens.
const (
	setterScene = "set-homework"
	printScene  = "print"
)

func (s *home) drawTeachersPage(r canvas.Rect) {
	r = s.beginPage(r, "For teachers")
	offers := s.teachersOffers()
	for i, place := range gamekit.Rows(r, len(offers), canvas.Gap) {
		drawOffer(s.shell.UI(), place, offers[i])
	}
}

func (s *home) teachersOffers() []offer {
	return []offer{
		{
			title:  "Lecture",
			about:  "Teach from slides on which every search runs live. Open a deck, and choose Present.",
			button: ui.Item{Label: "Open a deck", Menu: s.decks},
		},
		{
			title:  "Homework",
			about:  "Choose the skills, and hand out one link. Each student gets their own questions.",
			button: s.leaveBy("Set homework", func() { s.shell.Turn(setterScene) }),
		},
		{
			title:  "Marking",
			about:  "Drop your course site's zip, of answers or of code. See what the class got wrong.",
			button: s.leaveBy("Mark a class", s.askForClass),
		},
		{
			title:  "Print",
			about:  "Save a fresh worksheet, or an exam question about your own problem. Each comes with its key.",
			button: s.leaveBy("Make a PDF", func() { s.shell.Turn(printScene) }),
		},
	}
}

func (s *home) askForClass() { s.shell.Report(s.shell.Show(config.Spec{Scene: tab.MarksScene})) }

func (s *home) TakesFolders() bool { return s.page == teachersPage }

// Receive takes a teacher's zip or folder for a class, and not for one student's code.
func (s *home) Receive(brought tab.Delivery) (taken bool) {
	paths := brought.Paths
	if s.page != teachersPage || len(paths) != 1 || !class.Is(paths[0]) {
		return false
	}
	s.page = frontPage
	s.shell.HandTo(tab.MarksScene, paths)
	return true
}

// leaveBy returns a button that leads out of Home, which shows its doors again on the way back.
func (s *home) leaveBy(label string, leave func()) ui.Item {
	return ui.Item{Label: label, Do: func() {
		s.page = frontPage
		leave()
	}}
}

func (s *home) decks() (items []ui.Item) {
	for _, deck := range lesson.Decks(s.shell.Settings().Decks) {
		spec := config.Spec{Scene: gamekit.LessonsScene, Source: config.Source{Problem: deck.Name}}
		item := s.leaveBy(deck.Title, func() { s.shell.Report(s.shell.Show(spec)) })
		item.Tip = deck.About
		items = append(items, item)
	}
	return items
}
