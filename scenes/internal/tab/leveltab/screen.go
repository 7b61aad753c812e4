package leveltab

import (
	"cmp"
	"fmt"

	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/level"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

// A layout is where the parts of a level's screen go.
type layout struct {
	header       canvas.Rect // holds the way back, the title and the options
	count, stars canvas.Rect
	board        canvas.Rect
	sentence     canvas.Rect
	hand         canvas.Rect   // the arrows of a walk on a phone, or the walls that are left
	buttons      []canvas.Rect // one row or two
	card         canvas.Rect   // the room for a card
}

const (
	starsWidth = 156.0
	countWidth = 150.0
	gap        = canvas.Gap
	finger     = gamekit.ButtonHeight
)

// On an upright phone, the sentence may have some of the room that a wide board leaves.
const (
	leastSentenceHeight = 66.0
	mostSentenceHeight  = 88.0
)

func (s *levels) layOut(u *ui.UI, page canvas.Rect) (l layout) {
	l.header = page.CutTop(finger)
	page.CutTop(gap)
	l.card = page

	switch {
	case gamekit.Sideways(u):
		side := page.CutRight(canvas.Clamp(page.W*0.34, 220, 280))
		page.CutRight(gap)
		l.shareHeader()
		l.buttons = gamekit.Rows(side.CutBottom(2*finger+gap), 2, gap)
		l.hand = side.CutBottom(finger+2*gap).Inset(0, gap)
		l.sentence = side
	case u.Narrow():
		score := page.CutTop(finger + gap)
		l.stars = score.CutRight(starsWidth)
		l.count = score
		l.buttons = []canvas.Rect{page.CutBottom(finger + gap)}
		l.hand = page.CutBottom(finger+3*gap).Inset(0, gap)
		spare := page.H - page.W/mazeview.Aspect(s.visit.Board)
		l.sentence = page.CutBottom(canvas.Clamp(spare, leastSentenceHeight, mostSentenceHeight))
	default:
		l.shareHeader()
		foot := page.CutBottom(finger + gap)
		page.CutBottom(gap)
		l.buttons = []canvas.Rect{foot.CutRight(min(foot.W/2, 118*float64(len(s.buttons())))).Inset(0, gap/2)}
		if s.visit.Builds() {
			foot.CutRight(gap)
			l.hand = foot.CutRight(min(foot.W/3, 110+30*float64(s.visit.Walls)))
		}
		foot.CutRight(2 * gap)
		l.sentence = foot
	}
	l.board = page
	return l
}

// shareHeader puts the count in the middle of the header, and the stars at its right, beside the options.
func (l *layout) shareHeader() {
	rest := l.header
	rest.CutRight(finger + gap)
	l.stars = rest.CutRight(starsWidth)
	l.count = l.header.Centre().Around(countWidth, finger)
}

func (s *levels) drawLevel(u *ui.UI, screen canvas.Rect) {
	v := s.visit
	l := s.layOut(u, gamekit.Page(u, screen, s.worldSearch()))
	s.drawBoard(u, l.board)

	switch v.view {
	case cardShown:
		s.drawCard(u, l.card)
	case endingShown:
		s.drawEnding(u, l.card)
	default:
		if v.view != thoughtSeen { // which is one search, and has no score
			v.drawCount(u, l.count)
			v.drawStars(u, l.stars)
		}
		s.drawSentence(u, l.sentence)
		s.drawHand(u, l.hand)
		drawButtons(u, l.buttons, s.buttons())
	}
	s.drawHeader(u, l)
}

// worldSearch names the search whose colours the level has.
func (s *levels) worldSearch() string {
	if v := s.visit; v.origin == fromTheMap {
		return s.atlas[v.place.World].Search
	}
	who, _ := s.character()
	return who.Search
}

func (s *levels) drawHeader(u *ui.UI, l layout) {
	header, back := l.header, s.backButton()
	gamekit.CutButton(u, &header, back)
	header.CutLeft(canvas.WideGap)
	gamekit.Button(u, header.CutRight(finger), gamekit.Options(s.shell, s.options()...))

	if l.count.Overlaps(header) {
		header.W = l.count.X - header.X
	}
	header.CutRight(gap)
	gamekit.Title(u, header, s.visit.Title, s.subtitle())
}

func (s *levels) subtitle() string {
	v := s.visit
	if v.origin == fromTheMap {
		return fmt.Sprintf("World %d, level %d", v.place.World+1, v.place.Stop+1)
	}
	return ""
}

// backButton leads to the map, or to the maker from a level that is being made there.
func (s *levels) backButton() ui.Item {
	if s.isBeingMade() {
		return ui.Item{Label: "← Edit", Do: s.edit}
	}
	return ui.Item{Label: "← Map", Do: func() { s.resume("") }}
}

// isBeingMade reports whether the level on show is one that the maker keeps.
func (s *levels) isBeingMade() bool {
	v := s.visit
	return v != nil && v.origin == fromAFile && s.shell.Settings().Made[v.Name] == v.text
}

func (s *levels) edit() {
	v := s.visit
	source := config.Source{Problem: v.Title, Text: cmp.Or(v.text, v.Text())}
	if s.isBeingMade() {
		source.Problem = v.Name
	}
	s.shell.Report(s.shell.Show(config.Spec{Scene: gamekit.MakerScene, Source: source}))
}

func (s *levels) options() []ui.Item {
	items := []ui.Item{
		{Label: "Copy link…", Tip: "It holds this level, and what you have done so far.", Do: s.shell.AskCopyLink},
		{Label: "Save demo…", Tip: "The same, as a file.", Do: s.shell.AskSaveDemo},
		{Label: "Save the level…", Tip: "The level alone, as a file.", Do: s.AskSave},
	}
	if !s.isBeingMade() {
		items = append(items, ui.Item{Label: "Edit a copy", Do: s.edit})
	}
	return append(items, s.watchItThinkItem()...)
}

// buttons lists what the player can do just now.
func (s *levels) buttons() []ui.Item {
	v := s.visit
	if !v.inPlay() {
		again := func() { v.watch.playback = playback{} }
		return []ui.Item{{Label: "Watch again", Do: again}, {Label: "Back", On: true, Do: s.stopWatching}}
	}

	items := s.bestButton()
	caught := v.try.Turns[v.turnInPlay()].Caught
	switch {
	case v.playback.paused:
		items = append(items, ui.Item{Label: "Play on", On: true, Do: v.playOn})
	case v.Kind.Input == level.WalksAndWaits:
		items = append(items, ui.Item{Label: "Wait", Tip: "Space", Disabled: caught, Do: func() { s.walk(grid.Stay) }})
	}
	canUndo := len(s.history.Past) > 0
	items = append(items,
		ui.Item{Label: "Undo", Tip: "Backspace", On: caught, Disabled: !canUndo, Do: s.history.Undo},
		ui.Item{Label: "Restart", Tip: "R", Disabled: v.untouched(), Do: s.restart},
		ui.Item{Label: "Hint", Tip: "H", Disabled: !v.canHint(), Do: s.askHint},
	)

	// Where more is better, the player says when to stop. Elsewhere a win brings its card by itself.
	if won := v.earned() > 0; v.Kind.HighWins || (v.Builds() && won) {
		finish := func() { v.setView(cardShown) }
		items = append(items, ui.Item{Label: "Finish", Tip: "Enter", On: won, Disabled: !won, Do: finish})
	}
	return items
}

// bestButton returns the button that shows the best, if it is to be seen. Its coming must not move the others,
// so it goes first, and a phone keeps a place for it.
func (s *levels) bestButton() []ui.Item {
	best := ui.Item{Label: "See best", Tip: "Watch the best way to play this level.", Do: s.watchTheBest}
	switch {
	case s.mayWatchTheBest():
		return []ui.Item{best}
	case gamekit.Small(s.shell.UI()):
		return []ui.Item{{}}
	}
	return nil
}

// drawButtons shares some buttons among some rows. An item with no label leaves its place empty.
func drawButtons(u *ui.UI, rows []canvas.Rect, items []ui.Item) {
	for i, row := range rows {
		count := len(items) / (len(rows) - i)
		for j, place := range gamekit.Columns(row, count, gap) {
			if items[j].Label != "" {
				gamekit.Button(u, place, items[j])
			}
		}
		items = items[count:]
	}
}

// drawHand draws what the player plays with: the walls that are left, or on a phone the four arrows.
func (s *levels) drawHand(u *ui.UI, r canvas.Rect) {
	v := s.visit
	switch {
	case r.W == 0 || !v.inPlay():
	case v.Builds():
		v.drawWallsLeft(u, r)
	default:
		arrow := func(label string, direction grid.Dir) ui.Item {
			return ui.Item{Label: label, Do: func() { s.walk(direction) }}
		}
		left, right := arrow("←", grid.West), arrow("→", grid.East)
		gamekit.Buttons(u, r, left, arrow("↑", grid.North), arrow("↓", grid.South), right)
	}
}

func (v *visit) drawWallsLeft(u *ui.UI, r canvas.Rect) {
	left := v.Walls - len(v.attempt.Walls)
	r.CutLeft(u.Write(r, canvas.Left, canvas.Font(canvas.LeadText, u.Dim), "Walls left") + gap)

	side := min(30, r.W/float64(max(v.Walls, 1)))
	for i := range v.Walls {
		box := r.CutLeft(side).Centre().Around(side*0.8, side*0.8)
		if i < left {
			u.Fill(box, canvas.TagCorner, u.Text)
		} else {
			u.Outline(box, canvas.TagCorner, 1.5, u.Dim)
		}
	}
}
