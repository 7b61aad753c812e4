//go:build browser && !js

package browsertest

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
)

// A Host is a plain static host on this computer. It notes what it is asked for, and it can go offline.
type Host struct {
	Site string // the address of its folder, which ends in a slash

	mutex   sync.Mutex
	offline bool
	asked   []string
}

// Serve serves a folder until the test ends.
func Serve(t *testing.T, folder string) *Host {
	h := &Host{}
	files := http.FileServer(http.Dir(folder))
	server := httptest.NewServer(http.StripPrefix("/course", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !h.hear(r.URL.Path) {
			panic(http.ErrAbortHandler) // which drops the connection
		}
		w.Header().Set("Cache-Control", "no-store") // so that only the site's own cache can spare a download
		files.ServeHTTP(w, r)
	})))
	t.Cleanup(server.Close)
	h.Site = server.URL + "/course/"
	return h
}

func (h *Host) hear(path string) (online bool) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.asked = append(h.asked, path)
	return !h.offline
}

// SetOffline makes the host drop every connection, or serve again.
func (h *Host) SetOffline(offline bool) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.offline = offline
}

// Asked returns the paths that were asked for since it was last called, sorted and each once.
func (h *Host) Asked() []string {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	asked := h.asked
	h.asked = nil
	slices.Sort(asked)
	return slices.Compact(asked)
}
