package class

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"

	"searchlab/game/textfile"
)

// A folderLister turns a folder into entries.
type folderLister struct {
	files  fs.FS
	listed int
}

// list fills in a folder, at any depth. What cannot be read is a fault of that entry alone.
func (l *folderLister) list(ctx context.Context, folder *entry, place string, depth int) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if depth > mostNestedFolders {
		folder.fault = errTooDeep
		return nil
	}

	items, err := fs.ReadDir(l.files, place)
	if err != nil {
		folder.fault = cause(err)
		return nil
	}
	l.listed += len(items)
	if l.listed > mostClassEntries {
		return fmt.Errorf("the folder is over the limit of %d files and folders", mostClassEntries)
	}

	for _, item := range items {
		name := decodeName(item.Name())
		itemPlace := path.Join(place, item.Name())
		if isClutter(name, item.IsDir()) {
			continue
		}

		child := folder.add(name)
		child.folder = item.IsDir()
		if !child.folder {
			l.describe(child, item, itemPlace)
		} else if err := l.list(ctx, child, itemPlace, depth+1); err != nil {
			return err
		}
	}
	folder.children = slices.DeleteFunc(folder.children, isTableOfMarks)
	return nil
}

// describe fills in a file. No link is followed, since it could lead to a classmate's files
// or to the marker's.
func (l *folderLister) describe(file *entry, item fs.DirEntry, place string) {
	info, err := item.Info()
	if err != nil {
		file.fault = cause(err)
		return
	}

	switch {
	case info.Mode()&fs.ModeSymlink != 0:
		file.fault = errLink
	case !textfile.IsFile(info.Mode()):
		file.fault = errNotFile
	default:
		file.size = info.Size()
		file.modified = info.ModTime()
		file.open = func() (io.ReadCloser, error) { return l.files.Open(place) }
	}
}
