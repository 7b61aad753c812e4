package textfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestOnlyUnicodeIsRead(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "a.txt")
	for data, want := range map[string]string{
		"a\né":                        "a\né",
		"\xef\xbb\xbfa\né":            "a\né",
		"\xff\xfea\x00\n\x00\xe9\x00": "a\né",
		"a\n\xe9":                     "a.txt:2: this is not UTF-8",
		"\xef\xbb\xbfa\n\xe9":         "a.txt:2: this is not UTF-8",
		"a\x00\n\x00":                 "a.txt:1: this is not UTF-8",
	} {
		_ = os.WriteFile(path, []byte(data), 0o644)
		if f, err := Read(path); err == nil && f.Text != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q is read as %q, %v", data, f.Text, err)
		}
	}
}

func TestASaveRespectsPermissions(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	mode := func(name string) fs.FileMode {
		info, err := os.Stat(filepath.Join(folder, name))
		if err != nil {
			t.Fatal(err)
		}
		return info.Mode()
	}
	for name, perm := range map[string]fs.FileMode{"plain": 0o666, "private": 0o600, "locked": 0o444} {
		_ = os.WriteFile(filepath.Join(folder, name), []byte("old"), perm)
	}
	private := mode("private")
	if err := errors.Join(Write(folder+"/new", nil), Write(folder+"/private", nil)); err != nil ||
		mode("new") != mode("plain") || mode("private") != private {
		t.Errorf("new is %v and private %v: %v", mode("new"), mode("private"), err)
	}
	err := Write(folder+"/locked", nil)
	if kept, _ := os.ReadFile(folder + "/locked"); string(kept) != "old" || !strings.Contains(fmt.Sprint(err), "read-only") {
		t.Errorf("the read-only file holds %q: %v", kept, err)
	}
}

func TestACloudFileIsAFile(t *testing.T) {
	t.Parallel()
	if !IsFile(fs.ModeIrregular|0o666) || IsFile(fs.ModeIrregular|fs.ModeDir) || IsFile(fs.ModeNamedPipe) {
		t.Error("a cloud file is refused, or a folder or a pipe is not")
	}
}

func TestARenameOutwaitsAScannerButNotALock(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for held, want := range map[time.Duration]error{time.Second / 2: nil, time.Second: fs.ErrPermission} {
			start := time.Now()
			err := persist(func() error {
				if time.Since(start) < held {
					return fs.ErrPermission
				}
				return nil
			})
			if err != want {
				t.Errorf("held for %v: %v", held, err)
			}
		}
	})
}

func TestASaveClearsUpAfterAKilledOne(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	busy, stale := temporaryPrefix("b")+"1", temporaryPrefix("c")+"1"
	for _, name := range []string{temporaryPrefix("a") + "1", busy, stale} {
		_ = os.WriteFile(filepath.Join(folder, name), nil, 0o644)
	}
	_ = os.Chtimes(filepath.Join(folder, stale), time.Time{}, time.Now().Add(-time.Hour))
	err := Write(folder+"/a", nil)
	if left, _ := fs.Glob(os.DirFS(folder), "*"); err != nil || !slices.Equal(left, []string{busy, "a"}) {
		t.Error(left, err)
	}
}
