package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

func makeWorksheet(t *testing.T, flags ...string) (reply worksheetReply) {
	t.Helper()
	out, _ := command(t, append([]string{"worksheet", "--json", "--graphs=0"}, flags...)...)
	if err := json.Unmarshal([]byte(out), &reply); err != nil {
		t.Fatal(out)
	}
	return reply
}

func TestTheSeedIsRandomAndOnlyOnTheKey(t *testing.T) {
	t.Chdir(t.TempDir())
	first := makeWorksheet(t)
	seed := fmt.Sprint(first.Seed)
	sheet := contents(t, first.Files[0])
	if strings.Contains(first.Files[0]+sheet, seed) || !strings.Contains(contents(t, first.Files[1]), seed) {
		t.Error("the key must show the seed, and the sheet must not")
	}

	if makeWorksheet(t).Seed == first.Seed {
		t.Error("two sheets have the same seed")
	}
	if again := makeWorksheet(t, "--seed", seed); contents(t, again.Files[0]) != sheet {
		t.Error("the seed did not give the same sheet again")
	}
	if zero := makeWorksheet(t, "--seed", "0"); zero.Seed != 0 {
		t.Errorf("the seed 0 became %d", zero.Seed)
	}
}

func TestAWorksheetWithNoNameReplacesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "worksheet-2-key.html", "mine")
	for _, want := range []string{"worksheet.html", "worksheet-3.html"} {
		if got := makeWorksheet(t).Files[0]; got != want {
			t.Errorf("the sheet is %s, want %s", got, want)
		}
	}
}

func TestASheetIsNeverLeftBesideAnotherSheetsKey(t *testing.T) {
	t.Chdir(t.TempDir())
	makeWorksheet(t, "-o", "w.html")
	seed := makeWorksheet(t, "-o", "w.html").Seed
	before := contents(t, "w.html") + contents(t, "w-key.html")
	if !strings.Contains(before, fmt.Sprint(seed)) {
		t.Error("our own key was not replaced")
	}

	for _, locked := range []string{"w.html", "w-key.html"} {
		if err := os.Chmod(locked, 0o444); err != nil {
			t.Fatal(err)
		}
		out, status := command(t, "worksheet", "-o", "w.html")
		if status != 2 || contents(t, "w.html")+contents(t, "w-key.html") != before {
			t.Errorf("with %s read-only: status %d: %s", locked, status, out)
		}
		if err := os.Chmod(locked, 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestOwnProblemsAreAnsweredAsSolveAnswersThem(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "m.txt", examMaze)
	save(t, "t.txt", examTree)
	for _, course := range []string{"default", "cs50", "cs188-exam"} {
		sheet := makeWorksheet(t, "romania", "m.txt", "t.txt", "--course", course, "-o", "w.pdf")
		if len(sheet.Graphs) != 1 || len(sheet.Heuristics) != 1 || len(sheet.Mazes) != 1 || len(sheet.Trees) != 1 {
			t.Fatalf("the sheet holds %+v", sheet)
		}

		for _, trace := range sheet.Graphs[0].Traces {
			solved := replyOf[solveReply](t, "solve", "romania", "--trace", "--algo", trace.Algo, "--course", course)
			if !slices.Equal(*solved.Order, trace.Order) {
				t.Errorf("%s, %s: the key has %v, and solve has %v", course, trace.Algo, trace.Order, *solved.Order)
			}
		}
		if bfs := sheet.Mazes[0].Routes[1]; strings.Join(bfs.Moves, "") != "EEEE" || bfs.Cost != 4 {
			t.Errorf("%s: the maze's key has %+v", course, bfs)
		}
		if tree := sheet.Trees[0]; tree.Value != 3 || !slices.Equal(tree.Skipped, []float64{4, 6}) {
			t.Errorf("%s: the tree's key has %+v", course, tree)
		}
	}
}

func TestAPDFSheetKeepsEachQuestionOnOnePageAndItsSecretsOnTheKey(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "g.dot", examGraph)
	reply := makeWorksheet(t, "g.dot", "romania", "--graphs=5", "-o", "w.pdf")

	pages := pdfPages(t, contents(t, "w.pdf"))
	for i, page := range pages {
		if strings.Count(page, ". Search the graph") != strings.Count(page, "Greedy\nA*\n") { // the last rows
			t.Errorf("a question breaks across page %d: %s", i+1, page)
		}
	}

	sheet, key := strings.Join(pages, ""), strings.Join(pdfPages(t, contents(t, "w-key.pdf")), "")
	if got := strings.Count(sheet, ". Search the graph"); got != 7 {
		t.Errorf("the sheet has %d graphs to search", got)
	}
	for _, secret := range []string{fmt.Sprint(reply.Seed), "S → B → G", "418"} {
		if strings.Contains(sheet, secret) || !strings.Contains(key, secret) {
			t.Errorf("the key must show %s, and the sheet must not", secret)
		}
	}
}

func TestASheetStatesAnOrderThatItsFigureCannotShow(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "g.dot", `digraph { S -> "<b>" S -> Z S -> A Z -> G }`)
	const order = "From S: &lt;b&gt;, Z, A."
	for course, stated := range map[string]bool{"default": true, "cs188-exam": false} {
		page := contents(t, makeWorksheet(t, "g.dot", "--course", course).Files[0])
		if strings.Contains(page, order) != stated || strings.Contains(page, "<b>") {
			t.Errorf("%s: the sheet is %s", course, page)
		}
	}
}

func TestAKeySaysWhenThereIsNoPath(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "g.dot", `digraph { S -> A G -> A }`)
	save(t, "m.txt", "#####\n#S#G#\n#####\n")
	reply := makeWorksheet(t, "g.dot", "m.txt")
	if got := strings.Count(contents(t, reply.Files[1]), "no path"); got != 3+5 {
		t.Errorf("%d searches have no path", got)
	}
	if got := reply.Graphs[0].Traces[1].Order; !slices.Equal(got, []string{"S", "A"}) {
		t.Errorf("BFS explores %v", got)
	}
}

func TestOnlyOurOwnPDFKeyIsReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	makeWorksheet(t, "-o", "w.pdf")
	makeWorksheet(t, "-o", "w.pdf")

	for _, other := range []string{contents(t, "w-key.pdf") + "% a note\n", contents(t, "w.pdf"), ""} {
		save(t, "w-key.pdf", other)
		if out, status := command(t, "worksheet", "-o", "w.pdf"); status != 2 || contents(t, "w-key.pdf") != other {
			t.Errorf("status %d: %s", status, out)
		}
	}
}

func TestAProblemThatSuitsNoSheetIsRefusedByName(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "wide.tree", "["+strings.Repeat("[1,2,3,4,5],", 20)+"6]")
	save(t, "leaf.tree", "7")
	save(t, "mine.html", examTree)
	for line, want := range map[string]string{
		"wide.tree":              "wide.tree: this problem is too large",
		"leaf.tree":              "leaf.tree: this game tree is only one leaf",
		"mine.html -o mine.html": "would write over mine.html",
	} {
		if out, status := command(t, strings.Fields("worksheet "+line)...); status != 2 || !strings.Contains(out, want) {
			t.Errorf("%s: status %d: %s", line, status, out)
		}
	}
}

func TestAStudentsSheetCanBeAPDF(t *testing.T) {
	t.Chdir(t.TempDir())
	command(t, "assign", "--skills", "astar,cuts", "--count", "4", "-o", "a.lesson")
	reply := replyOf[studentSheetReply](t, "worksheet", "a.lesson", "--student", "s1024", "-o", "s.pdf")
	sheet := strings.Join(pdfPages(t, contents(t, "s.pdf")), "")
	key := strings.Join(pdfPages(t, contents(t, "s-key.pdf")), "")
	for _, q := range reply.Questions {
		if !strings.Contains(sheet, "s1024") || strings.Contains(sheet, "Answer: ") || !strings.Contains(key, "Answer: "+q.Answer) {
			t.Errorf("%s must be only on the key", q.Answer)
		}
	}

	if out, _ := command(t, "worksheet", "a.lesson"); !strings.Contains(out, "--student") {
		t.Errorf("an assignment with no student gives %s", out)
	}
}
