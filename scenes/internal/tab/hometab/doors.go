package hometab

import (
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
)

// A door leads to one part of Searchlab.
type door struct {
	title, about string
	enter        func()
}

func (s *home) doors() []door {
	play := func() { s.shell.Report(s.shell.Show(gamekit.MapSpec())) }
	learn := func() { s.shell.Resume(gamekit.LessonsScene) }
	return []door{
		{"Play", "Six worlds, a daily puzzle and an endless run", play},
		{"Learn", "Short lessons on search, and practice questions", learn},
		{"Explore", "Step any search on your own maze, graph or game", s.shell.TurnToTabs},
		{"Check my code", "Find the smallest case where your Python is wrong", s.turnTo(codePage)},
	}
}

// drawDoors fills a rectangle with the doors, and the teachers' link under them.
func (s *home) drawDoors(r canvas.Rect, gap float64) {
	const roomyHeight = 420
	u := s.shell.UI()
	link := r.CutBottom(gamekit.ButtonHeight)
	if r.H > roomyHeight {
		r.CutBottom(canvas.Margin)
	}

	doors := s.doors()
	for i, place := range gamekit.Rows(r, len(doors), gap) {
		drawDoor(u, place, doors[i], i == 0)
	}

	teachers := ui.Item{Label: "For teachers: lectures, homework and marking", Do: s.turnTo(teachersPage)}
	gamekit.Link(u, link.Inset(canvas.TightGap, 0), canvas.Left, teachers)
}

// drawDoor draws the main door in yellow, and any other quietly.
func drawDoor(u *ui.UI, r canvas.Rect, d door, isMain bool) {
	const depth, hoverNudge = 4.0, 4.0
	face := u.Chip
	ink := u.Text
	dimInk := canvas.Mix(u.Dim, u.Text, 0.2)
	if isMain {
		face = u.Agent
		ink = u.Ink
		dimInk = u.Ink
	}

	u.Fill(r, gamekit.CardCorner, canvas.Mix(face, u.Ink, 0.3))
	r.CutBottom(depth)
	gamekit.Tile(u, r, face, ui.Item{Label: d.title, Do: d.enter})

	inside := r.Inset(min(r.H*0.3, r.W*0.055), r.H*0.12)
	arrowSize := r.H * 0.18
	arrow := inside.CutRight(arrowSize).Centre()
	if u.Hover(r) {
		arrow.X += hoverNudge
	}
	u.Wedge(arrow, arrowSize, arrowSize*1.1, 0, 0, dimInk)

	titleStyle := canvas.Font(canvas.Clamp(r.H*0.3, canvas.HeadingText-1, canvas.SlideText), ink)
	aboutStyle := canvas.Font(canvas.Clamp(r.H*0.18, canvas.SmallText, canvas.LeadText), dimInk)
	inside.CutRight(canvas.TightGap)
	u.Squeeze(inside.CutTop(inside.H*0.58), canvas.Left, titleStyle.In(canvas.Bold), d.title)
	u.Squeeze(inside, canvas.Left, aboutStyle, d.about)
}
