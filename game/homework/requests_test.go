package homework

import (
	"testing"
	"time"

	"searchlab/game/python/pythontest"
)

// expectFewRequests allows a few dozen, and one more for each moment that the code has run.
// A slow or busy machine thus has a higher limit, since Python answers more often there.
func expectFewRequests(t *testing.T, requests int, began time.Time) {
	t.Helper()
	const fewDozen, moment = 80, time.Second / 4
	t.Log(requests, "requests")
	if most := fewDozen + int(time.Since(began)/moment); requests > most {
		t.Errorf("it made %d requests, and should make %d at most", requests, most)
	}
}

// In a browser, each request may take a whole frame.
func TestACheckMakesFewRequests(t *testing.T) {
	onlyOnADesktop(t)
	t.Parallel()
	search := func(changes ...string) files { return files{"search.py": pythontest.Search(changes...)} }
	for _, c := range []struct {
		name    string
		code    files
		verdict Verdict
	}{
		{"astar", search(), Right},
		{"astar", search("g + heuristic", "g + 3 * heuristic"), Wrong},
		{"dfs", search("done.add(here)", "pass"), Wrong},
		{"CornersProblem", searchAgents(), Right},
		{"CornersProblem", searchAgents("not state[1]", "False"), Wrong},
		{"cornersHeuristic", searchAgents(), Right},
		{"foodHeuristic", searchAgents(), Right},
		{"foodHeuristic", searchAgents(".count()", ".count() * (sum(state[0]) % 2)"), Wrong},
	} {
		t.Run(c.name+" "+string(c.verdict), func(t *testing.T) {
			t.Parallel()
			for name := range c.code {
				file := load(t, name, c.code)
				began := time.Now()
				expect(t, check(t, file, c.name, Options{}), c.verdict, "")
				expectFewRequests(t, file.Requests(), began)
			}
		})
	}
}

func TestAProblemClassIsListedInFewRequests(t *testing.T) {
	t.Parallel()
	file := load(t, "line.py", files{"line.py": `
class Line:
    def getStartState(self): return 0
    def isGoalState(self, state): return state % 7 == 6
    def getSuccessors(self, state): return [(state + 1, "on", 1)] if state < 3000 else 1 / 0
`})
	began := time.Now()
	line, err := file.Problem("Line", nil)
	if err != nil {
		t.Fatal(err)
	}

	// It goes on past goals, and the crash beyond the states that are wanted does not count.
	if err := line.Seal(3000, time.Hour); err != nil || len(line.States) != 3001 {
		t.Errorf("it has %d states, and the error %v", len(line.States), err)
	}
	expectFewRequests(t, file.Requests(), began)
}
