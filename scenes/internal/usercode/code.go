package usercode

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"searchlab/game/class"
	"searchlab/game/python"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/host"
)

// A code is the Python that a user has brought: files on a disk, or else files in memory.
type code struct {
	paths   []string // they are read afresh for each load
	uploads []class.Upload
}

var errTooLarge = fmt.Errorf("the files are over the limit of %d MB", class.LargestUpload>>20)

func codeOf(file textfile.File) code {
	return code{uploads: []class.Upload{{Name: file.Name, Data: []byte(file.Text)}}}
}

func (c code) names() (names []string) {
	for _, path := range c.paths {
		names = append(names, filepath.Base(path))
	}
	for _, upload := range c.uploads {
		names = append(names, upload.Name)
	}
	return names
}

// title names the code before it has been read.
func (c code) title() string {
	names := c.names()
	if len(names) == 1 {
		return names[0]
	}
	return fmt.Sprintf("these %d files", len(names))
}

func (c code) hasZip() bool { return slices.ContainsFunc(c.names(), class.IsZip) }

// stamp returns a text that changes when one of the files is saved.
func (c code) stamp() string {
	var stamp strings.Builder
	for _, path := range c.paths {
		if class.CanHoldCode(path) {
			stamp.WriteString(host.Stamp(path))
		}
	}
	return stamp.String()
}

// inMemory reads the files once and for all, since a browser lends a file only as it was when it was chosen.
func (c code) inMemory() (code, error) {
	read := code{uploads: slices.Clone(c.uploads)}
	var total int64
	for _, path := range c.paths {
		info, err := os.Stat(path)
		if err != nil {
			return code{}, err
		}
		if !textfile.IsFile(info.Mode()) {
			continue
		}
		if total += info.Size(); total > class.LargestUpload {
			return code{}, errTooLarge
		}

		data, err := os.ReadFile(path)
		if err != nil && class.CanHoldCode(path) {
			return code{}, err
		}
		if err == nil { // a browser lists a folder as a file that cannot be read
			upload := class.Upload{Name: filepath.Base(path), Data: data, Modified: info.ModTime()}
			read.uploads = append(read.uploads, upload)
		}
	}

	if len(read.uploads) == 0 {
		return code{}, errors.New("there is no file to read; choose the files, and not their folder")
	}
	return read, nil
}

// choices returns the files that can be checked, of which there is at least one unless it fails.
// A Python file on a disk also gets what it needs from its folder.
func (c code) choices(ctx context.Context) ([]class.Choice, error) {
	if len(c.paths) == 1 && python.Is(c.paths[0]) {
		program, err := python.ReadProgram(c.paths[0])
		return []class.Choice{{Name: program.Main, Program: program}}, err
	}

	read, err := c.inMemory()
	if err != nil {
		return nil, err
	}
	choices, err := class.Choices(ctx, read.uploads)
	if err != nil {
		return nil, err
	}

	for i, choice := range choices {
		if place := slices.Index(c.names(), choice.Name); place >= 0 && c.paths != nil {
			if err := addNeighbours(choices[i].Program, c.paths[place]); err != nil {
				return nil, err
			}
		}
	}
	return choices, nil
}

// addNeighbours gives a program the files beside a path that it lacks.
func addNeighbours(program python.Program, path string) error {
	whole, err := python.ReadProgram(path)
	for name, data := range whole.Files {
		if _, has := program.Files[name]; !has {
			program.Files[name] = data
		}
	}
	return err
}
