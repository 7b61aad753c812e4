package class

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
)

// A File is one file of a download, for work that is known by its contents and not by its name.
type File struct {
	Path string
	Data []byte
	Err  error // why there is no Data, as a phrase that can follow "because"

	Student, ID string // whose it is, if a course site has named it or its folder
	Folder      string // the outermost folder around it that may be one person's, or ""
	Paperwork   bool   // it looks like the marker's or the site's

	upload, copyNumber int64
}

// Compare is negative if the names show that f is an earlier version than other, and 0 if they do not tell.
func (f File) Compare(other File) int {
	return cmp.Or(cmp.Compare(f.upload, other.upload), cmp.Compare(f.copyNumber, other.copyNumber))
}

// FeedbackMark begins each page of feedback, so that a later marking does not take one for a student's work.
const FeedbackMark = "<!doctype html>\n<!-- searchlab feedback 1 -->\n"

// ErrTooMuchToRead is the error of files that cannot all be in memory at once.
var ErrTooMuchToRead = fmt.Errorf("its files are over the limit of %d GB", mostClassBytes>>30)

var errEmptyFolder = errors.New("it is an empty folder")

// Files reads every file, at any depth and inside zips too. One of more than largest bytes is not read.
// An empty folder counts as a file that cannot be read, since it may be all that a student handed in.
// With an error, it returns those that it has read so far.
func (l *Listing) Files(ctx context.Context, largest int64) ([]File, error) {
	top := l.root
	for len(top.children) == 1 && mayWrap(top.children[0]) {
		top = top.children[0] // it is only wrapped around the class
	}

	reader := fileReader{largest: largest}
	for i, child := range top.children {
		unpacked := unpackAll(ctx, child, top, studentAllowance())
		if err := reader.add(ctx, unpacked, File{}); err != nil {
			return reader.files, fmt.Errorf("%s: %w", l.root.name, err)
		}
		if l.Progress != nil {
			l.Progress(float64(i+1) / float64(len(top.children)))
		}
	}
	return reader.files, nil
}

func mayWrap(e *entry) bool { return e.holdsOthers() && !isSiteFolder(e) }

func (e *entry) holdsOthers() bool { return e.folder && e.fault == nil && len(e.children) > 0 }

// isSiteFolder reports whether a site made a folder or a zip for one student. Only Moodle makes folders,
// so one with a name such as week_2_2026_answers is not Canvas's.
func isSiteFolder(e *entry) bool {
	return moodleName.MatchString(e.name) || IsZip(e.name) && isSiteName(e.name)
}

// A fileReader collects the files of a listing.
type fileReader struct {
	largest int64
	total   int64
	files   []File
}

// add reads an entry and all below it. f holds what the folders above it have shown.
func (r *fileReader) add(ctx context.Context, e *entry, f File) error {
	if err := ctx.Err(); err != nil {
		return err
	}

	site, isSites := readSiteName(e.name)
	if isSites && f.Student == "" && (!e.folder || isSiteFolder(e)) {
		f.Student = newStudent(owner{name: site.student}, "", e).Name
		f.ID = site.id
		f.upload = site.upload
	}
	if e.folder && f.Folder == "" && !isPartName(e.name) && !sectionName.MatchString(e.name) {
		f.Folder = folderOwner(e.name).name
	}
	if !e.holdsOthers() {
		return r.addFile(e, f)
	}

	for _, child := range e.children {
		if err := r.add(ctx, child, f); err != nil {
			return err
		}
	}
	return nil
}

func (r *fileReader) addFile(e *entry, f File) error {
	f.Path = e.path()
	_, f.copyNumber = withoutCopyMarks(e.name)
	switch {
	case e.folder:
		f.Err = cmp.Or(e.fault, errEmptyFolder)
	case e.size > r.largest:
		f.Err = fmt.Errorf("it is over the limit of %d KB", r.largest>>10)
	default:
		f.Data, f.Err = e.read()
	}
	f.Paperwork = isPaperwork(e.name) || bytes.HasPrefix(f.Data, []byte(FeedbackMark))

	r.files = append(r.files, f)
	r.total += int64(len(f.Data))
	if r.total > mostClassBytes {
		return ErrTooMuchToRead
	}
	return nil
}
