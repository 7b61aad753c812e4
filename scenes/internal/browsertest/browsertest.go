//go:build browser && !js

// Package browsertest lets a test drive Chromium, Firefox or WebKit, whichever the flag -browser names.
package browsertest

import (
	"flag"
	"image"
	"os"
	"os/exec"
	"testing"
)

var chosen = flag.String("browser", "chromium", "chromium, firefox or webkit; the last two need a display")

// The size of a Tab's page.
const Width, Height = 1280, 800

// A Tab is the one tab of a new browser, which ends with its test. Each method fails the test if it cannot be done.
type Tab interface {
	// Open loads a page afresh.
	Open(address string)
	// Evaluate awaits a script's value, and returns it as text.
	Evaluate(script string) string
	Drag(from, to image.Point)
	// Type types some text, in which \r is Enter. Chord presses a key with Ctrl.
	Type(text string)
	Chord(key string)
	// Screenshot returns a PNG.
	Screenshot() []byte
	// Downloads returns the folder for downloads, or "" if this browser cannot be given one.
	Downloads() string
}

// Need skips a test if the browser is not installed, unless CI is set.
func Need(t *testing.T) (program string) {
	t.Helper()
	name, known := map[string]string{
		"chromium": "chromium",
		"firefox":  "geckodriver",
		"webkit":   "WebKitWebDriver",
	}[*chosen]
	if !known {
		t.Fatalf("-browser must be chromium, firefox or webkit, and not %q", *chosen)
	}

	program, err := exec.LookPath(name)
	if err != nil && os.Getenv("CI") == "" {
		t.Skipf("skipped, since %s is not on the PATH", name)
	}
	must(t, err)
	return program
}

// Start starts the browser.
func Start(t *testing.T) Tab {
	t.Helper()
	program := Need(t)
	switch *chosen {
	case "firefox":
		return startFirefox(t, program)
	case "webkit":
		return startWebKit(t, program)
	}
	return startChromium(t, program)
}

func asText(script string) string { return "(async () => String(await (" + script + ")))()" }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
