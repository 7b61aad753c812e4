package searchcheck

import (
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/homework"
	"searchlab/game/homework/homeworktest"
	"searchlab/game/homework/internal/course"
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

func checkSearch(t *testing.T, name string, options homework.Options, changes ...string) homework.Check {
	t.Helper()
	return homeworktest.Check(t, Kind(), homeworktest.Load(t, "search.py", homeworktest.Files{"search.py": pythontest.Search(changes...)}), name, options)
}

func TestEachFaultOfASearchShrinksToItsSmallestGraph(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, old, new string
		verdict        homework.Verdict
		states         int
		says           string
	}{
		{"dfs", "", "", homework.Right, 0, "in CS188's order"},
		{"bfs", beforeLoop, "    problem.getSuccessors(problem.getStartState())\n" + beforeLoop, homework.Right, 0, "if only to print them"},
		{"astar", "", "", homework.Right, 0, "No fault in 1,200"},
		{"ucs", push, "            if problem.isGoalState(there): return plan + [action]\n" + push, homework.Wrong, 3, "costs 3, but S → A → G costs 2"},
		{"bfs", "done.add(here)", "pass", homework.Wasteful, 3, "more than once"},
		{"dfs", "done.add(here)", "pass", homework.Wrong, 3, "comes back to"},
		{"dfs", "return plan", "return plan or None", homework.Wrong, 1, "when the start is a goal"},
		{"dfs", "return plan", "return plan[::-1]", homework.Wrong, 3, "is no action at S"},
		{"ucs", `"took", here`, `"took " + here`, homework.Wrong, 2, "search.py:8: TypeError"},
		{"dfs", "rank):\n    waiting, done = util.PriorityQueue(), set()", "rank, done=set()):\n    waiting = util.PriorityQueue()", homework.Wrong, 2, "keeps something"},
		{"dfs", beforeLoop, "    util.raiseNotDefined()\n" + beforeLoop, homework.Missing, 0, "not written"},

		// Each way of not returning has its own sentence.
		{"bfs", inLoop, "while True: pass", homework.Wrong, 2, "loop that never ends. search.py:8"},
		{"bfs", inLoop, "raise SystemExit", homework.Wrong, 2, "sys.exit"},
		{"bfs", inLoop, "import os; os._exit(7)", homework.Wrong, 2, "status 7"},
		{"bfs", inLoop, "import time; time.sleep(100)", homework.Wrong, 2, "It sleeps"},
		{"bfs", inLoop, "import queue; queue.Queue().get()", homework.Wrong, 2, "waits for something"},
		{"bfs", inLoop, "best_first(problem, rank)", homework.Wrong, 2, "calls itself again and again"},
		{"bfs", inLoop, "bytearray(2_000_000_000)", homework.Wrong, 2, "out of memory"},
		{"bfs", inLoop, "import time; time.sleep(0.5)", homework.Right, 0, "skipped most of those waits"},

		// What we lack is no fault of the student's.
		{"bfs", "problem.getSuccessors", "problem.neighbours_of", homework.Untested, 0, "problem.neighbours_of"},
		{"bfs", "waiting.isEmpty()", "waiting.drained()", homework.Untested, 0, "PriorityQueue.drained"},
		{"bfs", inLoop, "try: problem.colour\n        except Exception: return", homework.Untested, 0, "problem.colour"},
		{"bfs", inLoop, "import no_such_module", homework.Untested, 0, "no_such_module"},
		{"bfs", inLoop, "{}.has_key(1)", homework.Untested, 0, "Python 2"},
		{"bfs", inLoop, "import os; os.environ['USER']", homework.Untested, 0, "the environment"},
		{"bfs", beforeLoop, "    import copy; problem = copy.deepcopy(problem)\n" + beforeLoop, homework.Right, 0, "No fault"},

		// Other editions of the course.
		{"ucs", "paid + cost))", "problem.total_action_cost(plan + [action])))", homework.Right, 0, "No fault"},
		{"ucs", "problem.getSuccessors(here)",
			"[(problem.getResult(here, a), a, problem.getCost(here, a)) for a in problem.getActions(here)]", homework.Right, 0, "No fault"},
		{"ucs", "problem.getSuccessors(here)",
			"[(t, a, problem.get_action_cost(here, a, t)) for (t, _, _), a in zip(problem.expand(here), problem.getActions(here))]",
			homework.Right, 0, "No fault"},
	} {
		t.Run(c.name+" "+c.says, func(t *testing.T) {
			t.Parallel()
			got := checkSearch(t, c.name, homework.Options{}, c.old, c.new)
			homeworktest.Expect(t, got, c.verdict, c.says)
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
			got := checkSearch(t, c.name, homework.Options{}, c.old, c.new)
			if got.Verdict != homework.Wrong || got.BehavesLike != c.behavesLike || got.States != c.states || got.Also != nil {
				t.Errorf("%+v", got)
			}
		})
	}
}

// Our own engine is the oracle here: whatever it does, under any course's conventions, is that algorithm.
func TestEveryConventionOfOursIsInOrder(t *testing.T) {
	homeworktest.OnlyOnADesktop(t)
	t.Parallel()
	strategies := map[string]func(search.Conventions) search.Strategy{
		"dfs": search.DFS, "bfs": search.BFS, "ucs": search.UCS, "astar": search.AStar, "greedy": search.Greedy,
	}
	everything := search.Conventions{CloseOnJoin: true, OldestFirst: true, TestOnGeneration: true}
	for _, trial := range trialsFor("dfs") {
		for name, strategy := range strategies {
			for _, conventions := range []search.Conventions{{}, course.CS188Conventions(), everything} {
				r := attempt{trial: trial, problem: trial.problem()}
				for _, state := range r.problem.Solve(strategy(conventions), search.Options[int]{}).Expanded {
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
	homeworktest.OnlyOnADesktop(t)
	t.Parallel()
	moves := map[string]course.Cell{"North": {0, 1}, "South": {0, -1}, "East": {1, 0}, "West": {-1, 0}}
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
					wanted := course.Cell{state.At[0] + moves[e.Action][0], state.At[1] + moves[e.Action][1]}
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
	f := homeworktest.Load(t, "search.py", homeworktest.Files{"search.py": otherStyles})
	cs188 := homework.Options{Course: "CS188"}
	for _, name := range []string{"dfs", "bfs", "ucs", "ids"} {
		homeworktest.Expect(t, homeworktest.Check(t, Kind(), f, name, homework.Options{}), homework.Right, "No fault")
	}
	homeworktest.Expect(t, homeworktest.Check(t, Kind(), f, "dfs", cs188), homework.Right, "No fault") // recursion takes successors in the other order
	homeworktest.Expect(t, homeworktest.Check(t, Kind(), f, "ucs", cs188), homework.Right, "No fault") // its ties go by name
	homeworktest.Expect(t, homeworktest.Check(t, Kind(), f, "bfs", cs188), homework.Wrong, "tests for the goal when it adds a node")

	onSight := []string{"        if here in done:\n            continue\n", "", push, "            if there in done: continue\n            done.add(there)\n" + push}
	homeworktest.Expect(t, checkSearch(t, "dfs", homework.Options{}, onSight...), homework.Right, "would refuse it")
	homeworktest.Expect(t, checkSearch(t, "dfs", cs188, onSight...), homework.Wrong, "refuses it")
	homeworktest.Expect(t, checkSearch(t, "bfs", cs188, "done.add(here)", "pass"), homework.Wrong, "more than once")
}

func TestIterativeDeepeningMustFindTheFewestSteps(t *testing.T) {
	t.Parallel()
	f := homeworktest.Load(t, "search.py", homeworktest.Files{"search.py": strings.Replace(otherStyles, "range(99)", "range(0, 99, 2)", 1)})
	homeworktest.Expect(t, homeworktest.Check(t, Kind(), f, "ids", homework.Options{}), homework.Wrong, "which has 2 steps, but S → G has 1")
}

func TestAFaultAtAGoalStartComesSecond(t *testing.T) {
	t.Parallel()
	got := checkSearch(t, "ucs", homework.Options{}, "g: g)", "g: age)", "return plan", "return plan[:-1] + [plan[-1]]")
	if got.States != 3 || len(got.Also) != 1 || !strings.Contains(got.Also[0], "when the start is a goal") {
		t.Errorf("%+v", got)
	}
}

func TestAListThatIsCutShortIsNeverRight(t *testing.T) {
	t.Parallel()
	got := checkSearch(t, "bfs", homework.Options{Seconds: 0.5}, inLoop, "sum(range(200_000))")
	homeworktest.Expect(t, got, homework.Untested, "used all of its 0.5 s")
	if got.Tried+got.Untried != trialCount {
		t.Errorf("%+v", got)
	}
}

func TestAPythonTwoUtilIsReplaced(t *testing.T) {
	t.Parallel()
	f := homeworktest.Load(t, "search.py", homeworktest.Files{"search.py": pythontest.Search(), "util.py": "def hello():\n    print 'hello'\n"})
	homeworktest.Expect(t, homeworktest.Check(t, Kind(), f, "bfs", homework.Options{}), homework.Right, "util.py beside the file is Python 2")
}

// This test is not parallel, so that it slows down no other.
func TestVerdictsAreTheSameOnABusyMachine(t *testing.T) {
	if runtime.GOOS == "js" {
		t.Skip("in a browser, a busy goroutine would let no other run")
	}
	const slowOnce = "import time\nslow = [0.8]\ndef dawdle():\n    end = time.process_time() + sum(slow)\n" +
		"    slow.clear()\n    while time.process_time() < end: pass\nimport util"
	f := homeworktest.Load(t, "search.py", homeworktest.Files{"search.py": pythontest.Search("import util", slowOnce, inLoop, "dawdle()", "g: g)", "g: age)")})
	verdicts := func() []homework.Check {
		return []homework.Check{homeworktest.Check(t, Kind(), f, "bfs", homework.Options{}), homeworktest.Check(t, Kind(), f, "ucs", homework.Options{})}
	}
	quiet := verdicts()

	for range runtime.NumCPU() {
		go func() {
			for t.Context().Err() == nil {
			}
		}()
	}
	if busy := verdicts(); !reflect.DeepEqual(quiet, busy) || busy[0].Verdict != homework.Right || busy[1].Verdict != homework.Wrong {
		t.Errorf("quiet: %+v\nbusy: %+v", quiet, busy)
	}
}

func TestAReplayHasTheCountsAndThePathOfTheSearchThatItCopies(t *testing.T) {
	t.Parallel()
	l := homeworktest.Load(t, "search.py", homeworktest.Files{"search.py": pythontest.Search()}).Extend(lab.New())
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

// In a browser, each request may take a whole frame.
func TestACheckMakesFewRequests(t *testing.T) {
	homeworktest.OnlyOnADesktop(t)
	t.Parallel()
	for _, c := range []struct {
		name, old, new string
		verdict        homework.Verdict
	}{
		{"astar", "", "", homework.Right},
		{"astar", "g + heuristic", "g + 3 * heuristic", homework.Wrong},
		{"dfs", "done.add(here)", "pass", homework.Wrong},
	} {
		t.Run(c.name+" "+string(c.verdict), func(t *testing.T) {
			t.Parallel()
			file := homeworktest.Load(t, "search.py", homeworktest.Files{"search.py": pythontest.Search(c.old, c.new)})
			began := time.Now()
			homeworktest.Expect(t, homeworktest.Check(t, Kind(), file, c.name, homework.Options{}), c.verdict, "")
			homeworktest.ExpectFewRequests(t, file.Requests(), began)
		})
	}
}

func TestAnOrderThatThePictureCannotShowIsStated(t *testing.T) {
	homeworktest.OnlyOnADesktop(t)
	g := secondWay()
	if got := g.unexpectedOrders(); got != nil {
		t.Errorf("the successors are in order, but it says %q", got)
	}

	slices.Reverse(g.Arcs)
	if got := g.unexpectedOrders(); !slices.Equal(got, []string{"S lists its successors in the order B, A."}) {
		t.Error(got)
	}
}
