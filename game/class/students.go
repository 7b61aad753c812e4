package class

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A Student is one person's part of a download.
type Student struct {
	Name string
	ID   string // the site's own, if the download has it
	Path string // of their folder, or of the first of their files

	entries []*entry // all in one folder, which others may share
}

// A finder collects the students of a download.
type finder struct {
	download *Download
	allowed  *allowance // for the zips that hold several students
}

func findStudents(ctx context.Context, root *entry) (*Download, error) {
	f := finder{download: &Download{}, allowed: classAllowance()}
	if isProject(ctx, root) {
		student := newStudent(folderOwner(ownName(root.name)), "", root)
		f.download.Students = []Student{student}
	} else {
		f.addFolder(ctx, root, "")
	}

	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if len(f.download.Students) == 0 {
		return nil, fmt.Errorf("%s has no %s in it", root.name, fileNames())
	}
	return f.download, nil
}

// An owner is who a name says that a file is from. Files with equal owners are one student's.
type owner struct {
	name, id string
	affixes  affixes // if the student, and no site, named the file
	only     *entry  // if no other file can be matched with this one
}

func newStudent(o owner, section string, first *entry) Student {
	return Student{
		Name:    norm.NFC.String(section + o.name), // macOS writes an accent apart from its letter
		ID:      o.id,
		Path:    first.path(),
		entries: []*entry{first},
	}
}

// addFolder adds the students who share a folder. Their names begin with section.
func (f *finder) addFolder(ctx context.Context, folder *entry, section string) {
	named := ownersOfHomework(folder)
	work := f.withoutPaperwork(folder.children, named)

	places := map[owner]int{}
	for _, e := range work {
		if ctx.Err() != nil {
			return
		}

		alone := len(work) == 1
		if group := f.asGroup(ctx, e, alone); group != nil {
			if alone {
				f.addFolder(ctx, group, section)
			} else {
				f.addFolder(ctx, group, section+folderOwner(e.name).name+"/")
			}
			continue
		}

		o := ownerOf(e, named)
		students := f.download.Students
		if place, known := places[o]; known {
			students[place].entries = append(students[place].entries, e)
		} else {
			places[o] = len(students)
			f.download.Students = append(students, newStudent(o, section, e))
		}
	}
}

// withoutPaperwork sets aside what is the marker's or the course's.
func (f *finder) withoutPaperwork(entries []*entry, named []owner) []*entry {
	var work []*entry
	for _, e := range entries {
		isNobodys := ownerOf(e, named).only != nil
		isSupplied := isCourseFile(e.name) && len(survey(e).files) == 0
		isMarkers := !e.folder && isPaperwork(e.name)
		if isNobodys && (isSupplied || isMarkers) {
			f.download.Ignored = append(f.download.Ignored, e.path())
		} else {
			work = append(work, e)
		}
	}
	return work
}

// asGroup returns an entry as a folder of students, or nil if it is one student's.
func (f *finder) asGroup(ctx context.Context, e *entry, alone bool) *entry {
	if !e.folder && !e.isPacked() {
		return nil
	}
	if !alone {
		if isSiteName(e.name) || !holdsSeveral(ctx, e) {
			return nil
		}
	}

	if e.isPacked() {
		e = unpack(e, f.allowed)
	}
	if e.fault != nil {
		return nil
	}
	if alone && !isWrapper(ctx, e) {
		return nil
	}
	return e
}

// ownersOfHomework lists those who put their own names on homework, as in cy_1234_search.py.
// The longest come first, so that al_b_util.py is al_b's and not al's.
func ownersOfHomework(folder *entry) []owner {
	var owners []owner
	for _, child := range folder.children {
		if o, ok := homeworkOwner(child); ok && !isSiteName(child.name) {
			owners = append(owners, o)
		}
	}
	slices.SortStableFunc(owners, func(a, b owner) int { return len(b.affixes.text()) - len(a.affixes.text()) })
	return owners
}

var nameAndID = regexp.MustCompile(`^(.+?)[ _-]+(\d{3,})$`)

func homeworkOwner(e *entry) (owner, bool) {
	name, isHomework := readHomeworkName(e.name)
	if !isHomework || e.folder || name.isAnonymous() {
		return owner{}, false
	}

	o := owner{name: name.text(), affixes: name.affixes}
	if parts := nameAndID.FindStringSubmatch(o.name); parts != nil && isPersonal(parts[1]) {
		o.name = parts[1]
		o.id = parts[2]
	}
	return o, true
}

// ownerOf says whose an entry is, in a folder that students share.
func ownerOf(e *entry, named []owner) owner {
	if site, ok := readSiteName(e.name); ok {
		return owner{name: site.student, id: site.id}
	}
	if o, ok := homeworkOwner(e); ok {
		return o
	}

	if _, isHomework := readHomeworkName(e.name); !isHomework && !e.folder {
		plain, _ := withoutCopyMarks(e.name)
		for _, o := range named {
			// Without an ID, al_smith.zip could be from someone other than al.
			rest, fits := o.affixes.strip(plain)
			if fits && (o.id != "" || isCourseFile(rest) || isPartName(stem(rest))) {
				return o
			}
		}
	}

	o := folderOwner(e.name)
	o.only = e
	return o
}

// folderOwner names a student after their folder, zip or file.
func folderOwner(name string) owner {
	if site, ok := readSiteName(name); ok {
		return owner{name: site.student, id: site.id}
	}
	if isAmong(extension(name), ".zip .rar .7z .py .ipynb .txt .pdf") {
		name = stem(name)
	}
	return owner{name: strings.TrimSpace(name)}
}
