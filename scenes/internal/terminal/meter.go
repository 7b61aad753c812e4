package terminal

import (
	"fmt"
	"os"
	"sync"
	"time"

	"searchlab/game/textfile"
)

const (
	meterWidth = 70
	meterDelay = time.Second / 2 // so that quick work shows none
	meterPace  = time.Second / 10
)

// A Meter shows the progress of long work on a terminal.
// Several goroutines may share one.
type Meter struct {
	screen  *os.File // nil unless it is a terminal
	began   time.Time
	seconds float64

	lock  sync.Mutex
	next  time.Time
	shown bool
}

// NewMeter starts the clock on work that may take so many seconds, or any time if that is 0.
// A meter writes straight to the output's device, since it must go back to the start of its line.
func NewMeter(out *Output, seconds float64) *Meter {
	now := time.Now()
	m := &Meter{began: now, seconds: seconds, next: now.Add(meterDelay)}

	if file, ok := out.device.(*os.File); ok {
		info, err := file.Stat()
		if err == nil && info.Mode()&os.ModeCharDevice != 0 {
			m.screen = file
		}
	}
	return m
}

// Tick shows the status, if it is time to.
func (m *Meter) Tick(status func() string) {
	m.lock.Lock()
	defer m.lock.Unlock()

	if m.screen != nil && time.Now().After(m.next) {
		fmt.Fprintf(m.screen, "\r%-*s", meterWidth, textfile.Printable(status()))
		m.next = time.Now().Add(meterPace)
		m.shown = true
	}
}

// Elapsed returns the seconds since the work began.
func (m *Meter) Elapsed() float64 { return time.Since(m.began).Seconds() }

// Overtime reports whether the work's seconds have run out.
func (m *Meter) Overtime() bool { return m.seconds > 0 && m.Elapsed() > m.seconds }

// Clear takes the meter off the screen.
func (m *Meter) Clear() {
	m.lock.Lock()
	defer m.lock.Unlock()

	if m.shown {
		fmt.Fprintf(m.screen, "\r%*s\r", meterWidth, "")
		m.shown = false
	}
}

// Spin shows the time taken by work that cannot say how far it is, until stop is called.
func (m *Meter) Spin(doing string) (stop func()) {
	done := make(chan bool)
	ticker := time.NewTicker(meterPace)
	go func() {
		for {
			select {
			case <-ticker.C:
				m.Tick(func() string { return fmt.Sprintf("%s: %.0f s", doing, m.Elapsed()) })
			case <-done:
				return
			}
		}
	}()

	return func() {
		done <- true
		ticker.Stop()
		m.Clear()
	}
}
