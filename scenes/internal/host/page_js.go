package host

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"runtime"
	"syscall/js"
	"time"

	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

// script returns the other half of this file, which is scenes/web/site/host.js.
func script() js.Value { return js.Global().Get("host") }

type page struct{ js.Value }

// ThePage returns the web page that the window is in.
func ThePage() Page { return page{script()} }

func (p page) Input() ui.Input {
	var in struct {
		ui.Input
		Strokes []struct {
			ui.Keystroke
			Typed string
		}
		Scroll           canvas.Point // in logical pixels
		Control, Command bool
	}
	_ = json.Unmarshal([]byte(p.Call("input").String()), &in) // our own script wrote it
	for _, k := range in.Strokes {
		if k.Typed != "" {
			in.Keys = append(in.Keys, k.Typed)
		}
		in.Keys = append(in.Keys, k.Names()...)
	}
	in.Wheel = min(max(in.Scroll.Y/100, -5), 5)
	if density, mac := p.Describe(); mac {
		in.AsOnAMac(in.Scroll, in.Control, in.Command)
		in.Pan = in.Pan.Mul(density)
	}
	return in.Input
}

func (p page) Describe() (density float64, mac bool) {
	return js.Global().Get("devicePixelRatio").Float(), p.Get("mac").Bool()
}

func (p page) Keyboard(text string, typing, lines, selected bool) {
	p.Call("keyboard", text, typing, lines, selected)
}
func (p page) Address() string        { return p.Get("address").String() }
func (p page) Link() string           { return p.Call("link").String() }
func (p page) NotePresenting(on bool) { p.Call("notePresenting", on) }
func (p page) WasPresenting() bool    { return p.Call("wasPresenting").Bool() }
func (p page) Pick()                  { p.Call("pick") }

func (p page) Download(name string, data []byte) {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	p.Call("download", name, bytes)
}

func (p page) OnLeave(do func()) {
	p.Set("onLeave", js.FuncOf(func(js.Value, []js.Value) any { do(); return nil }))
}

func (p page) AskBeforeLeaving(mustAsk func() bool) {
	p.Set("hasUnsaved", js.FuncOf(func(js.Value, []js.Value) any { return mustAsk() }))
}

// outcome reads a reply of the script, which is {text} or {error}.
func outcome(reply js.Value) (string, error) {
	if err := reply.Get("error"); err.Truthy() {
		return "", errors.New(err.String())
	} else if text := reply.Get("text"); text.Truthy() {
		return text.String(), nil
	}
	return "", nil
}

// await lets the browser have its thread until a promise is kept.
func await(promise js.Value) js.Value {
	kept := make(chan js.Value, 1)
	then := js.FuncOf(func(_ js.Value, values []js.Value) any { kept <- values[0]; return nil })
	defer then.Release()
	promise.Call("then", then)
	return <-kept
}

// SystemClipboard returns the one that programs share.
func SystemClipboard() Clipboard {
	return Clipboard{
		Read: func() (string, error) { return outcome(await(script().Call("paste"))) },
		Write: func(text string) error {
			_, err := outcome(await(script().Call("copy", text)))
			return err
		},
	}
}

// SettingsPath returns a name in the browser's store.
// It is "" for a figure in another page, which keeps nothing.
func SettingsPath() string {
	if script().Get("framed").Bool() {
		return ""
	}
	return script().Get("settingsName").String()
}

// storeRoom is the characters that a browser stores for all the sites of one host.
const storeRoom = 5_000_000

// lock does nothing. A browser's locks must be waited for, and a page that is closing cannot wait.
func lock(string) (unlock func()) { return func() {} }

func load(name string) ([]byte, error) {
	text, err := outcome(script().Call("load", name))
	if text == "" && err == nil {
		err = fs.ErrNotExist
	}
	return []byte(text), err
}

func keep(name string, data []byte) error {
	reply := script().Call("keep", name, string(data))
	if reply.Get("full").Truthy() {
		return errFull
	}
	_, err := outcome(reply)
	return err
}

// A politeContext gives the browser its one thread back now and then, when a job asks whether to go on.
type politeContext struct {
	context.Context
	until time.Time
}

func polite(ctx context.Context) context.Context { return &politeContext{Context: ctx} }

func (c *politeContext) Err() error {
	if now := time.Now(); c.until.IsZero() {
		c.until = now.Add(turn)
	} else if now.After(c.until) {
		await(script().Call("pause"))
		c.until = time.Now().Add(turn)
	}
	return c.Context.Err()
}

// turn is how long a job works before it gives way.
const turn = 12 * time.Millisecond

// soon gives jobs their first turn. A frame cannot wait for longer: the browser would show it half drawn.
func soon() <-chan time.Time {
	runtime.Gosched()
	now := make(chan time.Time)
	close(now)
	return now
}
