package worksheet

import (
	"cmp"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"searchlab/game/gametree"
	"searchlab/game/graph"
	"searchlab/game/lab"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/lesson"
)

// byHand searches as a student would, with a list of paths. No ties arise on a worksheet.
func byHand(g *graph.Graph, algo string, lastFirst bool) (order []string, cost float64) {
	type path struct {
		end  int
		cost float64
	}
	key := func(p path) float64 {
		return map[string]float64{"ucs": p.cost, "greedy": g.States[p.end].H, "astar": p.cost + g.States[p.end].H}[algo]
	}
	for fringe := []path{{}}; ; {
		slices.SortStableFunc(fringe, func(a, b path) int { return cmp.Compare(key(a), key(b)) })
		p := fringe[0]
		if fringe = fringe[1:]; slices.Contains(order, g.States[p.end].Name) {
			continue
		}
		if order = append(order, g.States[p.end].Name); g.States[p.end].Goal {
			return order, p.cost
		}
		var children []path
		for _, a := range g.Arcs {
			if a.From == p.end {
				children = append(children, path{a.To, p.cost + a.Cost})
			}
		}
		if algo != "dfs" {
			fringe = append(fringe, children...)
			continue
		}
		if lastFirst {
			slices.Reverse(children)
		}
		fringe = append(children, fringe...)
	}
}

func trueCost(g *graph.Graph, state int) float64 {
	cost := math.Inf(1)
	for _, a := range g.Arcs { // which form no cycle
		if a.From == state {
			cost = min(cost, a.Cost+trueCost(g, a.To))
		}
	}
	if g.States[state].Goal {
		return 0
	}
	return cost
}

// negamax is alpha-beta in its other usual form. It lists the leaves that it reads.
func negamax(n *gametree.Node, sign, alpha, beta float64, read *[]float64) float64 {
	if n.Children == nil {
		*read = append(*read, n.Value)
		return sign * n.Value
	}
	for i := 0; i < len(n.Children) && alpha < beta; i++ {
		alpha = max(alpha, -negamax(n.Children[i], -sign, -beta, -alpha, read))
	}
	return alpha
}

func TestTheKeysOf200WorksheetsAgreeWithWorkingByHand(t *testing.T) {
	t.Parallel()
	parse := func(dot string) *graph.Graph {
		g, _ := graph.ParseDOT(textfile.File{Text: dot}, textfile.Answers{})
		return g
	}
	for seed := range uint64(200) {
		course := []string{"default", "cs188"}[seed%2]
		sheet, err := New(lab.New(), Options{Seed: seed, Course: course, Graphs: 1, Heuristics: 1, Trees: 3})
		if err != nil {
			t.Fatal(err)
		}
		for _, trace := range sheet.Graphs[0].Traces {
			if order, cost := byHand(parse(sheet.Graphs[0].DOT), trace.Algo, course == "cs188"); !slices.Equal(order, trace.Order) || cost != trace.Cost {
				t.Errorf("seed %d: by hand %v costs %v, but the key has %+v", seed, order, cost, trace)
			}
		}
		g, admissible, consistent := parse(sheet.Heuristics[0].DOT), true, true
		for _, a := range g.Arcs {
			admissible = admissible && g.States[a.From].H <= trueCost(g, a.From)
			consistent = consistent && g.States[a.From].H <= a.Cost+g.States[a.To].H
		}
		if key := sheet.Heuristics[0]; key.Admissible != admissible || key.Consistent != consistent {
			t.Errorf("seed %d: %v", seed, key)
		}
		for _, key := range sheet.Trees {
			root, _ := gametree.Parse(key.Tree)
			var read []float64
			value := negamax(root, 1, math.Inf(-1), math.Inf(1), &read)
			if value != key.Value || len(read)+len(key.Skipped) != strings.Count(key.Tree, ",")+1 ||
				slices.ContainsFunc(key.Skipped, func(leaf float64) bool { return slices.Contains(read, leaf) }) {
				t.Errorf("seed %d: by hand %v after reading %v, but the key has %+v", seed, value, read, key.Skipped)
			}
		}
	}
}

func TestEveryPracticeQuestionTakesItsOwnAnswerAndNoOther(t *testing.T) {
	t.Parallel()
	l := lab.New()
	for seed, skill := range slices.Repeat(Skills(), 12) {
		text := "searchlab lesson 3\n" + Question(l, skill, seed/len(Skills())%Levels, uint64(seed))
		read, err := lesson.Parse(textfile.File{Text: text})
		if err != nil {
			t.Fatal(err, text)
		}
		sheet, err := read.Pages[0].Work(t.Context(), l)
		wrong := map[string]string{"Yes": "No", "No": "Yes"}[sheet.Answer()]
		right, _ := sheet.Mark(sheet.Answer())
		if also, reason := sheet.Mark(cmp.Or(wrong, sheet.Answer()[:len(sheet.Answer())-1])); err != nil || !right || also || reason == "" {
			t.Fatal(err, right, also, text)
		}
	}
}

func TestAChanceTreesKeyIsItsBestGamble(t *testing.T) {
	t.Parallel()
	sheet, err := New(lab.New(), Options{Seed: 3, Chance: 5, Graphs: 1, Course: "cs188-exam"})
	if page, _ := sheet.HTML(true); err != nil || !strings.Contains(string(page), "first alphabetically") || !strings.Contains(string(page), "The expected value is") {
		t.Fatal(err)
	}
	for _, e := range sheet.Chance {
		root, _ := gametree.Parse(e.Tree)
		best := 0.0
		for _, gamble := range root.Children {
			mean := 0.0
			for i, reply := range gamble.Children {
				p, _ := new(big.Rat).SetString(gamble.Odds[i])
				weight, _ := p.Float64()
				mean += weight * min(reply.Children[0].Value, reply.Children[1].Value)
			}
			best = max(best, mean)
		}
		if math.Abs(best-e.Value) > 1e-9 {
			t.Errorf("%s is worth %v, not %v", e.Tree, best, e.Value)
		}
	}
}

func TestAWrongMinimaxValueIsExplainedWithTheTreesOwnNumbers(t *testing.T) {
	t.Parallel()
	want := "wrong: 4 | At one node, MAX chooses from 4 and 6. MAX does not choose 4, because another value is higher.\n" +
		"wrong: 8 | At one node, MIN chooses from 4 and 8. MIN does not choose 8, because another value is lower.\n" +
		"wrong: 9 | At one node, MIN chooses from 9 and 6. MIN does not choose 9, because another value is lower.\n"
	if got := rejectedValues("[[4,8],[9,6]]"); got != want {
		t.Error(got)
	}
}
