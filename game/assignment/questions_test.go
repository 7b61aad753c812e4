package assignment

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/graph"
	"searchlab/game/lab"
	"searchlab/game/match"
	"searchlab/game/run"
	"searchlab/game/textfile"
)

func set(t testing.TB, plan Plan) *Assignment {
	t.Helper()
	a, _, err := New(plan)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func questionsOf(t testing.TB, a *Assignment, student string) []Question {
	t.Helper()
	questions, err := a.Questions(student)
	if err != nil {
		t.Fatal(err)
	}
	return questions
}

func searches() []Skill { return Skills()[:5] }

// everyCourse lists each mix of the conventions that change a search of a graph.
func everyCourse() []string {
	courses := []string{"default"}
	for _, convention := range config.Conventions() {
		if slices.Contains([]config.ConventionName{config.GridMoves, config.Cut, config.Wins}, convention.Name) {
			continue
		}
		for _, course := range courses {
			for _, value := range convention.Values[1:] {
				courses = append(courses, fmt.Sprintf("%s,%s=%s", course, convention.Name, value))
			}
		}
	}
	return courses
}

// engineOrder is the order of the search that the rest of Searchlab runs, with the goal last.
func engineOrder(q Question, skill Skill) string {
	q.Skill = skill
	r := q.Search()
	var order []string
	for step := 1; step <= r.Steps(); step++ {
		order = append(order, r.Label(r.At(step).Current))
	}
	if r.Goal() != r.Now().Current {
		order = append(order, r.Label(r.Goal()))
	}
	return strings.Join(order, ", ")
}

func TestEachSearchIsToldFromTheOthersUnderEveryCourse(t *testing.T) {
	for _, course := range everyCourse() {
		a := set(t, Plan{Course: course, Skills: searches(), Count: 5})
		for _, q := range questionsOf(t, a, "s1024") {
			for _, skill := range searches() {
				if same := engineOrder(q, skill) == q.Answer(); same != (skill == q.Skill) {
					t.Fatalf("under %s, %s gives %s, and the answer for %s is %s\n%s",
						course, skill, engineOrder(q, skill), q.Skill, q.Answer(), q.Problem())
				}
			}

			shortest := map[Skill]int{DFS: 5, BFS: 6, UCS: 6, Greedy: 5, AStar: 5}[q.Skill]
			if length := len(q.trace().Order); length < shortest || length > shortest+1 {
				t.Fatalf("under %s, the answer for %s has %d states", course, q.Skill, length)
			}
		}
	}
}

func TestTheFrozenSearchAgreesWithTheEngineOnAnyGraph(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, text := range everyCourse() {
		c, _ := parseCourse(text)
		for range 3 {
			g := &graph.Graph{}
			for i, letter := range rng.Perm(8) {
				state := graph.State{Name: string("aBcDeFgH"[letter]), H: float64(rng.IntN(6)) / 10, Goal: i > 5}
				g.States = append(g.States, state)
			}
			for range 16 {
				cost := float64(rng.IntN(4)) / 10
				g.Arcs = append(g.Arcs, graph.Arc{From: rng.IntN(6), To: rng.IntN(8), Cost: cost, Both: rng.IntN(3) == 0})
			}

			for _, skill := range searches() {
				q, err := Problem{Graph: g}.question(skill, c)
				if err == nil && q.Answer() != engineOrder(q, skill) {
					t.Fatalf("%s under %s: %s, and the engine has %s\n%s",
						skill, text, q.Answer(), engineOrder(q, skill), g.DOT())
				}
			}
		}
	}
}

func TestYesAndNoAreEquallyLikely(t *testing.T) {
	const students = 400
	a := set(t, Plan{Skills: []Skill{Admissible, Consistent}, Count: 2})
	l := lab.New()

	pairs := map[string]int{}
	for i := range students {
		questions := questionsOf(t, a, fmt.Sprint("s", i))
		pairs[questions[0].Answer()+" "+questions[1].Answer()]++
		for _, q := range questions {
			audit, _ := l.Audit(context.Background(), run.Problem{Graph: q.Graph}, config.Spec{}, nil)
			holds := map[Skill]bool{Admissible: audit.Admissible(), Consistent: audit.Consistent()}
			if q.Answer() != yesOrNo(holds[q.Skill]) || q.Skill == Consistent && !audit.Admissible() {
				t.Fatalf("%s is %s, and the audit says %v\n%s", q.Skill, q.Answer(), audit.Findings(), q.Problem())
			}
		}
	}
	for _, pair := range []string{"yes yes", "yes no", "no yes", "no no"} {
		if pairs[pair] < 70 || pairs[pair] > 130 {
			t.Errorf("%d of %d students have %q", pairs[pair], students, pair)
		}
	}
}

func TestLeavesAreToldApartAndSomeArePruned(t *testing.T) {
	for _, course := range []string{"cs188", "cs188-exam"} {
		a := set(t, Plan{Course: course, Skills: []Skill{Values, Cuts}, Count: MostQuestions})
		for _, q := range questionsOf(t, a, "s1024") {
			if len(withoutRepeats(q.LeafNames())) != 12 {
				t.Fatalf("%s has equal leaves", q.Problem())
			}
			if skipped := len(match.Skipped(q.Story())); q.Skill == Cuts && (skipped < 3 || skipped > 5) {
				t.Fatalf("%s has %d pruned leaves", q.Problem(), skipped)
			}
		}
	}
}

func TestAnIDIsTheSameHoweverItIsTyped(t *testing.T) {
	a := set(t, Plan{Skills: []Skill{AStar}, Count: 1})
	problemOf := func(student string) string { return questionsOf(t, a, student)[0].Problem() }

	seen := map[string]bool{}
	for _, ways := range [][]string{
		{"s1024", " S1024\t", "ｓ１０２４", "\ufeffs1024\u200b", "\u00a0s1024\u3000"},
		{"s1025"},
		{"josé", "JOSÉ", "jose\u0301"},
		{"jose"},
		{"straße", "STRASSE"},
		{"ışık", "IŞIK"},
		{"ipek", "İPEK"},
		{"οδος", "ΟΔΟΣ"},
	} {
		for _, way := range ways {
			if problemOf(way) != problemOf(ways[0]) {
				t.Errorf("%q and %q get different questions", way, ways[0])
			}
		}
		if seen[problemOf(ways[0])] {
			t.Errorf("%q gets another student's question", ways[0])
		}
		seen[problemOf(ways[0])] = true
	}

	for _, id := range []string{"", " \u200b ", "\xff", strings.Repeat("x", 101)} {
		if _, err := a.Questions(id); err == nil {
			t.Errorf("%q was taken for an ID", id)
		}
	}
}

// pinned writes all of a question that a student sees, and its answer, in a form that only this test owns.
func pinned(q Question) string {
	var text strings.Builder
	fmt.Fprint(&text, q.Skill, " ")
	if q.Tree != nil {
		fmt.Fprint(&text, q.Tree)
	} else {
		for _, s := range q.Graph.States {
			fmt.Fprintf(&text, "%s(%v,%v)h%v ", s.Name, s.X, s.Y, s.H)
		}
		for _, arc := range q.Graph.Arcs {
			fmt.Fprintf(&text, "%s%v%s ", q.name(arc.From), arc.Cost, q.name(arc.To))
		}
	}
	return text.String() + "= " + q.Answer()
}

// If this fails, homework that has been set would be marked wrongly. Mend the code, and never the file.
func TestVersion1KeepsItsQuestionsAndAnswers(t *testing.T) {
	var got strings.Builder
	courses := []string{"cs188-exam", "default", "cs50", "cs188", "aima", "default,ties=alphabetical"}
	for _, course := range courses {
		text := "searchlab assignment 1\ntitle: Pinned\ncourse: " + course + "\nseed: 7\n" +
			"skills: dfs, bfs, ucs, greedy, astar, admissible, consistent, values, cuts\ncount: 9\n"
		a, err := Parse(textfile.File{Text: text})
		if err != nil {
			t.Fatal(err)
		}

		fmt.Fprintln(&got, "#", course, a.ID())
		for _, q := range questionsOf(t, a, "Étudiant 1") {
			fmt.Fprintln(&got, pinned(q))
		}
		sum := sha256.New()
		for i := range 200 {
			for _, q := range questionsOf(t, a, fmt.Sprint("s", 1000+i)) {
				fmt.Fprintln(sum, pinned(q))
			}
		}
		fmt.Fprintf(&got, "s1000 to s1199: %x\n", sum.Sum(nil))
	}

	want, err := os.ReadFile("testdata/questions-1.txt")
	if err != nil {
		t.Fatal(err)
	}
	if got.String() != strings.ReplaceAll(string(want), "\r\n", "\n") {
		t.Errorf("the questions have changed:\n%s", got.String())
	}
}
