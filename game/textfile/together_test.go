package textfile

import (
	"maps"
	"os"
	"testing"
)

// folderHolds fails unless the working folder has just these files, with these texts.
func folderHolds(t *testing.T, want map[string]string) {
	t.Helper()
	entries, err := os.ReadDir(".")
	if err != nil {
		t.Fatal(err)
	}

	got := map[string]string{}
	for _, entry := range entries {
		data, _ := os.ReadFile(entry.Name())
		got[entry.Name()] = string(data)
	}
	if !maps.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestFilesAreWrittenTogetherOrNotAtAll(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := WriteTogether(Draft{"a", []byte("1")}, Draft{"b", []byte("2")}); err != nil {
		t.Fatal(err)
	}
	if err := os.Chmod("b", 0o444); err != nil {
		t.Fatal(err)
	}

	for _, last := range []string{"b", "no-folder/b", "a"} {
		if WriteTogether(Draft{"a", []byte("3")}, Draft{"c", []byte("4")}, Draft{last, []byte("5")}) == nil {
			t.Errorf("%s was written", last)
		}
		folderHolds(t, map[string]string{"a": "1", "b": "2"})
	}
}

func TestAMoveThatFailsTakesBackTheOthers(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := Write("old", []byte("1")); err != nil {
		t.Fatal(err)
	}
	var changes []*change
	for _, name := range []string{"old", "new", "last"} {
		c := &change{Draft: Draft{name, []byte("2")}, target: name}
		if err := c.prepare(); err != nil {
			t.Fatal(err)
		}
		changes = append(changes, c)
	}

	changes[2].discard()
	if commit(changes) == nil {
		t.Error("a file that is gone was moved")
	}
	folderHolds(t, map[string]string{"old": "1"})
}
