//go:build browser && !js

package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
)

var inside = flag.String("inside", "", "flags for the tests that run in the browser, such as -test.run=Replay")

// The tests of homework hold our Python files and their verdicts. Here they all run again, on Pyodide.
func TestEveryVerdictIsTheSameInChromium(t *testing.T) {
	openTestPage(t, siteWithPyodide(t)).runTestsOf("searchlab/game/homework", nil)
}

// The page runs game/python/worker_js_test.go, whose code tries to reach this test's server.
func TestPythonIsConfinedAndLimitedInChromium(t *testing.T) {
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

	page.evaluate(fmt.Sprintf("fetch(%q)", decoy.URL))
	if connections.Load() == 0 {
		t.Error("not even the page can reach the server, so nothing was shown")
	}
}

// siteWithPyodide writes the site without the app, which takes far longer to build than a package's tests.
func siteWithPyodide(t *testing.T) (folder string) {
	t.Helper()
	if _, err := exec.LookPath("chromium"); err != nil && os.Getenv("CI") == "" {
		t.Skip("skipped, since chromium is not on the PATH")
	}

	folder = t.TempDir()
	if err := writePages(folder); err != nil {
		t.Fatal(err)
	}
	err := addPyodide(folder)
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("skipped, since Pyodide could not be fetched:", err)
	} else if err != nil {
		t.Fatal(err)
	}
	return folder
}

// A testPage is testdata/tests.html, open in Chromium, in a folder of a plain static host.
type testPage struct {
	t      *testing.T
	ctx    context.Context
	folder string
}

func openTestPage(t *testing.T, folder string) testPage {
	t.Helper()
	if err := os.CopyFS(folder, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(http.StripPrefix("/course", http.FileServer(http.Dir(folder))))
	t.Cleanup(server.Close)

	chromium, _ := exec.LookPath("chromium") // without it, starting fails
	ctx, stopBrowser := chromedp.NewExecAllocator(t.Context(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromium),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
	)...)
	t.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)

	if err := chromedp.Do(ctx, chromedp.Navigate(server.URL+"/course/tests.html")); err != nil {
		t.Fatal(err)
	}
	return testPage{t, ctx, folder}
}

// evaluate returns a script's value, as text.
func (p testPage) evaluate(script string) string {
	p.t.Helper()
	asText := "(async () => String(await (" + script + ")))()"
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[string](asText, chromedp.EvalAwaitPromise))
	if err != nil {
		p.t.Fatal(err)
	}
	return value
}

// runTestsOf builds a package's tests for the browser, and runs them in the page.
func (p testPage) runTestsOf(pkg string, environment map[string]string) {
	p.t.Helper()
	if _, err := goForWasm("test", "-c", "-vet=off", "-o", filepath.Join(p.folder, "tests.wasm"), pkg); err != nil {
		p.t.Fatal(err)
	}

	flags := append([]string{"-test.v", "-test.parallel=2"}, strings.Fields(*inside)...)
	settings, _ := json.Marshal(map[string]any{"flags": flags, "environment": environment})
	p.evaluate(fmt.Sprintf("startTests(%s)", settings))
	for output := p.evaluate("nextOutput()"); output != ""; output = p.evaluate("nextOutput()") {
		fmt.Fprint(p.t.Output(), output)
	}
	if status := p.evaluate("exitStatus"); status != "0" {
		p.t.Errorf("in the browser, the tests of %s ended with status %s", pkg, status)
	}
}
