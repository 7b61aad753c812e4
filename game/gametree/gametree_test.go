package gametree

import (
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"searchlab/ai/adversarial"
	"searchlab/game/textfile"
)

func randomExam(rng *rand.Rand, depth int) *Node {
	if depth == 0 || rng.IntN(6) == 0 {
		return &Node{Value: float64(rng.IntN(5))}
	}
	n := &Node{Kind: []Kind{Max, Min, Chance}[rng.IntN(3)], Name: []string{"", "B"}[rng.IntN(2)]}
	odds := [][]string{{"0.1", "0.9"}, {"1/3", "1/3", "1/3"}, {"0.2", "0.3", "0.5"}}[rng.IntN(3)]
	for range odds {
		n.Children = append(n.Children, randomExam(rng, depth-1))
	}
	if n.Kind == Chance {
		n.Odds = odds
	}
	return n
}

// exactly works in fractions, and prunes nothing.
func exactly(n *Node) (value *big.Rat, move int) {
	value = new(big.Rat).SetFloat64(n.Value)
	for i, child := range n.Children {
		v, _ := exactly(child)
		if n.Kind == Chance {
			p, _ := new(big.Rat).SetString(n.Odds[i])
			value.Add(value, v.Mul(v, p))
		} else if i == 0 || v.Cmp(value) == map[Kind]int{Max: 1, Min: -1}[n.Kind] {
			value, move = v, i
		}
	}
	return value, move
}

func TestAlphaBetaAgreesWithExactFractions(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 0))
	for i := range 3000 {
		drawn := randomExam(rng, 4)
		root, err := Parse(drawn.File())
		if err != nil || root.String() != drawn.String() {
			t.Fatalf("%s is read back as %v, %v", drawn, root, err)
		}
		record := &adversarial.Tree[Position, int]{}
		d := adversarial.Search(Game{}, Position{Node: root}, adversarial.Options[Position, int]{Prune: true, Strict: i%2 == 0, Record: record})
		exact, move := exactly(root)
		last := record.Events[len(record.Events)-1]
		if want, _ := exact.Float64(); d.Value != want || d.Action != move || last.Low != want || last.High != want {
			t.Fatalf("%s: move %d for %v, recorded as %+v; want %d for %v", root, d.Action, d.Value, last, move, want)
		}
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	for text, want := range map[string]string{
		"max(\n chance(0.5: 1, 0.6: 2))": "a.tree:2:8: the probabilities of this chance node add up to 1.1",
		"chance(0.5: 1, 2)":              "give one to every child",
		"chance(half: 1, 2)":             `a.tree:1:8: "half" is not a probability`,
		"max(0.5: 1, 0.5: 2)":            "only a child of chance",
		"# a note\nmax(1, mni(2))":       `a.tree:2:8: "mni" is not a node`,
		"searchlab tree 2\n[1]":          "needs a newer Searchlab",
		"max 3":                          "is not a node",
	} {
		if _, err := ParseFile(textfile.File{Name: "a.tree", Text: text}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %s", text, err, want)
		}
	}
}

func TestRemovingAnOutcomeKeepsTheOthersInProportion(t *testing.T) {
	n, _ := Parse("B = chance(0.2: 1, 0.3: 2, 0.5: 3)")
	if got := n.With([]int{2}, nil).String(); got != "B=chance(2/5:1,3/5:2)" {
		t.Error(got)
	}
}

func TestVersion1Opens(t *testing.T) {
	f, _ := textfile.Read("testdata/version1.tree")
	if n, err := ParseFile(f); err != nil || !Is(f) || n.File() != f.Text {
		t.Error(n, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("A = max(min(3, 12), chance(1/4: B = 8, 75%: [4, 5])) # note")
	f.Fuzz(func(t *testing.T, text string) {
		if n, err := ParseFile(textfile.File{Text: text}); err == nil {
			adversarial.Search(Game{}, Position{Node: n}, adversarial.Options[Position, int]{Prune: true})
			if back, err := Parse(n.File()); err != nil || back.String() != n.String() {
				t.Errorf("%s is read back as %v, %v", n, back, err)
			}
		}
	})
}

func TestAListInACallIsItsChildren(t *testing.T) {
	for text, want := range map[string]string{"max(min([3,5]),min([2,9]))": "max(min(3,5),min(2,9))", "max([3,5],)": "max([3,5],)"} {
		if n, err := Parse(text); err != nil || n.String() != want {
			t.Errorf("%s is read as %v, %v", text, n, err)
		}
	}
}

func TestPythonsTreesAndInfinities(t *testing.T) {
	for text, want := range map[string]string{
		`['R', ['P', ('a', 4), ('b', 8)], ("c d", 3)]`: "R=[P=[a=4,b=8],c_d=3]",
		`('R', [('P', [4, 8]), ['min', 3, 9]])`:        "R=[P=[4,8],min(3,9)]",
		`['a'=1, 2]`:                                   `['a'=1,2]`,
		"max(min(3, ∞), -math.inf, +Infinity)":         "max(min(3,inf),-inf,inf)",
	} {
		if n, err := Parse(text); err != nil || n.String() != want {
			t.Errorf("%s is read as %v, %v", text, n, err)
		}
	}
	for _, text := range []string{"chance(max(inf), 1)", "[1e999]", "[nan]"} {
		if n, err := Parse(text); err == nil {
			t.Errorf("%s is read as %v", text, n)
		}
	}
}
