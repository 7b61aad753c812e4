package mazeview

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/agent"
	"searchlab/game/play"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
)

// Standing says in a few words how the game stands at a turn.
func (m *Match) Standing(t *canvas.Theme, turn int) (string, canvas.Color) {
	now := &m.Turns[min(turn, m.Moves())]
	moves := words.Plural(now.Moves, "move")
	if now.Cost != now.Moves {
		moves += ", cost " + words.Count(now.Cost)
	}

	switch outcome := m.Outcome(); {
	case m.thinksOfFirstMove() && !m.Agent.IsPerson:
		return "thinking", t.Accent
	case !m.hasEndedBy(turn):
		return fmt.Sprintf("%s, %s left", moves, words.Count(now.Pellets.Len())), t.Accent
	case m.Optimal():
		return moves + ", the best", t.Goal
	case outcome == play.Won:
		return moves, t.Explored
	case outcome == play.GaveUp:
		return "gave up", t.Pruned
	case outcome == play.Lost:
		return "caught after " + words.Count(now.Moves), t.Pruned
	}
	return "stuck after " + words.Count(now.Moves), t.Pruned
}

func (m *Match) thinksOfFirstMove() bool { return m.Status == agent.Thinking && m.Moves() == 0 }

// MatchCaption explains a turn of one game, or sums up a race.
func MatchCaption(matches []*Match, turn int) string {
	if len(matches) == 1 {
		return matches[0].narrate(min(turn, matches[0].Moves()))
	}

	var results []string
	for _, m := range matches {
		if m.thinksOfFirstMove() {
			return m.Agent.Title + " holds up the race. " + m.narrate(0)
		}
		if !m.hasEndedBy(turn) {
			return "The agents play the same board. Watch where they choose different moves."
		}
		standing, _ := m.Standing(&canvas.Theme{}, turn)
		results = append(results, m.Agent.Title+": "+standing+".")
	}
	return strings.Join(results, " ")
}

// ArcadeKeys returns the legend for one or more games.
func ArcadeKeys(t *canvas.Theme, matches []*Match) []canvas.Key {
	m := matches[len(matches)-1]
	imaginesGhosts := func(m *Match) bool { return m.Agent.ImaginesGhosts && len(m.Last().Ghosts) > 0 }

	keys := []canvas.Key{{Mark: agentMark, Color: t.Agent, Label: "agent"}}
	if m.Race != nil || m.Done() {
		keys = append(keys, canvas.Key{Mark: canvas.Solid, Color: t.Frontier, Label: "walked again"})
	}
	if m.Agent.Plans() {
		keys = append(keys,
			canvas.Key{Mark: canvas.Dotted, Color: t.Accent, Label: "its plan"},
			canvas.Key{Mark: canvas.Filled, Color: t.Tint(t.Explored, 0.3), Label: "searched"})
	}
	if slices.ContainsFunc(matches, imaginesGhosts) {
		keys = append(keys, survivalKeys(t)...)
	}

	keys = append(keys, canvas.Key{Mark: canvas.Dot, Color: t.Pellet, Label: "pellet"})
	if m.Turns[0].Capsules.Len() > 0 {
		keys = append(keys, canvas.Key{Mark: canvas.Solid, Color: t.Pellet, Label: "capsule"})
	}
	keys = append(keys, m.ghostKeys()...)
	return append(keys, WaterKeys(t, m.Last().Board)...)
}
