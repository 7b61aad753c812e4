package homework

import (
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/python/pythontest"
	"searchlab/game/transcript"
)

// Places in pythontest.Search.
const (
	beforeLoop = "    while not"
	inLoop     = `print("took", here)`
	push       = "            waiting.push((there"
)

func checkSearch(t *testing.T, name string, options Options, changes ...string) Check {
	t.Helper()
	return check(t, load(t, "search.py", files{"search.py": pythontest.Search(changes...)}), name, options)
}

func TestEachFaultOfASearchShrinksToItsSmallestGraph(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, old, new string
		verdict        Verdict
		states         int
		says           string
	}{
		{"dfs", "", "", Right, 0, "in CS188's order"},
		{"bfs", beforeLoop, "    problem.getSuccessors(problem.getStartState())\n" + beforeLoop, Right, 0, "if only to print them"},
		{"astar", "", "", Right, 0, "No fault in 1,200"},
		{"ucs", push, "            if problem.isGoalState(there): return plan + [action]\n" + push, Wrong, 3, "costs 3, but S → A → G costs 2"},
		{"bfs", "done.add(here)", "pass", Wasteful, 3, "more than once"},
		{"dfs", "done.add(here)", "pass", Wrong, 3, "comes back to"},
		{"dfs", "return plan", "return plan or None", Wrong, 1, "when the start is a goal"},
		{"dfs", "return plan", "return plan[::-1]", Wrong, 3, "is no action at S"},
		{"ucs", `"took", here`, `"took " + here`, Wrong, 2, "search.py:8: TypeError"},
		{"dfs", "rank):\n    waiting, done = util.PriorityQueue(), set()", "rank, done=set()):\n    waiting = util.PriorityQueue()", Wrong, 2, "keeps something"},
		{"dfs", beforeLoop, "    util.raiseNotDefined()\n" + beforeLoop, Missing, 0, "not written"},

		// Each way of not returning has its own sentence.
		{"bfs", inLoop, "while True: pass", Wrong, 2, "loop that never ends. search.py:8"},
		{"bfs", inLoop, "raise SystemExit", Wrong, 2, "sys.exit"},
		{"bfs", inLoop, "import os; os._exit(7)", Wrong, 2, "status 7"},
		{"bfs", inLoop, "import time; time.sleep(100)", Wrong, 2, "It sleeps"},
		{"bfs", inLoop, "import queue; queue.Queue().get()", Wrong, 2, "waits for something"},
		{"bfs", inLoop, "best_first(problem, rank)", Wrong, 2, "calls itself again and again"},
		{"bfs", inLoop, "bytearray(2_000_000_000)", Wrong, 2, "out of memory"},
		{"bfs", inLoop, "import time; time.sleep(0.5)", Right, 0, "skipped most of those waits"},

		// What we lack is no fault of the student's.
		{"bfs", "problem.getSuccessors", "problem.neighbours_of", Untested, 0, "problem.neighbours_of"},
		{"bfs", "waiting.isEmpty()", "waiting.drained()", Untested, 0, "PriorityQueue.drained"},
		{"bfs", inLoop, "try: problem.colour\n        except Exception: return", Untested, 0, "problem.colour"},
		{"bfs", inLoop, "import no_such_module", Untested, 0, "no_such_module"},
		{"bfs", inLoop, "{}.has_key(1)", Untested, 0, "Python 2"},
		{"bfs", inLoop, "import os; os.environ['USER']", Untested, 0, "the environment"},
		{"bfs", beforeLoop, "    import copy; problem = copy.deepcopy(problem)\n" + beforeLoop, Right, 0, "No fault"},

		// Other editions of the course.
		{"ucs", "paid + cost))", "problem.total_action_cost(plan + [action])))", Right, 0, "No fault"},
		{"ucs", "problem.getSuccessors(here)",
			"[(problem.getResult(here, a), a, problem.getCost(here, a)) for a in problem.getActions(here)]", Right, 0, "No fault"},
		{"ucs", "problem.getSuccessors(here)",
			"[(t, a, problem.get_action_cost(here, a, t)) for (t, _, _), a in zip(problem.expand(here), problem.getActions(here))]",
			Right, 0, "No fault"},
	} {
		t.Run(c.name+" "+c.says, func(t *testing.T) {
			t.Parallel()
			got := checkSearch(t, c.name, Options{}, c.old, c.new)
			expect(t, got, c.verdict, c.says)
			if got.States != c.states {
				t.Fatalf("%+v", got)
			}
			if c.states == 0 {
				return
			}
			p, err := lab.New().Open(config.Spec{Source: config.Source{Problem: "a.dot", Text: got.Counterexample}})
			if err != nil || len(p.Graph.States) != c.states {
				t.Errorf("%v in %s", err, got.Counterexample)
			}
		})
	}
}

func TestASearchMustBeTheOneThatItsNameSays(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, old, new, behavesLike string
		states                      int
	}{
		{"dfs", "g: -age", "g: age", "bfs", 4},
		{"dfs", "g: -age", "g: g", "ucs", 4},
		{"bfs", "g: age", "g: g", "ucs", 3},
		{"bfs", "g: age", "g: -age", "dfs", 3},
		{"ucs", "g: g)", "g: age)", "bfs", 3},
		{"astar", " + heuristic(state, problem)", "", "ucs", 4},
		{"astar", "g + heuristic", "heuristic", "greedy", 3},
		{"astar", "g + heuristic", "g + 3 * heuristic", "", 3},
	} {
		t.Run(c.name+" as "+c.behavesLike, func(t *testing.T) {
			t.Parallel()
			got := checkSearch(t, c.name, Options{}, c.old, c.new)
			if got.Verdict != Wrong || got.BehavesLike != c.behavesLike || got.States != c.states || got.Also != nil {
				t.Errorf("%+v", got)
			}
		})
	}
}

// Our own engine is the oracle here: whatever it does, under any course's conventions, is that algorithm.
func TestEveryConventionOfOursIsInOrder(t *testing.T) {
	onlyOnADesktop(t)
	t.Parallel()
	strategies := map[string]func(search.Conventions) search.Strategy{
		"dfs": search.DFS, "bfs": search.BFS, "ucs": search.UCS, "astar": search.AStar, "greedy": search.Greedy,
	}
	everything := search.Conventions{CloseOnJoin: true, OldestFirst: true, TestOnGeneration: true}
	for _, trial := range trialsFor("dfs") {
		for name, strategy := range strategies {
			for _, conventions := range []search.Conventions{{}, cs188Conventions(), everything} {
				r := attempt{trial: trial, problem: trial.problem()}
				for _, state := range r.problem.solve(strategy(conventions), search.Options[int]{}).expanded {
					r.Calls = append(r.Calls, transcript.Call{State: state})
				}
				if reason := outOfOrder(name, r); reason != "" {
					t.Fatalf("%s with %+v: %s\n%s", name, conventions, reason, trial.dot(true))
				}
			}
		}
	}
}

func TestEveryMazeCouldBeOneOfTheCourses(t *testing.T) {
	onlyOnADesktop(t)
	t.Parallel()
	moves := map[string]cell{"North": {0, 1}, "South": {0, -1}, "East": {1, 0}, "West": {-1, 0}}
	mazes := 0
	for _, first := range trialsFor("bfs")[:400] {
		for _, trial := range append(first.simpler(), first) {
			if trial.cells == nil {
				continue
			}
			mazes++
			table := trial.problem()
			for from, state := range table.States {
				for _, e := range table.Edges(from) {
					wanted := cell{state.At[0] + moves[e.Action][0], state.At[1] + moves[e.Action][1]}
					leadsBack := slices.ContainsFunc(table.Edges(e.To), func(back transcript.Edge) bool { return back.To == from })
					if *table.States[e.To].At != wanted || !leadsBack {
						t.Fatal(trial.dot(false))
					}
				}
			}
		}
	}
	if mazes < 100 {
		t.Errorf("there are only %d mazes", mazes)
	}
}

const otherStyles = `
import heapq

def depthFirstSearch(problem):
    done = set()
    def visit(state):
        if problem.isGoalState(state): return []
        done.add(state)
        for after, action, _ in problem.getSuccessors(state):
            rest = None if after in done else visit(after)
            if rest is not None: return [action] + rest
    return visit(problem.getStartState())

def breadthFirstSearch(problem):
    line = [(problem.getStartState(), [])]
    if problem.isGoalState(line[0][0]): return []
    for state, plan in line:
        for after, action, _ in problem.getSuccessors(state):
            if problem.isGoalState(after): return plan + [action]
            if all(after != seen for seen, _ in line): line.append((after, plan + [action]))

def uniformCostSearch(problem):
    heap, done = [(0, problem.getStartState(), [])], set()
    while heap:
        g, state, plan = heapq.heappop(heap)
        if problem.isGoalState(state): return plan
        if state not in done:
            done.add(state)
            for after, action, cost in problem.getSuccessors(state): heapq.heappush(heap, (g + cost, after, plan + [action]))

def iterativeDeepeningSearch(problem):
    def visit(state, left):
        if problem.isGoalState(state): return []
        for after, action, _ in problem.getSuccessors(state) if left else []:
            rest = visit(after, left - 1)
            if rest is not None: return [action] + rest
    return next(plan for plan in (visit(problem.getStartState(), limit) for limit in range(99)) if plan is not None)
`

func TestTheCoursesOwnGraderIsStricterOnlyWhenAskedFor(t *testing.T) {
	t.Parallel()
	f := load(t, "search.py", files{"search.py": otherStyles})
	cs188 := Options{Course: "CS188"}
	for _, name := range []string{"dfs", "bfs", "ucs", "ids"} {
		expect(t, check(t, f, name, Options{}), Right, "No fault")
	}
	expect(t, check(t, f, "dfs", cs188), Right, "No fault") // recursion takes successors in the other order
	expect(t, check(t, f, "ucs", cs188), Right, "No fault") // its ties go by name
	expect(t, check(t, f, "bfs", cs188), Wrong, "tests for the goal when it adds a node")

	onSight := []string{"        if here in done:\n            continue\n", "", push, "            if there in done: continue\n            done.add(there)\n" + push}
	expect(t, checkSearch(t, "dfs", Options{}, onSight...), Right, "would refuse it")
	expect(t, checkSearch(t, "dfs", cs188, onSight...), Wrong, "refuses it")
	expect(t, checkSearch(t, "bfs", cs188, "done.add(here)", "pass"), Wrong, "more than once")
}

func TestIterativeDeepeningMustFindTheFewestSteps(t *testing.T) {
	t.Parallel()
	f := load(t, "search.py", files{"search.py": strings.Replace(otherStyles, "range(99)", "range(0, 99, 2)", 1)})
	expect(t, check(t, f, "ids", Options{}), Wrong, "which has 2 steps, but S → G has 1")
}

func TestAFaultAtAGoalStartComesSecond(t *testing.T) {
	t.Parallel()
	got := checkSearch(t, "ucs", Options{}, "g: g)", "g: age)", "return plan", "return plan[:-1] + [plan[-1]]")
	if got.States != 3 || len(got.Also) != 1 || !strings.Contains(got.Also[0], "when the start is a goal") {
		t.Errorf("%+v", got)
	}
}

func TestAListThatIsCutShortIsNeverRight(t *testing.T) {
	t.Parallel()
	got := checkSearch(t, "bfs", Options{Seconds: 0.5}, inLoop, "sum(range(200_000))")
	expect(t, got, Untested, "used all of its 0.5 s")
	if got.Tried+got.Untried != trialCount {
		t.Errorf("%+v", got)
	}
}

func TestAPythonTwoUtilIsReplaced(t *testing.T) {
	t.Parallel()
	f := load(t, "search.py", files{"search.py": pythontest.Search(), "util.py": "def hello():\n    print 'hello'\n"})
	expect(t, check(t, f, "bfs", Options{}), Right, "util.py beside the file is Python 2")
}

// This test is not parallel, so that it slows down no other.
func TestVerdictsAreTheSameOnABusyMachine(t *testing.T) {
	if runtime.GOOS == "js" {
		t.Skip("in a browser, a busy goroutine would let no other run")
	}
	const slowOnce = "import time\nslow = [0.8]\ndef dawdle():\n    end = time.process_time() + sum(slow)\n" +
		"    slow.clear()\n    while time.process_time() < end: pass\nimport util"
	f := load(t, "search.py", files{"search.py": pythontest.Search("import util", slowOnce, inLoop, "dawdle()", "g: g)", "g: age)")})
	verdicts := func() []Check { return []Check{check(t, f, "bfs", Options{}), check(t, f, "ucs", Options{})} }
	quiet := verdicts()

	for range runtime.NumCPU() {
		go func() {
			for t.Context().Err() == nil {
			}
		}()
	}
	if busy := verdicts(); !reflect.DeepEqual(quiet, busy) || busy[0].Verdict != Right || busy[1].Verdict != Wrong {
		t.Errorf("quiet: %+v\nbusy: %+v", quiet, busy)
	}
}

func TestAReplayHasTheCountsAndThePathOfTheSearchThatItCopies(t *testing.T) {
	t.Parallel()
	l := load(t, "search.py", files{"search.py": pythontest.Search()}).Extend(lab.New())
	problems := []config.Spec{{Source: config.Source{Problem: "lagoon"}}, {Source: config.Source{Problem: "scatter:70x50"}}, {Source: config.Source{Problem: "crumbs"}}, {Source: config.Source{Problem: "jugs:4,3,2"}}, {Source: config.Source{Problem: "jugs:4,2,3"}}}
	for i, trial := range trialsFor("dfs") {
		if i%31 == 0 {
			problems = append(problems, config.Spec{Source: config.Source{Problem: "a.dot", Text: trial.dot(true)}})
		}
	}
	for _, spec := range problems {
		for _, name := range []string{"dfs", "bfs", "ucs", "astar"} {
			var results [2]string
			for i, algorithm := range []string{name, config.OutsideName(name)} {
				p, _ := l.Open(spec)
				r, err := l.Search(p, config.Spec{Search: config.Search{Algo: algorithm, Course: "cs188"}}, search.KeepDropped)
				if err != nil {
					t.Fatal(err)
				}
				for r.Step() {
				}
				results[i] = fmt.Sprint(r.Status(), r.Err, r.Labels(r.Goal()), r.Counts().Expanded, r.Counts().Explored, r.Counts().Generated)
			}
			if results[0] != results[1] {
				t.Errorf("%s on %s%s: ours %s, theirs %s", name, spec.Problem, spec.Text, results[0], results[1])
			}
		}
	}
}
