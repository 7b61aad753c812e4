package host

import "syscall/js"

// A Cache keeps large things that can be worked out again. So it reports no errors: they cost only time.
// Its other half is scenes/web/site/cache.js. Only a job should use it, since it waits for the browser.
type Cache struct{ script js.Value }

// UserCache returns the one in the browser's store.
func UserCache() Cache { return Cache{script().Get("cache")} }

// Load returns what was kept under a name, or nil.
func (c Cache) Load(name string) []byte {
	bytes := await(c.script.Call("load", name))
	if bytes.IsNull() {
		return nil
	}
	data := make([]byte, bytes.Length())
	js.CopyBytesToGo(data, bytes)
	return data
}

// Keep stores data under a name, if it can.
func (c Cache) Keep(name string, data []byte) {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	await(c.script.Call("keep", name, bytes))
}
