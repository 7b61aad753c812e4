package match

import (
	"context"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"searchlab/ai/adversarial"
	"searchlab/game/config"
	"searchlab/game/connect4"
	"searchlab/game/gametree"
	"searchlab/game/textfile"
)

// raggedTree has few values, so that ties are common.
func raggedTree(depth int, rng *rand.Rand) *gametree.Node {
	n := &gametree.Node{Value: float64(rng.IntN(6))}
	for i := 1 + rng.IntN(3); i > 0 && depth > 0 && (n.Children != nil || rng.IntN(6) > 0); i-- {
		n.Children = append(n.Children, raggedTree(depth-1, rng))
	}
	return n
}

// minimax is the definition, with no options.
func minimax(n *gametree.Node, maximise bool) (value float64, move int) {
	value = n.Value
	for i, child := range n.Children {
		if v, _ := minimax(child, !maximise); i == 0 || maximise && v > value || !maximise && v < value {
			value, move = v, i
		}
	}
	return value, move
}

func TestAlphaBetaEqualsMinimaxOnRandomTrees(t *testing.T) {
	t.Parallel()
	for seed := range uint64(500) {
		root := raggedTree(5, rand.New(rand.NewPCG(seed, 0)))
		for _, course := range config.Courses() {
			spec := config.Spec{
				Source: config.Source{MinFirst: seed%2 == 1},
				Search: config.Search{Course: course.Name},
			}
			s, d, _ := SearchTree(root, spec)
			if value, move := minimax(root, !spec.MinFirst); d.Value != value || d.Action != move {
				t.Fatalf("%s under %s: move %d worth %v, want %d worth %v", root, course.Name, d.Action, d.Value, move, value)
			}
			// Whatever is shown on the way must be true too.
			for step, e := range s.Events {
				position := s.Nodes[e.Node].State
				truth, _ := minimax(position.Node, position.Mover == adversarial.Max)
				shown, bound, ok := e.Known()
				if ok && ![...]bool{truth == shown, truth >= shown, truth <= shown}[bound] || s.Explain(step+1) == "" {
					t.Fatalf("%s shows %s for a node worth %v", root, s.Label(e), truth)
				}
			}
		}
	}
}

func TestAWorkedTreeIsMarked(t *testing.T) {
	t.Parallel()
	root, _ := gametree.Parse("[[4,8,5],[9,3,7],[2,4,6]]")
	s, _, _ := SearchTree(root, config.Spec{})
	leaf := func(branch, i int) int { return s.Nodes[1+branch].Children[i] }
	for want, change := range map[string]func(Working){
		"":                           func(Working) {},
		"pruned too much":            func(w Working) { w.Cuts[leaf(1, 1)] = true },
		"MAX can already get α = 4":  func(w Working) { delete(w.Cuts, leaf(2, 2)) },
		"examined: that is 4, not 8": func(w Working) { w.Values[1] = 8 },
	} {
		w := Working{Values: map[int]float64{0: 4, 1: 4, 2: 3, 3: 2}, Cuts: map[int]bool{leaf(1, 2): true, leaf(2, 1): true, leaf(2, 2): true}}
		change(w)
		if node, reason := w.Mark(s); (node < 0) != (want == "") || !strings.Contains(reason, want) {
			t.Errorf("node %d: %q; want %q", node, reason, want)
		}
	}
}

func TestTreeLimitsAndFaults(t *testing.T) {
	t.Parallel()
	nested := func(n int) string { return strings.Repeat("[", n) + "1" + strings.Repeat("]", n) }
	for text, want := range map[string]string{
		nested(64):          "",
		nested(65):          "limit of 64",
		"[[4,6],[]]":        "character 9: this list is empty",
		"[1,2":              "] or ) is missing",
		"[1,x]":             `"x" is not a node`,
		"[1,nan]":           `"nan" is not a node`,
		"[1]]":              "after the tree's end",
		"( (1 2) (−3 4,) )": "",
	} {
		if _, err := gametree.Parse(text); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: %v; want %q", text, err, want)
		}
	}
}

// fourInARow reads the board cell by cell.
func fourInARow(b connect4.Board) bool {
	for n := range 7 * 6 * 4 {
		x, y, d := n%7, n/7%6, [][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}}[n/42]
		run := 0
		for ; run < 4 && x+run*d[0] < 7 && y+run*d[1] >= 0 && y+run*d[1] < 6 &&
			b.Disc(x, y) >= 0 && b.Disc(x+run*d[0], y+run*d[1]) == b.Disc(x, y); run++ {
		}
		if run == 4 {
			return true
		}
	}
	return false
}

func TestConnectFourAgreesWithPlainMinimax(t *testing.T) {
	t.Parallel()
	var game connect4.Game
	for seed := range uint64(60) {
		rng := rand.New(rand.NewPCG(seed, 0))
		var boards []connect4.Board
		b := connect4.Board{}
		for !game.Terminal(b) {
			columns := game.AppendActions(nil, b)
			boards, b = append(boards, b), game.Result(b, columns[rng.IntN(len(columns))])
			if fourInARow(b) != (game.Utility(b) != 0) {
				t.Fatalf("seed %d: the bitboard and the cells disagree after %d moves", seed, b.Discs())
			}
		}
		// The table, the ordering and the deepening must not change who wins, or when.
		b = boards[max(len(boards)-1-rng.IntN(6), 0)]
		plain := adversarial.Search(game, b, adversarial.Options[connect4.Board, int]{Depth: 5})
		o, _ := ConnectFour(t.Context(), b, config.Spec{Search: config.Search{Depth: 5, Seconds: 60}})
		if decisive(plain.Value) != decisive(o.Value) || decisive(o.Value) && o.Value != plain.Value {
			t.Errorf("seed %d: %v, and plain minimax says %v", seed, o.Value, plain.Value)
		}
		sign := 1 - 2*float64(b.Discs()%2)
		if slices.ContainsFunc(o.Scores(), func(s Score) bool {
			return s.Known && sign*s.Value > sign*o.Value+1e-9 || math.IsNaN(s.Value)
		}) {
			t.Errorf("seed %d: it chose %v from %v", seed, o.Value, o.Scores())
		}
	}
}

// BenchmarkPons proves each position of Pascal Pons' two sets, and checks who wins.
func BenchmarkPons(b *testing.B) {
	for _, set := range []string{"Test_L3_R1", "Test_L2_R1"} {
		b.Run(set, func(b *testing.B) {
			f, err := textfile.Read(os.Getenv("SEARCHLAB_DATA") + "/connect4/" + set)
			if err != nil {
				b.Skip("set SEARCHLAB_DATA to a folder that holds these positions: see docs/performance.md")
			}
			lines, slowest := strings.Split(strings.TrimSpace(f.Unix()), "\n"), time.Duration(0)
			for b.Loop() {
				for _, line := range lines {
					position, score, _ := strings.Cut(line, " ")
					forMover, _ := strconv.Atoi(score)
					board, _, _ := connect4.Parse(position)
					began := time.Now()
					c, err := MoveConnectFour(b.Context(), position, config.Spec{Search: config.Search{Seconds: 2}})
					slowest = max(slowest, time.Since(began))
					want := min(max(forMover, -1), 1) * (1 - board.Discs()%2*2)
					if err != nil || !c.Exact || c.Value != float64(want) {
						b.Fatalf("%s: %+v, %v; want %d", position, c, err, want)
					}
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(lines)), "ms/position")
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"4455", "[[1,2],3]", "XO......."} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, pick := range []func(context.Context, string, config.Spec) (Choice, error){MoveTree, MoveConnectFour} {
			if c, err := pick(t.Context(), text, config.Spec{Search: config.Search{Depth: 3}}); err == nil && (c.Nodes < 1 || math.IsNaN(c.Value)) {
				t.Errorf("%q gives %+v", text, c)
			}
		}
		if root, err := gametree.Parse(text); err == nil {
			if back, err := gametree.Parse(root.String()); err != nil || back.String() != root.String() {
				t.Errorf("%q is written as %s", text, root)
			}
		}
	})
}

func TestAWinAtOnceDoesNotHideThatTheOtherColumnsLose(t *testing.T) {
	t.Parallel()
	b, _, _ := connect4.Parse("141473751") // Blue wins in column 2 or 6, and otherwise must block column 1
	for _, spec := range []config.Spec{{Search: config.Search{Depth: 2}}, {Search: config.Search{Depth: 8}}, {Search: config.Search{Seconds: 0.1}}} {
		o, _ := ConnectFour(t.Context(), b, spec)
		for _, column := range []int{2, 3, 4, 6} {
			if score := o.Scores()[column]; !score.Proven || score.Value < 1 {
				t.Errorf("%+v: column %d is %+v", spec, column+1, score)
			}
		}
	}
}

func TestAnAverageOfBothInfinitiesIsNotGivenAValue(t *testing.T) {
	t.Parallel()
	const text = "[[inf,-inf],[1,2]]"
	spec := config.Spec{Search: config.Search{Algo: "expectimax"}}
	if choice, err := MoveTree(context.Background(), text, spec); err == nil {
		t.Errorf("the tree is said to be worth %v", choice.Value)
	}

	root, _ := gametree.Parse(text)
	story, _, err := SearchTree(root, spec)
	if err != nil {
		t.Fatal(err)
	}
	if said := story.Explain(len(story.Events)); !strings.Contains(said, "has no value") {
		t.Errorf("the search ends with %q", said)
	}

	choice, err := MoveTree(context.Background(), "[[inf,3],[1,2]]", spec)
	if err != nil || !math.IsInf(choice.Value, 1) {
		t.Errorf("with one infinity the tree is worth %v, %v", choice.Value, err)
	}
}
