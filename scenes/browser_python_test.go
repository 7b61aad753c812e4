//go:build browser

package scenes

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"
	"time"

	"searchlab/game/config"
	"searchlab/game/python/pythontest"
	"searchlab/scenes/internal/browsertest"
	"searchlab/scenes/internal/canvas"
)

// pythonPatience is how long a page's Python may take over one thing, however busy the machine is.
const pythonPatience = 10 * time.Minute

// testCheckingCode visits a site that has been built, in a browser of its own.
func testCheckingCode(t *testing.T, folder string) {
	server := browsertest.Serve(t, folder)
	v := visitor{newUser(t, config.Spec{Scene: "maze"}), browsertest.Start(t), server.Site}
	v.load("")
	v.chord("2")
	v.checkCode()
}

// checkCode drops a right search.py, and then pastes one with a faulty uniform-cost search.
func (v visitor) checkCode() {
	const downloads = `performance.getEntriesByType("resource").map(entry => entry.name).join(" ")`
	if got := v.tab.Evaluate(downloads); strings.Contains(got, "pyodide") {
		v.t.Errorf("Python was downloaded before it was needed: %s", got)
	}

	right := pythontest.Search()
	v.user = newUser(v.t, config.Spec{})
	v.openFile(pythontest.Save(v.t, "search.py", right))
	v.click("Run it")
	v.see("A*")

	v.dropText("search.py", right)
	v.awaitScript(`document.querySelector("iframe") !== null`)
	v.awaitScript(`python.prepare().outcome !== null`)
	loaded := time.Now()
	v.agreeToRun()
	for _, search := range []string{"Depth-first", "Breadth-first", "Uniform-cost", "A*"} {
		v.seesVerdict(search, canvas.Dark().Goal)
	}
	v.t.Logf("the last verdict on a right search.py came %.1f s after Python had loaded", time.Since(loaded).Seconds())

	v.pasteText(pythontest.Search("g: g)", "g: age)"))
	v.seesVerdict("Uniform-cost", canvas.Dark().Pruned)
	v.seesVerdict("Depth-first", canvas.Dark().Goal)
	v.seesVerdict("A*", canvas.Dark().Goal)

	if kept := v.tab.Evaluate(`JSON.stringify(localStorage) + location.href`); strings.Contains(kept, "best_first") {
		v.t.Errorf("the code is in the store or in the address: %s", kept)
	}
}

// await looks again after every few frames, which leaves the processor to Python.
func (v visitor) await(what string, done func() bool) {
	v.t.Helper()
	for deadline := time.Now().Add(pythonPatience); !done(); v.frames() {
		if time.Now().After(deadline) {
			v.t.Fatal("waited in vain for", what)
		}
	}
}

func (v visitor) awaitScript(condition string) {
	v.t.Helper()
	v.await(condition, func() bool { return v.tab.Evaluate(condition) == "true" })
}

// agreeToRun presses Enter, for Run it, until the page starts a worker. It cannot be seen when it has asked.
func (v visitor) agreeToRun() {
	v.tab.Evaluate(`(() => {
		const start = python.start;
		python.start = (...given) => {
			python.hasStarted = true;
			return start(...given);
		};
	})()`)
	v.await("a worker", func() bool {
		if v.tab.Evaluate(`python.hasStarted`) == "true" {
			return true
		}
		v.tab.Type("\r")
		return false
	})
}

func (v visitor) pasteText(text string) {
	v.tab.Evaluate(fmt.Sprintf(`(() => {
		const clipboardData = new DataTransfer();
		clipboardData.setData("text", %q);
		const event = new Event("paste");
		dispatchEvent(Object.assign(event, { clipboardData }));
	})()`, text))
}

// seesVerdict waits for a colour in the mark at the left of a check's button.
func (v visitor) seesVerdict(label string, want canvas.Color) {
	v.t.Helper()
	mark := v.markBefore(label)
	v.await(fmt.Sprint("the colour ", want, " at ", label), func() bool {
		picture, err := png.Decode(bytes.NewReader(v.tab.Screenshot()))
		return err == nil && hasColour(picture, mark, want)
	})
}

func hasColour(picture image.Image, area image.Rectangle, want color.Color) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if color.NRGBAModel.Convert(picture.At(x, y)) == color.NRGBAModel.Convert(want) {
				return true
			}
		}
	}
	return false
}

// markBefore returns the pixels at the left of a label, as the twin draws it.
func (v visitor) markBefore(label string) (mark image.Rectangle) {
	const width, halfHeight = 28, 14
	v.until(label, func() bool {
		v.look(func() {
			for _, op := range v.app.UI().Ops {
				if op.Kind == canvas.Text && op.Text == label && mark.Empty() {
					at := pixel(op.Centre)
					mark = image.Rect(at.X-width, at.Y-halfHeight, at.X, at.Y+halfHeight)
				}
			}
		})
		return !mark.Empty()
	})
	return mark
}
