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
	c.Remark("Each question is new. The questions get harder as you get them right.")

	chips := []ui.Item{{
		Label: "A mix",
		Tip:   "This asks about every skill in turn. A skill that you miss soon comes back.",
		On:    true,
		Do:    func() { s.practise("") },
	}}
	for _, skill := range worksheet.Skills() {
		record := s.shell.Settings().Skills[skill.Name]
		chips = append(chips, ui.Item{
			Label: skill.Title,
			Tip:   fmt.Sprintf("Level %d of %d", level(record)+1, worksheet.Levels),
			Do:    func() { s.practise(skill.Name) },
		})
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

// practiceFile writes a lesson of one page, on the skill that a Spec's Algo names or else from the mix.
func (s *lessonTab) practiceFile(spec config.Spec) textfile.File {
	skill, found := words.Lookup(worksheet.Skills(), spec.Algo)
	if !found {
		skill = s.mostUrgentSkill()
	}

	n := level(s.shell.Settings().Skills[skill.Name])
	heading := fmt.Sprintf("searchlab lesson 4\n# Practice, level %d of %d\n", n+1, worksheet.Levels)
	return textfile.File{Name: practice, Text: heading + worksheet.Question(s.shell.Lab(), skill, n, spec.Seed)}
}

// mostUrgentSkill returns one that was missed, or else the least practised, but never the one on show.
func (s *lessonTab) mostUrgentSkill() words.Info {
	urgency := func(skill words.Info) int {
		record := s.shell.Settings().Skills[skill.Name]
		switch {
		case s.spec.Problem == practice && skill.Title == s.current().Title:
			return math.MinInt32
		case record.Missed:
			return 1
		}
		return -record.Right
	}
	return slices.MaxFunc(worksheet.Skills(), func(a, b words.Info) int { return urgency(a) - urgency(b) })
}

// score counts only the first try at a question.
func (s *lessonTab) score(right bool) {
	skill, found := words.Lookup(worksheet.Skills(), s.current().Title) // a page is named for its skill
	if s.tried || !found {
		return
	}
	records := s.shell.Settings().Skills
	before := records[skill.Name].Right

	if right {
		records[skill.Name] = host.Skill{Right: before + 1}
		return
	}
	const mostThatCount = 2*worksheet.Levels - 1 // so that a long run of right answers is soon undone
	records[skill.Name] = host.Skill{Right: max(min(before, mostThatCount)-1, 0), Missed: true}
}
