package textfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// A Draft is what a file is to hold.
type Draft struct {
	Path string
	Data []byte
}

// WriteTogether is Write for files that belong together: after a failure, each is as it was.
func WriteTogether(drafts ...Draft) error {
	var changes []*change
	defer func() {
		for _, c := range changes {
			c.discard()
		}
	}()

	// All that needs room on the disk is done before any file is touched.
	for _, draft := range drafts {
		c := &change{Draft: draft, target: followLinks(draft.Path)}
		for _, other := range changes {
			if other.target == c.target {
				return fmt.Errorf("%s: not saved: it is the same file as %s", c.Path, other.Path)
			}
		}
		changes = append(changes, c)
		if err := c.prepare(); err != nil {
			return notSaved(c.Path, err)
		}
	}

	if err := commit(changes); err != nil {
		return err
	}
	for _, c := range changes {
		sweep(c.target)
	}
	return nil
}

// A change is a file's replacement, which can be taken back.
type change struct {
	Draft
	target string // the path, with links followed
	fresh  string // a temporary file with the new data
	backup string // one with the old data, if there was a file
}

func (c *change) prepare() (err error) {
	if c.fresh, err = stage(c.target, c.Data); err != nil {
		return err
	}

	old, err := os.ReadFile(c.target)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	c.backup, err = stage(c.target, old)
	return err
}

// commit makes every change, or takes back those that it has made.
// A move can still fail, as on Windows when another program has the file open.
func commit(changes []*change) error {
	for i, c := range changes {
		err := moveInto(c.fresh, c.target)
		if err == nil {
			continue
		}

		failure := notSaved(c.Path, err)
		for _, made := range changes[:i] {
			if err := made.undo(); err != nil {
				failure = fmt.Errorf("%w; %s was saved, and could not be put back: %w", failure, made.Path, cause(err))
			}
		}
		return failure
	}
	return nil
}

func (c *change) undo() error {
	if c.backup == "" {
		return os.Remove(c.target)
	}
	return moveInto(c.backup, c.target)
}

// discard removes whichever temporary files are left.
func (c *change) discard() {
	_ = os.Remove(c.fresh)
	_ = os.Remove(c.backup)
}
