package lessontab

import (
	"slices"

	"searchlab/game/config"
)

// Resume stays in a lesson that is half done. Otherwise it opens the first that is not finished,
// or the contents if they all are.
func (s *lessonTab) Resume() {
	inLesson := !s.atContents() && !s.isDeck() && s.spec.Problem != practice
	if inLesson && s.firstUnpassed(s.lesson) >= 0 {
		return
	}

	var next config.Spec
	isUnfinished := func(e entry) bool { return !e.deck && s.firstUnpassed(e.lesson) >= 0 }
	if i := slices.IndexFunc(s.shelf, isUnfinished); i >= 0 {
		next.Problem = s.shelf[i].Name
	}
	s.open(next)
}
