//go:build !js

package python

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

//go:embed startup/launch.py startup/probe.py
var startup embed.FS

// mostWrittenEntries limits the files and folders that code may make.
const mostWrittenEntries = 10_000

// A scratch is the temporary folder of one Python process.
type scratch struct {
	path           string
	bytes, entries int64 // that we put in it
}

func (s scratch) ours() string     { return filepath.Join(s.path, "startup") } // which it may only read
func (s scratch) launcher() string { return filepath.Join(s.ours(), "launch.py") }
func (s scratch) code() string     { return filepath.Join(s.path, "code") }
func (s scratch) home() string     { return filepath.Join(s.path, "home") }

// newScratch makes a folder with some modules of ours and a copy of a program's files.
func newScratch(ours, code map[string][]byte) (scratch, error) {
	temporary, err := filepath.Abs(os.TempDir())
	if err != nil {
		return scratch{}, err
	}
	var s scratch
	if s.path, err = os.MkdirTemp(temporary, "searchlab-"); err != nil {
		return scratch{}, fmt.Errorf("making a scratch folder: %w", err)
	}

	err = errors.Join(
		os.CopyFS(s.path, startup),
		writeFiles(s.ours(), ours),
		os.Mkdir(s.home(), 0o700),
		os.Mkdir(s.code(), 0o700),
		writeFiles(s.code(), code),
	)
	if err == nil {
		s.bytes, s.entries, err = s.measure()
	}
	if err != nil {
		s.remove()
		return scratch{}, fmt.Errorf("copying the code to a scratch folder: %w", err)
	}
	return s, nil
}

func writeFiles(folder string, files map[string][]byte) error {
	for name, data := range files {
		local, err := filepath.Localize(name)
		if err != nil || name == "." {
			return outsideTheFolder(name)
		}

		path := filepath.Join(folder, local)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o600); err != nil {
			return err
		}
	}
	return nil
}

// measure adds up what the folder holds. Files may come and go meanwhile.
func (s scratch) measure() (bytes, entries int64, err error) {
	err = filepath.WalkDir(s.path, func(_ string, entry fs.DirEntry, err error) error {
		var info fs.FileInfo
		if err == nil {
			info, err = entry.Info()
		}
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		if err != nil {
			return err
		}
		bytes += info.Size()
		entries++
		return nil
	})
	return bytes, entries, err
}

// waitUntilFull returns when ctx ends, or the code has written too much or has hidden what it wrote.
func (s scratch) waitUntilFull(ctx context.Context) {
	ticks := time.Tick(time.Second / 2)
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}

		bytes, entries, err := s.measure()
		hidden := errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.ENAMETOOLONG)
		if hidden || bytes-s.bytes > mostWrittenBytes || entries-s.entries > mostWrittenEntries {
			return
		}
	}
}

// remove does what it can, as there is nobody to tell of a failure.
func (s scratch) remove() {
	if os.RemoveAll(s.path) == nil {
		return
	}
	// The code may have made a folder that its owner cannot list.
	_ = filepath.WalkDir(s.path, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	_ = os.RemoveAll(s.path)
}
