package markstab

import (
	"context"
	"errors"
	"fmt"

	"searchlab/game/assignment"
	"searchlab/game/class"
	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/link"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/tab"
)

func (s *screen) TakesFolders() bool { return true }

// Receive takes a class, its starter code, or the instructor's copy of its assignment.
// It leaves a text to the window, unless that is the link that it is waiting for.
func (s *screen) Receive(brought tab.Delivery) (taken bool) {
	paths := brought.Paths
	if len(paths) == 0 {
		if !link.Is(brought.Text) || !s.wantsAssignment() {
			return false
		}
		s.report(s.useLink(brought.Text))
		return true
	}

	if s.wantsStarter() {
		s.receiveStarter(paths)
		return true
	}

	reader, inBrowser := s.shell.Lab(), s.shell.InBrowser()
	s.shell.Wait("Reading the files", func(ctx context.Context, progress func(float64)) func() {
		if file, is := loneAssignment(reader, paths); is {
			return func() { s.report(s.useAssignment(file)) }
		}

		d, err := readDownload(ctx, paths, inBrowser, progress)
		if err != nil {
			return func() { s.report(err) }
		}
		if ctx.Err() != nil {
			d.close()
		}
		return func() { s.prepare(d) }
	})
	return true
}

// loneAssignment reads a file that was brought by itself, and reports whether it is an assignment.
// One that comes among other files may be a student's, so it does not count.
func loneAssignment(reader *lab.Lab, paths []string) (file textfile.File, is bool) {
	if len(paths) > 1 || class.Is(paths[0]) {
		return file, false
	}
	spec, err := reader.Load(config.Spec{Source: config.Source{Problem: paths[0]}})
	file = tab.FileOf(spec)
	return file, err == nil && assignment.Is(file)
}

func (s *screen) wantsAssignment() bool { return s.waiting != nil && s.waiting.work == answersWork }

func (s *screen) useLink(address string) error {
	if !link.Is(address) {
		return errors.New("this is not a link that Searchlab made")
	}

	spec, err := s.shell.Lab().Load(config.Spec{Source: config.Source{Text: address}})
	if err != nil {
		return err
	}
	if !assignment.Is(tab.FileOf(spec)) {
		return errors.New("this link does not hold an assignment")
	}
	return s.useAssignment(tab.FileOf(spec))
}

// useAssignment marks the answers that are waiting, or marks again those that are on show.
func (s *screen) useAssignment(file textfile.File) error {
	a, err := assignment.Parse(file)
	if err != nil {
		return err
	}

	d := s.waiting
	if d == nil && s.marking != nil {
		d = s.marking.download
	}
	if d == nil || d.files == nil {
		return errors.New("this is an assignment; drop the students' answers first")
	}
	if d.claims.Count(a) == 0 {
		return fmt.Errorf("no file answers “%s”, whose ID is %s", a.Title(), a.ID())
	}

	s.begin(d, markAnswers(a, d.files))
	return nil
}

// report shows an error, if there is one.
func (s *screen) report(err error) {
	if err != nil {
		s.tell("That was not marked", err.Error())
	}
}
