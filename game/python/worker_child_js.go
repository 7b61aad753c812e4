package python

import (
	"bufio"
	"context"
	"io"
	"syscall/js"
	"time"

	"searchlab/game/transcript"
)

// A worker says several times a second that it is alive, unless one built-in call is taking all its time.
// Its silence is counted in ticks and not by the clock, since a page may be put to sleep.
const (
	silenceTick  = time.Second / 4
	graceSeconds = 2 // beyond a call's own, after which a silent worker is ended
)

// A workerChild is the bridge in a browser's worker.
//
// A worker cannot wait for a message in the middle of a call. So when the bridge asks for a further page
// of a problem, that worker ends. A new one is given the whole conversation again, with the page at its end.
// The code cannot tell: it runs from the start, in a Python that is just the same.
type workerChild struct {
	script js.Value
	files  js.Value
	worker js.Value // the latest

	running context.Context // ends with stop
	cancel  func()
	hear    js.Func
	reports chan js.Value
	silence int // ticks

	history     js.Value // an Array of every line sent. A page comes with the line that asked for it.
	mostSeconds float64  // that any of them allowed
	asking      js.Value // the line that asks for a page, if the latest did
	ending      js.Value // the report of Python's end
	timedOut    bool
}

func newWorkerChild(ctx context.Context, script, files js.Value) *workerChild {
	c := &workerChild{
		script:  script,
		files:   files,
		reports: make(chan js.Value, 1),
		history: js.Global().Get("Array").New(),
	}
	c.running, c.cancel = context.WithCancel(ctx)
	c.hear = js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		c.silence = 0
		if report := arguments[0]; !report.Get("alive").Bool() {
			select {
			case c.reports <- report:
			default: // nothing was asked
			}
		}
		return nil
	})
	c.worker = script.Call("start", files, c.hear)
	return c
}

func (c *workerChild) stop()         { c.cancel() }
func (c *workerChild) replays() bool { return true }

// release ends the worker, once the child has been stopped.
func (c *workerChild) release() {
	c.worker.Call("stop")
	c.hear.Release()
}

func (c *workerChild) converse(line []byte, seconds float64) ([]byte, error) {
	if c.running.Err() != nil || c.ending.Truthy() {
		return nil, io.EOF
	}
	if line == nil {
		return c.awaitLine(nil, 0)
	}

	said := js.ValueOf(map[string]any{"line": string(line), "askedBy": c.asking})
	c.history.Call("push", said)
	c.mostSeconds = max(c.mostSeconds, seconds)
	if !c.asking.Truthy() {
		return c.send(js.ValueOf([]any{said}), seconds)
	}

	c.worker.Call("stop")
	c.worker = c.script.Call("start", c.files, c.hear)
	if _, err := c.awaitLine(nil, 0); err != nil {
		return nil, err
	}
	return c.send(c.history, c.mostSeconds)
}

// send gives the worker some lines, and returns its answer to the last.
func (c *workerChild) send(lines js.Value, seconds float64) ([]byte, error) {
	c.worker.Call("send", lines)
	ticks, stopTicks := pageTicks()
	defer stopTicks()
	return c.awaitLine(ticks, int((seconds+graceSeconds)/silenceTick.Seconds()))
}

// pageTicks come from the page's event loop, as a worker's reports do. Go's own would go on
// while a busy goroutine kept those reports waiting, and the worker would seem silent.
func pageTicks() (_ <-chan struct{}, stop func()) {
	ticks := make(chan struct{}, 1)
	tick := js.FuncOf(func(js.Value, []js.Value) any {
		select {
		case ticks <- struct{}{}:
		default:
		}
		return nil
	})
	timer := js.Global().Call("setInterval", tick, silenceTick.Milliseconds())

	return ticks, func() {
		js.Global().Call("clearInterval", timer)
		tick.Release()
	}
}

// awaitLine waits for the worker's report, through some ticks of silence at most.
func (c *workerChild) awaitLine(ticks <-chan struct{}, mostSilence int) ([]byte, error) {
	for c.silence = 0; c.silence <= mostSilence; c.silence++ {
		select {
		case report := <-c.reports:
			return c.lineOf(report)
		case <-c.running.Done():
			return nil, io.EOF
		case <-ticks:
		}
	}
	c.timedOut = true
	return nil, io.EOF
}

func (c *workerChild) lineOf(report js.Value) ([]byte, error) {
	c.asking = js.Undefined()
	switch ending := report.Get("ending").String(); ending {
	case "":
	case "starved":
		c.asking = report.Get("line")
	default:
		c.ending = report
	}

	line := report.Get("line").String()
	switch {
	case line == "":
		return nil, io.EOF
	case len(line) > longestReply:
		return nil, bufio.ErrTooLong
	}
	return []byte(line), nil
}

func (c *workerChild) causeOfDeath(seconds float64) transcript.Failure {
	if c.timedOut {
		return outOfTime(seconds)
	}
	if !c.ending.Truthy() {
		return interrupted("Python was stopped")
	}

	switch c.ending.Get("ending").String() {
	case "exit":
		return exited(c.ending.Get("status").Int())
	case "overflow":
		return stackOverflow()
	case "differed":
		return interrupted("a browser must run it twice on a large problem, and it did not do the same both times")
	}
	return interrupted("Python broke down in this browser (" + c.ending.Get("cause").String() + ")")
}
