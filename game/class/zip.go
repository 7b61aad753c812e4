package class

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"slices"
	"strings"
)

var (
	errDamaged   = errors.New("it is damaged, or it is not a zip")
	errEncrypted = errors.New("it is locked with a password")
	errLeadsOut  = errors.New("its name leads out of its folder, so it was not read")
	errNested    = fmt.Errorf("it is past the limit of %d zips inside each other", mostNestedZips)
)

// IsZip reports whether a file's name is that of a zip.
func IsZip(name string) bool { return extension(name) == ".zip" }

// unpack returns a zip as a folder, with a fault if it cannot be read or is past the allowance.
// The zip's bytes stay in memory for as long as that folder does.
func unpack(packed *entry, allowed *allowance) *entry {
	folder := &entry{name: packed.name, parent: packed.parent, folder: true, zips: packed.zips + 1}
	switch {
	case folder.zips > mostNestedZips:
		folder.fault = errNested
		return folder
	case packed.size > allowed.bytes.left():
		folder.fault = fmt.Errorf("it is past the limit of %d MB of zips", allowed.bytes.limit>>20)
		return folder
	}

	allowed.bytes.used += packed.size
	data, err := packed.read()
	if err == nil {
		err = listZip(folder, bytes.NewReader(data), packed.size, allowed)
	}
	folder.fault = err
	return folder
}

// unpackAll returns a copy of an entry in which each zip, at any depth, is a folder.
func unpackAll(ctx context.Context, original, parent *entry, allowed *allowance) *entry {
	if original.isPacked() && ctx.Err() == nil {
		original = unpack(original, allowed)
	}

	copied := *original
	copied.parent = parent
	copied.children = make([]*entry, len(original.children))
	for i, child := range original.children {
		copied.children[i] = unpackAll(ctx, child, &copied, allowed)
	}
	return &copied
}

// listZip fills a folder with a zip's entries. It decompresses nothing.
func listZip(root *entry, data io.ReaderAt, size int64, allowed *allowance) error {
	index := &indexReader{data: data, entriesLeft: allowed.entries.left(), listing: true}
	archive, err := zip.NewReader(index, size)
	index.listing = false

	tooMany := fmt.Errorf("it is past the limit of %d files and folders in zips", allowed.entries.limit)
	switch {
	case errors.Is(err, errLongIndex):
		return tooMany
	case err != nil && !errors.Is(err, zip.ErrInsecurePath):
		return errDamaged
	case int64(len(archive.File)) > allowed.entries.left():
		return tooMany
	}

	lister := zipLister{root: root, folders: map[folderKey]*entry{}}
	for _, file := range archive.File {
		lister.add(file)
		if lister.made > allowed.entries.left() { // one name can imply many folders
			root.children = nil
			return tooMany
		}
	}
	allowed.entries.used += max(lister.made, int64(len(archive.File)))

	sortByName(root)
	return nil
}

func sortByName(folder *entry) {
	slices.SortStableFunc(folder.children, func(a, b *entry) int { return strings.Compare(a.name, b.name) })
	for _, child := range folder.children {
		sortByName(child)
	}
}

var errLongIndex = errors.New("the zip's index is too long")

// An indexReader stops archive/zip from loading an index far past the limit, which it would do in full.
type indexReader struct {
	data        io.ReaderAt
	listing     bool
	entriesLeft int64
	entries     int64
	bytes       int64
}

func (r *indexReader) ReadAt(buffer []byte, offset int64) (int, error) {
	const (
		entrySignature = "PK\x01\x02"
		readTwice      = 5_000 // the entries at the end, which are also passed in search of the index
		longestIndex   = 256 << 20
	)

	n, err := r.data.ReadAt(buffer, offset)
	if !r.listing {
		return n, err
	}

	r.entries += int64(bytes.Count(buffer[:n], []byte(entrySignature)))
	r.bytes += int64(n)
	if r.entries > r.entriesLeft+readTwice || r.bytes > longestIndex {
		return 0, errLongIndex
	}
	return n, err
}

// A zipLister turns a zip's flat list of names into folders and files.
type zipLister struct {
	root    *entry
	folders map[folderKey]*entry
	made    int64
}

type folderKey struct {
	parent *entry
	name   string
}

func (l *zipLister) add(file *zip.File) {
	name := strings.ReplaceAll(decodeName(file.Name), `\`, "/") // as some programs on Windows write it
	isFolder := strings.HasSuffix(name, "/") || file.Mode().IsDir()
	parts := slices.DeleteFunc(strings.Split(name, "/"), func(part string) bool {
		return part == "" || part == "."
	})

	folder := l.root
	for depth, part := range parts {
		isFileName := depth == len(parts)-1 && !isFolder
		switch {
		case part == "..":
			l.addFile(folder, strings.Join(parts[depth:], " ")).fault = errLeadsOut
			return
		case isClutter(part, !isFileName):
			return
		case depth > mostNestedFolders:
			l.addFile(folder, part).fault = errTooDeep
			return
		case isFileName:
			describeZipped(l.addFile(folder, part), file)
			return
		}
		folder = l.subfolder(folder, part)
	}
}

func (l *zipLister) addFile(folder *entry, name string) *entry {
	l.made++
	return folder.add(name)
}

func (l *zipLister) subfolder(parent *entry, name string) *entry {
	key := folderKey{parent, name}
	if l.folders[key] == nil {
		folder := l.addFile(parent, name)
		folder.folder = true
		l.folders[key] = folder
	}
	return l.folders[key]
}

func describeZipped(e *entry, file *zip.File) {
	const encryptedFlag = 1

	switch {
	case file.Mode()&fs.ModeSymlink != 0:
		e.fault = errLink
	case file.Flags&encryptedFlag != 0:
		e.fault = errEncrypted
	default:
		e.size = int64(min(file.UncompressedSize64, math.MaxInt64))
		e.modified = file.Modified
		e.open = file.Open
	}
}
