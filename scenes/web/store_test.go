//go:build browser && !js

package main

import (
	"path/filepath"
	"testing"

	"searchlab/scenes/internal/browsertest"
)

func TestEachCopyOfTheSiteKeepsItsOwnWorkInABrowser(t *testing.T) {
	browsertest.Need(t)
	folder := t.TempDir()
	script, err := site.ReadFile("site/store.js")
	must(t, err)
	for _, name := range []string{"one", "two", "three"} {
		must(t, files{"store.js": script, frontPage: []byte("<!doctype html>")}.write(filepath.Join(folder, name)))
	}
	address, tab := browsertest.Serve(t, folder).Site, browsertest.Start(t)

	const (
		load       = `store.load(store.settingsName).text`
		large      = `"x".repeat(3e6)`
		asReleased = `localStorage["searchlab/settings.json"] = `
	)
	keep := func(text string) string { return `store.keep(store.settingsName, ` + text + `).full === true` }
	for _, step := range []struct{ page, script, want string }{
		{"one/", asReleased + `"released"`, "released"},
		{"one/", load, "released"},
		{"one/", keep(`"first"`), "false"},
		{"two/", load, "released"},
		{"two/", keep(`"second"`), "false"},
		{"one/?from=mail#v2.x", load, "first"},
		{"two/index.html", load, "second"},

		{"three/", "(" + asReleased + large + ").length", "3000000"},
		{"three/", keep(large + ".repeat(4)"), "true"},
		{"three/", load + ".length", "3000000"},
		{"three/", keep(large + ` + "y"`), "false"},
		{"three/", load + ".length", "3000001"},

		{"one/", `(localStorage.clear(), localStorage.length)`, "0"}, // Firefox refuses a large write in the same task
		{"one/", `(` + asReleased + `JSON.stringify({stars: 1, work: ` + large + `}), localStorage.length)`, "1"},
		{"one/", keep(large), "false"},
		{"two/", load, `{"stars":1,"work":{}}`},
	} {
		tab.Open(address + step.page)
		if got := tab.Evaluate(`import("./store.js").then(store => ` + step.script + `)`); got != step.want {
			t.Fatalf("in %s, %s gives %.40s, and not %s", step.page, step.script, got, step.want)
		}
	}
}
