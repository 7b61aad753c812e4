package makertab

import (
	"slices"

	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
)

// Stage puts the controls beside the board, or above and below it on a screen that is upright.
func (s *maker) Stage(screen canvas.Rect) {
	u := s.shell.UI()
	page := gamekit.Page(u, screen, s.world())
	if screen.H > screen.W {
		s.drawUpright(page)
	} else {
		s.drawWide(page)
	}
}

// world names the search whose colours the level has: that of its first character, as when it is played.
func (s *maker) world() string {
	if hunters := s.draft.Hunters(); s.draft.HasGhosts() && len(hunters) > 0 {
		return hunters[0].Search
	}
	return s.draft.Walker()
}

func (s *maker) drawUpright(page canvas.Rect) {
	const paletteHeight = 64
	u := s.shell.UI()
	s.drawHeader(cutTop(&page, gamekit.ButtonHeight))
	s.drawFitted(cutTop(&page, gamekit.ButtonHeight), s.rules())

	actions := cutBottom(&page, gamekit.ButtonHeight)
	s.drawPalette(cutBottom(&page, paletteHeight), 1)
	s.verdict.draw(u, cutBottom(&page, gamekit.ButtonHeight), canvas.LeadText)
	s.drawBoard(page)

	s.drawFitted(actions, s.actions())
}

func (s *maker) drawWide(page canvas.Rect) {
	u := s.shell.UI()
	panelWidth := 288.0
	gap := 2 * canvas.Margin
	sentenceSize := canvas.HeadingText
	if gamekit.Small(u) {
		panelWidth = 248
		gap = canvas.WideGap
		sentenceSize = canvas.LeadText
	}
	panel := page.CutRight(panelWidth)
	page.CutRight(gap)

	s.drawHeader(cutTop(&page, gamekit.ButtonHeight))
	s.verdict.draw(u, page.CutBottom(gamekit.ButtonHeight), sentenceSize)
	s.drawBoard(page.Inset(0, canvas.TightGap))
	s.drawPanel(panel)
}

// drawPanel draws the rules, the palette and the actions. They have some words between them if there is room.
func (s *maker) drawPanel(panel canvas.Rect) {
	const (
		twoRows        = 2*gamekit.ButtonHeight + canvas.Gap
		tallestPalette = 200
		roomForWords   = 600
		wordsHeight    = 48
	)
	u := s.shell.UI()
	isRoomy := panel.H >= roomForWords
	explain := func(text string) {
		if isRoomy {
			u.Paragraph(cutTop(&panel, wordsHeight), canvas.Left, canvas.Font(canvas.LeadText, u.Dim), text)
			panel.CutTop(canvas.Margin)
		}
	}
	actions := cutBottom(&panel, twoRows)

	rules := s.rules()
	rulesArea := cutTop(&panel, twoRows)
	s.drawPairs(rulesArea, rules)
	explain(s.draft.Kind.About)

	s.drawPalette(cutTop(&panel, min(panel.H, tallestPalette)), 2)
	explain(gamekit.Words(u,
		"Drag on the board to draw, or use the arrows and Space.",
		"Tap or drag on the board to draw."))

	s.drawPairs(actions, s.actions())
}

// drawPairs draws up to four buttons, two to a row.
func (s *maker) drawPairs(r canvas.Rect, items []ui.Item) {
	for pair := range slices.Chunk(items, 2) {
		gamekit.Buttons(s.shell.UI(), cutTop(&r, gamekit.ButtonHeight), pair...)
	}
}

// drawFitted draws a row of buttons, each as wide as its share of their labels.
func (s *maker) drawFitted(r canvas.Rect, items []ui.Item) {
	u := s.shell.UI()
	wanted := 0.0
	for _, it := range items {
		wanted += gamekit.ButtonWidth(u, it)
	}

	stretch := (r.W - canvas.Gap*float64(len(items)-1)) / wanted
	for _, it := range items {
		gamekit.Button(u, r.CutLeft(gamekit.ButtonWidth(u, it)*stretch), it)
		r.CutLeft(canvas.Gap)
	}
}

func (s *maker) actions() []ui.Item {
	undo, flawed := s.history.Buttons()[0], !s.verdict.playable
	return []ui.Item{
		undo,
		{Label: "My levels", Tip: "Open, copy, rename or delete one.", Do: s.openList},
		{Label: "Send the link", Tip: "Whoever opens it can play.", Disabled: flawed, Do: s.sendLink},
		{Label: "Test", Tip: "Play it yourself (T).", On: true, Disabled: flawed, Do: s.test},
	}
}

// drawHeader draws the way back, the level's name, which can be pressed to change it, and the options.
func (s *maker) drawHeader(r canvas.Rect) {
	u := s.shell.UI()
	back := gamekit.BackToMap(s.shell)
	toMap := back.Do
	back.Do = func() {
		s.verdict.stop()
		toMap()
	}
	gamekit.CutButton(u, &r, back)

	options := r.CutRight(gamekit.ButtonHeight)
	name := r.Inset(canvas.TightGap, 0)
	rename := ui.Item{Label: "Rename…", Do: func() { s.askName(s.sheet) }}
	gamekit.Tile(u, name, u.Background, rename)
	gamekit.Title(u, name.Inset(canvas.WideGap, 0), s.name, gamekit.Words(u, "Click to rename", "Tap to rename"))

	redo := s.history.Buttons()[1]
	gamekit.Button(u, options, gamekit.Options(s.shell, redo, ui.Item{Label: "Save as a file…", Do: s.AskSave}))
}

// cutTop takes a strip off a rectangle, and a gap after it.
func cutTop(r *canvas.Rect, height float64) canvas.Rect {
	strip := r.CutTop(height)
	r.CutTop(canvas.Gap)
	return strip
}

func cutBottom(r *canvas.Rect, height float64) canvas.Rect {
	strip := r.CutBottom(height)
	r.CutBottom(canvas.Gap)
	return strip
}
