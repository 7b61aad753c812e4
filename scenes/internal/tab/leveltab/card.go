package leveltab

import (
	"fmt"
	"strings"
	"time"

	"searchlab/game/cast"
	"searchlab/game/config"
	"searchlab/game/words"
	"searchlab/game/world"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/castview"
)

// A card is what a win brings. Its stars land one at a time.
type card struct {
	age    time.Duration
	landed int
}

// starTime is how long each star takes to land.
const starTime = 380 * time.Millisecond

// drawCard shows the stars and the result, and under or beside them the idea and the ways on.
func (s *levels) drawCard(u *ui.UI, area canvas.Rect) {
	const tall, resultHeight = 500.0, 196.0
	var result, rest canvas.Rect
	if area.H < tall && area.W > area.H {
		halves := gamekit.Columns(gamekit.Card(u, area, 720, 300), 2, canvas.Margin)
		result = halves[0].Centre().Around(halves[0].W, resultHeight)
		rest = halves[1]
	} else {
		rest = gamekit.Card(u, area, 500, tall)
		result = rest.CutTop(resultHeight)
	}

	v := s.visit
	s.landStars(u, result.CutTop(108))
	u.Squeeze(result.CutTop(44), canvas.Centre, canvas.Font(32, u.Text).In(canvas.Bold), v.headline())
	u.Paragraph(result, canvas.Centre, canvas.Font(canvas.HeadingText, u.Dim), v.againstTheBest())

	links := s.watchLinks()
	for i, place := range gamekit.Columns(rest.CutBottom(finger), len(links), gap) {
		gamekit.Link(u, place, canvas.Centre, links[i])
	}
	gamekit.Buttons(u, rest.CutBottom(finger+gap), s.tryAgain(), s.wayOn())
	s.drawIdea(u, rest.Inset(0, canvas.WideGap))
}

func (s *levels) landStars(u *ui.UI, r canvas.Rect) {
	v := s.visit
	c, earned := &v.card, v.earned()
	c.age += u.In.Elapsed
	if u.Still {
		c.age = time.Duration(earned) * starTime
	}
	if due := min(int(c.age/starTime), earned); due > c.landed {
		c.landed = due
		s.shell.Sound(host.StarSound + host.Sound(due-1))
	}

	for i := range world.StarsInALevel {
		at, radius := r.Centre().Add(canvas.Pt(float64(i-1)*96, 12)), 34.0
		if i == 1 {
			at.Y -= 14
			radius = 44
		}
		gamekit.Star(u.Canvas, at, radius, i < c.landed)

		if i == c.landed && i < earned { // this one is on its way down
			u.Wake()
			fallen := float64(c.age%starTime) / float64(starTime)
			if fallen > 0.5 {
				gamekit.Star(u.Canvas, at, radius*(2.2-1.2*fallen), true)
			}
		}
	}
}

func (v *visit) headline() string {
	score := v.Units(v.try.Score())
	switch {
	case v.Kind.HighWins:
		return "A trip of " + score
	case v.Builds():
		return "Cleared with " + score
	}
	return "Cleared in " + score
}

// againstTheBest says how far the attempt is from par.
func (v *visit) againstTheBest() string {
	isBest := v.earned() == world.StarsInALevel
	switch {
	case isBest && !v.par.Proven:
		return "Searchlab found nothing better."
	case !v.par.Proven:
		return fmt.Sprintf("The best that Searchlab found is %d.", v.par.Score)
	case isBest && v.Kind.HighWins:
		return "No one can do better."
	case v.Kind.HighWins:
		return fmt.Sprintf("It can be made %d, and no more.", v.par.Score)
	case isBest && v.Builds():
		return "No one can do it with fewer."
	case v.Builds():
		return fmt.Sprintf("It can be done with %d, and no fewer.", v.par.Score)
	case isBest:
		return "No one can do it in fewer."
	}
	return fmt.Sprintf("It can be done in %d, and no fewer.", v.par.Score)
}

// drawIdea shows the level's character, with a sentence and a link.
func (s *levels) drawIdea(u *ui.UI, r canvas.Rect) {
	who, _ := s.character()
	sentence, link := s.idea(who)

	u.Fill(r, canvas.PanelCorner, u.Background)
	portrait := r.CutLeft(min(r.W/5, 92))
	castview.Draw(u.Canvas, portrait.Centre(), min(portrait.W*0.32, 26), who.Search, castview.Pose{})
	r.CutRight(canvas.WideGap)
	gamekit.Link(u, r.CutBottom(finger), canvas.Left, link)
	r.CutTop(gap)
	u.Paragraph(r, canvas.Left, canvas.Font(canvas.CaptionText, u.Text), sentence)
}

func (s *levels) idea(who cast.Character) (sentence string, link ui.Item) {
	v := s.visit
	unplayed := config.Spec{Scene: gamekit.LevelsScene, Source: s.Save().Source}
	switch v.origin {
	case fromTheCalendar:
		sentence = "A new puzzle comes each day."
		if days := s.progress().DaysInARow(time.Now()); days > 1 {
			sentence += fmt.Sprintf(" You have solved it on %d days in a row.", days)
		}
		drawn := strings.Repeat("★", v.earned()) + strings.Repeat("☆", world.StarsInALevel-v.earned())
		typed := words.Plural(v.earned(), "star") + ","
		copyResult := func() { s.shell.CopyResult(s.result(drawn), s.result(typed), unplayed) }
		return sentence, ui.Item{Label: "Copy my result", Do: copyResult}
	case fromAFile:
		send := func() { s.shell.AskCopyLinkTo(unplayed, "The link holds this level, ready to play.") }
		return "Can a friend do as well? A link holds the whole level.",
			ui.Item{Label: "Send the link", Do: send}
	}

	lesson, subject := s.atlas[0].Lesson, "Learn about reflexes and plans"
	if who.Lesson != "" {
		lesson, subject = who.Lesson, "Learn "+lowerFirstWord(who.SearchTitle)
	}
	page := config.Spec{Scene: gamekit.LessonsScene, Source: config.Source{Problem: lesson}}
	page.Thought = true
	learn := func() { s.shell.Report(s.shell.Show(page)) }
	return v.About, ui.Item{Label: subject, Do: learn}
}

// lowerFirstWord lets a title follow other words. A name such as A* keeps its capital.
func lowerFirstWord(title string) string {
	if second := title[1]; second < 'a' || second > 'z' {
		return title
	}
	return strings.ToLower(title[:1]) + title[1:]
}

func (s *levels) watchLinks() []ui.Item {
	var links []ui.Item
	if s.visit.hasPar() {
		links = append(links, ui.Item{Label: "Watch the best", Do: s.watchTheBest})
	}
	return append(links, s.watchItThinkItem()...)
}

func (s *levels) tryAgain() ui.Item {
	v := s.visit
	if v.earned() == world.StarsInALevel {
		return ui.Item{Label: "Play again", Do: s.restart}
	}

	again := ui.Item{Label: fmt.Sprint("Try for ", v.par.Score), Do: s.restart}
	if v.Builds() { // the walls that are there may be half of the answer
		again.Do = func() { v.setView(playing) }
	}
	return again
}

// wayOn is the card's yellow button: to the next level if that is open, to the ending, or back.
func (s *levels) wayOn() ui.Item {
	v := s.visit
	if v.origin != fromTheMap {
		back := s.backButton()
		back.On = true
		return back
	}

	next, more := s.atlas.After(v.place)
	if !more {
		return ui.Item{Label: "The ending", On: true, Do: func() { v.setView(endingShown) }}
	}
	if !s.atlas.IsOpen(next.World, s.progress()) {
		return ui.Item{Label: "To the map", On: true, Do: func() { s.resume("") }}
	}

	label := "Next level"
	if next.World != v.place.World {
		label = "Meet " + s.atlas[next.World].Title
	}
	return ui.Item{Label: label, On: true, Do: func() { s.resume(s.atlas.At(next).Name) }}
}
