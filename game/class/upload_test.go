package class

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

// loose makes uploads whose text is their name.
func loose(names ...string) (uploads []Upload) {
	for _, name := range names {
		uploads = append(uploads, Upload{Name: name, Data: []byte(name)})
	}
	return uploads
}

func packedUpload(t *testing.T, names ...string) []Upload {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range names {
		file, err := archive.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(file, name)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return []Upload{{Name: "p1.zip", Data: data.Bytes()}}
}

func TestChoicesAmongUploads(t *testing.T) {
	for want, uploads := range map[string][]Upload{
		"search (1).py as search (1).py with [search (1).py search.py]": loose("search (1).py"),
		"own.py as own.py with [own.py util.py]":                        loose("util.py", "own.py"),
		"Search.py as search.py with [search.py util.py]":               loose("util.py", "Search.py"),

		"search.py as search.py with [search.py searchAgents.py]; " +
			"searchAgents.py as searchAgents.py with [search.py searchAgents.py]": packedUpload(t,
			"p1/searchAgents.py", "p1/search.py", "__MACOSX/p1/._search.py"),

		"p1.zip/new/search.py as search.py with [search.py]; " +
			"p1.zip/old/search.py as search.py with [search.py]": packedUpload(t, "new/search.py", "old/search.py"),
	} {
		choices, err := Choices(t.Context(), uploads)
		var got []string
		for _, c := range choices {
			files := slices.Sorted(maps.Keys(c.Program.Files))
			got = append(got, fmt.Sprintf("%s as %s with %v", c.Name, c.Program.Main, files))
			if text := string(c.Program.Files[c.Program.Main]); !strings.HasSuffix(text, strings.TrimPrefix(c.Name, "p1.zip/")) {
				t.Errorf("%s would run the text of %s", c.Name, text)
			}
		}
		if err != nil || strings.Join(got, "; ") != want {
			t.Errorf("got %q and %v, want %q", got, err, want)
		}
	}
}

func TestUploadsWithNothingToCheckSayWhy(t *testing.T) {
	var class []string
	for student := range 20 {
		class = append(class, fmt.Sprintf("s%d/search.py", 1000+student))
	}

	for want, uploads := range map[string][]Upload{
		"p1.zip: it is damaged":        loose("p1.zip"),
		"there is no Python file":      packedUpload(t, "report.pdf"),
		"there are 20 files to check,": packedUpload(t, class...),
	} {
		if _, err := Choices(t.Context(), uploads); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestOwnCodeIsToldFromAClass(t *testing.T) {
	for names, want := range map[string]bool{
		"p1/search.py p1/searchAgents.py p1/util.py": true,
		"old/search.py new/search.py":                true,
		"degrees/degrees.py tictactoe/tictactoe.py":  true,
		"mine.py":                             true,
		"s1024/search.py s1025/search.py":     false,
		"sa_1_91_search.py sb_2_92_search.py": false,
		"answers-s1.txt answers-s2.txt":       false,
	} {
		if got := IsOwnCode(t.Context(), packedUpload(t, strings.Fields(names)...)); got != want {
			t.Errorf("%s: got %t", names, got)
		}
	}
}
