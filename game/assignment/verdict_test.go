package assignment

import (
	"fmt"
	"strings"
	"testing"

	"searchlab/game/lab"
)

const (
	roads = `S [h=4]; A [h=4]; B [h=1]; S -> A [label=1]; S -> B [label=4];
		A -> B [label=2]; A -> G [label=6]; B -> G [label=2]`
	fork    = "S -> A; S -> B; S -> C; A -> D; B -> E; E -> G"
	cities  = `S -> "Rimnicu Vilcea" -> Sibiu -> G`
	classic = "[[3,12,8],[2,4,6],[14,5,2]]"
	small   = "[[3,5],[2,-9],[1,7]]"
	gamble  = "max(chance(1,2,4),chance(1/8:1,7/8:0))"

	twoGambles = "max(chance(0.8:chance(1,0,0),0.2:0),0)"
)

func TestEachAnswerGetsItsVerdict(t *testing.T) {
	const right Mistake = ""
	for _, c := range []struct {
		skill           Skill
		course, problem string
		typed           string // several ways, with ¦ between them
		want            Mistake
		reason          string
	}{
		{AStar, "", roads, "S, A, B, G¦s a b g¦SABG¦S->A->B->G¦S → A ⇒ B --> G.¦s;a;b;g;¦S-A-B-G¦[S, A, B, G]", right, ""},
		{AStar, "", roads, "S，A，B，G¦S|A|B|G¦S / A / B / G¦S > A > B > G¦S, S-A, S-A-B, S-A-B-G", right, ""},
		{BFS, "", cities, "s rimnicu vilcea sibiu g¦S,Rimnicu Vilcea,Sibiu,G", right, ""},
		{AStar, "", roads, "¦  ", Unanswered, "no answer"},
		{AStar, "", roads, "S, X, G", Unreadable, `The graph has no state that is called "X".`},
		{AStar, "", roads, ",,,", Unreadable, "empty"},
		{AStar, "", roads, "S A G", EarlyGoal, "Step 3 is wrong. The search picks the lowest value first. B has g + h = 3 + 1 = 4"},
		{AStar, "", roads, "S B G", OtherSearch, "Step 2"},
		{AStar, "", roads, "A B G", NoStart, "explores the start, S, first"},
		{AStar, "", roads, "S A B", StoppedShort, "G comes next"},
		{AStar, "", roads, "S A B G A", WentOn, "already ended at G"},
		{AStar, "", roads, "S A B B G", ExploredTwice, "already explored B"},
		{UCS, "", fork, "S B A C D E G", OtherTie, "first alphabetically"},
		{UCS, "", fork, "S A E G", NotOnFrontier, "not on the frontier"},
		{UCS, "", fork, "S A D B C E G", OutOfTurn, "lowest value first"},
		{DFS, "", fork, "S C B E G", OtherEnd, "Step 2"},
		{UCS, "", "edge [label=1]; S -> A; S -> B [label=2]; B -> C -> G", "S B C G", GavePath, "Step 2"},
		{BFS, "aima", roads, "S A¦S A G", right, ""},
		{BFS, "aima", roads, "S A B G", LateGoal, "generated the goal G"},

		{Admissible, "", roads, "yes¦YES.¦y¦True¦admissible", right, ""},
		{Admissible, "", roads, "no¦Not admissible", DeniedAdmissible, "S 5, A 4, B 2 and G 0"},
		{Admissible, "", roads, "yes no¦maybe¦consistent", Unreadable, "yes or no"},
		{Admissible, "", "S [h=2]; S -> G", "yes", MissedOverestimate, "At S, h is 2, but the true cost is only 1"},
		{Consistent, "", roads, "yes", AdmissibleAsConsistent, "From A to B, h drops from 4 to 1"},
		{Consistent, "", "S [h=2]; S -> G", "yes", MissedDrop, "costs only 1"},
		{Consistent, "", "S [h=1]; S -> G", "no", DeniedConsistent, "is consistent"},

		{Values, "", small, "3, 3, -9, 1¦3;3;−9;1¦3 3 -9 1¦3 -> 3 -> -9 -> 1¦3.0, 3, -9 and 1.", right, ""},
		{Values, "", classic, "3-3-2-2¦3 - 3 - 2 - 2", right, ""},
		{Values, "", small, "3 3 9 1", WrongValue, "Value 3 is wrong. MIN takes the lowest of 2 and"},
		{Values, "", small, "2 5 2 7", SwappedPlayers, "Value 2 is wrong"},
		{Values, "", small, "3¦3 3 -9 1 1", Unreadable, "needs 4 numbers"},
		{Values, "", small, "3 3 x 1¦3 3 NaN 1", Unreadable, "not a number"},
		{Values, "", gamble, "7/3, 7/3, 1/8¦2.33 2.333 0.13¦2.33 2.33 .12", right, ""},
		{Values, "", gamble, "2.3 2.3 0.125", WrongValue, "expected value"},
		{Values, "", twoGambles, "0.27 0.27 0.33¦0.26 0.26 0.33¦4/15 4/15 1/3¦0.264 0.264 0.33", right, ""},
		{Values, "", twoGambles, "0.25 0.25 0.33¦0.26 0.26 1/3", WrongValue, "Value 2 is wrong"},
		{Values, "", twoGambles, "0.26 0.27 0.33", WrongValue, "Value 1 is wrong"},

		{Cuts, "", small, "-9, 7¦7 -9¦{7; −9}", right, ""},
		{Cuts, "", small, "-9¦-9 -9", MissedCut, "never reads the leaf 7"},
		{Cuts, "", small, "None", MissedCut, "never reads the leaf -9"},
		{Cuts, "", "[[[7,8],[3,10]],[[5,6],[4,9]]]", "9", MissedCut,
			"leaves 6 and 4 to the MIN node where they meet. After the leaf 6, that node is worth at most 6. MAX can already get α = 8"},
		{Cuts, "", "[[[5,6],[7,4,1]]]", "4", MissedCut,
			"leaves 7 and 1 to the MAX node where they meet. After the leaf 7, that node is worth at least 7. MIN can already get β = 6"},
		{Cuts, "", small, "2 -9 7", FalseCut, "α is 3 and β is"},
		{Cuts, "", small, "3 5 2 1", GaveReadLeaves, "reads the leaf 3"},
		{Cuts, "", small, "9 7", Unreadable, `no leaf "9"`},
		{Cuts, "", classic, "L5, L6¦l6 l5¦4 6", right, ""},
		{Cuts, "", classic, "4 6 2", Unreadable, "ore than one leaf is 2"},
		{Cuts, "cs188-exam", "[[3,5],[3,9]]", "9", right, ""},
		{Cuts, "cs188", "[[3,5],[3,9]]", "none", right, ""},
	} {
		q := ownQuestion(t, c.skill, c.course, c.problem)
		for typed := range strings.SplitSeq(c.typed, "¦") {
			v := q.Mark(typed)
			if v.Mistake != c.want || v.Right != (c.want == right) || !strings.Contains(v.Reason(), c.reason) {
				t.Errorf("%s, %q: %q, %s", c.skill, typed, v.Mistake, v.Reason())
			}
			if err := q.CheckForm(typed); (err != nil) != (c.want == Unreadable) {
				t.Errorf("%s, %q: the form is judged %v", c.skill, typed, err)
			}
			if !v.Right && strings.HasSuffix(v.Headline(), ": ") {
				t.Errorf("%s has no description", v.Mistake)
			}
		}
	}
}

func TestEveryKeyIsMarkedRightAndItsSpecOpens(t *testing.T) {
	l := lab.New()
	for _, course := range []string{"cs188-exam", "aima", "cs50"} {
		a := set(t, Plan{Course: course, Skills: Skills(), Count: len(Skills())})
		for i := range 5 {
			for _, q := range questionsOf(t, a, fmt.Sprint("s", i)) {
				if v := q.Mark(q.Answer()); !v.Right {
					t.Fatalf("%s: %s", q.Answer(), v.Reason())
				}
				if q.Skill.Form() != StateList {
					continue
				}

				problem, err := l.Open(q.Spec())
				if err != nil {
					t.Fatal(err)
				}
				if check, err := l.Check(problem, q.Spec(), q.Answer()); !check.Correct {
					t.Fatalf("%s: %s, %v", q.Answer(), check.Reason, err)
				}
			}
		}
	}
}
