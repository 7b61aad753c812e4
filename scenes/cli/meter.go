package cli

import (
	"fmt"
	"os"
	"sync"
	"time"

	"searchlab/game/textfile"
)

// A meter shows the progress of long work on a terminal, and notices Ctrl-C.
// It alone writes straight to the device, since it must go back to the start of its line.
type meter struct {
	*session
	began, next time.Time
	terminal    bool
	shown       bool
	lock        sync.Mutex // files are graded on several goroutines
}

func (s *session) meter() *meter {
	m := &meter{session: s, began: time.Now(), next: time.Now().Add(time.Second / 2)}
	if f, ok := s.err.device.(*os.File); ok {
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
		fmt.Fprintf(m.err.device, "\r%-70s", textfile.Printable(status()))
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
		fmt.Fprintf(m.err.device, "\r%70s\r", "")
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
