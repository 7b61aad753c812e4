package cli

import (
	"encoding/json"
	"fmt"

	"searchlab/scenes/internal/terminal"
)

func printJSON[T any](s *session, reply T) error {
	encoder := json.NewEncoder(s.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(reply)
}

// answer prints a reply in the form that was asked for, and sets the exit status by whether it is a yes.
func answer[T any](s *session, reply T, text string, yes bool) (err error) {
	if s.json {
		err = printJSON(s, reply)
	} else {
		s.printf("%s", text)
	}
	if err == nil && !yes {
		return errNo
	}
	return err
}

func (s *session) printf(format string, args ...any) { fmt.Fprintf(s.out, format, args...) }

// note goes to standard error, so that it is no part of the answer.
func (s *session) note(text string) { fmt.Fprintln(s.err, "note:", text) }

// meter starts a progress meter, which also minds --seconds.
func (s *session) meter() *terminal.Meter { return terminal.NewMeter(s.err, s.spec.Seconds) }
