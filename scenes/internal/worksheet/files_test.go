package worksheet

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestOnlyAKeyAsWeWroteItMayBeReplaced(t *testing.T) {
	sample := func(name string) string {
		data, err := os.ReadFile(filepath.Join("testdata", name))
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	first := sample("key-1.html")
	second := sample("key-2.html")

	for _, c := range []struct {
		name, text string
		ours       bool
	}{
		{"version 1", first, true},
		{"version 2", second, true},
		{"Windows line ends", strings.ReplaceAll(second, "\n", "\r\n"), true},
		{"an edited key", strings.Replace(second, "</h1>", "</h1><p>Two marks each.</p>", 1), false},
		{"a key with more after it", second + "<p>Two marks each.</p>", false},
		{"a sheet", strings.ReplaceAll(first, ": key", ""), false},
		{"another page with our title", "<title>Search worksheet 7: key</title>", false},
		{"an empty file", "", false},
	} {
		files := filesFor(filepath.Join(t.TempDir(), "index.html"))
		if err := os.WriteFile(files.Key, []byte(c.text), 0o644); err != nil {
			t.Fatal(err)
		}
		if _, err := ChooseFiles(files.Sheet); (err == nil) != c.ours {
			t.Errorf("%s: the error is %v", c.name, err)
		}
	}
}
