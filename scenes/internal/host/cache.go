//go:build !js

package host

import (
	"os"
	"path/filepath"
)

// A Cache keeps large things that can be worked out again. So it reports no errors: they cost only time.
type Cache struct {
	folder string // or "" if it keeps nothing
}

// UserCache returns the one in the user's cache folder.
func UserCache() Cache {
	folder, err := os.UserCacheDir()
	if err != nil {
		return Cache{}
	}
	return Cache{filepath.Join(folder, "searchlab", "tables")}
}

// Load returns what was kept under a name, or nil.
func (c Cache) Load(name string) []byte {
	if c.folder == "" {
		return nil
	}
	data, err := load(filepath.Join(c.folder, name))
	if err != nil {
		return nil
	}
	return data
}

// Keep stores data under a name, if it can.
func (c Cache) Keep(name string, data []byte) {
	if c.folder != "" {
		_ = keep(filepath.Join(c.folder, name), data)
	}
}
