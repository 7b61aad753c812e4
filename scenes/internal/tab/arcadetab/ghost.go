package arcadetab

import (
	"slices"

	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/play"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

// ghostBoard is where the user is sent to play with ghosts, from a board that has none.
const ghostBoard = "haunt"

// userIsGhost reports whether the user steers the first ghost.
func (s *arcadeTab) userIsGhost() bool {
	m := s.onlyMatch()
	return s.spec.You == config.Ghost && m != nil && m.Agent.PlaysYourGhost && len(m.Last().Ghosts) > 0
}

func (s *arcadeTab) ghostButton() ui.Item {
	return ui.Item{
		Label: "Be a ghost",
		Tip:   "Steer one with the arrows, and try to catch the survivor.",
		On:    s.userIsGhost(),
		Do:    s.toggleGhost,
	}
}

func (s *arcadeTab) toggleGhost() {
	spec := s.Save()
	spec.Step = 0
	spec.You = ""
	if !s.userIsGhost() {
		spec = withChasers(withAgent(spec, play.Survivor))
		spec.You = config.Ghost
	}

	if slices.Contains(s.Maze.Items, grid.Ghost) {
		s.spec = spec
		s.restart()
	} else {
		s.openGhostBoard(spec)
	}
	s.transport.PauseAt(0)
}

// withChasers returns a Spec in which all the board's ghosts play, and chase the agent.
func withChasers(spec config.Spec) config.Spec {
	spec.GhostKind = play.ChasingGhosts
	spec.Ghosts = nil
	return spec
}

func (s *arcadeTab) playWithGhosts() { s.openGhostBoard(withChasers(s.spec)) }

func (s *arcadeTab) openGhostBoard(spec config.Spec) {
	if !s.Builtin {
		s.Shell.Say("This board has ghosts. Undo brings your own board back.")
	}

	spec = s.Forget(spec) // What came with the last board, and has no control here, stays behind with it.
	s.Shell.Report(s.Open(tab.WithProblem(spec, ghostBoard, "")))
}

// markGhost rings the one that the user steers.
func (s *arcadeTab) markGhost(u *ui.UI, b mazeview.Board) {
	m := s.matches[0]
	turn := min(s.transport.At, m.Moves())
	now := m.Turns[turn].Ghosts
	before := m.Turns[max(turn-1, 0)].Ghosts
	if len(now) == 0 || len(before) == 0 {
		return
	}

	centre := b.Centre(before[0].At).Lerp(b.Centre(now[0].At), s.transport.Shown(u))
	radius := b.Size * 0.62
	u.Ring(centre, radius, 2, u.Text)
	u.Tag(centre.Sub(canvas.Pt(0, radius+9)), canvas.Font(canvas.SmallText, u.Text).In(canvas.Bold), "you")
}

// ghostAdvice speaks to the user's ghost while the game is on.
func (s *arcadeTab) ghostAdvice(now *play.Turn) string {
	switch {
	case s.transport.At == 0:
		return "You are the ringed ghost: catch the agent. Press an arrow to begin. Like the others, you cannot stop or turn back."
	case now.Ghosts[0].Scared > 0:
		return "Run! It can eat you for " + words.Plural(now.Ghosts[0].Scared, "more move") + "."
	}
	return "Catch it before it eats the last " + words.Plural(now.Pellets.Len(), "pellet") + "."
}
