package python

// These tests run in a browser. scenes/web/python_test.go starts them.

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"syscall/js"
	"testing"

	"searchlab/game/transcript"
)

// evaluate runs some JavaScript in the page, and returns its value as text.
func evaluate(script string) string {
	value := make(chan string, 1)
	then := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		value <- arguments[0].String()
		return nil
	})
	defer then.Release()
	js.Global().Call("eval", "(async () => "+script+")().then(String, String)").Call("then", then)
	return <-value
}

func loaded(t testing.TB, source string) *File {
	t.Helper()
	r, err := Find(t.Context(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.Close)
	if !r.Confined() {
		t.Fatal(r.NoConfinement())
	}

	f, err := Load(t.Context(), r, Program{Main: "a.py", Files: map[string][]byte{"a.py": []byte(source)}}, 0)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// This test comes first, since a page that has Python never downloads it again.
func TestEachWayOfNotGettingPythonHasItsErrorAndCanBeTriedAgain(t *testing.T) {
	realFetch := js.Global().Get("fetch")
	for fake, want := range map[string]error{
		`new Response("", {status: 404})`:          ErrNotOnSite,
		`new Response("", {status: 503})`:          ErrNotDownloaded,
		`new Response("<p>Log in to the Wi-Fi")`:   ErrNotDownloaded,
		`Promise.reject(new TypeError("offline"))`: ErrNotDownloaded,
	} {
		evaluate("fetch = async () => " + fake)
		if _, err := Find(t.Context(), Options{}); !errors.Is(err, want) {
			t.Errorf("with %s, got %v", fake, err)
		}
	}
	js.Global().Set("fetch", realFetch)

	cancelled, cancel := context.WithCancel(t.Context())
	if _, err := Find(cancelled, Options{Progress: func(float64) { cancel() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled Find gave %v", err)
	}

	var progress []float64
	r, err := Find(t.Context(), Options{Progress: func(done float64) { progress = append(progress, done) }})
	if err != nil {
		t.Fatal(err)
	}
	r.Close()
	if len(progress) < 2 || !slices.IsSorted(progress) || slices.Max(progress) != 1 {
		t.Errorf("the progress was %v", progress)
	}
}

// reacher starts some JavaScript from Python, and later says what came of it.
const reacher = `import js
def start(script):
    js.eval("self.outcome = ''; (async () => { %s })().then(v => outcome = 'got ' + v, e => outcome = 'refused')" % script)
def outcome():
    return js.outcome
`

func TestCodeReachesNeitherThePagesStoreNorTheNetwork(t *testing.T) {
	evaluate(`{ localStorage.stars = 3; indexedDB.open("stars"); await caches.open("stars") }`)
	const untilEither = "await new Promise((yes, no) => { x.onopen = x.onload = x.onmessage = yes; x.onerror = no })"
	const inNewWorker = `const x = new Worker(URL.createObjectURL(new Blob(["fetch('DECOY').then(() => postMessage(1), reportError)"])));`

	s := loaded(t, reacher).NewSession()
	reach := func(script string) (outcome string) {
		script = strings.ReplaceAll(script, "DECOY", os.Getenv("DECOY"))
		_, failure := s.Call(t.Context(), "start", usualSeconds, script)
		for outcome == "" && failure == nil {
			var value Value
			value, failure = s.Call(t.Context(), "outcome", usualSeconds)
			outcome, _ = As[string](value)
		}
		if failure != nil {
			t.Fatal(failure)
		}
		return outcome
	}

	if got := reach("return origin"); got != "got null" {
		t.Fatalf("asking for the origin: %s", got)
	}
	for _, script := range []string{
		`return localStorage.stars`,
		`return indexedDB.open("stars")`,
		`return caches.keys()`,
		`return navigator.storage.getDirectory()`,
		`return fetch("DECOY", {mode: "no-cors"})`,
		`const x = new XMLHttpRequest(); x.open("GET", "DECOY", false); x.send()`,
		`const x = new WebSocket("DECOY".replace("http", "ws"));` + untilEither,
		`const x = new EventSource("DECOY");` + untilEither,
		`return import("DECOY/a.js")`,
		`importScripts("DECOY/a.js")`,
		`return new FontFace("a", "url(DECOY/a.woff)").load()`,
		`const x = new Worker("DECOY/a.js");` + untilEither,
		inNewWorker + untilEither,
	} {
		if got := reach(script); got != "refused" {
			t.Errorf("%s: %s", script, got)
		}
	}
}

func TestNothingIsLeftForTheNextPython(t *testing.T) {
	f := loaded(t, `import js, os, sys
def visit():
    found = [hasattr(js, "mark"), hasattr(sys, "mark"), os.path.exists("/tmp/mark")]
    js.mark = sys.mark = open("/tmp/mark", "w").name
    return found`)

	first := f.NewSession()
	for i, s := range []*Session{first, first, f.NewSession()} {
		got, failure := s.Call(t.Context(), "visit", usualSeconds)
		if want := []string{"False", "True", "False"}[i]; failure != nil || strings.Count(got.Text, want) != 3 {
			t.Errorf("visit %d found %s, %v", i, got.Text, failure)
		}
	}
}

func TestEachWayOfNotReturningIsNamedAsOnADesktop(t *testing.T) {
	const deep = "sys.setrecursionlimit(10**8)\n    "
	for _, c := range []struct {
		body    string
		seconds float64
		kind    transcript.FailureKind
		says    string
	}{
		{"while True: pass", 1, transcript.Endless, "a.py:3"},
		{"while True:\n        try:\n            while True: pass\n        except BaseException: pass", 1, transcript.Endless, "a.py:5"},
		{"sum(range(10**15))", 1, transcript.Endless, "still running after 1 s"},
		{"f()", 60, transcript.Recursion, "a.py:3"},
		{deep + "list(map(lambda _: f(), [1]))", 60, transcript.Recursion, "too deep"},
		{"kept = [bytearray(100 << 20) for _ in range(12)]", 60, transcript.OutOfMemory, "a.py:3"},
		{"sys.exit()", 60, transcript.Exit, "sys.exit"},
		{"os._exit(7)", 60, transcript.Exit, "status 7"},
		{"time.sleep(100)", 60, transcript.Asleep, "a.py:3"},
		{"queue.PriorityQueue().get()", 60, transcript.Waiting, "a.py:3"},
		{"input()", 60, transcript.Crash, "EOFError"},
		{"open('a', 'wb', 0).write(bytes(17 << 20))", 60, transcript.Lacking, "OSError"},
		{"threading.Thread().start()", 60, transcript.Lacking, "Thread in a browser"},
		{"import numpy", 60, transcript.Lacking, "numpy"},
	} {
		t.Run(c.body, func(t *testing.T) {
			t.Parallel()
			source := "import os, queue, sys, threading, time\ndef f():\n    " + c.body + "\ndef g(): return 1"
			s := loaded(t, source).NewSession()
			_, failure := s.Call(t.Context(), "f", c.seconds)
			if failure == nil || failure.Kind != c.kind || !strings.Contains(failure.Text, c.says) {
				t.Errorf("got %#v", failure)
			}
			if got, failure := s.Call(t.Context(), "g", usualSeconds); got.Text != "1" {
				t.Errorf("the next call gave %s, %v", got.Text, failure)
			}
		})
	}
}

func TestRecursionMayGoAsDeepAsPythonAllows(t *testing.T) {
	s := loaded(t, `import functools
@functools.lru_cache(None)
def cached(n): return n and 1 + cached(n - 1)
def by_max(n): return n and max(1 + by_max(n - 1) for _ in [0])
def plain(n): return n and 1 + plain(n - 1)`).NewSession()
	for function, depth := range map[string]int{"plain": 900, "cached": 300, "by_max": 300} {
		if got, failure := s.Call(t.Context(), function, usualSeconds, depth); got.Text != fmt.Sprint(depth) {
			t.Errorf("%s gave %s, %v", function, got.Text, failure)
		}
	}
}

func TestALongChainOfNodesCanBeFreed(t *testing.T) {
	s := loaded(t, `import weakref
class Node:
    def __init__(self, parent): self.parent = parent
def frees_the_root(kind):
    link = {"object": Node, "tuple": lambda parent: (parent, 1), "list": lambda parent: [parent]}[kind]
    node = Node(None)
    root = weakref.ref(node)
    for _ in range(50_000): node = link(node)
    del node
    return root() is None`).NewSession()
	for _, kind := range []string{"object", "tuple", "list"} {
		if got, failure := s.Call(t.Context(), "frees_the_root", 60, kind); got.Text != "True" {
			t.Errorf("a chain of %ss gave %s, %v", kind, got.Text, failure)
		}
	}
}

// corridor is a problem whose states are in a row. The last is the goal.
func corridor(length int) *transcript.Table {
	table := &transcript.Table{States: []transcript.State{{Name: "0"}}}
	table.List = func(state int) []transcript.Edge {
		if state == length {
			return nil
		}
		table.States = append(table.States, transcript.State{Name: fmt.Sprint(state + 1), Goal: state+1 == length})
		return []transcript.Edge{{To: state + 1, Action: "on", Cost: 1}}
	}
	return table
}

func walk(t *testing.T, s *Session, length int) transcript.Transcript {
	table := corridor(length)
	more := func(state int) transcript.Page { return table.Page(state, pageSize) }
	return s.Search(t.Context(), "walk", transcript.Question{Page: table.Page(0, 0)}, 120, more)
}

func TestCodeCannotTellThatFurtherPagesMakeItRunAgain(t *testing.T) {
	s := loaded(t, `steps = 0
def walk(problem):
    global steps
    state = problem.getStartState()
    while not problem.isGoalState(state):
        steps += 1
        state = problem.getSuccessors(state)[0][0]
    return steps`).NewSession()

	steps := 0
	for _, length := range []int{1, 2 * smallestWidePage, 10} {
		steps += length
		if got := walk(t, s, length); got.Returned != fmt.Sprint(steps) || len(got.Calls) != length {
			t.Errorf("after %d calls it returned %s, %v", len(got.Calls), got.Returned, got.Failure)
		}
	}
}

func TestCodeThatRunsDifferentlyTheSecondTimeIsNotBlamed(t *testing.T) {
	const states = 100_000
	s := loaded(t, `import secrets
def walk(problem):
    for _ in range(3):
        problem.getSuccessors(str(secrets.randbelow(100_000)))`).NewSession()

	var unlisted transcript.Question
	for state := range states {
		unlisted.States = append(unlisted.States, transcript.State{Name: fmt.Sprint(state)})
	}
	deadEnd := func(state int) transcript.Page { return transcript.Page{Edges: map[int][]transcript.Edge{state: {}}} }
	got := s.Search(t.Context(), "walk", unlisted, 120, deadEnd)
	if got.Failure == nil || !got.Failure.Kind.Blameless() || !strings.Contains(got.Failure.Text, "twice") {
		t.Errorf("got %#v", got.Failure)
	}
}

func BenchmarkStartingPython(b *testing.B) {
	f := loaded(b, "def f(): pass")
	for b.Loop() {
		s := f.NewSession()
		s.Call(b.Context(), "f", usualSeconds)
		s.Close()
	}
}
