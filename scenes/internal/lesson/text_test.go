package lesson

import (
	"math/rand/v2"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/textfile"
)

// awkwardLine is made of pieces that mean something in a lesson's file.
func awkwardLine(rng *rand.Rand) string {
	pieces := []string{"Hint: look", "Then: expand", "Goal: the cheapest path", "Frontier = {S, A}", "show:", "ask", "demo:",
		"demo: {}", "was:", "searchlab lesson 4", "{cost}", "{", "}", "#", "## ", "```", "---", "- ", ":", `\`, `\:`, `\{`,
		"“so”", `"`, " ", "\u00a0", "é", "|"}
	line := ""
	for range 1 + rng.IntN(4) {
		line += pieces[rng.IntN(len(pieces))]
	}
	return strings.TrimSpace(line)
}

func TestWhatIsTypedIsText(t *testing.T) {
	t.Parallel()
	l, rng := lab.New(), rand.New(rand.NewPCG(22, 0))
	blank := Deck{Pages: []string{"## A new page\n"}}.WithScene("A scene", config.Spec{
		Scene:  "graph",
		Source: config.Source{Problem: "detour"},
	})
	for i := range 2000 {
		var lines []string
		for range rng.IntN(4) {
			if line := awkwardLine(rng); line != "" {
				lines = append(lines, line)
			}
		}
		page, title, text := i%2, awkwardLine(rng), strings.Join(lines, "\n")

		saved := blank.WithWords(page, title, text).String()
		deck := ReadDeck(saved)
		read, err := deck.Lesson()
		if err != nil || len(read.Pages) != 2 || read.Pages[1].Spec.Problem != "detour" || deck.String() != saved {
			t.Fatalf("%v, in\n%s", err, saved)
		}

		sheet, err := read.Pages[page].Work(t.Context(), l)
		if err != nil || sheet.Title != title || sheet.Text != text {
			t.Fatalf("%q, %q is shown as %q, %q: %v", title, text, sheet.Title, sheet.Text, err)
		}
		if gotTitle, gotText := deck.Words(page); gotTitle != title || gotText != text {
			t.Fatalf("%q, %q is edited as %q, %q", title, text, gotTitle, gotText)
		}
	}
}

func TestOldPagesMeanTheSameInADeck(t *testing.T) {
	t.Parallel()
	const page = "\n## Old ##\nshow: scene=graph problem=detour algo=ucs\nhint: Look.\n"
	for _, c := range []struct{ version, text, want string }{
		{"3", `A \ B, \{cost} and \: “so”`, `A \ B, \9 and \: "so"`},
		{"3", "One\n- Two\nhint", "One\n- Two hint"},
		{"2", "One\n- Two\nformula: f\ndemo: x", "One - Two formula: f demo: x"},
		{"1", "keep: calm\nthen", "keep: calm"},
	} {
		file := "searchlab lesson " + c.version + page + c.text
		deck := ReadDeck(file)
		title, text := deck.Words(0)
		for _, written := range []string{file, deck.String(), deck.WithWords(0, title, text).String()} {
			l, err := Parse(textfile.File{Text: written})
			if err != nil {
				t.Fatal(err)
			}
			sheet, err := l.Pages[0].Work(t.Context(), lab.New())
			if err != nil || sheet.Title != "Old" || sheet.Text != c.want || sheet.Hint != "Look." {
				t.Errorf("%q is shown as %q, %q: %v", written, sheet.Title, sheet.Text, err)
			}
		}
	}
}
