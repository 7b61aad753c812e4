package lesson

import (
	"testing"

	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/textfile"
)

// Today's reader takes this G for a goal. It was a ghost, and stays one when the page goes into a deck.
func TestAnOldLessonsBoardKeepsItsMeaning(t *testing.T) {
	const text = "searchlab lesson 1\n## Run\nshow: scene=arcade depth=2\n```\n%%%%%\n%P G%\n%%%%%\n```\nWatch it.\n"
	l, err := Parse(textfile.File{Text: text})
	if err != nil {
		t.Fatal(err)
	}
	deck, err := ReadDeck(text).Lesson()
	if err != nil {
		t.Fatal(err)
	}

	for _, page := range []Page{l.Pages[0], deck.Pages[0]} {
		p, err := lab.New().Open(page.Spec)
		if err != nil || len(p.Maze.Find(grid.Ghost)) != 1 {
			t.Errorf("the board is %q: %v", page.Spec.Text, err)
		}
		if page.Spec.Depth != 2 || page.Text != "Watch it." {
			t.Errorf("the page is %+v", page)
		}
	}
}

func TestVersion4HasEscapes(t *testing.T) {
	f, _ := textfile.Read("testdata/version4.lesson")
	l, err := Parse(f)
	if err != nil {
		t.Fatal(err)
	}
	sheet, err := l.Pages[0].Work(t.Context(), lab.New())
	if err != nil || sheet.Text != "Hint: Frontier = {S, A}" || sheet.Spec.Algo != "bfs" {
		t.Errorf("%+v, %v", sheet, err)
	}
}
