package markstab

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"searchlab/game/class"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/ui"
)

// This file takes the course's starter files, which stand in for those that a student did not hand in.
// The screen asks for them in a step of their own, so that they are never taken for a student's work.

func (s *screen) wantsStarter() bool { return s.waiting != nil && s.waiting.asksForStarter }

// drawStarter says which files the students' code will get, and offers to change that.
func (s *screen) drawStarter(c *ui.Column, d *download) {
	if d.starter == nil {
		c.Remark("If the students' code imports files that they did not hand in, add your starter code.")
		c.Chips(ui.Item{Label: "Add starter files", Do: func() { s.turnToStarter(d, true) }})
		return
	}

	const mostNamed = 8
	names := slices.Sorted(maps.Keys(d.starter))
	if more := len(names) - mostNamed; more > 0 {
		names = append(names[:mostNamed], words.Plural(more, "more file"))
	}
	c.Remark("Each student gets these files, unless they have their own: " + textfile.Printable(words.List(names)) + ".")
	c.Chips(ui.Item{Label: "Remove them", Do: func() { d.starter = nil }})
}

// turnToStarter shows the card that asks for the files, or goes back from it.
func (s *screen) turnToStarter(d *download, asks bool) {
	d.asksForStarter = asks
	s.shell.UI().ScrollToTop(questionColumn)
}

func (s *screen) askForStarter(c *ui.Column, d *download) {
	headline(c, "Drop your starter code here.")
	paragraph(c, "It can be a "+s.containers()+", or some Python files. "+
		"The students' code can read these files, so do not give your solution.")
	buttons(c,
		ui.Item{Label: "Choose it", On: true, Do: s.shell.AskOpen},
		ui.Item{Label: "Go back", Do: func() { s.turnToStarter(d, false) }})
}

func (s *screen) receiveStarter(paths []string) {
	d, inBrowser := s.waiting, s.shell.InBrowser()
	s.shell.Wait("Reading the starter files", func(context.Context, func(float64)) func() {
		files, err := readStarter(paths, d, inBrowser)
		return func() {
			if err != nil {
				s.tell("That was not added", "Searchlab cannot use that as starter code, because "+err.Error()+".")
				return
			}
			d.starter = files
			s.turnToStarter(d, false)
		}
	})
}

// readStarter reads a folder, a zip or some loose files, for the class in a download.
func readStarter(paths []string, d *download, inBrowser bool) (class.CourseFiles, error) {
	if slices.ContainsFunc(paths, d.cameFrom) {
		return nil, errors.New("it is the class's own work, and students would get each other's files")
	}
	if info, err := os.Stat(paths[0]); err == nil && info.IsDir() && len(paths) == 1 && !inBrowser {
		return class.ReadCourseFiles(os.DirFS(paths[0]))
	}

	const inMemory = true
	from, err := sourceOf(paths, inMemory)
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(from.zipped, from.zipped.Size())
	if err != nil {
		return nil, fmt.Errorf("it cannot be read as a zip (%w)", err)
	}
	return class.ReadCourseFiles(unwrapped(archive))
}

// cameFrom reports whether a path is one of those that the download was read from.
func (d *download) cameFrom(path string) bool {
	info, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(d.sources, func(own fs.FileInfo) bool {
		// To a browser all files are the same file, so only these tell them apart.
		isUnchanged := info.Size() == own.Size() && info.ModTime().Equal(own.ModTime())
		return os.SameFile(info, own) && (info.IsDir() || isUnchanged)
	})
}

// unwrapped returns the folder that a zip's files are all in, or else the zip.
func unwrapped(archive fs.FS) fs.FS {
	entries, _ := fs.ReadDir(archive, ".") // ReadCourseFiles meets the error again
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool {
		return e.Name() == "__MACOSX" || strings.HasPrefix(e.Name(), ".")
	})
	if len(entries) != 1 || !entries[0].IsDir() {
		return archive
	}

	folder, err := fs.Sub(archive, entries[0].Name())
	if err != nil {
		return archive
	}
	if _, err := fs.Stat(folder, "__init__.py"); err == nil { // it is a package, which code imports by its name
		return archive
	}
	return folder
}
