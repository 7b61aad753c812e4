package lessontab

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"searchlab/game/config"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/worksheet"
)

// level rises with every second right answer.
func level(s host.Skill) int { return min(s.Right/2, worksheet.Levels-1) }

func (s *lessonTab) skills(c *ui.Column) {
	c.Section("Practice")
	c.Remark("Fresh questions, which get harder as you get them right.")
	chips := []ui.Item{{Label: "A mix", On: true, Tip: "Every skill in turn. One that you miss soon comes back.", Do: func() { s.practise("") }}}
	for _, skill := range worksheet.Skills() {
		record := s.shell.Settings().Skills[skill.Name]
		chips = append(chips, ui.Item{Label: skill.Title, Tip: fmt.Sprintf("Level %d of %d", level(record)+1, worksheet.Levels), Do: func() { s.practise(skill.Name) }})
	}
	c.Chips(chips...)
}

// practise asks a fresh question: of one skill, or for "" of any.
func (s *lessonTab) practise(skill string) {
	s.open(config.Spec{
		Source:  config.Source{Problem: practice},
		Search:  config.Search{Algo: skill},
		Players: config.Players{Seed: rand.Uint64N(1 << 40)},
	})
}

// practiceFile writes one page. In a mix it is of a skill that was missed, or else the least practised, but never the last again.
func (s *lessonTab) practiceFile(spec config.Spec) textfile.File {
	records := s.shell.Settings().Skills
	skill, err := words.Find(worksheet.Skills(), "", spec.Algo)
	if err != nil {
		urgency := func(skill words.Info) int {
			if s.spec.Problem == practice && skill.Title == s.current().Title {
				return math.MinInt32
			} else if records[skill.Name].Missed {
				return 1
			}
			return -records[skill.Name].Right
		}
		skill = slices.MaxFunc(worksheet.Skills(), func(a, b words.Info) int { return urgency(a) - urgency(b) })
	}
	n := level(records[skill.Name])
	return textfile.File{Name: practice, Text: fmt.Sprintf("searchlab lesson 4\n# Practice, level %d of %d\n", n+1, worksheet.Levels) +
		worksheet.Question(s.shell.Lab(), skill, n, spec.Seed)}
}

// score counts only the first try at a question.
func (s *lessonTab) score(right bool) {
	skill, _ := words.Find(worksheet.Skills(), "", s.current().Title)
	if record := s.shell.Settings().Skills[skill.Name]; !s.tried && right {
		s.shell.Settings().Skills[skill.Name] = host.Skill{Right: record.Right + 1}
	} else if !s.tried {
		s.shell.Settings().Skills[skill.Name] = host.Skill{Right: max(min(record.Right, 2*worksheet.Levels-1)-1, 0), Missed: true}
	}
}
