//go:build !window

package scenes

import (
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/worksheet"
)

// savePapers finishes the two dialogs of the Print screen.
func (u *user) savePapers() (sheet, key string) {
	u.t.Helper()
	u.see("This file is the answer key.")
	key = u.finishSaving("key.pdf").Text
	u.see("This file holds the questions.")
	return u.finishSaving("sheet.pdf").Text, key
}

func TestPrintScreenSavesAFreshWorksheetAndKeepsItsKey(t *testing.T) {
	t.Parallel()
	u := firstLaunch(t, "", config.Spec{})
	u.click("For teachers", "Make a PDF", "Save a worksheet")
	sheet, key := u.savePapers()
	if !strings.HasPrefix(sheet, "%PDF") || !strings.HasPrefix(key, "%PDF") || sheet == key {
		t.Fatalf("the sheet begins %.9q, and the key %.9q", sheet, key)
	}

	u.click("Graphs: 2", "1", "Save them again")
	if sheetAgain, keyAgain := u.savePapers(); sheetAgain != sheet || keyAgain != key {
		t.Error("the papers have changed since they were saved")
	}
	u.click("Graphs: 1", "2", "Save a worksheet")
	if next, _ := u.savePapers(); next == sheet {
		t.Error("the second worksheet is the same as the first")
	}
}

func TestPrintScreenAsksAboutAFileOrATab(t *testing.T) {
	t.Parallel()
	u := newUser(t, config.Spec{Scene: "print"})
	for name, text := range map[string]string{
		"mine.dot":  "digraph { S -> A [label=1]; A -> G [label=1]; S -> G [label=5] }",
		"mine.tree": "[[3,5],[2,9]]",
		"mine.lay":  "%%%%%\n%P .%\n%%%%%\n",
	} {
		u.bring(write(t, name, text))
		u.see("The question is about " + name)
		u.click("Save the question")
		got, _ := u.savePapers()

		problem := config.Spec{Source: config.Source{Problem: name, Text: text}}
		sheet, err := worksheet.New(lab.New(), worksheet.Options{Course: "cs188-exam", Problems: []config.Spec{problem}})
		if err != nil {
			t.Fatal(err)
		}
		if want, err := sheet.PDF(false); err != nil || got != string(want) {
			t.Errorf("the sheet is not that of %s (%v)", name, err)
		}
	}

	for _, chip := range []string{"My graph", "My maze", "My tree"} {
		u.click(chip, "Save the question")
		u.savePapers()
	}
	u.click("Show the problem")
	u.expectScene("gametree")
}

func TestPrintScreenGivesOneKeyByEitherWay(t *testing.T) {
	t.Parallel()
	for course, title := range map[string]string{"": "CS188 exams", "cs50": "CS50", "default": "Default"} {
		spec := config.Spec{Source: config.Source{Problem: "tiny-graph"}, Search: config.Search{Course: course}}
		u := newUser(t, spec)
		u.click("File", "Save worksheet")
		u.expectScene("print")
		u.see("Course: " + title)
		u.click("Save the question")
		_, fromMenu := u.savePapers()

		u = newUser(t, spec)
		u.app.Turn("print")
		u.see("My graph")
		u.click("My graph", "Save the question")
		if _, key := u.savePapers(); key != fromMenu {
			t.Errorf("the two keys differ for the course %q", course)
		}
	}
}

func TestPrintScreenFitsEveryDisplay(t *testing.T) {
	t.Parallel()
	for _, d := range displaysToClickOn() {
		u := userAt(t, d, config.Spec{Scene: "print"})
		u.expectClearScene(d.name)
		u.reach("My tree")
		u.expectClearScene(d.name)
	}
}

func TestPrintScreenAsksAboutOneSearchOfATypedGraph(t *testing.T) {
	t.Parallel()
	u := newUser(t, config.Spec{Scene: "print"})
	u.click("Title, such as")
	u.typeText("期中 1") // a PDF cannot show it, so the papers are web pages
	u.click("DFS", "BFS", "Greedy", "A*", "Type a graph")
	u.enter("S Quay 1")
	u.enter("Quay G 2")
	u.click("Draw it", "Save the question")
	u.expectScene("print")

	u.see("U+671F")
	key := u.finishSaving("key.html").Text
	u.see("This file holds the questions.")
	sheet := u.finishSaving("sheet.html").Text
	if !strings.Contains(sheet, "<h1>期中 1</h1>") || !strings.Contains(sheet, "For UCS, list") {
		t.Errorf("the sheet is %s", sheet)
	}
	if !strings.Contains(key, "UCS: S → Quay → G, cost 3") || strings.Contains(key, "BFS: ") {
		t.Errorf("the key is %s", key)
	}

	u.click("A*", "UCS", "Save the question")
	u.see("A* needs an h")
}

func TestPrintScreenSavesNoQuestionsWithoutTheirKey(t *testing.T) {
	t.Parallel()
	u := newUser(t, config.Spec{Scene: "print"})
	u.click("Save a worksheet")
	u.see("This file is the answer key.")

	u.click("Cancel", "Save them again")
	u.see("This file is the answer key.")
}

// A downloadingPage is a browser that only takes downloads, and tells their names.
type downloadingPage struct {
	host.Page
	names chan string
}

func (p downloadingPage) Download(name string, _ []byte) { p.names <- name }
func (downloadingPage) OnLeave(func())                   {}
func (downloadingPage) AskBeforeLeaving(func() bool)     {}
func (downloadingPage) Link() string                     { return "" }
func (downloadingPage) WasPresenting() bool              { return false }

func TestInABrowserEachClickDownloadsOnePaper(t *testing.T) {
	t.Parallel()
	page := downloadingPage{names: make(chan string, 2)}
	u := newUser(t, config.Spec{Scene: "print"})
	u.app.OnPage(page)

	u.click("Save a worksheet")
	u.see("The questions are a second file.")
	if len(page.names) != 1 || <-page.names != "worksheet-key.pdf" {
		t.Error("the first click did not download just the key")
	}

	u.click("Save")
	u.see("Saved worksheet.pdf. This file holds the questions.")
	if len(page.names) != 1 {
		t.Error("the second click did not download just the sheet")
	}
}

func TestPrintScreenCanAskAboutOnlyTheUninformedSearches(t *testing.T) {
	t.Parallel()
	u := newUser(t, config.Spec{Scene: "print"})
	u.click("Title, such as")
	u.enter("搜索") // which makes the papers web pages, whose words can be read
	u.click("Greedy", "A*", "Save a worksheet")
	u.see("This file is the answer key.")

	key := u.finishSaving("key.html").Text
	for _, wanted := range []string{"DFS: S", "BFS: S", "UCS: S"} {
		if !strings.Contains(key, wanted) {
			t.Errorf("the key lacks %q", wanted)
		}
	}
	for _, unwanted := range []string{"Greedy", "A*", "Judge the heuristic", "its h "} {
		if strings.Contains(key, unwanted) {
			t.Errorf("the key has %q", unwanted)
		}
	}
}
