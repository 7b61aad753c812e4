package assignment

import (
	"slices"
	"testing"

	"searchlab/game/config"
	"searchlab/game/graph"
)

func TestAQuestionSaysWhichOfTwoEqualPathsIsKept(t *testing.T) {
	for name, rule := range map[string]string{
		"cs188-exam": "If both paths cost the same, the rule for ties chooses between them.",
		"default":    "If both paths cost the same, the old path stays.",
	} {
		course, err := config.ParseCourse(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, skill := range []Skill{UCS, AStar} {
			if rules := SearchConventions(skill, course, &graph.Graph{}); !slices.Contains(rules, rule) {
				t.Errorf("%s in the course %s has only the rules %q", skill, name, rules)
			}
		}
	}
}
