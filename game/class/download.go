// Package class marks what a course site downloads: it finds each student's files, grades them
// on all cores, and writes the marks as a table.
//
// Nobody is dropped in silence. Where the names leave it unclear whether some files are one
// student's or two students', they get two rows.
package class

import (
	"context"
	"io"
	"os"
	"path/filepath"
)

// A Download is the students in a folder or a zip. It holds the names of their files, and
// reads a student's files only when that student is marked.
type Download struct {
	Students []Student
	Ignored  []string // the paths of what lies among the students and is nobody's work

	closer io.Closer
}

// Is reports whether a path is that of a folder or a zip.
func Is(path string) bool {
	info, err := os.Stat(path)
	return err == nil && (info.IsDir() || IsZip(path))
}

// Open finds the students in a folder or a zip on disk. The caller must Close it after marking.
func Open(ctx context.Context, path string) (*Download, error) {
	listing, err := List(ctx, path)
	if err != nil {
		return nil, err
	}
	download, err := findStudents(ctx, listing.root)
	if err != nil {
		listing.Close()
		return nil, err
	}
	download.closer = listing.closer
	return download, nil
}

// ReadZip finds the students in a zip. The paths that it reports begin with name.
func ReadZip(ctx context.Context, data io.ReaderAt, size int64, name string) (*Download, error) {
	listing, err := ListZip(data, size, name)
	if err != nil {
		return nil, err
	}
	return findStudents(ctx, listing.root)
}

// Close lets go of a download that came from [Open].
func (d *Download) Close() {
	if d.closer != nil {
		_ = d.closer.Close() // it was only read
	}
}

// Paths lists the students' files that are not inside a zip.
func (d *Download) Paths() []string {
	var paths []string
	for _, student := range d.Students {
		for file := range leaves(student.entries) {
			if file.zips == 0 && file.fault != errLink {
				paths = append(paths, file.path())
			}
		}
	}
	return paths
}

// ownName returns the last part of a path, which for "." is the name of the working folder.
func ownName(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	return filepath.Base(path)
}
