package host

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
)

func TestPastedPaths(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	home, err := os.UserHomeDir()
	if err != nil {
		t.Skip(err)
	}
	file := filepath.Join(folder, "my maze.txt")
	paths := map[string]string{
		"my maze.txt": file, `"` + file + "\"\r\n": file, "'" + file + "'": file,
		"~": home, "~/a": filepath.Join(home, "a"), "~a": filepath.Join(folder, "~a"), "'tis": filepath.Join(folder, "'tis"),
	}
	if runtime.GOOS == "windows" {
		paths[`~\a\b`], paths["D:"], paths[`\a`] = home+`\a\b`, `D:\`, folder[:2]+`\a`
	}
	for typed, want := range paths {
		if path, _ := Locate(folder, typed); path != want {
			t.Errorf("%q leads to %q, not %q", typed, path, want)
		}
	}
}

func TestALinkToAFolderIsListedAsAFolder(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("making a link needs a privilege")
	}
	folder := t.TempDir()
	_ = os.WriteFile(filepath.Join(folder, "a.txt"), nil, 0o644)
	_ = os.WriteFile(filepath.Join(folder, ".hidden"), nil, 0o644)
	_ = os.Symlink(t.TempDir(), filepath.Join(folder, "cloud"))
	if _, names, err := List(folder); err != nil || !slices.Equal(names, []string{"../", "cloud/", "a.txt"}) {
		t.Error(names, err)
	}
}
