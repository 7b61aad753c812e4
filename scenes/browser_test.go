//go:build browser

package scenes

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"searchlab/game/config"
	"searchlab/game/link"
	"searchlab/scenes/internal/browsertest"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
)

var builtSite = flag.String("site", "", "the folder of a site that is built already")

// A visitor uses the site in a browser. A canvas has no text to find, so a twin
// with no display is taken the same way, and says where things are and what should come of them.
type visitor struct {
	*user
	tab  browsertest.Tab
	site string
}

func TestTheSiteInABrowser(t *testing.T) {
	browsertest.Need(t)
	folder := *builtSite
	if folder == "" {
		folder = t.TempDir()
		if out, err := exec.Command("go", "run", "./web", "-o", folder, "-serve", "").CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}
	if size := sizeWithoutPython(t, folder); size >= 6_000_000 {
		t.Errorf("the download is %d bytes, and must be under 6 MB", size)
	}

	t.Run("a slow first visit", func(t *testing.T) { logFirstVisit(t, folder) })
	t.Run("Python", func(t *testing.T) { testCheckingCode(t, folder) })

	server := browsertest.Serve(t, folder)
	v := visitor{newUser(t, config.Spec{Scene: "maze"}), browsertest.Start(t), server.Site}
	v.tab.Open(server.Site + "service-worker.js") // any page of the host that is not the app
	v.tab.Evaluate(`localStorage["searchlab/settings.json"] = '{"version": 2, "stars": {"tour-3": 1}}'`)
	v.load("")
	v.chord("1") // from Home to a tab, whose logo shows that the page is drawing
	v.sees(canvas.Dark().Agent)

	t.Log("draw")
	v.chord("2")
	from, to := v.cell(1, 1), v.cell(5, 1)
	v.drag(from, to)
	v.tab.Drag(pixel(from), pixel(to))
	drawn := v.saved().Text
	v.until("the drawing in the store", func() bool { return drawn != "" && v.stored().Work["maze"].Text == drawn })

	if v.stored().Stars["tour-3"] != 1 {
		t.Error("the star that the first release stored is lost")
	}

	t.Log("go offline for all the rest, reload, and save")
	v.until("the site to be kept", func() bool {
		return v.tab.Evaluate(`!!(navigator.serviceWorker.controller && await caches.match(location.href))`) == "true"
	})
	server.SetOffline(true)
	v.load("")
	v.chord("2")
	v.sees(canvas.Dark().Agent)
	if downloads := v.tab.Downloads(); downloads != "" {
		v.chord("s")
		v.tab.Type("mine\r")
		v.until("the download", func() bool {
			text, _ := os.ReadFile(filepath.Join(downloads, "mine.maze"))
			return string(text) == drawn
		})
	}

	t.Log("drop a file")
	v.dropText("two.dot", "\ufeffdigraph { S -> G }")
	v.until("the graph", func() bool { return strings.Contains(v.stored().Work["graph"].Text, `"S" -> "G"`) })

	t.Log("restore progress")
	v.dropText("mine.progress", `{"searchlab_progress": 1, "stars": {"tour-1": 2}}`)
	v.until("the restored stars", func() bool { return v.stored().Stars["tour-1"] == 2 })

	t.Log("follow a link")
	tree := config.Spec{Scene: "gametree", Source: config.Source{Text: "[[31,52],[27,94]]"}}
	v.follow(tree)
	v.until("the tree", func() bool { return strings.Contains(v.stored().Work["gametree"].Text, "94") })
	if v.stored().Work["maze"].Text != drawn {
		t.Error("the drawing is lost")
	}

	if phone, ok := v.tab.(browsertest.Chromium); ok {
		t.Log("follow a link on a phone, and tap and swipe through a level")
		v.playOn(phone)
	}
}

// logFirstVisit tells how long a new visitor waits on a slow connection. It fails only if nothing is shown.
func logFirstVisit(t *testing.T, folder string) {
	const bitsPerSecond, latency = 1.6e6, 150 * time.Millisecond
	tab, canThrottle := browsertest.Start(t).(browsertest.Chromium)
	if !canThrottle {
		t.Skip("skipped, since only Chromium can slow its connection")
	}
	tab.Throttle(bitsPerSecond, latency)
	tab.Open(browsertest.Serve(t, folder).Site)

	v := visitor{user: newUser(t, config.Spec{}), tab: tab}
	const paint = `performance.getEntriesByName("first-contentful-paint")[0]`
	v.awaitScript(paint + ` !== undefined`)
	t.Logf("the page came after %s ms, and its first contentful paint after %s ms",
		tab.Evaluate(`Math.round(performance.getEntriesByType("navigation")[0].responseEnd)`),
		tab.Evaluate(`Math.round(`+paint+`.startTime)`))

	v.awaitScript(`document.querySelector("#news").hidden`)
	t.Logf("the app started after %s s", tab.Evaluate(`Math.round(performance.now() / 1000)`))
}

func sizeWithoutPython(t *testing.T, folder string) (size int) {
	site := os.DirFS(folder)
	err := fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || entry.Name() == "pyodide.data" {
			return err
		}
		data, err := fs.ReadFile(site, name)
		size += len(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return size
}

func (v visitor) playOn(phone browsertest.Chromium) {
	level := config.Spec{Scene: "levels", Source: config.Source{Problem: "tour-2"}}
	phone.PlayAPhone()
	v.follow(level)
	if got := v.tab.Evaluate(`[document.querySelector("canvas").width, location.hash].join()`); got != "780," {
		v.t.Errorf("the canvas's width and the address's end are %s", got)
	}

	v.user = newPhone(v.t, level)
	stage := v.area()
	v.touch(phone, stage.Centre(), stage.Centre().Add(canvas.Pt(-40, 0)))
	v.touch(phone, canvas.Pt(stage.X+stage.W*0.11, stage.H*0.45))
	v.touch(phone, canvas.Pt(stage.X+stage.W*0.89, stage.H*0.45))
	v.until("stars", func() bool { return v.stored().Stars["tour-2"] == 3 })
}

func pixel(at canvas.Point) image.Point {
	return image.Pt(int(math.Round(at.X)), int(math.Round(at.Y)))
}

func (v visitor) frames() {
	v.tab.Evaluate(`(async () => { for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame) })()`)
}

func (v visitor) load(fragment string) {
	v.tab.Open(v.site + fragment)
	v.until("the app", func() bool { return v.tab.Evaluate(`document.querySelector("#news").hidden`) == "true" })
	v.frames()
}

func (v visitor) follow(spec config.Spec) {
	address, _ := link.Pack(v.site, config.Demo(spec), false)
	v.load(strings.TrimPrefix(address, v.site))
}

func (v visitor) chord(key string) {
	v.tab.Chord(key)
	v.frames()
}

func (v visitor) dropText(name, text string) {
	v.tab.Evaluate(fmt.Sprintf(`(() => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([%q], %q));
		dispatchEvent(new DragEvent("drop", { dataTransfer }));
	})()`, text, name))
}

func (v visitor) touch(phone browsertest.Chromium, path ...canvas.Point) {
	var pixels []image.Point
	for _, at := range path {
		pixels = append(pixels, pixel(at.Mul(v.app.UI().Scale)))
	}
	phone.Touch(pixels...)
	v.frames()
}

func (v visitor) stored() (settings host.Settings) {
	v.frames()
	_ = json.Unmarshal([]byte(v.tab.Evaluate(`localStorage[host.settingsName]`)), &settings)
	return settings
}

func (v visitor) sees(want canvas.Color) {
	v.until(fmt.Sprint("the colour ", want), func() bool {
		picture, err := png.Decode(bytes.NewReader(v.tab.Screenshot()))
		return err == nil && slices.ContainsFunc([]int{24, 26, 28}, func(x int) bool {
			return color.NRGBAModel.Convert(picture.At(x, 26)) == color.NRGBAModel.Convert(want)
		})
	})
}
