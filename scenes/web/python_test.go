//go:build browser && !js

package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"searchlab/scenes/internal/browsertest"
)

var inside = flag.String("inside", "", "flags for the tests that run in the browser, such as -test.run=Replay")

// The tests of homework hold our Python files and their verdicts. Here they all run again, on Pyodide.
func TestEveryVerdictIsTheSameInABrowser(t *testing.T) {
	const ifTested = "{{if or .TestGoFiles .XTestGoFiles}}{{.ImportPath}}{{end}}"
	packages, err := goForWasm("list", "-f", ifTested, "searchlab/game/homework/...")
	must(t, err)

	for pkg := range strings.FieldsSeq(packages) {
		t.Run(filepath.Base(pkg), func(t *testing.T) { openTestPage(t, siteWithPyodide(t)).runTestsOf(pkg, nil) })
	}
}

// The page runs game/python/worker_js_test.go, whose code tries to reach this test's server.
func TestPythonIsConfinedAndLimitedInABrowser(t *testing.T) {
	var connections atomic.Int32
	decoy := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
	}))
	decoy.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			connections.Add(1)
		}
	}
	decoy.Start()
	defer decoy.Close()

	page := openTestPage(t, siteWithPyodide(t))
	page.runTestsOf("searchlab/game/python", map[string]string{"DECOY": decoy.URL})
	if n := connections.Load(); n > 0 {
		t.Errorf("the code made %d connections", n)
	}

	page.Evaluate(fmt.Sprintf("fetch(%q)", decoy.URL))
	if connections.Load() == 0 {
		t.Error("not even the page can reach the server, so nothing was shown")
	}
}

// siteWithPyodide writes the site without the app, which takes far longer to build than a package's tests.
func siteWithPyodide(t *testing.T) (folder string) {
	t.Helper()
	browsertest.Need(t)
	folder = t.TempDir()
	all, err := pages()
	must(t, err)
	must(t, all.write(folder))
	needPyodide(t, folder)
	return folder
}

func needPyodide(t *testing.T, folder string) {
	t.Helper()
	err := addPyodide(folder)
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("skipped, since Pyodide could not be fetched:", err)
	}
	must(t, err)
}

// A testPage is testdata/tests.html, open in a folder of a plain static host.
type testPage struct {
	browsertest.Tab
	t      *testing.T
	folder string
}

// openTestPage puts the page under the site's service worker, as a visitor's is.
func openTestPage(t *testing.T, folder string) testPage {
	t.Helper()
	must(t, os.CopyFS(folder, os.DirFS("testdata")))
	address := browsertest.Serve(t, folder).Site + "tests.html"

	tab := browsertest.Start(t)
	tab.Open(address)
	tab.Evaluate(`new Promise(resolve => {
		navigator.serviceWorker.oncontrollerchange = resolve;
		navigator.serviceWorker.register("service-worker.js");
	})`)
	return testPage{tab, t, folder}
}

// runTestsOf builds a package's tests for the browser, and runs them in the page.
func (p testPage) runTestsOf(pkg string, environment map[string]string) {
	p.t.Helper()
	if _, err := goForWasm("test", "-c", "-vet=off", "-o", filepath.Join(p.folder, "tests.wasm"), pkg); err != nil {
		p.t.Fatal(err)
	}

	flags := append([]string{"-test.v", "-test.parallel=2"}, strings.Fields(*inside)...)
	settings, _ := json.Marshal(map[string]any{"flags": flags, "environment": environment})
	p.Evaluate(fmt.Sprintf("startTests(%s)", settings))
	for output := p.Evaluate("nextOutput()"); output != ""; output = p.Evaluate("nextOutput()") {
		fmt.Fprint(p.t.Output(), output)
	}
	if status := p.Evaluate("exitStatus"); status != "0" {
		p.t.Errorf("in the browser, the tests of %s ended with status %s", pkg, status)
	}
}
