package arcadetab

import (
	"fmt"

	"searchlab/ai/agent"
	"searchlab/game/words"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

// raceBoard is where the three agents of a race differ most clearly.
const raceBoard = "bait"

// Caption explains the move on show, and may offer what to do next.
func (s *arcadeTab) Caption() tab.Caption {
	c := tab.Caption{Hint: "Drag to draw walls, even while it runs"}
	if len(s.matches) == 0 {
		c.Sentence = "This board has no start. Click an open cell to place it."
		return c
	}

	now := s.turnOf(s.matches[0])
	c.Legend = mazeview.ArcadeKeys(&s.Shell.UI().Theme, s.matches)
	if now.Board != s.Maze {
		c.Hint = "This is the board before your edit"
	}

	switch {
	case s.steered() && s.inLesson && s.Shell.Presenting() && s.transport.At == 0: // the arrows turn the pages
		c.Sentence = "You can steer with the keys W, A, S and D."
	case s.hideOutcome && !s.steered() && s.transport.At == 0 && !s.transport.Moving():
		c.Sentence = tab.WatchFirst(s.Shell.Presenting())
	case s.userIsGhost() && !now.Ended() && len(now.Ghosts) > 0:
		c.Sentence = s.ghostAdvice(now)
	case s.inspected != nil:
		c.Sentence = fmt.Sprintf("This is one state on the frontier: the agent at %s, with %s left.",
			s.Maze.Name(s.inspected.at), words.Plural(len(s.inspected.pellets), "pellet"))
	default:
		c.Sentence = mazeview.MatchCaption(s.matches, s.transport.At)
		c.Offer = s.offer()
	}
	return c
}

// offer returns the button beside the sentence, or the zero Item.
func (s *arcadeTab) offer() ui.Item {
	m := s.onlyMatch()
	switch {
	case m == nil:
		return s.raceOffer()
	case s.offersRepairBoard():
		return s.repairOffer()
	case s.transport.At < m.Moves():
		return ui.Item{}
	}

	last := m.Last()
	hasGhosts := len(last.Ghosts) > 0
	switch {
	case m.Agent.IsPerson && !hasGhosts && !last.Ended():
		return ui.Item{Label: "Play with ghosts", Do: s.playWithGhosts}
	case last.Ended() && (m.Agent.IsPerson || hasGhosts):
		return ui.Item{Label: "Play again", Do: s.nextSeed}
	case m.Agent.PlansWholeTour:
		return s.tourOffer(m)
	}
	return ui.Item{}
}

func (s *arcadeTab) raceOffer() ui.Item {
	if !s.transport.AtEnd() || !s.Builtin || s.Name == raceBoard {
		return ui.Item{}
	}
	return ui.Item{
		Label: "Race on Bait",
		Tip:   "Open a small board where it is a mistake to eat the nearest pellet first.",
		Do:    func() { s.Shell.Report(s.Open(tab.WithProblem(s.spec, raceBoard, ""))) },
	}
}

// tourOffer lets the user cut short the search for a tour, or ask for a new tour after an edit.
func (s *arcadeTab) tourOffer(m *mazeview.Match) ui.Item {
	thinking := m.Status == agent.Thinking
	planUsedUp := m.Status == agent.Stuck && m.Mixed && len(m.Last().Reachable()) > 0

	switch {
	case thinking && m.Thought != nil && m.Thought.CanSettle():
		return ui.Item{Label: "Go with this plan", Do: func() {
			m.Thought.Enough = true
			s.transport.Playing = true
		}}
	case thinking && s.transport.Moving() && m.Thinking() > 0:
		return ui.Item{
			Label: "Stop",
			Tip:   "Pause the search. You can step it and look at its frontier.",
			Do:    s.transport.Toggle,
		}
	case m.Status == agent.Broken || planUsedUp:
		return ui.Item{Label: "Plan again", Do: s.replan}
	}
	return ui.Item{}
}
