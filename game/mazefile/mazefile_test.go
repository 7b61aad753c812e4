package mazefile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"searchlab/game/grid"
	"searchlab/game/textfile"
)

const clean = "#######\n#A  # #\n### # #\n#    B#\n#######\n"

func parse(t *testing.T, name, text string) *grid.Maze {
	t.Helper()
	m, err := Parse(textfile.File{Name: name, Text: text})
	if err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return m
}

func TestOneMazeAsPeopleTypeIt(t *testing.T) {
	t.Parallel()
	want := parse(t, "m.txt", clean)
	if want.W != 7 || want.H != 5 || want.Start != want.At(1, 1) || want.Items[want.At(5, 3)] != grid.Goal {
		t.Fatalf("the clean maze is read as\n%s", Own(want))
	}
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, text := range map[string]string{
		"crlf":       swap("\n", "\r\n"),
		"cr":         swap("\n", "\r"),
		"trailing":   swap("\n", " \t \n"),
		"blank":      "\n \n" + clean + "\n\n",
		"lower":      strings.ToLower(clean),
		"title":      "Maze A, as seen in class\n" + clean,
		"short":      "Q3\n" + clean,
		"underlined": "Week 1\n------\n\n" + clean,
		"comment":    "### Week one ###\n" + clean,
		"note":       clean + "\nA = start, B = goal\n",
		"fenced":     "```\n" + clean + "```\n",
		"indented":   "    " + swap("\n", "\n    "),
		"size":       "5 7\n" + swap("A", "S", "B", "E"),
		"size lines": "5\n7\n" + swap("A", "S", "B", "G"),
		"x walls":    "Maze\n" + swap("#", "X", "A", "S", "B", "G"),
		"% walls":    swap("#", "%"),
		"blocks":     swap("#", "█", " ", "\u00a0"),
		"dots":       swap(" ", "."),
		"digits":     "5 7\n" + swap("#", "1", " ", "0"),
		"csv":        swap("#\n", "1\n", "#", "1,", " ", "0,", "A", "S,", "B", "G,"),
		"spaced":     swap("#", "# ", " ", ". ", "A", "A ", "B", "B "),
	} {
		if got := parse(t, "m.txt", text); !got.Equal(want) {
			t.Errorf("%s is read as\n%s", name, Own(got))
		}
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, text, want string }{
		{"a.lay", "%%%%\n%P.%\n% P%\n", "a.lay:3:3: this P is a second start"},
		{"a.lay", "Title\n%%%%\n%P?%\n", "a.lay:3:3: '?' is not a layout mark"},
		{"a.txt", "####\n#A\tB\n", "a.txt:2:3: a tab"},
		{"a.txt", "#####\n#S E#\n#G  #\n", "a.txt:2:4: both E and G"},
		{"a.txt", "#####\n#S~E#\n#####\n", "could be the floor"},
		{"a.txt", "###\n\n#A#\n\n#B#\n\n###\n", "just spacing"},
		{"a.txt", "Dear class,\nsee you on Monday\n", "no maze"},
		{"a.txt", strings.Repeat("#", 4097), "4096"},
		{"a.map", "type octile\nheight 2\nwidth 2\nmap\n..\n.\n", "a.map:6:2: this row has 1"},
		{"a.map", "type octile\nheight 99999\nwidth 2\nmap\n", "a.map:2: the height"},
		{"a.maze", "searchlab maze 3\n", "newer"},
	} {
		if _, err := Parse(textfile.File{Name: c.name, Text: c.text}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %q", c.text, err, c.want)
		}
	}
}

func TestVersion1Opens(t *testing.T) {
	t.Parallel()
	f, err := textfile.Read("testdata/version1.maze")
	if err != nil {
		t.Fatal(err)
	}
	m := parse(t, f.Name, f.Text)
	if c := m.At(4, 2); Own(m) != f.Unix() || !m.Diagonal || m.Terrain[c] != grid.Deep || m.Items[c] != grid.Goal {
		t.Errorf("read as\n%s", Own(m))
	}
}

func TestUTF16(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "m.txt")
	data := "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00"
	if err := os.WriteFile(path, []byte(data), 0o600); err != nil {
		t.Fatal(err)
	}
	if f, err := textfile.Read(path); err != nil || f.Text != clean {
		t.Errorf("read %q, %v", f.Text, err)
	}
}

// A format that admits no loss must give the same maze back.
func TestSaveThenOpenIsTheIdentity(t *testing.T) {
	t.Parallel()
	mazes := rapid.Custom(func(t *rapid.T) *grid.Maze {
		m := grid.New(rapid.IntRange(1, 7).Draw(t, "w"), rapid.IntRange(1, 7).Draw(t, "h"))
		terrains := rapid.SampledFrom([][]grid.Terrain{{0, 4}, {0, 4}, {0, 3, 4}, {0, 1, 2, 3, 4}}).Draw(t, "terrains")
		items := rapid.SampledFrom([][]grid.Item{{0}, {0, 0, 4}, {0, 1, 2, 3}, {0, 1, 2, 3, 4}}).Draw(t, "items")
		for c := range grid.Cell(len(m.Terrain)) {
			m.Paint(c, rapid.SampledFrom(terrains).Draw(t, "terrain"))
			m.Put(c, rapid.SampledFrom(items).Draw(t, "item"))
		}
		m.MoveStart(grid.Cell(rapid.IntRange(-1, len(m.Terrain)-1).Draw(t, "start")))
		m.Diagonal = len(terrains) == 5
		return m
	})
	for seed := range 3000 {
		m := mazes.Example(seed)
		for _, format := range Formats() {
			if text, lost := format.Write(m); len(lost) == 0 {
				if got := parse(t, "m"+format.Ext, text); !got.Equal(m) {
					t.Fatalf("%s:\n%s\nis read as\n%s", format.Name, text, Own(got))
				}
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("m.txt", clean)
	f.Add("m.lay", "%%%%\n%P.G\n%o %\n")
	f.Add("m.map", "type octile\nheight 1\nwidth 2\nmap\n.@\n")
	f.Add("m.maze", "searchlab maze 1\nsize 2 1\nstart 0,0\ncells\n.x\n")
	f.Add("m.scen", "version 1\n0\ta.map\t2\t2\t0\t0\t1\t1\t1.4\n")
	f.Fuzz(func(t *testing.T, name, text string) {
		file := textfile.File{Name: name, Text: text}
		if queries, err := ParseScenario(file); err == nil && len(queries) == 0 {
			t.Error("a scenario with no queries and no error")
		}
		if m, err := Parse(file); err == nil && !parse(t, "m.maze", Own(m)).Equal(m) {
			t.Errorf("does not survive a save:\n%s", Own(m))
		}
	})
}

func TestALineOfSpacesBesideAnOpenEdgeIsARow(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]int{
		"#####\n#A#B#\n# # #\n     \n":         4,
		"     \r\n# # #\r\n#A#B#\r\n#####\r\n": 4,
		"A#B\n   \n   ":                        3,
		"#####\n#A#B#\n# # #\n  \n":            3,
		"     \n#####\n#A B#\n#####\n     \n":  3,
		"S.#\n..G\n   \n":                      2,
	} {
		if m := parse(t, "m.txt", text); m.H != want {
			t.Errorf("%q is read as\n%s", text, Own(m))
		}
	}
}

func TestGhostNumbersAreReadAndKept(t *testing.T) {
	t.Parallel()
	const layout = "%%%%%%\n%P2G3%\n%%%%%%\n"
	sample, _ := os.ReadFile("testdata/version2.maze")
	m := parse(t, "m.lay", layout)
	if written, _ := writeLayout(m); written != layout || Own(m) != string(sample) || !parse(t, "m.maze", Own(m)).Equal(m) {
		t.Errorf("%s%s", written, Own(m))
	}
}
