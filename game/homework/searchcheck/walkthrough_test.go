package searchcheck

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"searchlab/game/homework"
	"searchlab/game/homework/homeworktest"
)

// walkOf judges one run of a search on a trial, and walks through its most serious fault.
func walkOf(t *testing.T, code homeworktest.Files, algorithm string, on trial) (homework.Walkthrough, Race) {
	t.Helper()
	file := homeworktest.Load(t, "search.py", code)
	thing, _ := file.Find(algorithm)
	e := &searchExam{&homework.Exam{Ctx: t.Context(), File: file, Session: file.NewSession()}, algorithm, thing.Name}
	defer e.Session.Close()

	findings := e.judge(e.run(on, homework.CallSeconds))
	if len(findings) == 0 {
		t.Fatal("the trial shows no fault")
	}
	return e.walkThrough(findings[0], true)
}

// graphOf makes a trial of arcs such as "0 2 3", which leads from state 0 to state 2 and costs 3.
// The last state is the goal.
func graphOf(states int, arcs ...string) trial {
	t := line(states)
	first := t.Arcs[0]
	t.Arcs = nil
	for _, text := range arcs {
		arc := first
		fmt.Sscan(text, &arc.From, &arc.To, &arc.Cost)
		t.Arcs = append(t.Arcs, arc)
	}
	return t
}

func detour() trial { return graphOf(3, "0 1 1", "0 2 3", "1 2 1") }
func fork() trial   { return graphOf(4, "0 1 1", "0 2 1", "1 3 1", "2 3 1") }

// written puts a frontier in a line, with a star on each node that differs.
func written(f Frontier) string {
	if !f.Known {
		return "unknown"
	}
	var nodes []string
	for _, w := range f.Nodes {
		text := strings.Join(w.Path, "")
		if w.Path == nil {
			text = w.State
		}
		if w.HasPriority {
			text += fmt.Sprint(" ", w.Priority)
		}
		if w.Differs {
			text += "*"
		}
		nodes = append(nodes, text)
	}
	return strings.Join(nodes, ", ")
}

func TestAWalkthroughOpensWhereACheaperWayIsLost(t *testing.T) {
	t.Parallel()
	for _, s := range styles() {
		walk, race := walkOf(t, s.with("EARLY_MARK", "True"), "ucs", detour())
		at := race.Moments[walk.FirstWrong]
		got := fmt.Sprint(walk.FirstWrong, " ", at.Expanding, at.Expanded, race.Plan, race.RightPlan,
			at.Theirs.Variable, ": ", written(at.Theirs), " | ", written(at.Right))
		if want := "1 A[S] [S G] [S A G]" + s.frontier + ": SG 3 | SAG 2*, SG 3"; got != want {
			t.Errorf("%s: got %s, want %s", s.name, got, want)
		}
		if !strings.HasPrefix(walk.Seen, "Your code was told of a cheaper way to G, and added nothing.") {
			t.Errorf("%s: %s", s.name, walk.Seen)
		}
	}
}

func TestEachStepHasItsLineVariablesAndOutput(t *testing.T) {
	t.Parallel()
	walk, _ := walkOf(t, styles()[0].with("EARLY_MARK", "True"), "ucs", detour())

	var got []string
	for _, step := range walk.Steps {
		got = append(got, fmt.Sprint(step.Line, " ", step.Says, " ", step.Printed))
	}
	want := []string{
		"19 Your code asks for the successors of S. popped S\n",
		"19 Your code asks for the successors of A. popped A\n",
		"15 Your code returns S → G. popped G\n",
	}
	hasSeen := slices.Contains(walk.Steps[1].Variables, [2]string{"seen", "{'A', 'G', 'S'}"})
	if !slices.Equal(got, want) || !hasSeen || !strings.HasSuffix(walk.Seen, " G is already in seen.") {
		t.Errorf("%+v", walk)
	}
}

func TestEachFaultIsSeenAtItsFirstWrongStep(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		algorithm, hole, code string
		on                    trial
		step                  int
		seen                  string
	}{
		{"ucs", "EARLY_GOAL", "True", detour(), 1,
			"Your code returns S → G, but S → A must come first: its cost, 1, is less than 3."},
		{"ucs", "UCS_RANK", "step", graphOf(3, "0 1 2", "0 2 3", "1 2 2"), 1,
			"Your frontier has S → A → G next, with priority 2, but S → G must come first: its cost, 3, is less than 4."},
		{"dfs", "DFS_KIND", "'queue'", fork(), 1, "must come first: depth-first search goes on from"},
		{"bfs", "SKIP", "False", graphOf(4, "0 1 1", "1 0 1", "1 2 1", "2 3 1"), -1, "Your code expands S again."},
		{"bfs", "SHARE", "True", detour(), 0, "now holds the plan ['S->"},
		{"bfs", "FINISH", "+ 1", line(2), 1, "TypeError"},
		{"bfs", "FINISH", "[:-1]", line(3), 2, "Your code returns S → A, but A is not a goal."},
	} {
		t.Run(c.hole+" "+c.code, func(t *testing.T) {
			t.Parallel()
			for _, s := range styles() {
				walk, race := walkOf(t, s.with(c.hole, c.code), c.algorithm, c.on)
				atTheStep := c.step < 0 || walk.FirstWrong == c.step
				if !atTheStep || !strings.Contains(walk.Seen, c.seen) || len(race.Moments) != len(walk.Steps) {
					t.Errorf("%s: step %d: %s", s.name, walk.FirstWrong, walk.Seen)
				}
			}
		})
	}
}

func TestAFrontierIsShownOnlyAsFarAsItCanBeSeen(t *testing.T) {
	t.Parallel()
	const loop = `import util
def depthFirstSearch(problem):
    start, done, plans = problem.getStartState(), set(), {}
    plans[start] = []
    %s
    while True:
        %s
        if problem.isGoalState(state): return plans[state]
        done.add(state)
        for to, action, _ in problem.getSuccessors(state):
            plans[to] = plans[state] + [action]
            %s
`
	for _, c := range []struct{ name, begin, take, add, frontier, seen string }{
		{"bare states", "todo = [start]", "state = todo.pop(0)", "todo.append(to)", "B*, G", "Your frontier has S → B next"},
		{"lists of states", "todo = [[start]]", "path = todo.pop(0); state = path[-1]", "todo.append(path + [to])",
			"SB*, SAG", "Your frontier has S → B next"},
		{"nodes with parents", "todo = util.QueueFrontier(); todo.add(util.Node(start, None, None))",
			"node = todo.remove(); state = node.state", "todo.add(util.Node(to, node, action))",
			"SB*, SAG", "Your frontier has S → B next"},
		{"a dict", "todo = {start: 0}", "state = next(iter(todo)); del todo[state]", "todo[to] = 0",
			"unknown", "Your code expands B, but S → A → G must come first"},
	} {
		walk, race := walkOf(t, homeworktest.Files{"search.py": fmt.Sprintf(loop, c.begin, c.take, c.add)}, "dfs", fork())
		if got := written(race.Moments[1].Theirs); got != c.frontier || !strings.Contains(walk.Seen, c.seen) {
			t.Errorf("%s: %s: %s", c.name, got, walk.Seen)
		}
	}
}
