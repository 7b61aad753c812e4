package lesson

import (
	"slices"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/textfile"
)

func workedPages(t *testing.T, text string) (sheets []Sheet) {
	t.Helper()
	l, err := Parse(textfile.File{Text: text})
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range l.Pages {
		sheet, err := page.Work(t.Context(), lab.New())
		if err != nil {
			t.Fatal(page.Title, err)
		}
		sheets = append(sheets, sheet)
	}
	return sheets
}

// The sentences are those of the last release that wrote version 3. Today's readers refuse all three problems.
func TestOldFactsKeepTheirMeaning(t *testing.T) {
	want := []string{"It is no-path.", "It explores 9 nodes.", "It costs 9, or else 3.2."}
	f, _ := textfile.Read("testdata/version3-facts.lesson")
	inDeck := ReadDeck(f.Text).String()

	for _, text := range []string{f.Text, inDeck, ReadDeck(inDeck).String()} {
		sheets := workedPages(t, text)
		var got []string
		for _, sheet := range sheets {
			got = append(got, sheet.Text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s\ngives %q", text, got)
		}
		if ways := sheets[2].Choices; ways[0].Right || !ways[1].Right {
			t.Errorf("%s\noffers %+v", text, ways)
		}
	}
}

func TestVersion4KeepsAnOldProblem(t *testing.T) {
	f, _ := textfile.Read("testdata/version4-old-problem.lesson")
	if got := workedPages(t, f.Text)[0].Text; got != "It is no-path." {
		t.Error(got)
	}
}

func TestANewSceneOnAnOldPageIsReadAsItIsToday(t *testing.T) {
	f, _ := textfile.Read("testdata/version3-facts.lesson")
	list := config.Source{Problem: "new", Text: "from,to,km\nS,A,3\nG,A,4\nS,G,20\n", Ways: "one"}
	scene := config.Spec{Scene: "graph", Source: list, Search: config.Search{Algo: "ucs"}}

	deck := ReadDeck(f.Text).WithSceneOn(2, scene)
	if got := workedPages(t, deck.String())[2].Text; got != "It costs 20, or else 7." {
		t.Error(got)
	}
	if !strings.Contains(deck.Pages[2], "old-problem: {}") {
		t.Errorf("the page still holds the problem that was replaced:\n%s", deck.Pages[2])
	}
}
