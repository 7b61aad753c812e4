//go:build browser && !js

package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"searchlab/scenes/internal/browsertest"
)

// A visit is a browser at a host whose sites hold testdata/app.
type visit struct {
	browsertest.Tab
	t      *testing.T
	host   *browsertest.Host
	folder string
	app    []byte
}

func newVisit(t *testing.T) visit {
	browsertest.Need(t)
	wasm := filepath.Join(t.TempDir(), "app.wasm")
	_, err := goForWasm("build", "-ldflags=-s -w", "-o", wasm, "./testdata/app")
	must(t, err)
	app, err := os.ReadFile(wasm)
	must(t, err)

	folder := t.TempDir()
	host := browsertest.Serve(t, folder)
	return visit{browsertest.Start(t), t, host, folder, app}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// publish puts a release, which is named by a letter, in one of the host's folders. It returns its own folder.
func (v visit) publish(site, letter string) (release string) {
	app := bytes.ReplaceAll(v.app, []byte("release A"), []byte("release "+letter))
	must(v.t, writeSite(filepath.Join(v.folder, site), app, func(folder string) { release = folder }))
	return release
}

// until waits for a script's value to be true.
func (v visit) until(script string) {
	v.t.Helper()
	for began := time.Now(); v.Evaluate(script) != "true"; time.Sleep(100 * time.Millisecond) {
		if time.Since(began) > 2*time.Minute {
			v.t.Fatalf("waited in vain for %s; the page says: %s", script, v.Evaluate("document.body.innerText"))
		}
	}
}

// opens checks that an address runs a release.
func (v visit) opens(address, letter string) {
	v.t.Helper()
	v.Open(v.host.Site + address)
	v.until(`globalThis.running !== undefined`)
	if got := v.Evaluate("running"); got != "release "+letter {
		v.t.Fatalf("%q runs %s, and not release %s", address, got, letter)
	}
}

// untilKept waits until the site on show would open offline, in one release.
func (v visit) untilKept(release string) {
	v.t.Helper()
	const ownWorker = `navigator.serviceWorker.controller?.scriptURL === new URL("service-worker.js", location).href`
	v.until(ownWorker)
	v.until(fmt.Sprintf(`(await (await caches.match(new URL(".", location)))?.text())?.includes(%q)`, filepath.Base(release)))
}

func (v visit) untilCleared(release string) {
	v.t.Helper()
	v.until(fmt.Sprintf(`(await (await caches.open("searchlab " + new URL(".", location))).keys())
		.every(file => !file.url.includes(%q))`, filepath.Base(release)))
}

func TestTheSiteIsKeptAndRenewedInABrowser(t *testing.T) {
	v := newVisit(t)
	first := v.publish("", "A")
	v.opens("", "A")
	v.untilKept(first)
	v.Evaluate(`localStorage.work = "mine"`)

	t.Log("a second visit asks only whether there is a new release")
	v.host.Asked()
	v.opens("", "A")
	if asked := slices.DeleteFunc(v.host.Asked(), func(path string) bool {
		return path == "/" || path == "/"+serviceWorker
	}); len(asked) > 0 {
		t.Error("it downloaded", asked)
	}

	t.Log("a second copy, in a folder of the first")
	other := v.publish("other", "C")
	v.opens("other/", "C")
	v.untilKept(other)

	t.Log("a new release that is cut short does not spoil the one that is kept")
	data := filepath.Join(v.publish("", "B"), "searchlab.data")
	must(t, os.Truncate(data, 100_000))
	v.Open(v.host.Site)
	v.until(`document.body.innerText.includes("damaged or cut short")`)
	v.host.SetOffline(true)
	for _, address := range []string{"", "index.html", "?from=mail#v2.x"} {
		v.opens(address, "A")
	}

	t.Log("a whole one replaces it")
	v.host.SetOffline(false)
	second := v.publish("", "B")
	v.opens("", "B")
	v.untilKept(second)
	v.host.SetOffline(true)
	v.opens("", "B")
	v.untilCleared(first)
	v.opens("other/", "C")
	if work := v.Evaluate("localStorage.work"); work != "mine" {
		t.Error("the work is now", work)
	}
}

// preparePython returns the outcome, as JSON, of starting Python with a bridge that does nothing.
func (v visit) preparePython() string {
	v.t.Helper()
	const bridge = `new Map([["searchlab_bridge/in_browser.py", new Uint8Array()]])`
	return v.Evaluate(`new Promise(resolve => {
		const preparation = python.prepare(` + bridge + `, {});
		preparation.addEventListener("change", () => preparation.outcome && resolve(JSON.stringify(preparation.outcome)));
	})`)
}

func TestPythonIsKeptOnceUsedInABrowser(t *testing.T) {
	v := newVisit(t)
	first := v.publish("", "A")
	v.opens("", "A")
	v.untilKept(first)

	v.publish("", "B")
	if outcome := v.preparePython(); !strings.Contains(outcome, "new release") {
		t.Error("in a page whose release has gone:", outcome)
	}

	const readyAndConfined = `{"notRefused":[]}`
	needPyodide(t, v.publish("", "A"))
	if outcome := v.preparePython(); outcome != readyAndConfined {
		t.Fatal(outcome)
	}

	second := v.publish("", "B")
	v.opens("", "B")
	v.untilKept(second)
	v.host.SetOffline(true)
	v.opens("", "B")
	if outcome := v.preparePython(); outcome != readyAndConfined {
		t.Error("offline, in the next release:", outcome)
	}
}
