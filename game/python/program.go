package python

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"searchlab/game/textfile"
)

// These limit what is copied with a file.
const (
	mostCodeFile     = 10 << 20 // bytes in one Python file or layout
	mostProgramBytes = 100 << 20
	mostProgramFiles = 2_000
	mostInFolder     = 5_000 // entries below a folder that the code names, past which it is left out
	mostUnnamed      = 100   // Python files beside it that it does not name, past which they are left out
)

// A Program is a Python file, and all the other files that it may read.
// It runs in a private copy of them.
type Program struct {
	Main  string            // the name of the file to run
	Files map[string][]byte // by their paths within the copy, with forward slashes; Main is one of them
}

// ReadSubmission reads a file that is to be graded, with the code that it could import: the Python files
// beside it, and the Python files and layouts in `layouts` and in the folders that its code names.
// It leaves out hidden files, links that lead out of the folder, and a folder that is another submission.
func ReadSubmission(path string) (Program, error) { return readProgram(path, false) }

// ReadProgram reads a user's own file as ReadSubmission does, and also its data:
// the files beside it that its code names, and all the files in a folder that its code names.
func ReadProgram(path string) (Program, error) { return readProgram(path, true) }

// A gatherer collects the files of a program from the folder of its main file.
type gatherer struct {
	Program
	withData bool
	folder   fs.FS
	unnamed  map[string][]string // the folder's entries that no code has named yet, by their lower case
	toFollow []string            // the names that code has used
	bytes    int
}

// errTooLarge is the fault of a file that would take a program past its limits.
var errTooLarge = fmt.Errorf("a program may have %d files and %d MB, with %d MB in one Python file",
	mostProgramFiles, mostProgramBytes>>20, mostCodeFile>>20)

func readProgram(file string, withData bool) (Program, error) {
	if info, err := os.Stat(file); err == nil && (!textfile.IsFile(info.Mode()) || info.Size() > mostCodeFile) {
		return Program{}, fmt.Errorf("%s is not a Python file of up to %d MB", file, mostCodeFile>>20)
	}
	source, err := os.ReadFile(file)
	if err != nil {
		return Program{}, err
	}
	root, err := os.OpenRoot(filepath.Dir(file))
	if err != nil {
		return Program{}, err
	}
	defer root.Close()

	main := filepath.Base(file)
	g := gatherer{
		Program:  Program{Main: main, Files: map[string][]byte{main: source}},
		withData: withData,
		folder:   root.FS(),
		toFollow: slices.Concat(namesIn(source), courseNames()),
		bytes:    len(source),
	}
	if g.unnamed, err = listByLowerCase(root); err != nil {
		return Program{}, err
	}
	if err := g.takeNamed(); err != nil {
		return Program{}, fmt.Errorf("%s uses %w", file, err)
	}
	g.takeUnnamedCode()
	return g.Program, nil
}

// courseNames are what the bridge may look for, even if the code does not.
func courseNames() []string {
	return []string{"layouts", "util.py", "game.py", "pacman.py", "layout.py"}
}

// listByLowerCase lists a folder so, because Windows and macOS find a file by any case of its name.
func listByLowerCase(root *os.Root) (map[string][]string, error) {
	folder, err := root.Open(".")
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	names, err := folder.Readdirnames(0)

	listing := map[string][]string{}
	for _, name := range names {
		if !isHidden(name) {
			key := strings.ToLower(name)
			listing[key] = append(listing[key], name)
		}
	}
	return listing, err
}

// takeNamed takes what the code names, and then what that code names, and so on.
func (g *gatherer) takeNamed() error {
	for len(g.toFollow) > 0 {
		key := strings.ToLower(g.toFollow[0])
		g.toFollow = g.toFollow[1:]
		for _, name := range g.unnamed[key] {
			if err := g.takeEntry(name); err != nil {
				return err
			}
		}
		delete(g.unnamed, key)
	}
	return nil
}

func (g *gatherer) takeEntry(name string) error {
	if info, err := fs.Stat(g.folder, name); err == nil && info.IsDir() {
		return g.takeFolder(name)
	}
	if Is(name) || g.withData {
		return g.take(name)
	}
	return nil
}

func (g *gatherer) takeFolder(folder string) error {
	holds := func(name string) bool {
		_, err := fs.Stat(g.folder, path.Join(folder, name))
		return err == nil
	}
	if anotherSubmission := holds(g.Main) && !holds("__init__.py"); anotherSubmission {
		return nil
	}

	var data []string
	for _, name := range filesBelow(g.folder, folder) {
		if !isCode(name) {
			data = append(data, name)
		} else if err := g.take(name); err != nil {
			return err
		}
	}

	// A string may match a large folder by chance, so its data is taken only if all of it fits well.
	if g.withData && isModest(g.folder, data) {
		for _, name := range data {
			if err := g.take(name); err != nil {
				return err
			}
		}
	}
	return nil
}

// takeUnnamedCode takes the other Python files beside the main one, for an import that is worked out.
func (g *gatherer) takeUnnamedCode() {
	var code []string
	for _, names := range g.unnamed {
		code = append(code, slices.DeleteFunc(names, func(name string) bool { return !Is(name) })...)
	}
	if len(code) > mostUnnamed {
		return
	}

	slices.Sort(code)
	for _, name := range code {
		_, _ = g.copy(name) // nothing is known to need it
	}
}

// take copies a file, and notes the names that its code uses.
func (g *gatherer) take(name string) error {
	data, err := g.copy(name)
	if err != nil {
		return fmt.Errorf("%s, which was not read: %w", name, err)
	}
	if Is(name) {
		g.toFollow = append(g.toFollow, namesIn(data)...)
	}
	return nil
}

// copy returns what it adds to the program. It passes over all but plain files within the folder.
func (g *gatherer) copy(name string) ([]byte, error) {
	info, err := fs.Stat(g.folder, name)
	if _, taken := g.Files[name]; taken || err != nil || !textfile.IsFile(info.Mode()) {
		return nil, nil
	}
	room := mostProgramBytes - g.bytes
	if isCode(name) {
		room = min(room, mostCodeFile)
	}
	if info.Size() > int64(room) || len(g.Files) == mostProgramFiles {
		return nil, errTooLarge
	}

	data, err := fs.ReadFile(g.folder, name)
	if err != nil {
		return nil, err
	}
	g.Files[name] = data
	g.bytes += len(data)
	return data, nil
}

// filesBelow lists what is not hidden below a folder, or nothing if that is more than mostInFolder.
func filesBelow(within fs.FS, top string) (files []string) {
	seen := 0
	for folders := []string{top}; len(folders) > 0; folders = folders[1:] {
		entries := firstEntries(within, folders[0], mostInFolder+1-seen)
		if seen += len(entries); seen > mostInFolder {
			return nil
		}
		for _, entry := range entries {
			name := path.Join(folders[0], entry.Name())
			switch {
			case isHidden(entry.Name()):
			case entry.IsDir():
				folders = append(folders, name)
			default:
				files = append(files, name)
			}
		}
	}
	slices.Sort(files)
	return files
}

// firstEntries lists no more of a folder than is asked for, and nothing of one that cannot be read.
func firstEntries(within fs.FS, name string, most int) []fs.DirEntry {
	file, err := within.Open(name)
	if err != nil {
		return nil
	}
	defer file.Close()
	folder, ok := file.(fs.ReadDirFile)
	if !ok {
		return nil
	}
	entries, _ := folder.ReadDir(most)
	return entries
}

// isModest reports whether some files would take no more than half of a program's limits.
func isModest(within fs.FS, files []string) bool {
	var bytes int64
	for _, name := range files {
		if info, err := fs.Stat(within, name); err == nil {
			bytes += info.Size()
		}
	}
	return len(files) <= mostProgramFiles/2 && bytes <= mostProgramBytes/2
}

func isCode(name string) bool   { return Is(name) || strings.EqualFold(path.Ext(name), ".lay") }
func isHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__pycache__" }
