package host

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// List returns a folder's full name and what it holds: folders first, each ending in a slash, and nothing hidden.
func List(folder string) (full string, names []string, err error) {
	full, _ = filepath.Abs(folder)
	entries, err := os.ReadDir(full)
	names = []string{"../"}
	var files []string
	for _, e := range entries {
		if e.IsDir() && e.Name()[0] != '.' {
			names = append(names, e.Name()+"/")
		} else if e.Name()[0] != '.' {
			files = append(files, e.Name())
		}
	}
	return full, append(names, files...), err
}

// Locate turns what someone typed in a folder into a path, and reports whether that is a folder too.
func Locate(folder, typed string) (path string, isFolder bool) {
	path = strings.Trim(typed, ` "`)
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, "~/") {
		path = filepath.Join(home, path[2:])
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(folder, path)
	}
	info, err := os.Stat(path)
	return path, err == nil && info.IsDir()
}

// Exists reports whether saving to a path would replace something.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Stamp returns a text that changes when a file is saved, or any other of its kind in its folder.
func Stamp(path string) (stamp string) {
	entries, _ := os.ReadDir(filepath.Dir(path))
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == filepath.Ext(path) {
			if info, err := os.Stat(filepath.Join(filepath.Dir(path), entry.Name())); err == nil {
				stamp += fmt.Sprint(entry.Name(), info.Size(), info.ModTime())
			}
		}
	}
	return stamp
}
