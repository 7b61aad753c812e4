package class

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"searchlab/game/python"
	"searchlab/game/textfile"
)

// program makes a student's private copy: the version under the course's name, with their own files
// that lie beside it or below. chosen holds the versions of their other homework that were marked.
func (w work) program(main version, chosen []version) (python.Program, error) {
	files := map[string]*entry{}
	addFiles(files, "", w.beside(main.entry), main.affixes)
	for _, v := range chosen {
		files[v.file] = v.entry
	}
	files[main.file] = main.entry
	dropOtherSpellings(files, append([]version{main}, chosen...))

	program := python.Program{Main: main.file, Files: map[string][]byte{}}
	var total int64
	for _, name := range inOrderOfNeed(files, main.file) {
		file := files[name]
		fits := total+file.size <= mostProgramBytes && len(program.Files) < mostProgramFiles
		if file.size > largestFile || !fits {
			// Code that asks for any other file that is not there is untested. For this one, ours might stand in.
			if isBesideMain := python.Is(name) && !strings.Contains(name, "/"); isBesideMain {
				return program, tooLarge(file)
			}
			continue
		}

		data, err := file.read()
		if err != nil && python.Is(name) {
			return program, fmt.Errorf("%s: it could not be read: %w", file.path(), err)
		}
		if err == nil {
			program.Files[name] = data
			total += file.size
		}
	}
	return program, nil
}

func tooLarge(file *entry) error {
	if file.size > largestFile {
		return fmt.Errorf("%s: it is over the limit of %d MB", file.path(), largestFile>>20)
	}
	return fmt.Errorf("%s: the Python files in its folder are over the limit of %d files or %d MB",
		file.path(), mostProgramFiles, mostProgramBytes>>20)
}

// beside returns the student's own entries in the folder that a file is in.
func (w work) beside(file *entry) []*entry {
	if slices.Contains(w.entries, file) { // that folder is shared with the class
		return w.entries
	}
	return file.parent.children
}

// addFiles puts the files among some entries, at any depth, under the paths that the code will see.
// Of several that come to one name, the latest has it.
func addFiles(files map[string]*entry, place string, entries []*entry, added affixes) {
	for _, e := range latestFirst(entries, func(e *entry) *entry { return e }) {
		if e.fault != nil || IsZip(e.name) {
			continue
		}

		for _, name := range namesInProgram(e, added) {
			const longestName = 255
			name = place + name
			if files[name] != nil || len(name) > longestName || !filepath.IsLocal(name) {
				continue
			}

			if e.folder {
				addFiles(files, name+"/", e.children, affixes{})
			} else {
				files[name] = e
			}
		}
	}
}

// namesInProgram turns cy_1234_util-1.py into util.py. It keeps the name that the student gave
// as well, since the code may ask for graph_util.py or maze-1.txt.
func namesInProgram(e *entry, added affixes) []string {
	given := withoutSite(e.name)
	if e.folder {
		return []string{given}
	}

	plain, _ := withoutCopyMarks(given)
	plain, _ = added.strip(plain)
	return []string{plain, given}
}

// dropOtherSpellings removes Search.py from beside search.py, since some systems take them for one file.
func dropOtherSpellings(files map[string]*entry, versions []version) {
	for _, v := range versions {
		maps.DeleteFunc(files, func(name string, _ *entry) bool {
			return name != v.file && strings.EqualFold(name, v.file)
		})
	}
}

// inOrderOfNeed lists the main file, then code, then data, so that a limit leaves out what matters least.
func inOrderOfNeed(files map[string]*entry, main string) []string {
	const last = 2 * mostNestedFolders
	rank := func(name string) int {
		switch {
		case name == main:
			return -1
		case python.Is(name):
			return strings.Count(name, "/")
		}
		return last + strings.Count(name, "/")
	}

	names := slices.Sorted(maps.Keys(files))
	slices.SortStableFunc(names, func(a, b string) int { return rank(a) - rank(b) })
	return names
}

// CourseFiles are the files that a course hands out, by their paths with forward slashes.
type CourseFiles map[string][]byte

// ReadCourseFiles reads the Python files in a folder, its packages and its layouts. It reads nothing
// else, and no file with a student's name on it, since the class or the marks may lie there too.
func ReadCourseFiles(folder fs.FS) (CourseFiles, error) {
	files := CourseFiles{}
	total := 0
	err := fs.WalkDir(folder, ".", func(name string, item fs.DirEntry, err error) error {
		switch {
		case name == ".":
			return err
		case item.IsDir() && (err != nil || !isCourseFolder(folder, name)):
			return fs.SkipDir
		case item.IsDir() || !isCourseCode(item.Name()):
			return nil
		}

		info, err := fs.Stat(folder, name)
		if err != nil || !textfile.IsFile(info.Mode()) {
			return err
		}
		total += int(min(info.Size(), mostProgramBytes+1))
		if total > mostProgramBytes || len(files) >= mostProgramFiles {
			return fmt.Errorf("it is over the limit of %d files or %d MB", mostProgramFiles, mostProgramBytes>>20)
		}
		files[name], err = fs.ReadFile(folder, name)
		return err
	})

	if err == nil && len(files) == 0 {
		return nil, errors.New("it has no Python files")
	}
	return files, err
}

func isCourseFolder(folder fs.FS, name string) bool {
	_, err := fs.Stat(folder, path.Join(name, "__init__.py"))
	isPackage := err == nil && !isSiteName(path.Base(name))
	return isPackage || name == "layouts"
}

func isCourseCode(name string) bool {
	homework, isHomework := readHomeworkName(name)
	hasID := isHomework && longNumber.MatchString(homework.text())
	isStudents := isSiteName(name) || hasID
	return isAmong(extension(name), ".py .lay") && !isStudents && !isClutter(name, false)
}

// supply returns a program that also has the course's files, where its own are absent.
func (c CourseFiles) supply(program python.Program) python.Program {
	taken := map[string]bool{}
	for name := range program.Files {
		taken[strings.ToLower(name)] = true
	}

	program.Files = maps.Clone(program.Files)
	for name, data := range c {
		if !taken[strings.ToLower(name)] {
			program.Files[name] = data
		}
	}
	return program
}
