package graph

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// randomStatements mixes defaults, keys, and subgraphs that are opened again.
func randomStatements(rng *rand.Rand, depth int) string {
	pick := func(choices ...string) string { return choices[rng.IntN(len(choices))] }
	operand := func() string {
		if depth == 0 || rng.IntN(4) > 0 {
			return pick("a", "b", "c", `"a"`, "ab", "AB")
		}
		return pick("subgraph x", "subgraph y", "") + "{" + randomStatements(rng, depth-1) + "}"
	}

	var text strings.Builder
	for range rng.IntN(5) {
		label := fmt.Sprint("label=", rng.IntN(9))
		switch rng.IntN(4) {
		case 0:
			fmt.Fprintf(&text, "edge [%s]; ", label)
		case 1:
			fmt.Fprintf(&text, "%s; ", operand())
		default:
			list := pick("", label, "key=k", "key=j,"+label)
			fmt.Fprintf(&text, "%s -> %s%s [%s]; ", operand(), operand(), pick("", "", " -> "+operand()), list)
		}
	}
	return text.String()
}

func TestArcsAreThoseThatGraphvizMakes(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("gvpr"); err != nil {
		t.Skip("Graphviz is not installed")
	}
	rng := rand.New(rand.NewPCG(1, 0))
	var texts []string
	var ours [][]string
	for i := range 600 {
		text := "digraph { edge [label=9]; " + randomStatements(rng, 2) + "}"
		if i%3 == 0 {
			text = "strict " + strings.NewReplacer("key=k", "", "key=j,", "").Replace(text)
		}
		g, err := parse(text)
		if err != nil {
			t.Fatal(text, err)
		}
		var arcs []string
		for _, a := range g.Arcs {
			arcs = append(arcs, fmt.Sprint(g.Title(a.From), ">", g.Title(a.To), ":", a.Cost))
		}
		texts = append(texts, text)
		ours = append(ours, arcs)
	}

	gvpr := exec.Command("gvpr", `E { printf("%s>%s:%s ", tail.name, head.name, label) } END_G { printf("\n") }`)
	gvpr.Stdin = strings.NewReader(strings.Join(texts, "\n"))
	output, err := gvpr.Output()
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(string(output), "\n")
	for i, arcs := range ours {
		theirs := strings.Fields(lines[i])
		slices.Sort(theirs)
		slices.Sort(arcs)
		if !slices.Equal(arcs, theirs) {
			t.Fatalf("%s\nours %v\ntheirs %v", texts[i], arcs, theirs)
		}
	}
}

func TestSavedGraphsKeepTheirMeaning(t *testing.T) {
	t.Parallel()
	old, err := parse(`digraph { searchlab=1; "ab" [label="&amp;"]; "AB"; "&#53;"; "ab" -> "AB" [label=0.0000001] }`)
	if err != nil {
		t.Fatal(err)
	}
	if got := []string{old.Title(0), old.Title(1), old.Title(2)}; !slices.Equal(got, []string{"&amp;", "AB", "&#53;"}) {
		t.Errorf("version 1 has the states %q", got)
	}

	saved := old.DOT()
	if !strings.Contains(saved, "searchlab=3") || !strings.Contains(saved, `label="&amp;#53;"`) {
		t.Errorf("Graphviz would draw other names from\n%s", saved)
	}
	if back, err := parse(saved); err != nil || !reflect.DeepEqual(back, old) {
		t.Errorf("version 3 is read back as %+v, %v", back, err)
	}
}
