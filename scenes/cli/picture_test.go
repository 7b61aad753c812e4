package cli

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image/png"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

const (
	examGraph = `digraph { S [h=7] A [h=6] B [h=2] G
S -> A [label=11] S -> B [label=15] A -> G [label=30] B -> G [label=12] }`
	examTree = "[[3,12,8],[2,4,6],[14,5,2]]"
	examMaze = "#######\n#S   G#\n# ### #\n#     #\n#######\n"
)

// drawn runs a command, and returns the picture that it saves.
func drawn(t *testing.T, name string, args ...string) string {
	t.Helper()
	if out, status := command(t, slices.Concat(args, []string{"-o", name})...); status != 0 {
		t.Fatalf("%v: status %d: %s", args, status, out)
	}
	return contents(t, name)
}

// svgTexts returns all that is written in an SVG, in alphabetical order.
func svgTexts(svg string) string {
	var texts []string
	for _, found := range regexp.MustCompile(`>([^<]*)</text>`).FindAllStringSubmatch(svg, -1) {
		texts = append(texts, found[1])
	}
	slices.Sort(texts)
	return strings.Join(texts, "|")
}

// pdfPages returns the text of each page of one of our PDFs, with a line for each piece.
func pdfPages(t *testing.T, file string) (pages []string) {
	t.Helper()
	shown := regexp.MustCompile(`(?s) Td \((.*?)\) Tj ET`)
	unescape := strings.NewReplacer(`\\`, `\`, `\(`, `(`, `\)`, `)`, `\r`, "\r")
	for _, page := range strings.Split(file, "<</Type /Page\n")[1:] {
		_, stream, _ := strings.Cut(page, "stream\n")
		reader, err := zlib.NewReader(strings.NewReader(stream))
		if err != nil {
			t.Fatal(err)
		}
		content, _ := io.ReadAll(reader)

		text := ""
		for _, found := range shown.FindAllSubmatch(content, -1) {
			var units []uint16
			for pair := range slices.Chunk([]byte(unescape.Replace(string(found[1]))), 2) {
				units = append(units, binary.BigEndian.Uint16(pair))
			}
			text += string(utf16.Decode(units)) + "\n"
		}
		pages = append(pages, strings.ReplaceAll(text, "\n*", "*")) // the star of A* is a piece
	}
	return pages
}

func TestAQuestionShowsOnlyItsProblemWhateverTheSearch(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "g.dot", examGraph)
	save(t, "m.txt", examMaze)
	searches := []string{"dfs", "ucs", "astar"}

	for _, c := range []struct {
		problem, algos []string
		want           string
	}{
		{[]string{"solve", "g.dot"}, searches, "11|12|15|30|A|B|G|S|h=0|h=2|h=6|h=7"},
		{[]string{"solve", "m.txt"}, searches, "G|S"},
		{[]string{"move", "tree", examTree}, []string{"minimax", "alphabeta"}, "12|14|2|2|3|4|5|6|8|MAX|MIN"},
	} {
		figure := func(kind, algo string) string {
			return drawn(t, "f.svg", slices.Concat(c.problem, []string{"--figure", kind, "--algo", algo})...)
		}
		first := figure("question", c.algos[0])
		if got := svgTexts(first); got != c.want {
			t.Errorf("%v: the figure says %s, want %s", c.problem, got, c.want)
		}
		for _, algo := range c.algos {
			if figure("question", algo) != first || figure("answer", algo) == first {
				t.Errorf("%v: %s changes the question, or its answer adds nothing", c.problem, algo)
			}
		}
	}
}

func TestAnAnswerAndATreeHoldTheSearchsNumbers(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "g.dot", examGraph)
	for want, args := range map[string][]string{
		"12|14|2|2|2|3|3|3|4|5|6|8|MAX|MIN|≤ 2": {"move", "tree", examTree, "--figure", "answer"},
		"0|11|15|27|41|A|B|G|G|S":               {"solve", "g.dot", "--algo", "ucs", "--figure", "tree"},
	} {
		if got := svgTexts(drawn(t, "f.svg", args...)); got != want {
			t.Errorf("%v: the figure says %s, want %s", args, got, want)
		}
	}
}

func TestAPDFHoldsItsTextAndItsFonts(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "g.dot", `digraph { "Iași) Tj (é" [role=start] "Ж <b>" [role=goal] "Iași) Tj (é" -> "Ж <b>" }`)
	file := drawn(t, "f.pdf", "solve", "g.dot", "--figure", "question")
	if got := pdfPages(t, file)[0]; got != "Iași) Tj (é\nЖ <b>\n" {
		t.Errorf("the text is %q", got)
	}
	if !strings.Contains(file, "/FontFile2") || strings.Contains(file, "/Subtype /Image") {
		t.Error("the PDF must embed its font, and hold no bitmap")
	}
	if drawn(t, "again.pdf", "solve", "g.dot", "--figure", "question") != file {
		t.Error("the same figure gave other bytes")
	}

	text := pdfPages(t, drawn(t, "t.pdf", "move", "tree", examTree))[0]
	for _, want := range []string{"α −∞", "β 3", "≤ 2", "pruned"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in %q", want, text)
		}
	}
}

func TestThePrintThemeHasNoColour(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, args := range [][]string{{"solve", "romania"}, {"play", "haunt"}, {"move", "tree", examTree}} {
		command(t, append(args, "--theme", "print", "-o", "f.png")...) // the game may be lost
		img, err := png.Decode(strings.NewReader(contents(t, "f.png")))
		if err != nil {
			t.Fatal(err)
		}
		if r, _, _, _ := img.At(0, 0).RGBA(); r != 0xffff {
			t.Errorf("%v: the paper is not white", args)
		}
		for y := range img.Bounds().Dy() {
			for x := range img.Bounds().Dx() {
				if r, g, b, _ := img.At(x, y).RGBA(); r != g || g != b {
					t.Fatalf("%v: the pixel at %d,%d has a colour", args, x, y)
				}
			}
		}
	}
}

func TestAFigureInPixelsSaysThatItHas300ToTheInch(t *testing.T) {
	t.Chdir(t.TempDir())
	file := []byte(drawn(t, "f.png", "solve", "detour", "--figure", "question"))
	perMetre := binary.BigEndian.AppendUint32([]byte("pHYs"), 11811)
	if _, err := png.Decode(bytes.NewReader(file)); err != nil || !bytes.Contains(file, perMetre) {
		t.Errorf("the resolution is missing, or the file is broken: %v", err)
	}
}

func TestAFigureThatCannotBeDrawnIsRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "wide.txt", "S"+strings.Repeat(" ", 600)+"G\n"+strings.Repeat("#", 602)+"\n")
	for line, want := range map[string]string{
		"solve romania --figure key -o f.pdf":       "choose from question, answer, tree",
		"solve romania --figure tree -o f.gif":      "a figure does not move",
		"solve wide.txt --figure question -o f.pdf": "at most 150 cells",
		"solve wide.txt --figure tree -o f.pdf":     "at most 500",
		"move tictactoe X........ -o f.pdf":         "only a written tree",
	} {
		out, status := command(t, strings.Fields(line)...)
		if _, err := os.Stat("f.pdf"); status != 2 || !strings.Contains(out, want) || err == nil {
			t.Errorf("%s: status %d: %s", line, status, out)
		}
	}
}
