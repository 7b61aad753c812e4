package pseudocode

import (
	"strings"
	"testing"

	"searchlab/ai/adversarial"
	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/gametree"
	"searchlab/game/lab"
	"searchlab/game/match"
	"searchlab/scenes/internal/view/searchview"
)

// A coverage notes which lines of one listing have been lit.
type coverage struct {
	lines []string
	lit   map[int]bool
}

func (c *coverage) note(l Listing) {
	if c.lit == nil {
		c.lit = map[int]bool{}
	}
	c.lines = l.Lines
	for _, line := range l.Lit {
		c.lit[line] = true
	}
}

// expectAll fails for each line that was never lit. A remark in brackets cannot run.
func (c *coverage) expectAll(t *testing.T, name string) {
	t.Helper()
	if len(c.lines) == 0 {
		t.Errorf("%s was never run", name)
	}
	for i, line := range c.lines {
		if !c.lit[i] && !strings.HasPrefix(strings.TrimSpace(line), "(") {
			t.Errorf("%s never lights %q", name, line)
		}
	}
}

func TestEveryLineOfEverySearchIsLitBySomeRun(t *testing.T) {
	t.Parallel()
	problems := []config.Source{
		{Problem: "near.dot", Text: "digraph { S -> A; S -> B; A -> B; B -> G }"},
		{Problem: "cut-off.dot", Text: "digraph { S -> A; S -> B; A -> B; B -> C; G }"},
		{Problem: "open.txt", Text: "#######\n#     #\n#     #\n#  A  #\n#     #\n#    B#\n#######\n", Diagonal: true},
		{Problem: "walled.txt", Text: "######\n#A #B#\n######\n", Diagonal: true},
	}
	l := lab.New()
	for _, a := range l.Algorithms {
		for _, course := range config.Courses() {
			for _, check := range algo.RepeatChecks() {
				for _, depth := range []int{0, 3} {
					how := config.Search{Algo: a.Name, Course: course.Name, Repeats: check.Name, Depth: depth, MaxNodes: 60}
					var seen coverage
					for _, source := range problems {
						noteSearch(t, l, a, config.Spec{Source: source, Search: how}, &seen)
					}
					seen.expectAll(t, a.Name+" in "+course.Name+" with "+check.Name)
				}
			}
		}
	}
}

// noteSearch steps through a search by line, if it suits the problem.
func noteSearch(t *testing.T, l *lab.Lab, a algo.Algorithm, spec config.Spec, seen *coverage) {
	t.Helper()
	p, err := l.Open(spec)
	if err != nil {
		t.Fatal(err)
	}
	if domain.Unsuited(p, a) != nil {
		return
	}
	r, err := l.Search(p, spec, search.KeepDropped)
	if err != nil {
		t.Fatal(err)
	}
	r.Advance(1000)

	trace := &searchview.Trace{Run: r}
	text := Search(trace.Method)
	for step := range trace.Steps() + 1 {
		for _, beat := range trace.Beats(step) {
			seen.note(Of(text, beat.Moment))
		}
	}
}

func TestEveryLineOfAGameSearchIsLit(t *testing.T) {
	t.Parallel()
	root, err := gametree.Parse("max(min(4,8),min(3,9),chance(1/2:1,1/2:2))")
	if err != nil {
		t.Fatal(err)
	}
	for _, a := range match.TreeAlgorithms() {
		story, _, err := match.SearchTree(root, config.Spec{Search: config.Search{Algo: a.Name}})
		if err != nil {
			t.Fatal(err)
		}

		var seen coverage
		for step := range len(story.Events) + 1 {
			seen.note(OfStory(story, step, false, false))
		}
		seen.expectAll(t, a.Name)
	}
}

func TestEveryLineIsLitBySomeWholeSearch(t *testing.T) {
	t.Parallel()
	g := Game{Prunes: true, Limited: true, Movers: [3]bool{true, true}}
	var seen coverage
	seen.note(Of(g.Text(), "start"))
	seen.note(g.WholeSearch(adversarial.Max, false))
	seen.note(g.WholeSearch(adversarial.Min, true))
	seen.expectAll(t, "Connect Four")
}
