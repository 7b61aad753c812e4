package leveltab

import (
	"fmt"
	"strconv"

	"searchlab/game/words"
	"searchlab/game/world"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/castview"
)

// drawWorld draws one world's card: its character, and its levels or why they are shut.
func (s *levels) drawWorld(u *ui.UI, r canvas.Rect, number int, next suggestion) {
	w := s.atlas[number]
	isOpen := s.atlas.IsOpen(number, s.progress())
	color := castview.Color(&u.Theme, w.Search)
	if w.Search == "" {
		color = u.Wall
	}

	surface := u.Tint(color, 0.15)
	title, subject := u.Text, castview.Color(&u.Theme, w.Search)
	if !isOpen {
		surface = u.Panel
		title, subject = u.Dim, u.Dim
	}
	u.Fill(r, gamekit.CardCorner, surface)
	if next.found && next.place.World == number {
		u.Outline(r, gamekit.CardCorner, 2, u.Accent)
	}

	r = r.Inset(canvas.WideGap, canvas.WideGap)
	head := r.CutTop(canvas.Clamp(r.H*0.42, 84, 112))
	portrait := head.CutLeft(min(head.W*0.27, 104))
	pose := castview.Pose{Shadow: !isOpen}
	castview.Draw(u.Canvas, portrait.Centre().Add(canvas.Pt(0, gap)), portrait.W*0.29, w.Search, pose)

	head = head.Centre().Around(head.W, 82)
	u.Squeeze(head.CutTop(34), canvas.Left, canvas.Font(canvas.SlideText, title).In(canvas.Bold), w.Title)
	u.Squeeze(head.CutTop(24), canvas.Left, canvas.Font(canvas.LeadText, subject), w.Subject)
	u.Squeeze(head, canvas.Left, canvas.Font(canvas.LeadText, u.Dim), w.About)

	if isOpen {
		s.drawStops(u, r, number, color, next)
	} else {
		u.Paragraph(r, canvas.Centre, canvas.Font(canvas.CaptionText, u.Dim), s.whyShut(number))
	}
}

func (s *levels) whyShut(number int) string {
	if !s.atlas.IsOpen(number-1, s.progress()) {
		return "Not open yet"
	}
	before := s.atlas[number-1]
	more := world.LevelsToOpen - s.progress().Finished(before)
	return fmt.Sprintf("Finish %s of %s to open", words.Plural(more, "more level"), before.Title)
}

// drawStops draws a world's levels along a path that zigzags.
func (s *levels) drawStops(u *ui.UI, r canvas.Rect, number int, color canvas.Color, next suggestion) {
	const zigzag = 15.0
	stops := s.atlas[number].Stops
	centres := make([]canvas.Point, len(stops))
	for i, column := range gamekit.Columns(r, len(stops), 0) {
		side := float64(i%2*2 - 1)
		centres[i] = column.Centre().Add(canvas.Pt(0, side*zigzag-gap))
	}

	for i := 1; i < len(centres); i++ {
		u.Segment(centres[i-1], centres[i], 7, u.Tint(color, 0.45))
	}
	for i, at := range centres {
		s.drawStop(u, at, world.Place{World: number, Stop: i}, color, next)
	}
}

// drawStop draws a level as a round button over its stars. The one to play now is yellow.
func (s *levels) drawStop(u *ui.UI, at canvas.Point, place world.Place, color canvas.Color, next suggestion) {
	stop := s.atlas.At(place)
	stars := s.progress().Earned(stop.Name)
	button := at.Around(finger+2, finger+2)

	face, ink := u.Tint(color, 0.4), u.Text
	if next.found && next.place == place {
		face, ink = u.Agent, u.Ink
	} else if stars > 0 {
		face, ink = color, u.Background
	}
	u.Disc(at.Add(canvas.Pt(0, 3)), button.W/2, canvas.Mix(face, u.Ink, 0.55))
	u.Disc(at, button.W/2, u.Surface(button, face))
	u.Label(at, canvas.Font(canvas.HeadingText, ink).In(canvas.Bold), strconv.Itoa(place.Stop+1))

	for i := range world.StarsInALevel {
		gamekit.Star(u.Canvas, at.Add(canvas.Pt(float64(i-1)*15, 37)), 7, i < stars)
	}

	u.Tip(button, stop.Title)
	if u.Activated(stop.Name, button, button.W/2) {
		u.Later(func() { s.resume(stop.Name) })
	}
}
