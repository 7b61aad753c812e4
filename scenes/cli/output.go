package cli

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"text/tabwriter"
	"time"

	"searchlab/game/textfile"
	"searchlab/scenes/internal/canvas"
)

// An output remembers its first error, so that an answer that was lost is no success.
type output struct {
	io.Writer
	err error
}

func (o *output) Write(data []byte) (int, error) {
	n, err := o.Writer.Write(data)
	if err != nil && o.err == nil {
		o.err = fmt.Errorf("the answer was not written: %w", err)
	}
	return n, err
}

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

// tableText lines up the columns. flags are those of tabwriter.
func tableText(rows [][]string, flags uint) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', flags)
	for _, row := range rows {
		fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	table.Flush()
	return text.String()
}

func csvText(rows [][]string) string {
	var text strings.Builder
	_ = csv.NewWriter(&text).WriteAll(rows) // a Builder never fails
	return text.String()
}

// draw saves a picture of a film's end, or a GIF of all of it, if -o asks for one.
func (s *session) draw(film func(canvas.Theme) canvas.Film) error {
	if s.picture == "" {
		return nil
	}
	theme := canvas.Dark()
	if s.theme == "light" {
		theme = canvas.Light()
	}
	f, meter := film(theme), s.meter()
	defer meter.clear()
	kind, _ := canvas.PictureKind(s.picture)
	data, err := f.Export(kind, theme, f.Steps, func(done float64) bool {
		return meter.tick(func() string { return fmt.Sprintf("drawing: %.0f%%", 100*done) })
	})
	if err := errors.Join(err, s.ctx.Err()); err != nil {
		return err
	}
	return textfile.Write(s.picture, data)
}

// A meter shows the progress of long work on a terminal, and notices Ctrl-C.
type meter struct {
	*session
	began, next time.Time
	terminal    bool
	shown       bool
	lock        sync.Mutex // files are graded on several goroutines
}

func (s *session) meter() *meter {
	m := &meter{session: s, began: time.Now(), next: time.Now().Add(time.Second / 2)}
	if f, ok := s.err.(*os.File); ok {
		info, err := f.Stat()
		m.terminal = err == nil && info.Mode()&os.ModeCharDevice != 0
	}
	return m
}

// tick reports whether to go on.
func (m *meter) tick(status func() string) bool {
	m.lock.Lock()
	defer m.lock.Unlock()
	if m.terminal && time.Now().After(m.next) {
		fmt.Fprintf(m.err, "\r%-70s", status())
		m.next, m.shown = time.Now().Add(time.Second/10), true
	}
	return m.ctx.Err() == nil
}

// overtime reports whether --seconds has run out.
func (m *meter) overtime() bool {
	return m.spec.Seconds > 0 && time.Since(m.began).Seconds() > m.spec.Seconds
}

func (m *meter) clear() {
	if m.shown {
		fmt.Fprintf(m.err, "\r%70s\r", "")
		m.shown = false
	}
}

// spin shows the time taken by work that cannot say how far it is, until stop is called.
func (m *meter) spin(doing string) (stop func()) {
	done, ticker := make(chan bool), time.NewTicker(time.Second/10)
	go func() {
		for {
			select {
			case <-ticker.C:
				m.tick(func() string { return fmt.Sprintf("%s: %.0f s", doing, time.Since(m.began).Seconds()) })
			case <-done:
				return
			}
		}
	}()
	return func() {
		done <- true
		ticker.Stop()
		m.clear()
	}
}
