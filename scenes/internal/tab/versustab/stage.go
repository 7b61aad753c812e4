package versustab

import (
	"fmt"
	"strconv"

	"searchlab/game/connect4"
	"searchlab/scenes/internal/boards"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
)

const (
	controlRows    = 4
	controlsHeight = controlRows*gamekit.ButtonHeight + (controlRows-1)*canvas.Gap
	statusHeight   = 44.0
	tallyHeight    = 84.0
	widestPanel    = 340.0
	rackRim        = 6.0 // the frame of a Connect Four board lies this far outside its cells
)

// A layout is where each part of the screen goes. A small screen has no room for a tally of its own.
type layout struct{ header, board, status, tally, controls canvas.Rect }

func arrange(u *ui.UI, page canvas.Rect) (l layout) {
	switch {
	case gamekit.Sideways(u):
		panel := page.CutRight(min(widestPanel, page.W*0.44))
		page.CutRight(canvas.Gap)
		l.header = panel.CutTop(gamekit.ButtonHeight)
		l.controls = panel.CutBottom(controlsHeight)
		l.status = panel.Centre().Around(panel.W, statusHeight)
		l.board = page

	case page.H > page.W:
		l.header = page.CutTop(gamekit.ButtonHeight)
		page.CutTop(canvas.Gap)
		side := min(page.W, page.H-statusHeight-controlsHeight)
		spare := (page.H - side - statusHeight - controlsHeight) / 3
		page.CutTop(spare)
		l.status = page.CutTop(statusHeight)
		page.CutTop(spare)
		l.board = page.CutTop(side)
		l.controls = page.CutBottom(controlsHeight)

	default:
		const between = 48.0
		l.header = page.CutTop(gamekit.ButtonHeight)
		panelWidth := min(widestPanel, page.W*0.4)
		side := min(page.H-canvas.Margin, page.W-panelWidth-between)
		both := page.Centre().Around(side+between+panelWidth, page.H)
		l.board = both.CutLeft(side)

		height := min(statusHeight*2+tallyHeight+canvas.Margin+controlsHeight, page.H)
		panel := both.CutRight(panelWidth).Centre().Around(panelWidth, height)
		l.controls = panel.CutBottom(controlsHeight)
		panel.CutBottom(canvas.Margin)
		l.tally = panel.CutBottom(tallyHeight)
		l.status = panel.Inset(0, canvas.Gap)
	}
	return l
}

func (s *screen) Stage(r canvas.Rect) {
	u := s.shell.UI()
	page := gamekit.Page(u, r, "")
	l := arrange(u, page)
	s.drawBoard(l.board)
	if s.cardOnShow() {
		s.drawCard(page)
		return
	}

	s.drawHeader(l.header)
	s.drawStatus(l.status, l.tally.H == 0)
	if l.tally.H > 0 {
		s.drawTally(l.tally, u.Panel)
	}
	switch {
	case s.thought != nil:
		s.drawThought(l.controls)
	case s.review.Running() || s.review.Done():
		s.drawReview(l.controls)
	default:
		s.drawControls(l.controls)
	}
}

func (s *screen) drawHeader(r canvas.Rect) {
	u, back := s.shell.UI(), gamekit.BackToMap(s.shell)
	gamekit.CutButton(u, &r, back)
	gamekit.Button(u, r.CutRight(gamekit.ButtonHeight), gamekit.Options(s.shell, s.searchButton()))
	gamekit.Title(u, r.Inset(canvas.WideGap, 0), title, "")
}

// drawTable draws what lies round the board, and returns the board's place.
func (s *screen) drawTable(area canvas.Rect) canvas.Rect {
	u := s.shell.UI()
	if !s.Game.IsConnectFour {
		table := area.Fit(1, 1)
		table = table.Inset(table.W*0.03, table.W*0.03)
		u.Fill(table, gamekit.CardCorner, u.Panel)
		return table.Inset(table.W*0.05, table.W*0.05)
	}

	// The row above a rack is nearly empty, so it may reach out of the area.
	// The columns have numbers, because the keys and the sentences use them.
	rack := boards.PlaceRack(area.Inset(rackRim, rackRim).Moved(canvas.Pt(0, -rackRim)))
	for column := range connect4.Columns {
		at := canvas.Pt(rack.Cell(column, 0).Centre().X, rack.Y-rackRim-canvas.WideGap)
		u.Label(at, canvas.Font(canvas.BodyText, u.Dim), strconv.Itoa(column+1))
	}
	return rack.Rect
}

func (s *screen) drawBoard(area canvas.Rect) {
	u, board := s.shell.UI(), s.drawTable(area)
	if s.thought != nil {
		s.drawThoughtBoard(board)
		return
	}
	if s.review.Done() {
		s.At(s.review.Move).Draw(u.Canvas, board, -1, 1, 1)
		s.review.Draw(u.Canvas, board)
		return
	}

	arrived := 1.0
	if s.arriving && !u.Still {
		arrived = min(s.sinceMove().Seconds()/timeToArrive.Seconds(), 1)
	}
	now := s.Now()
	now.Draw(u.Canvas, board, s.Newest(len(s.Moves)), arrived, 1)
	if s.Over() {
		return
	}

	// The targets stay while the computer thinks, so that the keyboard keeps its place among them.
	for _, move := range now.Moves(nil) {
		target := s.Game.Target(board, move)
		if s.yourTurn() && u.Hover(target) && !u.Touched() {
			s.Game.Preview(u.Canvas, target, now.Mover())
		}
		if u.Activated(s.Game.MoveName(move), target, canvas.ButtonCorner) {
			u.Later(func() { s.tryMove(move) })
		}
	}
}

func (s *screen) headline() string {
	switch {
	case s.thought != nil:
		return thoughtTitle
	case s.review.Running() || s.review.Done():
		return "Why did I lose?"
	case s.computersTurn():
		return "The computer is thinking"
	case s.HumanLost():
		return "The computer wins"
	}
	return s.Headline()
}

// drawStatus says whose turn it is. Under that goes how to play, or the tally if it has no other place.
func (s *screen) drawStatus(r canvas.Rect, withTally bool) {
	u := s.shell.UI()
	line := s.howToPlay()
	if s.Over() || (withTally && s.CanTakeBack()) {
		line = s.Game.Describe().Title + ", at the level " + s.Level().Name + "."
		if withTally {
			line = s.SoFar()
		}
	}
	if s.thought != nil {
		line = s.thoughtStatus()
	}

	size := min(canvas.SlideText, r.H/2)
	u.Squeeze(r.CutTop(r.H*0.56), canvas.Centre, canvas.Font(size, u.Text).In(canvas.Bold), s.headline())
	u.Squeeze(r, canvas.Centre, canvas.Font(canvas.BodyText, u.Dim), line)
}

func (s *screen) howToPlay() string {
	goal := "Get three in a row."
	if s.Game.IsConnectFour {
		goal = "Get four in a row."
	}
	withKeys := fmt.Sprintf("%s Click a %s, or press %s.", goal, s.Game.Noun, s.Game.Keys)
	return gamekit.Words(s.shell.UI(), withKeys, fmt.Sprintf("%s Tap a %s.", goal, s.Game.Noun))
}

func (s *screen) drawTally(r canvas.Rect, ground canvas.Color) {
	u, tally := s.shell.UI(), s.Counted()
	if !s.Human(0) {
		tally[0], tally[2] = tally[2], tally[0]
	}

	u.Fill(r, gamekit.CardCorner, ground)
	for i, place := range gamekit.Columns(r.Inset(0, canvas.Gap), len(tally), 0) {
		name := [...]string{"You", "Draws", "Computer"}[i]
		u.Squeeze(place.CutBottom(place.H*0.36), canvas.Centre, canvas.Font(canvas.BodyText, u.Dim), name)
		u.Squeeze(place, canvas.Centre, canvas.Font(place.H*0.8, u.Text).In(canvas.Bold), fmt.Sprint(tally[i]))
	}
}
