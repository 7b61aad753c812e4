package degreescheck

import (
	"slices"
	"strings"
	"testing"

	"searchlab/game/homework"
	"searchlab/game/homework/homeworktest"
)

const degreesTables = `
names, people, movies = {}, {}, {}

def load_data(folder):
    open(folder + "/people.csv")

def neighbors_for_person(person_id):
    return {(movie, star) for movie in people[person_id]["movies"] for star in movies[movie]["stars"]}

if __name__ == "__main__":
    load_data("large")
`

// Three right ways to write shortest_path.
const (
	withNodes = `from util import Node, QueueFrontier, StackFrontier
def shortest_path(source, target):
    frontier = QueueFrontier()
    frontier.add(Node(source, None, None))
    explored = set()
    while not frontier.empty():
        node = frontier.remove()
        print("took", node.state)
        explored.add(node.state)
        for movie, star in neighbors_for_person(node.state):
            if star not in explored and not frontier.contains_state(star):
                child = Node(state=star, parent=node, action=movie)
                if star == target:
                    pairs = []
                    while child.parent is not None:
                        pairs.append((child.action, child.state))
                        child = child.parent
                    pairs.reverse()
                    return pairs
                frontier.add(child)
    return None
`
	withPaths = `def shortest_path(source, target):
    waiting = [(source, [])]
    seen = {source}
    while waiting:
        person, path = waiting.pop(0)
        if person == target:
            return path
        for movie, star in neighbors_for_person(person):
            if star not in seen:
                seen.add(star)
                longer = path + [(movie, star)]
                waiting.append((star, longer))
    return None
`
	withParents = `from collections import deque
def shortest_path(source, target):
    queue, parents = deque([source]), {}
    done = set()
    while queue:
        person = queue.popleft()
        if person == target:
            steps = []
            while person != source:
                movie, parent = parents[person]
                steps.insert(0, (movie, person))
                person = parent
            return steps
        if person in done:
            continue
        done.add(person)
        for movie, star in neighbors_for_person(person):
            if star not in done:
                parents.setdefault(star, (movie, person))
                queue.append(star)
    return None
`
)

// checkDegrees checks a degrees.py after some changes, which come in pairs of a text and what replaces it.
func checkDegrees(t *testing.T, code string, changes ...string) homework.Check {
	t.Helper()
	code += degreesTables
	for change := range slices.Chunk(changes, 2) {
		if !strings.Contains(code, change[0]) {
			t.Fatalf("the file has no %q", change[0])
		}
		code = strings.Replace(code, change[0], change[1], 1)
	}
	return homeworktest.Check(t, Kind(), homeworktest.Load(t, "degrees.py", homeworktest.Files{"degrees.py": code}), "shortest_path", homework.Options{})
}

func TestDegreesVerdictsWithNoFault(t *testing.T) {
	t.Parallel()
	const header = "def shortest_path(source, target):\n"
	for name, c := range map[string]struct {
		code    string
		changes []string
		verdict homework.Verdict
		says    string
	}{
		"nodes":   {withNodes, nil, homework.Right, "For a person and themselves, it returns None."},
		"paths":   {withPaths, nil, homework.Right, "For a person and themselves, it returns []."},
		"repeats": {withParents, []string{"if person in done", "if False"}, homework.Right, "No fault"},
		"a cache": {withPaths, []string{"def neighbors", "import functools\n@functools.lru_cache(None)\ndef neighbors"}, homework.Right, "No fault"},
		"numbers": {withPaths, []string{"seen.add(star)", "seen.add(str(int(star)))"}, homework.Right, "No fault"},
		"exits for one person": {withPaths, []string{header, header + "    if source == target: raise SystemExit\n"},
			homework.Right, "themselves, it stops at degrees.py:2"},
		"starter":       {header + "    raise NotImplementedError\n", nil, homework.Missing, "not written"},
		"pass":          {header + "    pass\n", nil, homework.Missing, "not written"},
		"absent":        {"", nil, homework.Missing, "no shortest_path"},
		"no tables":     {withPaths, []string{"names, people, movies =", "a, b, c ="}, homework.Untested, "people and movies"},
		"its own Node":  {withNodes, []string{"None, None)", "None, None, depth=0)"}, homework.Untested, "Node.depth"},
		"another table": {"index = {}\n" + withPaths, []string{"    open(", "    index.update(", "neighbors_for_person(person)", "index[person]"}, homework.Untested, "puts in index"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got := checkDegrees(t, c.code, c.changes...)
			homeworktest.Expect(t, got, c.verdict, c.says)
			if got.Diagnosis != "" || got.Walkthrough.Steps != nil {
				t.Errorf("only a fault is explained: %+v", got)
			}
		})
	}
}

func TestDegreesFaultsAreDiagnosed(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		diagnosis string // a part of it, or "" for none
		people    int
		code      string
		changes   []string
	}{
		{"a stack", 5, withNodes, []string{"= QueueFrontier()", "= StackFrontier()"}},
		{"a stack", 5, withPaths, []string{"pop(0)", "pop()", "return None", "raise Exception('no path')"}},
		{"a stack", 5, withParents, []string{"popleft", "pop", "parents.setdefault(star, (movie, person))", "parents[star] = movie, person"}},
		{"backwards, with", 3, withNodes, []string{"pairs.reverse()", "reversed(pairs)"}},
		{"backwards, with", 3, withParents, []string{"insert(0, ", "append("}},
		{"It puts the person before", 2, withNodes, []string{"child.action, child.state", "child.state, child.action"}},
		{"It puts the person before", 2, withPaths, []string{"[(movie, star)]", "[(star, movie)]"}},
		{"the source at the start", 2, withNodes, []string{"child.parent is not None", "child"}},
		{"the source at the start", 2, withPaths, []string{"(source, [])", "(source, [source])"}},
		{"the last pair", 2, withNodes, []string{"pairs = []", "pairs, child = [], node"}},
		{"the first pair", 2, withPaths, []string{"return path", "return path[1:]"}},
		{"the person before it", 2, withParents, []string{"0, (movie, person)", "0, (movie, parent)"}},
		{"only the people", 2, withPaths, []string{"[(movie, star)]", "[star]"}},
		{"gives up", 3, withNodes, []string{"    return None", "        return None"}},
		{"does not remember", 2, withNodes, []string{"explored.add(node.state)", "explored.add(node)"}},
		{"does not remember", 2, withPaths, []string{"star not in seen", "True"}},
		{"does not remember", 2, withParents, []string{"done.add(person)", "pass"}},
		{"the same list", 3, withPaths, []string{"longer = path + [(movie, star)]", "longer = path; longer.append((movie, star))"}},
		{"the same list", 3, withNodes, []string{"explored = set()", "explored, pairs = set(), []", "    if star == target:", "    pairs.append((movie, star))\n                if star == target: return pairs\n                if False:"}},
		{"replaces the first way", 3, withParents, []string{"parents.setdefault(star, (movie, person))", "parents[star] = movie, person"}},
		{"the default argument explored.", 2, withNodes, []string{"target):", "target, explored=set()):", "    explored = set()\n", ""}},
		{"the default argument steps.", 2, withParents, []string{"target):", "target, steps=[]):", "steps = []", "pass"}},
		{"the global variable seen.", 2, "seen = set()\n" + withPaths, []string{"seen = {source}", "seen.add(source)"}},
		{"an empty list", 2, withPaths, []string{"return None", "return []"}},
		{"raises an exception", 2, withNodes, []string{"not frontier.empty()", "True"}},
		{"raises an exception", 2, withParents, []string{"return None", "raise Exception('no path')"}},

		{"", 8, withPaths, []string{"star not in seen", "star not in seen and len(path) < 6"}},
		{"", 2, withPaths, []string{"return path", "return tuple(path)"}},
		{"", 2, withPaths, []string{"waiting.pop(0)", "waiting[0]"}},
		{"", 3, withPaths, []string{"return path", "return path[::-1] if len(path) == 2 else path"}},
	} {
		t.Run(strings.Join(c.changes, " "), func(t *testing.T) {
			t.Parallel()
			got := checkDegrees(t, c.code, c.changes...)
			homeworktest.Expect(t, got, homework.Wrong, "person")
			if !strings.Contains(got.Diagnosis, c.diagnosis) || (c.diagnosis == "") != (got.Diagnosis == "") {
				t.Errorf("want a diagnosis with %q, got %q", c.diagnosis, got.Diagnosis)
			}
			if got.States > c.people || got.Walkthrough.Seen == "" {
				t.Errorf("want at most %d people and what was seen, got %+v", c.people, got)
			}
		})
	}
}

func TestDegreesWalkthroughOpensWhereTheLongPathIsTaken(t *testing.T) {
	t.Parallel()
	got := checkDegrees(t, withNodes, "= QueueFrontier()", "= StackFrontier()", "return None", "return []")
	w := got.Walkthrough
	if len(w.Steps) != 4 || w.FirstWrong != 2 || !strings.Contains(w.Seen, "person 14, who is 2 steps") {
		t.Fatalf("%+v", w)
	}

	step := w.Steps[2]
	if step.Line != 10 || step.Printed != "took 14\n" || !slices.Contains(step.Variables, [2]string{"target", "'15'"}) {
		t.Errorf("%+v", step)
	}
	if end := w.Steps[3]; end.Line != 19 || !strings.Contains(end.Says, "returns [('902', '13'), ") {
		t.Errorf("%+v", end)
	}
	if exhibit := got.Exhibit.(Costars); len(exhibit.Theirs) != 3 || !slices.Equal(exhibit.Asked, []int{0, 2, 3}) {
		t.Errorf("%+v", exhibit)
	}
	homeworktest.Expect(t, got, homework.Wrong, "it should return None")
}

func TestDegreesUsesTheStudentsOwnUtil(t *testing.T) {
	t.Parallel()
	const util = `
from types import SimpleNamespace
def Node(state, parent, action): return SimpleNamespace(**locals())
class QueueFrontier(list):
    add = list.append
    def empty(self): return not self
    def remove(self): return self.pop()
    def contains_state(self, state): return any(node.state == state for node in self)
StackFrontier = None
`
	f := homeworktest.Load(t, "mine.py", homeworktest.Files{"mine.py": withNodes + degreesTables, "util.py": util})
	homeworktest.Expect(t, homeworktest.Check(t, Kind(), f, "shortest_path", homework.Options{}), homework.Wrong, "has only 2")
}

func TestACastsGraphHasItsShortestPath(t *testing.T) {
	t.Parallel()
	lengths := map[int]int{}
	for _, trial := range slices.Concat(castTrials()...) {
		// The oracle relaxes every arc of the graph, once for each person.
		steps := map[int]int{trial.Source: 0}
		relax := func(from, to int) {
			known, reached := steps[to]
			if before, started := steps[from]; started && (!reached || before+1 < known) {
				steps[to] = before + 1
			}
		}
		for _, arc := range slices.Repeat(trial.Graph().Arcs, trial.People) {
			relax(arc.From, arc.To)
			relax(arc.To, arc.From)
		}

		if want := steps[trial.Target]; len(trial.shortest()) != want {
			t.Fatalf("want %d steps in %+v", want, trial)
		}
		lengths[len(trial.shortest())]++
	}
	for steps := range 5 {
		if lengths[steps] < 5 {
			t.Errorf("too few trials have %d steps: %v", steps, lengths)
		}
	}
}
