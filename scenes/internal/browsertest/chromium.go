//go:build browser && !js

package browsertest

import (
	"context"
	"image"
	"os"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// Chromium is the only Tab that can play a phone, or have a slow connection.
type Chromium struct {
	t         *testing.T
	ctx       context.Context
	downloads string
}

func startChromium(t *testing.T, program string) Chromium {
	downloads := t.TempDir()
	ctx, stopBrowser := chromedp.NewExecAllocator(t.Context(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program),
		chromedp.WSURLReadTimeout(10*time.Minute), // for it to start, however busy the machine is
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
	)...)
	t.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)

	c := Chromium{t, ctx, downloads}
	c.do(chromedp.EmulateViewport(Width, Height))
	allow := browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads}
	_, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, allow)
	must(t, err)
	return c
}

func (c Chromium) do(actions ...chromedp.Action[chromedp.Void]) {
	c.t.Helper()
	must(c.t, chromedp.Do(c.ctx, actions...))
}

func (c Chromium) Open(address string) {
	c.t.Helper()
	c.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
}

func (c Chromium) Evaluate(script string) string {
	c.t.Helper()
	value, err := chromedp.Run(c.ctx, chromedp.Evaluate[string](asText(script), chromedp.EvalAwaitPromise))
	must(c.t, err)
	return value
}

func (c Chromium) Drag(from, to image.Point) {
	c.do(chromedp.MouseEvent("mousePressed", float64(from.X), float64(from.Y), chromedp.ButtonLeft),
		chromedp.MouseEvent("mouseReleased", float64(to.X), float64(to.Y), chromedp.ButtonLeft))
}

func (c Chromium) Type(text string) { c.do(chromedp.KeyEvent(text)) }

func (c Chromium) Chord(key string) {
	c.do(chromedp.KeyEvent(key, chromedp.KeyModifiers(chromedp.ModifierCtrl)))
}

func (c Chromium) Screenshot() []byte {
	shot, err := chromedp.Run(c.ctx, chromedp.CaptureScreenshot())
	must(c.t, err)
	return shot
}

func (c Chromium) Downloads() string { return c.downloads }

// PlayAPhone gives the page a touch screen of 390 by 844, with two device pixels to each of those.
func (c Chromium) PlayAPhone() {
	c.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// Throttle slows the page's connection to some bits a second, and delays the answer to each request.
func (c Chromium) Throttle(bitsPerSecond float64, latency time.Duration) {
	_, err := chromedp.Call(c.ctx, network.Enable, network.EnableParams{})
	must(c.t, err)

	everyRequest := &network.Conditions{
		Latency:            float64(latency.Milliseconds()),
		DownloadThroughput: bitsPerSecond / 8,
		UploadThroughput:   bitsPerSecond / 8,
	}
	rules := network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{everyRequest},
	}
	_, err = chromedp.Call(c.ctx, network.EmulateNetworkConditionsByRule, rules)
	must(c.t, err)
}

// Touch moves a finger along a path, and lifts it.
func (c Chromium) Touch(path ...image.Point) {
	send := func(kind input.DispatchTouchEventType, fingers ...*input.TouchPoint) {
		event := input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers}
		_, err := chromedp.Call(c.ctx, input.DispatchTouchEvent, event)
		must(c.t, err)
	}
	kind := input.DispatchTouchEventType("touchStart")
	for _, at := range path {
		send(kind, &input.TouchPoint{X: float64(at.X), Y: float64(at.Y)})
		kind = "touchMove"
	}
	send("touchEnd")
}
