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

// rightForALevel is how many right answers in a row lead to the next level.
const rightForALevel = 2

// level counts from 0, and never falls.
func level(s host.Skill) int { return min(s.Right/rightForALevel, worksheet.Levels-1) }

func (s *lessonTab) skills(c *ui.Column) {
	c.Section("Practice")
	c.Remark("Each question is new. The questions get harder as you get them right.")

	chips := s.practiceChoices()
	chips[0].On = true
	c.Chips(chips...)
}

// practiceChoices offers the mix, and then each skill.
func (s *lessonTab) practiceChoices() []ui.Item {
	choices := []ui.Item{{
		Label: "A mix",
		Tip:   "This asks about every skill in turn. A skill that you miss soon comes back.",
		Do:    func() { s.resumePractice("") },
	}}
	for _, skill := range worksheet.Skills() {
		record := s.shell.Settings().Skills[skill.Name]
		choices = append(choices, ui.Item{
			Label: skill.Title,
			Tip:   fmt.Sprintf("Level %d of %d", level(record)+1, worksheet.Levels),
			Do:    func() { s.resumePractice(skill.Name) },
		})
	}
	return choices
}

// setPracticeAside keeps the question that is being left, with its reply, unless its answer is on show.
func (s *lessonTab) setPracticeAside() {
	if s.spec.Problem != practice {
		return
	}
	if s.answered {
		delete(s.unfinished, s.spec.Algo)
	} else {
		s.unfinished[s.spec.Algo] = s.Save()
	}
}

// resumePractice goes back to a skill's unfinished question, or else asks a fresh one.
func (s *lessonTab) resumePractice(skill string) {
	if question, found := s.unfinished[skill]; found {
		s.open(question)
	} else {
		s.practise(skill)
	}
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
	before := records[skill.Name]

	if right {
		records[skill.Name] = host.Skill{Right: before.Right + 1}
	} else { // the level begins again
		records[skill.Name] = host.Skill{Right: level(before) * rightForALevel, Missed: true}
	}
}
