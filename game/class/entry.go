package class

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"path/filepath"
	"slices"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// An entry is a file or a folder in a download. A zip is a file until it is unpacked, and then a folder.
type entry struct {
	name     string
	parent   *entry
	folder   bool
	children []*entry
	zips     int // how many it is inside, or is

	size     int64
	modified time.Time
	open     func() (io.ReadCloser, error)
	fault    error // why it cannot be read
}

var (
	errLink    = errors.New("it is a link that may lead to someone else's files, so it was not followed")
	errNotFile = errors.New("it is not an ordinary file")
	errTooDeep = fmt.Errorf("it is past the limit of %d folders inside each other", mostNestedFolders)
)

// add makes a new entry in a folder.
func (e *entry) add(name string) *entry {
	child := &entry{name: name, parent: e, zips: e.zips}
	e.children = append(e.children, child)
	return child
}

// path begins with the download's own name, and passes through a zip as through a folder.
func (e *entry) path() string {
	if e.parent == nil {
		return e.name
	}
	return filepath.Join(e.parent.path(), e.name)
}

func (e *entry) depth() int {
	if e.parent == nil {
		return 0
	}
	return e.parent.depth() + 1
}

func (e *entry) faultWithPath() error { return fmt.Errorf("%s: %w", e.path(), e.fault) }

func (e *entry) isPacked() bool { return !e.folder && e.fault == nil && IsZip(e.name) }

// read returns a file's bytes. It never returns more than the size that was listed.
func (e *entry) read() ([]byte, error) {
	if e.fault != nil {
		return nil, e.fault
	}
	file, err := e.open()
	if err != nil {
		return nil, cause(err)
	}
	defer file.Close()

	data := make([]byte, e.size)
	if _, err := io.ReadFull(file, data); err != nil {
		return nil, cause(err)
	}

	// A zip checks its checksum only at the end.
	extra, err := io.Copy(io.Discard, io.LimitReader(file, 1))
	if err != nil {
		return nil, cause(err)
	}
	if extra > 0 {
		return nil, errors.New("it changed while it was being read")
	}
	return data, nil
}

// leaves yields the files at any depth among some entries, and the folders that could not be read.
func leaves(entries []*entry) iter.Seq[*entry] {
	return func(yield func(*entry) bool) {
		waiting := slices.Clone(entries)
		for len(waiting) > 0 {
			next := waiting[0]
			waiting = append(waiting[1:], next.children...)

			isLeaf := !next.folder || next.fault != nil
			if isLeaf && !yield(next) {
				return
			}
		}
	}
}

// cause drops the path from an error, since that path is not the one that the user knows.
func cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}

// decodeName reads a name that is not UTF-8 as code page 437, which the zip format prescribes.
func decodeName(name string) string {
	if utf8.ValidString(name) {
		return name
	}
	decoded, _ := charmap.CodePage437.NewDecoder().String(name) // every byte has a meaning
	return decoded
}
