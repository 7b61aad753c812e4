package leveltab

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/level"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

// A shelved level is one that is built in.
type shelved struct {
	words.Info
	level.Level
}

func builtins(l *lab.Lab) (shelf []shelved) {
	for _, b := range lab.Builtins("levels") {
		if v, err := level.Parse(l, b.File); err == nil { // a test holds that all do
			b.Title = words.Sentence(strings.Replace(b.Name, "-", " ", 1)) + " · " + b.Title
			shelf = append(shelf, shelved{b.Info, v})
		}
	}
	return shelf
}

// place returns the level's on the shelf, or -1.
func (s *levelTab) place() int {
	return slices.IndexFunc(s.shelf, func(e shelved) bool { return e.Name == s.Name && s.text == "" })
}

func (s *levelTab) isFirst() bool { return s.place() >= 0 && strings.HasSuffix(s.Name, "-1") }

// extras are the levels that are not on the shelf.
func (s *levelTab) extras() []ui.Item {
	date := time.Now().Format(time.DateOnly)
	today := ui.Item{Label: "Today's level", Tip: "The same for everyone.", Do: func() { s.open(date) }}
	if stars := s.shell.Settings().Stars[date]; stars > 0 {
		today.Label += ": " + words.Plural(stars, "star")
	}
	if own := s.ownLevels(); len(own) == 1 {
		return []ui.Item{today, {Label: "Your level", Do: own[0].Do}}
	} else if len(own) > 1 {
		return []ui.Item{today, {Label: "Your levels", Menu: func() []ui.Item { return own }}}
	}
	return []ui.Item{today, {Label: "Make your own", Do: func() {
		s.shell.Turn("arcade")
		s.shell.Say("Draw a board, then choose Board → Make it a level.")
	}}}
}

// ownLevels lists those that the player has made or opened, the last one played first.
func (s *levelTab) ownLevels() (items []ui.Item) {
	for _, left := range s.left() {
		if spec := left.Spec; spec.Text != "" {
			label := fmt.Sprint(len(items)+1, " · ", ownTitle(spec))
			items = append(items, ui.Item{Label: label, Do: func() { s.shell.Report(s.enter(spec)) }})
		}
	}
	return items
}

// Cover shows the list, unless a level is open.
func (s *levelTab) Cover(r canvas.Rect) bool {
	if s.visit != nil {
		return false
	}
	u, total := s.shell.UI(), 0
	for _, e := range s.shelf {
		total += s.shell.Settings().Stars[e.Name]
	}
	bar, extras := r.CutTop(ui.ChipHeight+4), s.extras()
	u.Toolbar(bar, []ui.Item{{Label: "Free play", Do: func() { s.shell.Turn("arcade") }}, {Label: "Levels", On: true, Do: tab.Nothing}}, extras)
	bar.CutRight(u.RowWidth(extras) + 20)
	r.CutTop(4)
	if u.Narrow() {
		u.Scroll("levels", r, 0, s.narrowList)
		return true
	}
	bar.CutRight(u.Write(bar, canvas.Right, canvas.Font(canvas.LeadText, u.Text), fmt.Sprint(total, " of ", 3*len(s.shelf))))
	star(u.Canvas, bar.CutRight(34).Centre(), 11, true)
	height := r.H / float64(len(level.Kinds()))
	for _, kind := range level.Kinds() {
		row := r.CutTop(height)
		row.CutTop(min(10, height/20))
		u.Fill(row, 12, u.Panel)
		words := row.CutLeft(row.W*0.21).Inset(16, 8)
		u.Write(words.CutTop(min(words.H, 44)), canvas.Left, canvas.Font(canvas.TitleText, u.Text).In(canvas.Bold), kind.Title)
		if words.H > 50 {
			u.Paragraph(words.CutTop(66), canvas.Left, canvas.Font(canvas.LeadText, u.Dim), kind.About)
		}
		row = row.Inset(8, min(12, height/14))
		levels := s.ofKind(kind.Name)
		for i, e := range levels {
			s.card(u, row.CutLeft(row.W/float64(len(levels)-i)).Inset(5, 0), e, i+1)
		}
	}
	return true
}

func (s *levelTab) ofKind(kind string) []shelved {
	return slices.DeleteFunc(slices.Clone(s.shelf), func(e shelved) bool { return e.Kind.Name != kind })
}

// narrowList has three cards to a row.
func (s *levelTab) narrowList(c *ui.Column) {
	for _, kind := range level.Kinds() {
		c.Card(c.Line, func() {
			c.Prose(canvas.Font(canvas.HeadingText, c.Text).In(canvas.Bold), kind.Title)
			c.Remark(kind.About)
			var row canvas.Rect
			for i, e := range s.ofKind(kind.Name) {
				if i%3 == 0 {
					row = c.Take(92)
				}
				s.card(c.UI, row.CutLeft(c.Rest.W/3).Inset(2, 2), e, i+1)
			}
		})
	}
}

func (s *levelTab) card(u *ui.UI, r canvas.Rect, e shelved, number int) {
	u.Fill(r, 10, u.Surface(r, u.Background))
	u.Tip(r, e.Title)
	if u.Activated(e.Name, r, 10) {
		u.Later(func() { s.open(e.Name) })
	}
	foot := r.CutBottom(min(34, r.H/3)).Inset(10, 0)
	u.Write(foot, canvas.Left, canvas.Font(canvas.BodyText, u.Dim), strconv.Itoa(number))
	for i := 3; i > 0; i-- {
		star(u.Canvas, foot.CutRight(min(22, r.W/5)).Centre(), min(9, r.W/12), i <= s.shell.Settings().Stars[e.Name])
	}
	// A thumbnail is a dot or a square for each cell, without the outer wall.
	m := e.Board
	area := r.Inset(10, 8).Fit(float64(m.W-2), float64(m.H-2))
	size := area.W / float64(m.W-2)
	u.Outline(area.Inset(-2, -2), 4, 1.5, u.Wall)
	for c := range grid.Cell(len(m.Items)) {
		x, y := m.XY(c)
		square := canvas.Rc(area.X+size*float64(x-1), area.Y+size*float64(y-1), size, size)
		switch {
		case !area.Has(square.Centre()):
		case !m.Open(c):
			u.Fill(square.Inset(0.5, 0.5), size/5, u.Tint(u.Wall, 0.55))
		case m.Terrain[c] != grid.Floor:
			u.Fill(square, 0, mazeview.TerrainColor(&u.Theme, m.Terrain[c]))
		case c == m.Start:
			u.Disc(square.Centre(), size*0.4, u.Agent)
		case m.Items[c] == grid.Ghost:
			u.Disc(square.Centre(), size*0.4, u.Pruned)
		case m.Items[c] == grid.Pellet:
			u.Disc(square.Centre(), size*0.2, u.Pellet)
		}
	}
}
