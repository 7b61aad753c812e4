package graph

import (
	"math"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"

	"searchlab/game/textfile"
)

func parse(text string) (*Graph, error) { return ParseDOT(textfile.File{Name: "g.dot", Text: text}) }

func version1(t *testing.T) (*Graph, string) {
	f, err := textfile.Read("testdata/version1.dot")
	if err != nil {
		t.Fatal(err)
	}
	g, err := ParseDOT(f)
	if err != nil {
		t.Fatal(err)
	}
	return g, f.Unix()
}

func TestVersion1Opens(t *testing.T) {
	want := &Graph{States: []State{{`Târgu "Mureș"`, 2.5, 0, 0, false}, {`a\b`, 0, 100, 40, false}, {"G", 0, 200, 0, true}},
		Arcs: []Arc{{0, 1, 1.5, true}, {1, 2, 1, false}}}
	if got, text := version1(t); !reflect.DeepEqual(got, want) || got.DOT() != text {
		t.Errorf("read %+v, which is written as\n%s", got, got.DOT())
	}
}

func TestGraphvizRendersWhatWeSave(t *testing.T) {
	if _, err := exec.LookPath("dot"); err != nil {
		t.Skip("Graphviz is not installed")
	}
	g, _ := version1(t)
	cmd := exec.Command("dot", "-Tsvg")
	cmd.Stdin = strings.NewReader(g.DOT())
	svg, err := cmd.CombinedOutput()
	if err != nil || !strings.Contains(string(svg), ">Târgu &quot;Mureș&quot;</text>") ||
		!strings.Contains(string(svg), `>a\b</text>`) {
		t.Errorf("%v\n%s", err, svg)
	}
}

func TestWaysToWriteOneGraph(t *testing.T) {
	want := []Arc{{0, 1, 2, false}, {1, 2, 2, false}}
	for _, text := range []string{
		"digraph { S -> A -> G [cost=2] }",
		"Digraph \"a b\" {\r\n edge [weight=2]\r\n S -> A [label=road]; A -> G // end\r\n}",
		"# note\ndigraph { S:n -> \"A\" [Label=\" 2 \"] subgraph x { A -> {G G} [cost=2, label=9] } }",
		"digraph { S -> A [label=“2”] A -> G [label=<2>] }",
		"strict digraph { S -> A -> G [cost=2] S -> A }",
	} {
		if g, err := parse(text); err != nil || !slices.Equal(g.Arcs, want) || g.Start != 0 || !g.States[2].Goal {
			t.Errorf("%q: %+v, %v", text, g, err)
		}
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	for text, want := range map[string]string{
		"digraph {\nS -> A\nA -> [x=1]\n}":                                   "g.dot:3:6: not valid DOT",
		"digraph {\nS -> A\nA -> G [cost=-1]\n}":                             "g.dot:3: the cost of A -> G is negative",
		"digraph {\nS -> G [label=\"1,5\"]\n}":                               `g.dot:2: the cost of S -> G is "1,5"`,
		"digraph {\nS [h=far]\n}":                                            `g.dot:2: h of S is "far"`,
		"graph {\nS -> G\n}":                                                 "g.dot:2: -> needs a digraph",
		"digraph {\nA [role=start]\nB [role=start]\n}":                       "g.dot:3: both A and B",
		"digraph " + strings.Repeat("{", 99) + "S" + strings.Repeat("}", 99): "limit of 64",
	} {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestLayoutKeepsStatesApart(t *testing.T) {
	g, err := parse("digraph { S -> {a b c} -> {d e} -> G; a -> b -> c; lone; x -> y }")
	if err != nil {
		t.Fatal(err)
	}
	for i, a := range g.States {
		for _, b := range g.States[:i] {
			if d := math.Hypot(a.X-b.X, a.Y-b.Y); !(d > spacing/2) {
				t.Errorf("%s and %s are %v apart", a.Name, b.Name, d)
			}
		}
	}
}

func FuzzParseDOT(f *testing.F) {
	f.Add(`digraph { node [h=1] S -> {A "b\"" } -> G [cost=2.5] A [pos="1,2!", role=goal] }`)
	f.Add("strict graph { a -- b [label=3] subgraph s { b -- c } }")
	f.Fuzz(func(t *testing.T, text string) {
		if g, err := parse(text); err == nil {
			if back, err := parse(g.DOT()); err != nil || !reflect.DeepEqual(back, g) {
				t.Errorf("does not survive a save: %v\n%s", err, g.DOT())
			}
		}
	})
}
