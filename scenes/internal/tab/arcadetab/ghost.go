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

// haunting reports whether the user is the first ghost.
func (s *arcadeTab) haunting() bool {
	return s.spec.You == config.Ghost && len(s.matches) == 1 && s.matches[0].Agent.Name == "survivor" && len(s.matches[0].Last().Ghosts) > 0
}

func (s *arcadeTab) ghostButton() ui.Item {
	return ui.Item{Label: "Be a ghost", Tip: "Steer one with the arrows, and try to catch the survivor.", On: s.haunting(), Do: func() {
		spec := s.Save()
		spec.You, spec.Step = "", 0
		if !s.haunting() {
			spec.You, spec.Agent, spec.Race, spec.Algo, spec.Depth, spec.GhostKind, spec.Ghosts = config.Ghost, "survivor", nil, "", 0, "chasing", nil
		}
		if !slices.Contains(s.Maze.Items, grid.Ghost) {
			s.haunt(spec)
		} else {
			s.spec = spec
			s.restart()
		}
		s.transport.PauseAt(0)
	}}
}

// markGhost rings the one that the user steers.
func (s *arcadeTab) markGhost(u *ui.UI, b mazeview.Board) {
	m, at := s.matches[0], min(s.transport.At, s.matches[0].Moves())
	if now, before := m.Turns[at].Ghosts, m.Turns[max(at-1, 0)].Ghosts; len(now) > 0 && len(before) > 0 {
		centre := b.Centre(before[0].At).Lerp(b.Centre(now[0].At), s.transport.Shown(u))
		u.Ring(centre, b.Size*0.62, 2, u.Text)
		u.Tag(centre.Sub(canvas.Pt(0, b.Size*0.62+9)), canvas.Font(canvas.SmallText, u.Text).In(canvas.Bold), "you")
	}
}

// haunt goes to a board that has ghosts.
func (s *arcadeTab) haunt(spec config.Spec) {
	if !s.Builtin {
		s.Shell.Say("This board has ghosts. Undo brings yours back.")
	}
	s.Shell.Report(s.Open(tab.WithProblem(spec, "haunt", "")))
}

// ghostAdvice speaks to the user's ghost while the game is on.
func (s *arcadeTab) ghostAdvice(now *play.Turn) string {
	switch {
	case s.transport.At == 0:
		return "You are the ringed ghost: catch the agent. Press an arrow to begin. Like the others, you cannot stop or turn back."
	case now.Ghosts[0].Scared > 0:
		return "Run! It can eat you for " + words.Plural(int(now.Ghosts[0].Scared), "more move") + "."
	}
	return "Catch it before it eats the last " + words.Plural(now.Pellets.Len(), "pellet") + "."
}
