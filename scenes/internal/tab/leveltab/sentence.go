package leveltab

import (
	"cmp"
	"strings"

	"searchlab/game/level"
	"searchlab/game/words"
	"searchlab/game/world"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
)

func (s *levels) drawSentence(u *ui.UI, r canvas.Rect) {
	size := canvas.HeadingText
	if gamekit.Small(u) {
		size = canvas.CaptionText
	}
	sentence := s.sentence(u)
	if v := s.visit; v.view == playing && v.showsWallToMove() {
		sentence += " A new wall replaces the circled one."
	}
	u.Paragraph(r, canvas.Left, canvas.Font(size, u.Text), sentence)
}

// sentence is the one line that says what to do now.
func (s *levels) sentence(u *ui.UI) string {
	v := s.visit
	task := v.Kind.Task(v.Level)
	switch {
	case !v.inPlay():
		return s.watchSentence()
	case v.view == hinted:
		return v.withRule(v.hint.sentence)
	case v.par != nil && !v.hasPar() && v.earned() == 0:
		return v.whyNoPar()
	case v.untouched() && (v.Tutorial || v.origin != fromTheMap):
		return v.opening() + " " + v.howToPlay(u)
	case v.untouched():
		return v.opening()
	case v.try.Turns[v.turnInPlay()].Caught:
		return "You were caught. Undo a move or two, and try another way."
	case v.Builds() && v.earned() == world.StarsInALevel:
		return "That earns all three stars. Press Finish to go on."
	case v.Builds() && v.earned() > 0:
		return "That earns " + words.Plural(v.earned(), "star") + ". Finish here, or change your walls to earn more."
	case v.Kind.Advice != nil:
		return cmp.Or(v.Kind.Advice(v.try, *cmp.Or(v.par, &level.Par{})), task)
	case v.Kind.Input == level.WalksAndWaits: // elsewhere, a click walks all the way
		return task + " In a chase, " + gamekit.Words(u, "a click", "a tap") + " moves you only one step."
	}
	return task
}

// opening is the task, with what the player must know before a first try.
func (v *visit) opening() string {
	task := v.Kind.Task(v.Level)
	if taskHasPrices := v.Kind.HighWins && v.Board.Wet(); taskHasPrices { // and they take up the room
		return task
	}
	return v.withRule(task)
}

// withRule adds to a sentence how the level's agent or ghost thinks.
func (v *visit) withRule(sentence string) string { return strings.TrimSpace(sentence + " " + v.Rule()) }

func (v *visit) howToPlay(u *ui.UI) string {
	switch {
	case v.Tutorial && v.Builds() && !v.try.Cleared():
		return gamekit.Words(u, "Click the marked cell.", "Tap the marked cell.")
	case v.Builds():
		return gamekit.Words(u, "Click a cell to put a wall there.", "Tap a cell to put a wall there.")
	case v.Tutorial && v.Kind.Input == level.WalksAndWaits: // by now the player knows how to walk
		return "The line is its plan to catch you. It cannot turn round."
	}
	return gamekit.Words(u, "Walk with the arrow keys, or click a cell.", "Swipe to walk, or tap a cell.")
}

// whyNoPar explains a level that has no best attempt to aim at.
func (v *visit) whyNoPar() string {
	switch {
	case v.Idle(*v.par):
		return v.Kind.WhyIdle(*v.par)
	case v.par.Proven:
		return "This level cannot be won."
	}
	return "Searchlab found no way to win this level in time. There may be one."
}
