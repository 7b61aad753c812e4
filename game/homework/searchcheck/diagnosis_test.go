package searchcheck

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"searchlab/ai/search"
	"searchlab/game/homework"
	"searchlab/game/homework/homeworktest"
	"searchlab/game/homework/internal/course"
)

// diagnosisOf runs a search's trials and diagnoses it, whatever its verdict. It leaves out the shrinking.
func diagnosisOf(t *testing.T, code homeworktest.Files, algorithm string) string {
	t.Helper()
	file := homeworktest.Load(t, "search.py", code)
	defer file.Close()
	thing, _ := file.Find(algorithm)
	exam := &homework.Exam{Ctx: t.Context(), File: file, Session: file.NewSession(), Progress: func(float64) {}}
	defer exam.Session.Close()

	e := &searchExam{exam, algorithm, thing.Name}
	trials := trialsFor(algorithm)
	return e.diagnose(e.survey(trials).runs, trials)
}

// Our own engine is the oracle here.
func TestTheModelOfTheCoursesSearchDoesWhatOurEngineDoes(t *testing.T) {
	homeworktest.OnlyOnADesktop(t)
	t.Parallel()
	for _, trial := range trialsFor("dfs") {
		p := trial.problem()
		for _, pair := range [][2]course.Outcome{
			{courseSearch(p, newestFirst, false), p.Solve(search.DFS(course.CS188Conventions()), search.Options[int]{})},
			{courseSearch(p, oldestFirst, false), p.Solve(search.BFS(course.CS188Conventions()), search.Options[int]{})},
		} {
			if !slices.Equal(pair[0].Expanded, pair[1].Expanded) || !slices.Equal(pair[0].Path, pair[1].Path) {
				t.Fatalf("%+v on %s", pair, trial.dot(false))
			}
		}
	}
}

func TestEachFaultIsNamedHoweverTheSearchIsWritten(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		algorithm string
		changes   []string
		want      string
	}{
		{"ucs", []string{"EARLY_GOAL", "True"}, testsGoalEarly.sentence()},
		{"astar", []string{"EARLY_MARK", "True"}, marksTooEarly.sentence()},
		{"ucs", []string{"EARLY_GOAL", "True", "EARLY_MARK", "True"},
			testsGoalEarly.sentence() + " " + marksTooEarly.sentence()},
		{"dfs", []string{"SKIP", "False"}, noExploredSet.sentence()},
		{"bfs", []string{"SKIP", "False", "FILTER", "True"}, checksOnlyOnAdd.sentence()},
		{"dfs", []string{"DFS_KIND", "'queue'"}, takesOldest.sentence()},
		{"ucs", []string{"UCS_RANK", "step"}, ranksByOneStep.sentence()},
		{"astar", []string{"ASTAR_RANK", "f + step + h"}, addsUpH.sentence()},
		{"astar", []string{"ASTAR_RANK", "g + step"}, leavesOutH.sentence()},
		{"bfs", []string{"SHARE", "True"}, sharesPath.sentence()},
		{"bfs", []string{"FINISH", "[::-1]"}, returnsBackwards.sentence()},

		// These are right.
		{"dfs", []string{"EARLY_MARK", "True"}, ""},
		{"bfs", []string{"EARLY_GOAL", "True"}, ""},
		{"astar", nil, ""},

		// These are wrong in ways that no model has, though each is close to one.
		{"astar", []string{"ASTAR_RANK", "g + step + h / 2"}, ""},
		{"ucs", []string{"UCS_RANK", "step if g < 9 else g"}, ""},
	} {
		for _, s := range styles() {
			t.Run(fmt.Sprint(c.algorithm, c.changes, s.name), func(t *testing.T) {
				t.Parallel()
				if got := diagnosisOf(t, s.with(c.changes...), c.algorithm); got != c.want {
					t.Errorf("got %q, want %q", got, c.want)
				}
			})
		}
	}
}

func TestTheOtherFaultsAreNamed(t *testing.T) {
	t.Parallel()
	const byTable = `import util
def uniformCostSearch(problem):
    start = problem.getStartState()
    line, done, parents = util.PriorityQueue(), [], {}
    line.push((start, 0), 0)
    while True:
        state, g = line.pop()
        if problem.isGoalState(state): break
        if state in done: continue
        done.append(state)
        for to, action, cost in problem.getSuccessors(state):
            if to not in done:
                %s
                line.push((to, g + cost), g + cost)
    plan = []
    while state != start:
        state, action = parents[state]
        plan.insert(0, action)
    return plan
`
	table := func(record string) homeworktest.Files {
		return homeworktest.Files{"search.py": fmt.Sprintf(byTable, record)}
	}
	with := styles()[0].with
	const asks = "for to, act, step in problem.getSuccessors(at):"
	const adds = "longer = "
	for _, c := range []struct {
		algorithm string
		code      homeworktest.Files
		want      fault
	}{
		{"ucs", table("parents[to] = state, action"), overwritesParent},
		{"ucs", table("parents.setdefault(to, (state, action))"), keepsFirstParent},
		{"bfs", with("BFS_KIND", "'stack'"), takesNewest},
		{"dfs", with("DFS_KIND", "'heap', lambda g, f, step, h: g + step"), takesCheapest},
		{"bfs", with("BFS_KIND", "'heap', lambda g, f, step, h: g + step"), takesCheapest},
		{"bfs", with("SKIP", "False", adds, "if to in [start] + [p for p, _ in plan]: continue\n            "+adds,
			"longer.append(act)", "longer.append((to, act))", "FINISH", "and [a for _, a in plan]"), checksOwnPath},
		{"ucs", with("if EARLY_MARK: seen.add(to)", "if not problem.isGoalState(to): seen.add(to)",
			"EARLY_MARK", "True"), marksTooEarly},
		{"bfs", with("EARLY_MARK: seen.add(start)", "False: pass", "EARLY_MARK", "True"), neverMarksStart},
		{"bfs", with("if problem.isGoalState(at)", "if False", "EARLY_GOAL", "True"), neverTestsStart},
		{"bfs", with("longer.append(act)", "longer.append(to)"), returnsStates},
		{"bfs", with("FINISH", "[:-1]"), losesLastAction},
		{"bfs", with(asks, "problem.getSuccessors(at)\n        "+asks), asksRepeatedly},
		{"ucs", with("UCS_RANK", "f + 1"), ignoresCosts},
		{"ucs", with("UCS_RANK", "g"), leavesOutLastStep},
		{"ucs", with("UCS_RANK", "g + 2 * step"), countsLastStepTwice},
		{"astar", with("ASTAR_RANK", "h"), leavesOutG},
		{"astar", with("ASTAR_RANK", "step + h"), ranksByOneStepAndH},
		{"astar", with("ASTAR_RANK", "f + g + step + h"), addsUpPriorities},
		{"astar", with("heuristic(to, problem)", "heuristic(at, problem)"), usesParentH},
		{"astar", with("rank(g, f, step, h) if rank else 0", "len(longer) + h"), countsStepsForG},
	} {
		t.Run(c.want.sentence(), func(t *testing.T) {
			t.Parallel()
			if got := diagnosisOf(t, c.code, c.algorithm); got != c.want.sentence() {
				t.Errorf("got %q", got)
			}
		})
	}
}

func TestWhatIsKeptBetweenCallsIsNamed(t *testing.T) {
	t.Parallel()
	const recursive = `
everywhere = []
def visit(problem, state, been=[], moves=[]):
    if problem.isGoalState(state): return list(moves)
    been.append(state)
    for to, action, _ in problem.getSuccessors(state):
        if to not in been:
            moves.append(action)
            found = visit(problem, to, been, moves)
            if found is not None: return found
            moves.pop()

def depthFirstSearch(problem): return visit(problem, problem.getStartState(), %s)
`
	given := func(arguments string) homeworktest.Files {
		return homeworktest.Files{"search.py": fmt.Sprintf(recursive, arguments)}
	}
	for _, c := range []struct {
		code homeworktest.Files
		want string
	}{
		{styles()[0].with("DEFAULT", "set()"), "The default argument seen keeps its value between calls"},
		{styles()[1].with("DEFAULT", "[]"), "The default argument closed keeps its value between calls"},
		{styles()[2].with("DEFAULT", "set()"), "The default argument visited keeps its value between calls"},
		{given("moves=[]"), "The default argument been keeps its value between calls, so a new search skips"},
		{given("been=[]"), "The default argument moves keeps its value between calls, so a new plan starts"},
		{given("everywhere, []"), keepsExplored.sentence()},
	} {
		t.Run(c.want, func(t *testing.T) {
			t.Parallel()
			if got := diagnosisOf(t, c.code, "dfs"); !strings.HasPrefix(got, c.want) {
				t.Errorf("got %q", got)
			}
		})
	}
}

func TestAnEarlyGoalTestInBFSIsAFaultOnlyForTheCourse(t *testing.T) {
	t.Parallel()
	file := homeworktest.Load(t, "search.py", styles()[0].with("EARLY_GOAL", "True"))
	if got := homeworktest.Check(t, Kind(), file, "bfs", homework.Options{Course: "cs188"}); got.Diagnosis != testsGoalEarly.sentence() {
		t.Errorf("%+v", got)
	}
	if got := homeworktest.Check(t, Kind(), file, "bfs", homework.Options{}); got.Diagnosis != "" || got.Walkthrough.Steps != nil {
		t.Errorf("%+v", got)
	}
}

func TestMarkingOnSightInDFSIsAFaultOnlyForTheCourse(t *testing.T) {
	t.Parallel()
	file := homeworktest.Load(t, "search.py", styles()[0].with("EARLY_MARK", "True"))
	if got := homeworktest.Check(t, Kind(), file, "dfs", homework.Options{Course: "cs188"}); got.Diagnosis != keepsFirstPlace.sentence() {
		t.Errorf("%+v", got)
	}
	if got := homeworktest.Check(t, Kind(), file, "dfs", homework.Options{}); got.Verdict != homework.Right || got.Diagnosis != "" {
		t.Errorf("%+v", got)
	}
}

func TestAFaultInTheMiddleOfABatchIsBlamedOnItsOwnTrial(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		code    string
		verdict homework.Verdict
		says    string
	}{
		{"import os; os._exit(7)", homework.Wrong, "status 7"},
		{"import time; time.sleep(100)", homework.Wrong, "It sleeps"},
		{"return getattr(problem, 'colour', None)", homework.Untested, "problem.colour"},
	} {
		t.Run(c.says, func(t *testing.T) {
			t.Parallel()
			// The third trial is the first maze, and it is in the middle of the second batch.
			got := checkSearch(t, "bfs", homework.Options{}, inLoop, "if isinstance(here, tuple): "+c.code)
			homeworktest.Expect(t, got, c.verdict, c.says)
			if c.verdict == homework.Untested && got.Tried != 2 || c.verdict == homework.Wrong && got.States != 2 {
				t.Errorf("%+v", got)
			}
		})
	}
}

func TestEachFaultHasASentenceOfItsOwn(t *testing.T) {
	said := map[string]bool{"": true}
	for f := noFault + 1; f <= keepsPlan; f++ {
		if said[f.sentence()] {
			t.Errorf("fault %d says %q", f, f.sentence())
		}
		said[f.sentence()] = true
	}
}
