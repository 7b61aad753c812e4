package python

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"syscall/js"
)

// A platform is where a Runtime's Pythons come from. In a browser, each is a worker that runs Pyodide.
type platform struct {
	script js.Value // scenes/web/site/python/page.js, which is the other half of this file
}

// find has the page download Python, start it and probe its confinement, unless it has done so before.
func (r *Runtime) find(ctx context.Context, options Options) error {
	r.script = js.Global().Get("python")
	if !r.script.Truthy() {
		return ErrNotOnSite
	}
	outcome, err := r.prepare(ctx, options.Progress)
	if err != nil {
		return err
	}

	switch {
	case outcome.Get("absent").Truthy():
		return ErrNotOnSite
	case outcome.Get("notDownloaded").Truthy():
		return fmt.Errorf("%w (%s)", ErrNotDownloaded, outcome.Get("notDownloaded").String())
	case outcome.Get("notStarted").Truthy():
		return errors.New("this browser could not start Python (" + outcome.Get("notStarted").String() + ")")
	}

	var notRefused []string
	for i := range outcome.Get("notRefused").Length() {
		notRefused = append(notRefused, outcome.Get("notRefused").Index(i).String())
	}
	r.confined = len(notRefused) == 0
	if !r.confined {
		r.noConfinement = gotThrough(notRefused)
	}
	return nil
}

// prepare waits for the script's function of that name. If ctx ends, the download goes on for the next Find.
func (r *Runtime) prepare(ctx context.Context, progress func(done float64)) (js.Value, error) {
	changed := make(chan struct{}, 1)
	onChange := js.FuncOf(func(js.Value, []js.Value) any {
		select {
		case changed <- struct{}{}:
		default:
		}
		return nil
	})
	defer onChange.Release()

	limits := map[string]any{"memory": mostMemory, "file": mostWrittenFile, "written": mostWrittenBytes}
	preparation := r.script.Call("prepare", filesForScript(bridgeFiles()), limits)
	preparation.Call("addEventListener", "change", onChange)
	defer preparation.Call("removeEventListener", "change", onChange)

	for !preparation.Get("outcome").Truthy() {
		if progress != nil {
			progress(preparation.Get("downloaded").Float())
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return js.Value{}, ctx.Err()
		}
	}
	return preparation.Get("outcome"), nil
}

// filesForScript copies files into a Map from names to bytes.
func filesForScript(files map[string][]byte) js.Value {
	copies := js.Global().Get("Map").New()
	for name, data := range files {
		bytes := js.Global().Get("Uint8Array").New(len(data))
		js.CopyBytesToJS(bytes, data)
		copies.Call("set", name, bytes)
	}
	return copies
}

// start runs the bridge in a new worker, with the copy of the program as its working folder.
func (r *Runtime) start(program Program) (child, error) {
	for name := range program.Files {
		if !fs.ValidPath(name) || name == "." {
			return nil, outsideTheFolder(name)
		}
	}

	r.closing.Lock()
	defer r.closing.Unlock()
	if err := r.open.Err(); err != nil {
		return nil, err
	}

	c := newWorkerChild(r.open, r.script, filesForScript(program.Files))
	r.children.Go(func() {
		<-c.running.Done()
		c.release()
	})
	return c, nil
}
