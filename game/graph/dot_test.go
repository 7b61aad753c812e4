package graph

import (
	"fmt"
	"math"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"

	"searchlab/game/textfile"
)

func parse(text string) (*Graph, error) {
	return ParseDOT(textfile.File{Name: "g.dot", Text: text}, textfile.Answers{})
}

func version1(t *testing.T) (*Graph, string) {
	f, err := textfile.Read("testdata/version1.dot")
	if err != nil {
		t.Fatal(err)
	}
	g, err := ParseDOT(f, textfile.Answers{})
	if err != nil {
		t.Fatal(err)
	}
	return g, f.Unix()
}

func TestVersion1Opens(t *testing.T) {
	t.Parallel()
	want := &Graph{States: []State{{`Târgu "Mureș"`, 2.5, 0, 0, false}, {`a\b`, 0, 100, 40, false}, {"G", 0, 200, 0, true}},
		Arcs: []Arc{{0, 1, 1.5, true}, {1, 2, 1, false}}}
	if got, text := version1(t); !reflect.DeepEqual(got, want) || got.DOT() != text {
		t.Errorf("read %+v, which is written as\n%s", got, got.DOT())
	}
}

func TestGraphvizRendersWhatWeSave(t *testing.T) {
	t.Parallel()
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
	t.Parallel()
	want := []Arc{{0, 1, 2, false}, {1, 2, 2, false}}
	for _, text := range []string{
		"digraph { S -> A -> G [cost=2] }",
		"Digraph \"a b\" {\r\n edge [weight=2]\r\n S -> A [label=road]; A -> G // end\r\n}",
		"# note\ndigraph { S:n -> \"A\" [label=\" 2 \"] subgraph x { A -> {G G} [cost=2, label=9] } }",
		"digraph { S -> A [label=“2”] A -> G [label=<2>] }",
		"strict digraph { S -> A -> G [cost=2] S -> A }",
		`digraph { S -> A [label="2 km", xlabel="9 min"] A -> G [label="c=2\l"] }`,
		`digraph { S -> A [label=<<font point-size="9">2</font>>] A -> G [label="M25" length=2] }`,
		`digraph { S -> A [label="&#50;"] A -> G [label="&#x32;&nbsp;km", weight=2.0] }`,
		`digraph { S -> A [key=k, label=9] A -> G [label=2] S -> A [key=k, label=2] }`,
		`digraph { subgraph x { edge [label=2] S -> A } edge [label=9] subgraph x { A -> G } }`,
		`digraph { S subgraph x { A } S -> subgraph x {} [label=2] A -> G [label=2, Dir=back, penwidth=3] }`,
		`digraph { S -> A -> G [distance=2, road="Route 66"] }`,
		`digraph { S -> A [xlabel=2] G -> A [cost=2, label="3 / 7", dir=back] S -> G [style="dashed,invis"] }`,
		`graph { hook [style=invis] hook -- S  edge [dir=forward, weight=2] S -- A -- G }`,
		`digraph { a [label=S] b c [label=<<b>G</b>>] a -> b -> c [label=2] }`,
	} {
		if g, err := parse(text); err != nil || !slices.Equal(g.Arcs, want) || g.Start != 0 || !g.States[2].Goal {
			t.Errorf("%q: %+v, %v", text, g, err)
		}
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"digraph {\nS -> A\nA -> [x=1]\n}":                                   "g.dot:3:6: not valid DOT",
		"digraph {\nS -> A\nA -> G [cost=-1]\n}":                             "g.dot:3: the cost of A -> G is negative",
		"digraph {\nS -> G [label=\"1,5\"]\n}":                               `g.dot:2: the cost of S -> G is "1,5"`,
		"digraph {\nS -> G [label=\"3 / 7\"]\n}":                             "not one plain number",
		"digraph {\nS -> A [label=5]\nA -> G [label=5]\nS -> G\n}":           "g.dot:4: S -> G has no cost",
		`digraph { S -> G [label="√2"] }`:                                    "not one plain number",
		`digraph { S -> G [label="2π"] }`:                                    "not one plain number",
		`digraph { S -> G [label="½"] }`:                                     "not one plain number",
		`digraph { S -> G [label="2k"] }`:                                    "not one plain number",
		`digraph { S -> G [label="Route 1"] }`:                               "not one plain number",
		`digraph { S -> G [label=<10<sup>2</sup>>] }`:                        "not one plain number",
		`digraph { S -> G [label=1, weight=9] }`:                             "Which attribute",
		`digraph { S -> G [distance=1, time=9] }`:                            "Which attribute",
		`digraph { S -> G [label="1 km", xlabel="9 min"] }`:                  "Which attribute",
		`digraph { S -> A [label="1 km"] A -> G [label="300 m"] }`:           "one unit",
		`digraph { S -> A [distance=1] A -> G [time=3] }`:                    "write every cost",
		`digraph { S -> G [label=0.0000001] }`:                               "rounds to 0",
		`digraph { S -- G }`:                                                 "-- needs a plain graph",
		`digraph { S [label="h: 1/2"] }`:                                     `h of S is "1/2"`,
		`strict digraph { S -> G [key=a] S -> G [key=b] }`:                   "another key",
		"digraph {\nS -> G [cost=far]\n}":                                    `g.dot:2: the cost of S -> G is "far"`,
		"digraph {\nS [label=\"h=far\"]\n}":                                  `g.dot:2: h of S is "far"`,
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

func TestALabelGivesANameAndAnH(t *testing.T) {
	t.Parallel()
	for _, attrs := range []string{`label="Old Mill\nh=4.5"`, `label="Old Mill (h = 4.5)"`, `label="Old Mill", xlabel="h: 4.5"`,
		`label=<Old Mill<br/><i>h</i>(n)=4.5>`, `label="{Old Mill|h=4.5}"`, `label="Old\nMill, h=9", h=4.5`} {
		g, err := parse("digraph { n1 [" + attrs + "] }")
		if err != nil {
			t.Fatal(attrs, err)
		}
		byID, _ := g.Find("n1")
		byLabel, _ := g.Find("old mill")
		if s := g.States[0]; s.Name != "n1" || g.Title(0) != "Old Mill" || s.H != 4.5 || byID != 0 || byLabel != 0 {
			t.Errorf("%s: %+v", attrs, g)
		}
	}
}

func TestWhatIsAssumedIsNoted(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"S -> A -> G": "[]", "S -> G [time=2]": "time is taken", `S [label="S (4)"]`: "h=4",
	} {
		if g, _ := parse("digraph {" + text + "}"); !strings.Contains(fmt.Sprint(g.Notes), want) {
			t.Errorf("%s: %q", text, g.Notes)
		}
	}
}

func TestLimitsAreCountedBeforeParsing(t *testing.T) {
	t.Parallel()
	nodes := func(prefix string, n int) string {
		var b strings.Builder
		for i := range n {
			fmt.Fprint(&b, " ", prefix, i)
		}
		return b.String()
	}
	const noise = ` rankdir=LR; node [label="x -> y"] /* p -> q */ subgraph s { "a0":n } `
	arcs, states := "{"+nodes("a", 1000)+"} -> {"+nodes("b", 2000)+"}", nodes("a", maxStates)
	for text, want := range map[string]string{arcs: "<nil>", arcs + " a0->a1": "2,000,000 arcs", states: "<nil>", states + " b": "100,000 nodes"} {
		if err := CheckLimits(textfile.File{}, "digraph name {"+noise+text+"}"); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestLayoutKeepsStatesApart(t *testing.T) {
	t.Parallel()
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
			if back, err := parse(g.DOT()); err != nil || !reflect.DeepEqual(back, g.Clone()) {
				t.Errorf("does not survive a save: %v\n%s", err, g.DOT())
			}
		}
	})
}

func TestVersion3HasCodesInItsLabels(t *testing.T) {
	f, _ := textfile.Read("testdata/version3.dot")
	g, err := ParseDOT(f, textfile.Answers{})
	if err != nil || g.Title(0) != "R&D" || g.Title(1) != "&#53;" || g.DOT() != f.Unix() {
		t.Fatal(g, err)
	}
}
