package leveltab

import (
	"fmt"
	"time"

	"searchlab/game/world"
	"searchlab/scenes/internal/host"
)

// triesBeforeTheBest is how often a player tries a level before they may watch the best.
const triesBeforeTheBest = 3

// keepStars saves the attempt's stars as soon as they are earned, and tells of a world that they open.
func (s *levels) keepStars() {
	v, stars := s.visit, s.shell.Settings().Stars
	v.wasWon = v.wasWon || v.earned() > 0
	if v.origin == fromAFile || v.earned() <= stars[v.Name] {
		return
	}
	if v.asOpened { // the player's own attempts have their stars already
		if !s.effort().Watched {
			s.noteEffort(func(e *host.Effort) { e.Watched = true })
		}
		return
	}

	next := v.place.World + 1
	wasShut := v.origin == fromTheMap && next < len(s.atlas) && !s.atlas.IsOpen(next, s.progress())
	stars[v.Name] = v.earned()
	s.shell.Changed()
	if wasShut && s.atlas.IsOpen(next, s.progress()) {
		s.shell.Say("You have opened the world of " + s.atlas[next].Title + ".")
	}
}

func (s *levels) effort() host.Effort { return s.shell.Settings().Efforts[s.visit.Name] }

// noteEffort changes the record of how the player has gone about the level.
func (s *levels) noteEffort(change func(*host.Effort)) {
	if s.visit.origin == fromAFile {
		return
	}
	settings, effort := s.shell.Settings(), s.effort()
	change(&effort)
	if settings.Efforts == nil {
		settings.Efforts = map[string]host.Effort{}
	}
	settings.Efforts[s.visit.Name] = effort
	s.shell.Changed()
}

// countTry counts the attempt as one try, however many ways it ends.
func (s *levels) countTry() {
	if v := s.visit; !v.counted && !v.untouched() {
		v.counted = true
		v.tries++
		s.noteEffort(func(e *host.Effort) { e.Tries++ })
	}
}

// hasAllStars reports whether the level has three stars already, after which help changes nothing.
func (s *levels) hasAllStars() bool { return s.progress().Earned(s.visit.Name) == world.StarsInALevel }

// mayWatchTheBest keeps the best back until the player has won or had a real go, unless they made the level.
func (s *levels) mayWatchTheBest() bool {
	v := s.visit
	hasWon := v.wasWon || s.progress().Earned(v.Name) > 0
	hasTried := max(v.tries, s.effort().Tries) >= triesBeforeTheBest
	return v.hasPar() && (hasWon || hasTried || s.isBeingMade())
}

// result is a day's puzzle in one line, which gives nothing of the solution away.
func (s *levels) result(stars string) string {
	v := s.visit
	day, _ := world.DayOf(v.Name)
	line := fmt.Sprintf("Searchlab %s, %s: %s %s, par %d",
		day.Format(time.DateOnly), v.Kind.Name, stars, v.Units(v.try.Score()), v.par.Score)

	switch effort := s.effort(); {
	case effort.Watched:
		return line + ", after watching the best"
	case effort.Hinted:
		return line + ", with a hint"
	}
	return line
}
