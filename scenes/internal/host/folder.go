package host

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// List returns a folder's full name and what it holds, but nothing hidden.
// Folders come first, and each ends in a slash.
func List(folder string) (full string, names []string, err error) {
	full, _ = filepath.Abs(folder)
	entries, err := os.ReadDir(full)

	folders := []string{"../"}
	var files []string
	for _, e := range entries {
		if strings.HasPrefix(e.Name(), ".") || markedHidden(e) {
			continue
		}
		mayBeLink := !e.Type().IsRegular()
		if e.IsDir() || (mayBeLink && leadsToFolder(filepath.Join(full, e.Name()))) {
			folders = append(folders, e.Name()+"/")
		} else {
			files = append(files, e.Name())
		}
	}
	return full, append(folders, files...), err
}

func leadsToFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Places returns the folders to offer from anywhere: home, and each drive.
func Places() []string {
	if home, err := os.UserHomeDir(); err == nil {
		return append([]string{home}, drives()...)
	}
	return drives()
}

// StartFolder returns the working folder, or home if that is the root, as it is for a Mac's apps.
func StartFolder() string {
	if folder, err := os.Getwd(); err == nil && folder != "/" {
		return folder
	}
	return Places()[0]
}

// Locate turns what someone typed or pasted in a folder into a path, and reports whether it names a folder.
func Locate(folder, typed string) (path string, isFolder bool) {
	path = strings.TrimSpace(typed)
	if last := len(path) - 1; last > 0 && path[0] == path[last] && (path[0] == '"' || path[0] == '\'') {
		path = path[1:last]
	}
	first, rest, _ := strings.Cut(filepath.ToSlash(path), "/")
	home, err := os.UserHomeDir()
	switch {
	case first == "~" && err == nil:
		path = filepath.Join(home, rest)
	case filepath.IsAbs(path):
	case path != "" && first == filepath.VolumeName(path): // on Windows, D: or \Users
		path = filepath.Join(cmp.Or(first, filepath.VolumeName(folder)), "/", rest)
	default:
		path = filepath.Join(folder, path)
	}
	return path, leadsToFolder(path)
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
