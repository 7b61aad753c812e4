package assignment

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/gametree"
	"searchlab/game/graph"
	"searchlab/game/lab"
	"searchlab/game/textfile"
)

func sample(t testing.TB, name string) string {
	t.Helper()
	f, err := textfile.Read("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return f.Unix()
}

func sampleAssignment(t testing.TB) *Assignment {
	t.Helper()
	a, err := Parse(textfile.File{Text: sample(t, "assignment-1.lesson")})
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// own reads a graph or a tree.
func own(t testing.TB, text string) (Problem, error) {
	t.Helper()
	if root, err := gametree.Parse(text); err == nil {
		return OwnTree("mine", root)
	}
	g, err := graph.ParseDOT(textfile.File{Text: "digraph {" + text + "}"}, textfile.Answers{})
	if err != nil {
		t.Fatal(err)
	}
	return OwnGraph(`C:\private\mine`, g)
}

func ownQuestion(t testing.TB, skill Skill, course, text string) Question {
	t.Helper()
	problem, err := own(t, text)
	if err != nil {
		t.Fatal(err)
	}
	a := set(t, Plan{Course: course, Skills: []Skill{skill}, Own: []Problem{problem}})
	return questionsOf(t, a, "s1024")[0]
}

func TestTheSamplesOfVersion1KeepTheirMeaning(t *testing.T) {
	a := sampleAssignment(t)
	answers, err := ParseAnswers(textfile.File{Text: sample(t, "answers-1.txt")})
	if err != nil || answers.Assignment != a.ID() || a.Title() != "Week 2: search" {
		t.Fatal(err, answers, a.ID(), a.Title())
	}

	byHand := []string{"S, A, B, G", "no", "3, 3, 2, 2", "L5, L6"}
	var key []string
	for _, q := range questionsOf(t, a, answers.Student) {
		key = append(key, q.Answer())
	}
	if !slices.Equal(key, answers.Typed) || !slices.Equal(key[:4], byHand) {
		t.Errorf("the key is %q", key)
	}
	if a.File() != sample(t, "assignment-1.lesson") || answers.File() != sample(t, "answers-1.txt") {
		t.Error("a sample is not written as it was read")
	}
}

func TestAnAssignmentSurvivesAnEditorAndALink(t *testing.T) {
	a := sampleAssignment(t)
	address, err := a.Link("https://example.org/lab/")
	if err != nil {
		t.Fatal(err)
	}
	spec, err := lab.New().Load(config.Spec{Source: config.Source{Problem: address}})
	if err != nil || spec.Scene != Scene {
		t.Fatal(err, spec.Scene)
	}

	for _, text := range []string{
		spec.Text,
		"\ufeff" + strings.ReplaceAll(a.File(), "\n", " \r\n\r\n"),
		strings.ReplaceAll(a.File(), " ", "\u00a0"),
		strings.NewReplacer("title:", "Title :", "astar", "ASTAR", "searchlab a", "Searchlab A").Replace(a.File()),
	} {
		if again, err := Parse(textfile.File{Text: text}); err != nil || again.ID() != a.ID() {
			t.Errorf("%v in\n%s", err, text)
		}
	}
}

func TestAChangedAssignmentIsRefused(t *testing.T) {
	text := sample(t, "assignment-1.lesson")
	for _, c := range [][3]string{
		{"count: 2", "count: 3", "was changed after it was set"},
		{"L1=3", "L1=4", "was changed after it was set"},
		{"count: 2", "count: two", "w:7: the count must be a whole number"},
		{"count: 2", "count: 2\ncount: 2", "gives its count twice"},
		{"count: 2", "count: 9223372036854775807", "limit of 100"},
		{"count: 2", "", `no "count:" line`},
		{"assignment 1", "assignment 2", "w:1: this release reads only"},
		{"assignment 1", "lesson 4", "not an assignment"},
		{"]]\n```", "]]", "ends in the middle"},
		{"ask: values, cuts", "ask: dfs", "suits only values and cuts"},
	} {
		changed := strings.Replace(text, c[0], c[1], 1)
		if _, err := Parse(textfile.File{Name: "w", Text: changed}); !strings.Contains(fmt.Sprint(err), c[2]) {
			t.Errorf("%q for %q: %v", c[1], c[0], err)
		}
	}
}

func TestAProblemThatDoesNotSuitSaysWhy(t *testing.T) {
	for _, c := range []struct {
		skill      Skill
		text, want string
	}{
		{Cuts, "S -> G", "need a game tree"},
		{DFS, "[1,2]", "suits only values and cuts"},
		{Cuts, "max(chance(1,2),3)", "chance nodes"},
		{Values, "7", "only one leaf"},
		{AStar, "S -> G", "no h"},
		{BFS, "S -> A; G -> A", "no path"},
		{BFS, "A -> B", "no start"},
		{BFS, "S -> a; S -> A; A -> G", `"a" and "A" apart`},
		{BFS, "S -> n2; S -> n10; n2 -> G", "10 comes before 2"},
		{Admissible, "S [h=1]; X [h=9]; S -> G; X -> G", "where no search can come"},
		{Consistent, "S [h=2]; G [h=1]; S -> G", "goal's h is not 0"},
	} {
		problem, err := own(t, c.text)
		if err == nil {
			_, _, err = New(Plan{Skills: []Skill{c.skill}, Count: 1, Own: []Problem{problem}})
		}
		if message := fmt.Sprint(err); !strings.Contains(message, c.want) || !strings.HasPrefix(message, "mine") {
			t.Errorf("%s on %s: %v", c.skill, c.text, err)
		}
	}
}

func TestOwnQuestionsComeFirstAndThoseLeftOutAreNoted(t *testing.T) {
	roads, _ := own(t, "S -> A -> G // the answer is S, A, G\n")
	tree, _ := own(t, "[[1,2],[0,3]]")
	a, notes, err := New(Plan{Skills: []Skill{UCS, AStar, Cuts}, Count: 4, Own: []Problem{roads, tree}})
	if err != nil {
		t.Fatal(err)
	}

	if want := []Skill{UCS, Cuts, UCS, AStar, Cuts, UCS}; !slices.Equal(a.Skills(), want) {
		t.Errorf("the skills are %v", a.Skills())
	}
	if want := []string{"mine has no question for astar, because its states have no h."}; !slices.Equal(notes, want) {
		t.Errorf("the notes are %q", notes)
	}
	if strings.Contains(a.File(), "answer") || strings.Contains(a.File(), "private") {
		t.Errorf("the file gives something away:\n%s", a.File())
	}
}

func TestAnOrderOfSuccessorsThatNoPictureShowsIsStated(t *testing.T) {
	const roads = "S -> B; S -> A; A -> G; B -> G"
	listed := ownQuestion(t, BFS, "default", roads)
	if listed.Answer() != "S, B, A, G" || !slices.Contains(listed.Conventions(), "The successors of S come in the order B, A.") {
		t.Error(listed.Answer(), listed.Conventions())
	}
	sorted := ownQuestion(t, BFS, "cs188-exam", roads)
	if sorted.Answer() != "S, A, B, G" || !slices.Contains(sorted.Conventions(), "A state's successors come in alphabetical order.") {
		t.Error(sorted.Answer(), sorted.Conventions())
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample(f, "assignment-1.lesson"))
	f.Add(strings.Replace(sample(f, "assignment-1.lesson"), "id: "+sampleAssignment(f).ID(), "", 1))
	f.Fuzz(func(t *testing.T, text string) {
		a, err := Parse(textfile.File{Text: text})
		if err != nil {
			return
		}
		if again, err := Parse(textfile.File{Text: a.File()}); err != nil || again.ID() != a.ID() {
			t.Fatalf("%v in\n%s", err, a.File())
		}
		for _, q := range questionsOf(t, a, "s1024") {
			if len(q.Conventions()) == 0 || q.Answer() == "" {
				t.Fatalf("question %d is not whole", q.Number)
			}
		}
	})
}
