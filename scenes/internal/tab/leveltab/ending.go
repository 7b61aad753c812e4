package leveltab

import (
	"fmt"

	"searchlab/game/cast"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/castview"
)

// drawEnding follows the last level. The cast take a bow, under the names that a textbook gives them.
func (s *levels) drawEnding(u *ui.UI, area canvas.Rect) {
	r := gamekit.Card(u, area, 760, 440)
	title := canvas.Font(32, u.Text).In(canvas.Bold)
	u.Squeeze(r.CutTop(r.H*0.16), canvas.Centre, title, "You have outwitted all five")

	gamekit.Buttons(u, r.CutBottom(finger+gap),
		ui.Item{Label: "Play Endless", Do: func() { s.shell.Turn(gamekit.EndlessScene) }},
		ui.Item{Label: "To the map", On: true, Do: func() { s.resume("") }},
	)

	earned, of := s.atlas.Stars(s.progress())
	farewell := fmt.Sprintf("You now know how five real searches think. They find the routes in maps, games and robots. "+
		"You have %d of the %d stars.", earned, of)
	u.Paragraph(r.CutBottom(r.H*0.4), canvas.Centre, canvas.Font(canvas.CaptionText, u.Text), farewell)

	all := cast.All()
	for i, place := range gamekit.Columns(r, len(all), canvas.TightGap) {
		who := all[i]
		name := canvas.Font(canvas.CaptionText, castview.Color(&u.Theme, who.Search)).In(canvas.Bold)
		u.Paragraph(place.CutBottom(36), canvas.Centre, canvas.Font(canvas.SmallText, u.Dim), who.SearchTitle)
		u.Squeeze(place.CutBottom(24), canvas.Centre, name, who.Title)

		radius := min(place.W*0.36, place.H*0.3)
		at := canvas.Pt(place.Centre().X, place.Bottom()-radius*1.3)
		castview.Draw(u.Canvas, at, radius, who.Search, castview.Pose{})
	}
}
