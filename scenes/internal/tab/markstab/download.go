package markstab

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"searchlab/game/assignment"
	"searchlab/game/class"
	"searchlab/game/python"
	"searchlab/game/textfile"
)

// A download is what the course site gave the instructor. It holds answers, code or both.
type download struct {
	name    string
	sources []fs.FileInfo // of what it was read from, as that was then

	files  []class.File      // all of them, if some are answers
	claims assignment.Claims // one for each answers file
	code   *class.Download   // nil if it holds no Python

	work      work
	typedLink string                   // to its assignment
	kept      []*assignment.Assignment // those that the user has set here, and that some of the files answer

	starter        class.CourseFiles // for its code; nil unless the user has added some
	asksForStarter bool
}

// A work is one of the two things that can be marked.
type work int

const (
	undecided work = iota // the download holds both, and the user has not chosen yet
	answersWork
	codeWork
)

func (d *download) close() {
	if d.code != nil {
		d.code.Close()
	}
}

// readDownload finds out what some paths hold. It runs nothing.
func readDownload(
	ctx context.Context, paths []string, inBrowser bool, progress func(done float64),
) (*download, error) {
	from, err := sourceOf(paths, inBrowser)
	if err != nil {
		return nil, err
	}
	listing, err := from.list(ctx)
	if err != nil {
		return nil, err
	}
	defer listing.Close()

	// A class of projects may be too large to read at once. Its code is read one student at a time.
	listing.Progress = func(done float64) { progress(done / 2) }
	files, err := listing.Files(ctx, assignment.LargestAnswers)
	isLargeCode := errors.Is(err, class.ErrTooMuchToRead) && holdsPython(files)
	if err != nil && !isLargeCode {
		return nil, err
	}

	d := &download{name: filepath.Base(from.path)}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			d.sources = append(d.sources, info)
		}
	}
	if !isLargeCode {
		d.claims = assignment.ClaimsOf(ctx, files, func(done float64) { progress((1 + done) / 2) })
	}
	if len(d.claims) > 0 {
		d.files = files
	}
	if holdsPython(files) {
		if d.code, err = from.students(ctx); err != nil {
			return nil, err
		}
	}

	switch {
	case d.files == nil && d.code == nil:
		return nil, fmt.Errorf("%s holds no answers files and no Python", d.name)
	case d.code == nil:
		d.work = answersWork
	case d.files == nil:
		d.work = codeWork
	}
	return d, nil
}

func holdsPython(files []class.File) bool {
	for _, file := range files {
		if python.Is(file.Path) {
			return true
		}
	}
	return false
}

// A source is a folder or a zip on a disk, or a zip in memory.
type source struct {
	path   string
	zipped *bytes.Reader // nil if it is on a disk
}

// largestInMemory is the limit on what a browser reads, and on files that are brought one by one.
const largestInMemory = 500 << 20

// sourceOf can read a zip into memory. A browser needs that, since it lends a file only
// until the next is chosen.
func sourceOf(paths []string, inMemory bool) (source, error) {
	isWhole := len(paths) == 1 && class.Is(paths[0])
	if isWhole && !inMemory {
		return source{path: paths[0]}, nil
	}
	if isWhole {
		data, err := readWithin(paths[0], largestInMemory)
		return source{path: paths[0], zipped: bytes.NewReader(data)}, err
	}

	name := "your files"
	if len(paths) == 1 {
		name = filepath.Base(paths[0])
	}
	data, err := zipOf(paths)
	return source{path: name, zipped: bytes.NewReader(data)}, err
}

func (s source) list(ctx context.Context) (*class.Listing, error) {
	if s.zipped == nil {
		return class.List(ctx, s.path)
	}
	return class.ListZip(s.zipped, s.zipped.Size(), s.path)
}

func (s source) students(ctx context.Context) (*class.Download, error) {
	if s.zipped == nil {
		return class.Open(ctx, s.path)
	}
	return class.ReadZip(ctx, s.zipped, s.zipped.Size(), s.path)
}

// zipOf packs loose files, so that they are marked just as their folder would be.
func zipOf(paths []string) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, path := range paths {
		data, err := readWithin(path, largestInMemory-int64(packed.Len()))
		if err != nil {
			return nil, err
		}

		header := &zip.FileHeader{Name: filepath.Base(path)}
		if info, err := os.Stat(path); err == nil {
			header.Modified = info.ModTime() // it tells which of a student's versions is the latest
		}
		file, err := archive.CreateHeader(header)
		if err == nil {
			_, err = file.Write(data)
		}
		if err != nil {
			return nil, err
		}
	}

	err := archive.Close()
	return packed.Bytes(), err
}

// readWithin reads a file of at most some bytes.
func readWithin(path string, room int64) ([]byte, error) {
	const unreadable = "%s cannot be read as a file; if it is a folder, put everything in one zip"
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.Size() > room {
		const tooLarge = "the files are over the limit of %d MB; the desktop app can mark a larger zip or folder"
		return nil, fmt.Errorf(tooLarge, largestInMemory>>20)
	}
	if !textfile.IsFile(info.Mode()) {
		return nil, fmt.Errorf(unreadable, filepath.Base(path))
	}

	data, err := os.ReadFile(path)
	if err != nil { // a browser lists a folder as a file that cannot be read
		return nil, fmt.Errorf(unreadable+" (%w)", filepath.Base(path), err)
	}
	return data, nil
}
