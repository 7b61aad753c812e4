package canvas

import (
	"slices"
	"strings"
	"testing"
)

func TestAShortFormulaStaysOnOneLine(t *testing.T) {
	t.Parallel()
	const text = "A* picks (10, 10), where g + h = 26 is lowest. Here h = 6, and α ≥ β holds."
	fonts, style := newFonts(), Style{Size: 14}
	for width := 20.0; width < 500; width++ {
		lines := fonts.Wrap(text, style, width)
		if squeezed := strings.Join(lines, ""); strings.ReplaceAll(squeezed, " ", "") != strings.ReplaceAll(text, " ", "") {
			t.Fatalf("at width %v some text is lost: %q", width, lines)
		}

		for _, formula := range []string{"(10, 10),", "g + h = 26", "h = 6,", "α ≥ β"} {
			isWhole := slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, formula) })
			if !isWhole && fonts.Width(formula, style) <= width {
				t.Fatalf("at width %v, %q is broken: %q", width, formula, lines)
			}
		}
	}
}

func TestAFormulaIsOnePiece(t *testing.T) {
	got := strings.Join(slices.Collect(Unbreakable("So f = 1 + 6 = 7. It is (3, 4) now.")), "|")
	if want := "So |f = 1 + 6 = 7. |It |is |(3, 4) |now."; got != want {
		t.Errorf("the pieces are %q, and should be %q", got, want)
	}
}
