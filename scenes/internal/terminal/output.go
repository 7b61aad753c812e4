// Package terminal prints for the command line: safe text, tables and a progress meter.
package terminal

import (
	"fmt"
	"io"
	"sync"
	"unicode/utf8"

	"searchlab/game/textfile"
)

// An Output is standard output or standard error. All that a command prints goes through one,
// so no text of a user's can steer the terminal.
type Output struct {
	device io.Writer

	lock       sync.Mutex
	unfinished []byte // the start of a character whose end is in the next Write
	err        error  // the first, so that an answer that was lost is no success
}

// NewOutput returns an Output that prints to device.
func NewOutput(device io.Writer) *Output { return &Output{device: device} }

// Write prints data with its control characters spelled out.
func (o *Output) Write(data []byte) (int, error) {
	o.lock.Lock()
	defer o.lock.Unlock()

	text := append(o.unfinished, data...)
	whole := wholeCharacters(text)
	o.unfinished = append([]byte(nil), text[whole:]...)

	if _, err := io.WriteString(o.device, textfile.Printable(string(text[:whole]))); err != nil {
		if o.err == nil {
			o.err = fmt.Errorf("the answer was not written: %w", err)
		}
		return 0, err
	}
	return len(data), nil
}

// Err returns the first error of any Write.
func (o *Output) Err() error {
	o.lock.Lock()
	defer o.lock.Unlock()
	return o.err
}

// wholeCharacters returns the length of text, less a last character that is cut short.
func wholeCharacters(text []byte) int {
	for start := max(len(text)-utf8.UTFMax, 0); start < len(text); start++ {
		if !utf8.FullRune(text[start:]) {
			return start
		}
	}
	return len(text)
}
