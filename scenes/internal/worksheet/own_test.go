package worksheet

import (
	"strings"
	"testing"

	"searchlab/game/assignment"
	"searchlab/game/config"
	"searchlab/game/graph"
	"searchlab/game/lab"
	"searchlab/game/textfile"
)

func ownSheet(name, text, heuristic string) (Sheet, error) {
	spec := config.Spec{Source: config.Source{Problem: name, Text: text}}
	spec.Heuristic = heuristic
	return New(lab.New(), Options{Problems: []config.Spec{spec}})
}

func TestAQuestionHasTheHThatASearchWouldUse(t *testing.T) {
	const (
		onlyNamed = "digraph { S [h_one=1, h_two=2]; S -> G [label=5] }"
		withOwn   = "digraph { S [h=3, h_one=1]; S -> G [label=5] }"
	)
	for _, c := range []struct {
		dot, heuristic string
		want           float64
	}{
		{onlyNamed, "", 1}, {onlyNamed, "two", 2}, {withOwn, "", 3}, {withOwn, "One", 1}, {withOwn, "zero", 0},
	} {
		sheet, err := ownSheet("mine.dot", c.dot, c.heuristic)
		if err != nil {
			t.Fatal(err)
		}
		if g := sheet.Graphs[0].graph; g.States[g.Start].H != c.want {
			t.Errorf("%s with %q: h is %v, want %v", c.dot, c.heuristic, g.States[g.Start].H, c.want)
		}
	}

	if _, err := ownSheet("mine.dot", withOwn, "2*manhattan"); err == nil {
		t.Error("a heuristic that the graph lacks was taken")
	}
}

func TestAMazesQuestionStatesTheChosenH(t *testing.T) {
	for heuristic, want := range map[string]string{
		"": "Manhattan distance", "euclidean": "Euclidean distance", "2*manhattan": "2*manhattan",
	} {
		sheet, err := ownSheet("mine.lay", "%%%%%\n%P .%\n%%%%%\n", heuristic)
		if err != nil {
			t.Fatal(err)
		}
		if page, err := sheet.HTML(false); err != nil || !strings.Contains(string(page), want) {
			t.Errorf("the sheet for %q lacks %q (%v)", heuristic, want, err)
		}
	}
}

func TestPrintedHomeworkShowsWhatTheScreenDoes(t *testing.T) {
	g, err := graph.ParseDOT(textfile.File{Text: "digraph { S [h=2]; S -> A -> G }"}, textfile.Answers{})
	if err != nil {
		t.Fatal(err)
	}
	problem, err := assignment.OwnGraph("mine.dot", g)
	if err != nil {
		t.Fatal(err)
	}

	for skill, showsH := range map[assignment.Skill]bool{assignment.UCS: false, assignment.AStar: true} {
		plan := assignment.Plan{Skills: []assignment.Skill{skill}, Own: []assignment.Problem{problem}}
		homework, _, err := assignment.New(plan)
		if err != nil {
			t.Fatal(err)
		}
		questions, _ := homework.Questions("s1024")
		data, err := Homework{Assignment: homework, Student: "s1024", Questions: questions}.HTML(false)

		page := string(data)
		if err != nil || !strings.Contains(page, "Every step costs 1.") || strings.Contains(page, "h=2<") != showsH {
			t.Errorf("%s: %v\n%s", skill, err, page)
		}
	}
}

func TestAPDFIsRefusedIfItWouldShowABoxForALetter(t *testing.T) {
	for state, isPrinted := range map[string]bool{
		"北京": false, "دبي": false, "Huế": false, "A🙂": false, "Київ": true, "Ωδή": true, "Cafe\u0301": true,
	} {
		sheet, err := ownSheet("mine.dot", `digraph { S -> "`+state+`" -> G }`, "")
		if err != nil {
			t.Fatal(err)
		}

		_, err = sheet.PDF(false)
		showsTheWay := err != nil && strings.Contains(err.Error(), state) && strings.Contains(err.Error(), ".html")
		if isPrinted != (err == nil) || isPrinted == showsTheWay {
			t.Errorf("%s: %v", state, err)
		}
	}
}

func TestASheetCanAskAboutOneSearch(t *testing.T) {
	greedy := []assignment.Skill{assignment.Greedy}
	sheet, err := New(lab.New(), Options{Only: greedy, Graphs: 1, Problems: []config.Spec{
		{Source: config.Source{Problem: "mine.dot", Text: "digraph { S [h=1]; S -> G }"}},
		{Source: config.Source{Problem: "mine.lay", Text: "%%%%%\n%P .%\n%%%%%\n"}},
	}})
	if err != nil {
		t.Fatal(err)
	}

	key, _ := sheet.HTML(true)
	if page := string(key); strings.Count(page, "For Greedy, ") != 3 || len(sheet.Heuristics) > 0 ||
		!strings.Contains(page, "the path that Greedy finds") {
		t.Error(page)
	}
}

func TestAGraphWithNoStartOrNoGoalIsRefusedByName(t *testing.T) {
	for dot, want := range map[string]string{
		"digraph { a -> G }": "mine.dot: the graph has no start",
		"digraph { S -> b }": "mine.dot: the graph has no goal",
	} {
		if _, err := ownSheet("mine.dot", dot, ""); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: %v", dot, err)
		}
	}
}
