//go:build browser

package scenes

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image/color"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"searchlab/game/config"
	"searchlab/game/link"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
)

// A visitor uses the site in Chromium. A canvas has no text to find, so a twin
// with no display is taken the same way, and says where things are and what should come of them.
type visitor struct {
	*user
	ctx  context.Context
	site string
}

func TestInChromium(t *testing.T) {
	chromium, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("skipped, since chromium is not on the PATH")
	}
	folder, downloads := t.TempDir(), t.TempDir()
	if out, err := exec.Command("go", "run", "./web", "-o", folder, "-serve", "").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	if info, err := os.Stat(filepath.Join(folder, "searchlab.data")); err != nil || info.Size() > 7_000_000 {
		t.Fatal("the download is over 7 MB, or missing:", info, err)
	}
	server := httptest.NewServer(http.StripPrefix("/course", http.FileServer(http.Dir(folder))))
	defer server.Close()
	ctx, stop := chromedp.NewExecAllocator(t.Context(), append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))...)
	defer stop()
	ctx, stop = chromedp.NewContext(ctx)
	defer stop()

	v := visitor{newUser(t, config.Spec{Scene: "maze"}), ctx, server.URL + "/course/"}
	v.do(chromedp.EmulateViewport(1280, 800))
	_, err = chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
	v.must(err)
	v.load("")
	v.chord("1") // from Home to a tab, whose logo shows that the page is drawing
	v.sees(canvas.Dark().Agent)

	t.Log("draw")
	v.chord("2")
	from, to := v.cell(1, 1), v.cell(5, 1)
	v.drag(from, to)
	v.do(chromedp.MouseEvent("mousePressed", from.X, from.Y, chromedp.ButtonLeft), chromedp.MouseEvent("mouseReleased", to.X, to.Y, chromedp.ButtonLeft))
	drawn := v.saved().Text
	v.until("the drawing in the store", func() bool { return drawn != "" && v.stored().Work["maze"].Text == drawn })

	t.Log("reload, and save")
	v.load("")
	v.chord("2")
	v.chord("s")
	v.do(chromedp.KeyEvent("mine\r"))
	v.until("the download", func() bool {
		text, _ := os.ReadFile(filepath.Join(downloads, "mine.maze"))
		return string(text) == drawn
	})

	t.Log("drop a file")
	v.run(`(() => { const data = new DataTransfer(); data.items.add(new File(["\ufeffdigraph { S -> G }"], "two.dot")); dispatchEvent(new DragEvent("drop", {dataTransfer: data})) })()`)
	v.until("the graph", func() bool { return strings.Contains(v.stored().Work["graph"].Text, `"S" -> "G"`) })

	t.Log("follow a link on a phone, and tap and swipe through a level")
	level := config.Spec{Scene: "levels", Source: config.Source{Problem: "tour-2"}}
	v.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
	address, _ := link.Pack(v.site, config.Demo(level), false)
	v.load(strings.TrimPrefix(address, v.site))
	if got := v.run(`[document.querySelector("canvas").width, location.hash].join()`); got != "780," {
		t.Errorf("the canvas's width and the address's end are %s", got)
	}
	v.user = newPhone(t, level)
	stage := v.area()
	v.touch(stage.Centre(), stage.Centre().Add(canvas.Pt(-40, 0)))
	v.touch(canvas.Pt(stage.X+stage.W*0.11, stage.H*0.45))
	v.touch(canvas.Pt(stage.X+stage.W*0.89, stage.H*0.45))
	v.until("stars", func() bool { return v.stored().Stars["tour-2"] == 3 })
}

func (v visitor) must(err error) {
	v.t.Helper()
	if err != nil {
		v.t.Fatal(err)
	}
}

func (v visitor) do(actions ...chromedp.Action[chromedp.Void]) {
	v.must(chromedp.Do(v.ctx, actions...))
}

// run returns a script's value, as text.
func (v visitor) run(script string) string {
	value, err := chromedp.Run(v.ctx, chromedp.Evaluate[string]("(async () => String(await ("+script+")))()", chromedp.EvalAwaitPromise))
	v.must(err)
	return value
}

func (v visitor) frames() {
	v.run(`(async () => { for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame) })()`)
}

func (v visitor) load(fragment string) {
	v.do(chromedp.Navigate("about:blank"), chromedp.Navigate(v.site+fragment))
	v.until("the app", func() bool { return v.run(`document.querySelector("#news").hidden`) == "true" })
	v.frames()
}

func (v visitor) chord(key string) {
	v.do(chromedp.KeyEvent(key, chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	v.frames()
}

func (v visitor) touch(path ...canvas.Point) {
	send := func(kind input.DispatchTouchEventType, fingers ...*input.TouchPoint) {
		_, err := chromedp.Call(v.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers})
		v.must(err)
	}
	for i, at := range path {
		at = at.Mul(v.app.UI().Scale)
		send([]input.DispatchTouchEventType{"touchStart", "touchMove"}[min(i, 1)], &input.TouchPoint{X: at.X, Y: at.Y})
	}
	send("touchEnd")
	v.frames()
}

func (v visitor) stored() (settings host.Settings) {
	v.frames()
	_ = json.Unmarshal([]byte(v.run(`localStorage["searchlab/settings.json"]`)), &settings)
	return settings
}

func (v visitor) sees(want canvas.Color) {
	v.until(fmt.Sprint("the colour ", want), func() bool {
		shot, err := chromedp.Run(v.ctx, chromedp.CaptureScreenshot())
		v.must(err)
		picture, err := png.Decode(bytes.NewReader(shot))
		return err == nil && slices.ContainsFunc([]int{24, 26, 28}, func(x int) bool {
			return color.NRGBAModel.Convert(picture.At(x, 26)) == color.NRGBAModel.Convert(want)
		})
	})
}
