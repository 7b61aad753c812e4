package cli

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/gif"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"searchlab/game/lab"
)

func command(t *testing.T, args ...string) (out string, status int) {
	var text bytes.Buffer
	status = runCommand(t.Context(), lab.New(), args, &text, &text)
	return text.String(), status
}

func save(t *testing.T, name, text string) string {
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return name
}

func TestKnownAnswersAndExitStatuses(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"solve romania --trace", 0, "order: Arad, Sibiu, Rimnicu Vilcea, Fagaras, Pitesti, Bucharest"},
		{"solve tiny-graph --algo ucs --tree --trace", 0, "order: S, p, d, b, e, a, r, f, e, G"},
		{"solve uniform-tree:10,5 --algo bfs --course aima", 0, "generated 111,110"},
		{"solve uniform-tree:10,5 --algo ids", 0, "generated 123,450"},
		{"solve puzzle:867254301 --json", 0, `"steps":31`},
		{"solve puzzle:213456780 --json", 1, `"status":"no-path","cost":null`},
		{"solve number-line:-7 --algo dfs --max-nodes 99", 1, "gave up"},
		{"compare romania --algo greedy,astar --csv", 0, "greedy,solved,450,3,4"},
		{"move tictactoe ......... --course cs50", 0, "18,297 positions"},
		{"move connect4 4455 --seconds 60 --json", 0, `"value":1,"exact":true`},
		{"move connect4 - --algo minimax --depth 2", 0, "57 positions"},
		{"audit second-thoughts", 1, "From A to C, h drops from 7 to 1"},
		{"audit lagoon --heuristic manhattan-2", 1, "h is −2, but a heuristic must never be below 0"},
		{"audit lagoon --heuristic manhattan-2 --json", 1, `"admissible":false,"consistent":true`},
		{"audit lagoon --heuristic manhattan-100 --max-nodes 9 --json", 1, `"admissible":false,"consistent":null`},
		{"check first-trace --algo dfs --order A,B,D,F,C,E", 1, "right under the conventions of cs50 and cs188"},
		{"solve romania --algo bsf", 2, "choose from dfs, bfs"},
		{"solve romania --to Bukarest", 2, "Bucharest"},
		{"solve lagoon --heuristic 1/dx-1/dx", 2, "not a finite number"},
		{"solve prim:5000x5", 2, "4096"},
		{"play bait --algo best", 2, "only the plan-once agent"},
		{"play curfew --keep-scared", 0, "the best that keeps the ghosts scared"},
		{"move tree [1,2] --seconds 1", 0, "note: --seconds has no effect"},
		{"check romania --max-nodes 1 --order Arad", 2, "cannot be marked"},
		{"play romania", 2, "not a board"},
		{"par tour-2", 0, "The par is 17. No solution is better.\nmoves: WWWWEEEEEEEEEEEEE\nThe obvious way to play scores 22.\n"},
		{"par guide-1 --json", 0, `"obvious":null}`},
		{"par chase-1 --json", 0, `"obvious":null}`},
		{"par saboteur-1 --walls 3", 0, "note: --walls has no effect on a level"},
		{"par daily:2027-01-02 --json", 0, `"kind":"tour","par":35,"proven":true`},
		{"par daily:2027-02-30", 2, "does not name a day"},
		{"par tour-99", 2, "is not a level"},
		{"par bait --kind tour --seconds -1", 2, "cannot be negative"},
	} {
		out, status := command(t, strings.Fields(c.args)...)
		if status != c.status || !strings.Contains(out, c.want) || status == 2 && strings.Count(out, "\n") != 1 {
			t.Errorf("%s: status %d, want %d and %q:\n%s", c.args, status, c.status, c.want, out)
		}
	}
}

func TestEveryKindOfProblemMakesEveryKindOfPicture(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, args := range []string{"solve next-door", "solve first-trace", "solve number-line:2", "solve puzzle:123406758", "solve pancakes:3,1,2", "compare pancakes:5,3,1,2,4 --algo beam,astar",
		"compare toll-road --algo bfs,ucs", "compare puzzle:123456708", "play hook --agent reflex --theme light"} {
		for _, name := range []string{"a.png", "a.svg", "a.gif"} {
			if out, status := command(t, append(strings.Fields(args), "-o", name)...); status != 0 {
				t.Fatal(args, out)
			}
		}
		still, _ := os.ReadFile("a.png")
		moving, _ := os.ReadFile("a.gif")
		size, _, err := image.DecodeConfig(bytes.NewReader(still))
		movie, gifErr := gif.DecodeAll(bytes.NewReader(moving))
		if err != nil || gifErr != nil || size.Width != 1920 || len(movie.Image) < 3 || svgText(t, "a.svg") == "" {
			t.Errorf("%s: %v, %v", args, err, gifErr)
		}
	}
}

func svgText(t *testing.T, name string) (text string) {
	data, _ := os.ReadFile(name)
	for decoder := xml.NewDecoder(bytes.NewReader(data)); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			return strings.TrimSpace(text)
		} else if err != nil {
			t.Fatal(err)
		}
		if chars, ok := token.(xml.CharData); ok {
			text += string(chars)
		}
	}
}

func TestNamesStayTextInSVG(t *testing.T) {
	t.Chdir(t.TempDir())
	command(t, "solve", save(t, "g.dot", `digraph { S -> "<b>&\"" -> G }`), "-o", "g.svg")
	if text := svgText(t, "g.svg"); !strings.Contains(text, `<b>&"`) {
		t.Error(text)
	}
}

func TestAWorksheetKeepsItsAnswersInTheKey(t *testing.T) {
	t.Chdir(t.TempDir())
	command(t, "worksheet", "--course", "cs188", "-o", "w.html")
	sheet, _ := os.ReadFile("w.html")
	key, _ := os.ReadFile("w-key.html")
	if !bytes.Contains(sheet, []byte("A* never reopens a state")) ||
		bytes.Contains(sheet, []byte("True costs")) || !bytes.Contains(key, []byte("True costs")) {
		t.Error("the sheet must show the conventions, and only the key the answers")
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestAnAnswerThatIsNotWrittenIsAnError(t *testing.T) {
	t.Parallel()
	for _, args := range []string{"solve romania", "play hook", "audit romania", "move tree [1]", "list"} {
		var complaint strings.Builder
		if status := runCommand(t.Context(), lab.New(), strings.Fields(args), fullDisk{}, &complaint); status != 2 || !strings.Contains(complaint.String(), "no space") {
			t.Errorf("%s: status %d: %s", args, status, &complaint)
		}
	}
}

func TestPeopleSeeLabelsAndProgramsSeeIds(t *testing.T) {
	t.Parallel()
	file := save(t, filepath.Join(t.TempDir(), "g.dot"), `digraph { a [label=S] b [label="Old Mill"] a -> b [time=2] b -> G [time=1] }`)
	for args, want := range map[string]string{
		"solve":                    "path: S → Old Mill → G",
		"solve --json":             `"path":["a","b","G"]`,
		"audit":                    "time is taken as its cost",
		"check --order S,b,G":      "is correct",
		"check --order a,G --json": `"expected":"b"`,
	} {
		if out, _ := command(t, append(strings.Fields(args), file)...); !strings.Contains(out, want) {
			t.Errorf("%s: %s", args, out)
		}
	}
}

func TestEveryPelletIsDrawn(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "p.png")
	command(t, "solve", "braid:151x151", "--max-nodes", "10", "-o", path)
	data, _ := os.ReadFile(path)
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	var pellets [2]int // in a row near the top, and one near the bottom
	for i, top := range []int{100, 1300} {
		for n := range 40 * 1920 {
			if r, _, b, _ := picture.At(n%1920, top+n/1920).RGBA(); r > b {
				pellets[i]++
			}
		}
	}
	if pellets[1] < pellets[0]/2 || pellets[0] == 0 {
		t.Error(pellets)
	}
}

func TestAFlagIsReadAsItIsMeant(t *testing.T) {
	t.Parallel()
	arcs := save(t, filepath.Join(t.TempDir(), "arcs.txt"), "S A 1\nG A 2\n")
	if out, status := command(t, "solve", arcs, "--two-way=false"); status == 0 {
		t.Errorf("the arcs went both ways: %s", out)
	}
	if out, _ := command(t, "move", "Tree", "[1,2]", "--min-first"); strings.Contains(out, "no effect") {
		t.Error(out)
	}
}
