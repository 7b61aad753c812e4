// Package textfile reads and writes the text files that users bring, and
// reports faults by file, line and column.
package textfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxSize is the largest file that Read accepts.
const maxSize = 32 << 20

// CheckSize refuses a text that is to be saved or copied, if it could not be opened again.
func CheckSize(text string) error {
	if len(text) <= maxSize {
		return nil
	}
	const megabyte = 1 << 20
	return fmt.Errorf("it would take %d MB, and Searchlab opens no more than 32 MB", (len(text)+megabyte-1)/megabyte)
}

// A File is some text and the name to blame for it.
type File struct{ Name, Text string }

// Read returns a file's text. It refuses a file that is too large, empty, or not Unicode.
func Read(path string) (File, error) {
	f := File{Name: path}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return f, fmt.Errorf("%s: %w", path, cause(err))
	case !IsFile(info.Mode()):
		return f, f.Errorf(0, 0, "this is a folder or a device, not a file")
	case info.Size() > maxSize:
		return f, f.Errorf(0, 0, "the file is over the limit of 32 MB")
	}

	data, err := os.ReadFile(path)
	if err != nil {
		return f, fmt.Errorf("%s: %w", path, cause(err))
	}
	return Decode(path, data)
}

// Decode is [Read] for a file that is already in memory.
func Decode(name string, data []byte) (File, error) {
	f := File{Name: name}
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return f, fmt.Errorf("%s: %w", name, cause(err))
	}

	f.Text = string(data)
	if !utf8.Valid(data) || strings.ContainsRune(f.Text, 0) {
		before := f.Text[:strings.IndexFunc(f.Text, func(r rune) bool { return r == 0 || r == utf8.RuneError })]
		return f, f.Errorf(strings.Count(before, "\n")+1, 0, "this is not UTF-8 text; save the file as UTF-8")
	}
	if strings.TrimSpace(f.Text) == "" {
		return f, f.Errorf(0, 0, "the file is empty")
	}
	return f, nil
}

// IsFile reports whether a mode is that of an ordinary file.
// It allows for cloud files, such as OneDrive's, which Go calls irregular.
func IsFile(mode fs.FileMode) bool { return (mode &^ fs.ModeIrregular).IsRegular() }

// cause drops the path from an error, which may be that of a temporary file.
func cause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

// Unix returns the text with \n for every kind of line end.
func (f File) Unix() string {
	if !strings.Contains(f.Text, "\r") {
		return f.Text
	}
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(f.Text)
}

// Lines returns the lines without their ends and trailing spaces.
func (f File) Lines() []string {
	lines := strings.Split(f.Unix(), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t"+noBreakSpace+endOfFile)
	}
	return lines
}

// Ext returns the name's extension, in lower case.
func (f File) Ext() string { return strings.ToLower(filepath.Ext(f.Name)) }

// Errorf returns "name:line:column: cause". Lines and columns count from 1; 0 leaves one out.
func (f File) Errorf(line, column int, format string, args ...any) error {
	return &Fault{Name: f.Name, Line: line, Column: column, Cause: fmt.Errorf(format, args...)}
}

// A Fault is the error that [File.Errorf] returns.
type Fault struct {
	Name         string
	Line, Column int
	Cause        error
}

func (e *Fault) Error() string {
	return File{Name: e.Name}.place(e.Line, e.Column) + ": " + e.Cause.Error()
}

func (e *Fault) Unwrap() error { return e.Cause }

func (f File) place(line, column int) string {
	place := f.Name
	if line > 0 {
		place += fmt.Sprint(":", line)
	}
	if column > 0 {
		place += fmt.Sprint(":", column)
	}
	return place
}
