package arcadetab

import (
	"searchlab/game/config"
	"searchlab/game/play"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

// alwaysListed is how many agents, from the top of the list, have a row even before they have played.
const alwaysListed = 3

type scoreRow struct {
	name     string
	standing string
	cost     int
	color    canvas.Color
}

// scoreboard compares the agents' games on this board. The bars are their costs.
func (s *arcadeTab) scoreboard(c *ui.Column) {
	var rows []scoreRow
	longest := max(s.matches[0].Turns[0].Pellets.Len(), 1)
	for i, kind := range s.Shell.Lab().Agents {
		row, played := s.scoreOf(kind, &c.Theme)
		if played || i < alwaysListed {
			rows = append(rows, row)
			longest = max(longest, row.cost)
		}
	}

	c.Section("On this board")
	for _, row := range rows {
		c.Bar(row.name, row.standing, float64(row.cost)/float64(longest), row.color)
	}
}

// scoreOf describes an agent's game on show, or else its last whole game, if that was against the same ghosts.
func (s *arcadeTab) scoreOf(kind play.Agent, theme *canvas.Theme) (row scoreRow, played bool) {
	for _, m := range s.matches {
		if m.Agent.Name != kind.Name {
			continue
		}
		row = scoreRow{name: m.Name(), cost: s.turnOf(m).Cost}
		row.standing, row.color = m.Standing(theme, s.transport.At)
		if m.Mixed {
			row.standing = "changed on the way"
		}
		return row, true
	}

	if m := s.results[kind.Name]; m != nil && opponentsIn(m) == opponentsIn(s.matches[0]) {
		row = scoreRow{name: m.Name(), cost: m.Last().Cost}
		row.standing, row.color = m.Standing(theme, transport.ToTheEnd)
		return row, true
	}
	return scoreRow{name: kind.Describe().Title, standing: "not run yet"}, false
}

// opponents describes the ghosts in a game. Two games can be compared only if theirs are equal.
type opponents struct {
	count        int
	kind, search string
	oneIsTheUser bool
}

func opponentsIn(m *mazeview.Match) opponents {
	count := len(m.Turns[0].Ghosts)
	if count == 0 {
		return opponents{}
	}
	return opponents{
		count:        count,
		kind:         ghostKind(m.Spec),
		search:       ghostSearch(m.Spec),
		oneIsTheUser: m.Spec.You == config.Ghost,
	}
}
