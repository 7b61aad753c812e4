// Package class marks what a course site downloads: it finds each student's files, grades them
// on all cores, and writes the marks as a table.
//
// Nobody is dropped in silence. Where the names leave it unclear whether some files are one
// student's or two students', they get two rows.
package class

import (
	"context"
	"fmt"
	"io"
	"io/fs"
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
	return err == nil && (info.IsDir() || isZip(path))
}

// Open finds the students in a folder or a zip on disk. The caller must Close it after marking.
func Open(ctx context.Context, path string) (*Download, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return openFolder(ctx, path)
	}
	if !isFile(info.Mode()) {
		return nil, fmt.Errorf("%s is not a folder or a zip", path)
	}

	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	download, err := ReadZip(ctx, file, info.Size(), path)
	if err != nil {
		file.Close()
		return nil, err
	}
	download.closer = file
	return download, nil
}

func openFolder(ctx context.Context, path string) (*Download, error) {
	root, err := os.OpenRoot(path)
	if err != nil {
		return nil, err
	}
	download, err := ReadFolder(ctx, disk{root}, path)
	if err != nil {
		root.Close()
		return nil, err
	}
	download.closer = root
	return download, nil
}

// A disk is a folder that no path can leave. Unlike [os.Root.FS], it takes names that are not UTF-8.
type disk struct{ root *os.Root }

func (d disk) Open(name string) (fs.File, error) { return d.root.Open(name) }

// ReadFolder finds the students in a folder. The paths that it reports begin with name.
func ReadFolder(ctx context.Context, folder fs.FS, name string) (*Download, error) {
	root := &entry{name: name, folder: true}
	lister := folderLister{files: folder}
	if err := lister.list(ctx, root, ".", 0); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if root.fault != nil {
		return nil, root.faultWithPath()
	}
	return findStudents(ctx, root)
}

// ReadZip finds the students in a zip. The paths that it reports begin with name.
func ReadZip(ctx context.Context, data io.ReaderAt, size int64, name string) (*Download, error) {
	if size > largestDownload {
		return nil, fmt.Errorf("%s: the zip is over the limit of %d GB", name, largestDownload>>30)
	}

	root := &entry{name: name, folder: true, zips: 1}
	if err := listZip(root, data, size, classAllowance()); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return findStudents(ctx, root)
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
