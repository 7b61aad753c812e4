package hometab

import (
	_ "embed"
	"strings"

	"searchlab/game/homework/grader"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
)

// faultyExample is a search.py with two right searches and one wrong one.
//
//go:embed faulty_search.py
var faultyExample string

const exampleName = "faulty_search.py"

func (s *home) drawCodePage(r canvas.Rect) {
	const leastOfferHeight = 76
	u := s.shell.UI()
	r = s.beginPage(r, "Check my code")

	drawOffer(u, r.CutBottom(max(r.H*0.23, leastOfferHeight)), s.exampleOffer())
	r.CutBottom(canvas.WideGap)
	s.drawDropZone(r)
}

// drawDropZone says what to bring. The shell takes a file wherever on the window it is dropped.
func (s *home) drawDropZone(r canvas.Rect) {
	const widestText, tallestText, buttonsWidth = 680.0, 310.0, 420.0
	u := s.shell.UI()
	u.Fill(r, gamekit.CardCorner, u.Panel)
	u.Outline(r, gamekit.CardCorner, 2, u.Line)
	r = r.Inset(canvas.Margin, canvas.WideGap)
	r = r.Centre().Around(min(r.W, widestText), min(r.H, tallestText))

	buttons := r.CutBottom(gamekit.ButtonHeight).Centre().Around(min(r.W, buttonsWidth), gamekit.ButtonHeight)
	gamekit.Buttons(u, buttons,
		ui.Item{Label: "Choose a file…", On: true, Do: s.shell.AskOpen},
		ui.Item{Label: "Paste code", Tip: "Copy all of your file first. Ctrl+V works too.", Do: s.shell.PasteCode},
	)
	r.CutBottom(r.H * 0.05)

	title := gamekit.Words(u, "Drop your Python files or a zip here", "Choose your Python file")
	needs := "You need Python 3.8 or later on this computer. Searchlab asks before it runs a file."
	if s.shell.InBrowser() {
		needs = "You do not need to install anything. Your code runs in this browser, and it is sent to no server."
	}

	const promise = "Searchlab shows the smallest case where your code is wrong. It knows these files from CS188 and CS50:"
	names := strings.Join(grader.FileNames(), "   ")
	unit := r.H / 10
	u.Squeeze(r.CutTop(2.4*unit), canvas.Centre, canvas.Font(canvas.SlideText, u.Text).In(canvas.Bold), title)
	u.Paragraph(r.CutTop(3*unit), canvas.Centre, canvas.Font(canvas.CaptionText, u.Text), promise)
	u.Paragraph(r.CutTop(2*unit), canvas.Centre, canvas.Font(canvas.LeadText, u.Accent).In(canvas.Mono), names)
	u.Paragraph(r, canvas.Centre, canvas.Font(canvas.BodyText, u.Dim), needs)
}

func (s *home) exampleOffer() offer {
	run := func() { s.shell.AskToRun(textfile.File{Name: exampleName, Text: faultyExample}) }
	button := ui.Item{Label: "Try the example", Do: run}
	return offer{"No file yet?", "Our example has three searches, and one has a common mistake.", button}
}
