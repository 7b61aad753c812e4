package hometab

import (
	"searchlab/game/config"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
)

func (s *home) drawTeachersPage(r canvas.Rect) {
	r = s.beginPage(r, "For teachers")
	offers := s.teachersOffers()
	for i, place := range gamekit.Rows(r, len(offers), canvas.Gap) {
		drawOffer(s.shell.UI(), place, offers[i])
	}
}

func (s *home) teachersOffers() []offer {
	howToRun := " The button copies a command to paste into a terminal."
	if s.shell.InBrowser() {
		howToRun = " The button copies a terminal command for the desktop app."
	}
	deck := config.Spec{Scene: lessonsScene, Source: config.Source{Problem: "search-lecture"}}

	return []offer{
		{
			title:  "Decks",
			about:  "Lecture from slides on which every search runs live. Open one, and choose Present.",
			button: s.leaveBy("Open a deck", func() { s.shell.Report(s.shell.Show(deck)) }),
		},
		{
			title:  "Homework",
			about:  "Type a graph question, and hand it out with File → Copy link. Students can solve it by hand and have it marked.",
			button: s.leaveBy("Set a question", func() { s.shell.Turn(graphScene) }),
		},
		{
			title:  "Worksheets",
			about:  "Print fresh exercises and their key." + howToRun,
			button: s.copyButton("worksheet", "searchlab worksheet"),
		},
		{
			title:  "Marking",
			about:  "Turn your class's submissions.zip into a table of marks." + howToRun,
			button: s.copyButton("marking", "searchlab grade submissions.zip -o marks.csv"),
		},
	}
}

// leaveBy returns a button that leads out of Home, which shows its doors again on the way back.
func (s *home) leaveBy(label string, leave func()) ui.Item {
	return ui.Item{Label: label, Do: func() {
		s.page = frontPage
		leave()
	}}
}

func (s *home) copyButton(purpose, command string) ui.Item {
	copyIt := func() { s.shell.Copy(command, "the "+purpose+" command") }
	return ui.Item{Label: "Copy the command", Name: purpose, Do: copyIt}
}
