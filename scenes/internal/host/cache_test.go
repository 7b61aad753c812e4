//go:build !js

package host

import (
	"os"
	"path/filepath"
	"testing"
)

func TestACacheGivesBackWhatItKept(t *testing.T) {
	t.Parallel()
	cache := Cache{filepath.Join(t.TempDir(), "not", "made", "yet")}
	if data := cache.Load("table"); data != nil {
		t.Errorf("an empty cache gave %q", data)
	}
	cache.Keep("table", []byte("old"))
	cache.Keep("table", []byte("new"))
	if data := cache.Load("table"); string(data) != "new" {
		t.Errorf("the cache gave %q", data)
	}
}

func TestACacheWithNoUsableFolderKeepsNothing(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	for _, cache := range []Cache{{}, {file}} {
		cache.Keep("table", []byte("data"))
		if data := cache.Load("table"); data != nil {
			t.Errorf("%+v gave %q", cache, data)
		}
	}
}
