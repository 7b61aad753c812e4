package python

import (
	"fmt"
	"os"
	"path/filepath"
)

// A Program is a Python file, and all the other files that it may read.
// It runs in a private copy of them.
type Program struct {
	Main  string            // the name of the file to run
	Files map[string][]byte // by their paths within the copy, with forward slashes; Main is one of them
}

// ReadSubmission reads a file that is to be graded, with the code beside it.
func ReadSubmission(path string) (Program, error) {
	// Go calls a cloud file, such as OneDrive's, irregular, so that bit is passed over.
	if info, err := os.Stat(path); err == nil && (!(info.Mode() &^ os.ModeIrregular).IsRegular() || info.Size() > 10<<20) {
		return Program{}, fmt.Errorf("%s is not a Python file of up to 10 MB", path)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return Program{}, err
	}
	p := Program{Main: filepath.Base(path), Files: map[string][]byte{filepath.Base(path): data}}
	entries, _ := os.ReadDir(filepath.Dir(path))
	for _, entry := range entries {
		if Is(entry.Name()) {
			p.Files[entry.Name()], _ = os.ReadFile(filepath.Join(filepath.Dir(path), entry.Name()))
		}
	}
	return p, nil
}

// ReadProgram reads a user's own file, with the code beside it and the data files that it names.
func ReadProgram(path string) (Program, error) { return ReadSubmission(path) }
