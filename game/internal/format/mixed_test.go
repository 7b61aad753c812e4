package format

import (
	"testing"

	"searchlab/game/textfile"
)

func TestATypedListMayMixItsStyles(t *testing.T) {
	t.Parallel()
	const path, refused = "S>A:2 A>G:3", ""
	for text, want := range map[string]string{
		"S-A 2":                          "S>A:2",
		"S-A 2\nA-G 3":                   path,
		"S-A 2\nA G 3":                   path,
		"S A 2\nA -> G: 3":               path,
		"S → A = 2\nA G 3":               path,
		"S, A, 2\nA–G 3":                 path,
		"S-A 2,5\nA G 3":                 "S>A:2.5 A>G:3",
		"1-2 5\n2 3 4":                   "1>2:5 2>3:4",
		"S Saint-Denis 2\nS-G 3":         "S>Saint-Denis:2 S>G:3",
		"S-A 2\nA -> G: 3":               path,
		"S Saint-Denis 2\nSaint-Denis 3": refused,
		"S-A\nA G 3":                     refused,
	} {
		p, err := Read(File{File: textfile.File{Name: "typed.arcs", Text: text + "\n"}, Ways: "one"})
		got := refused
		if err == nil {
			got = describe(p)
		}
		if got != want {
			t.Errorf("%q is read as %q, want %q; error: %v", text, got, want, err)
		}
	}
}

func TestAnArcAboveDashedLinesIsNoTitle(t *testing.T) {
	t.Parallel()
	file := textfile.File{Name: "roads.txt", Text: "S Saint-Denis 2\nSaint-Denis 3\n"}
	if p, err := Read(File{File: file, Ways: "one"}); err == nil {
		t.Errorf("it is read as %q", describe(p))
	}
}
