package class

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"

	"searchlab/game/textfile"
)

// A Listing is the names in a folder or a zip, whatever kind of work it holds.
type Listing struct {
	Progress func(done float64) // if it is set, Files tells it how far it has come, from 0 to 1

	root   *entry
	closer io.Closer
}

// List opens a folder or a zip on disk. The caller must Close it.
func List(ctx context.Context, path string) (*Listing, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return openFolder(ctx, path)
	}
	if !textfile.IsFile(info.Mode()) {
		return nil, fmt.Errorf("%s is not a folder or a zip", path)
	}

	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	listing, err := ListZip(file, info.Size(), path)
	if err != nil {
		file.Close()
		return nil, err
	}
	listing.closer = file
	return listing, nil
}

func openFolder(ctx context.Context, path string) (*Listing, error) {
	root, err := os.OpenRoot(path)
	if err != nil {
		return nil, err
	}
	listing, err := ListFolder(ctx, disk{root}, path)
	if err != nil {
		root.Close()
		return nil, err
	}
	listing.closer = root
	return listing, nil
}

// A disk is a folder that no path can leave. Unlike [os.Root.FS], it takes names that are not UTF-8.
type disk struct{ root *os.Root }

func (d disk) Open(name string) (fs.File, error) { return d.root.Open(name) }

// ListFolder lists a folder. The paths that it reports begin with name.
func ListFolder(ctx context.Context, folder fs.FS, name string) (*Listing, error) {
	root := &entry{name: name, folder: true}
	lister := folderLister{files: folder}
	if err := lister.list(ctx, root, ".", 0); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if root.fault != nil {
		return nil, root.faultWithPath()
	}
	return &Listing{root: root}, nil
}

// ListZip lists a zip. The paths that it reports begin with name.
func ListZip(data io.ReaderAt, size int64, name string) (*Listing, error) {
	if size > largestDownload {
		return nil, fmt.Errorf("%s: the zip is over the limit of %d GB", name, largestDownload>>30)
	}

	root := &entry{name: name, folder: true, zips: 1}
	if err := listZip(root, data, size, classAllowance()); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return &Listing{root: root}, nil
}

// Close lets go of a listing that came from [List].
func (l *Listing) Close() {
	if l.closer != nil {
		_ = l.closer.Close() // it was only read
	}
}
