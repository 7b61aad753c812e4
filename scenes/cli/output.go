package cli

import (
	"fmt"
	"io"
	"sync"
	"unicode/utf8"

	"searchlab/game/textfile"
)

// An output is standard output or standard error. All that a command prints goes through one,
// so no text of a user's can steer the terminal.
type output struct {
	device io.Writer

	lock       sync.Mutex
	unfinished []byte // the start of a character whose end is in the next Write
	err        error  // the first, so that an answer that was lost is no success
}

// Write prints data with its control characters spelled out.
func (o *output) Write(data []byte) (int, error) {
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

// failure returns the first error of any Write.
func (o *output) failure() error {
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
