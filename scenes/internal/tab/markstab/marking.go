package markstab

import (
	"context"
	"sync"
	"time"

	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
)

// A marker marks a class, and tells of its progress as it goes.
// If ctx ends, its sheet still has a row for everyone.
type marker func(ctx context.Context, progress *progressReport) sheet

// A progressReport is what a marker has to tell the window. Either may use it at any time.
type progressReport struct {
	lock  sync.Mutex
	done  float64      // from 0 to 1
	soFar func() sheet // nil if the window has seen the latest
}

func (p *progressReport) advance(done float64) {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.done = done
}

// offer gives the window a way to make a sheet, so that no work is spent on one that nobody sees.
func (p *progressReport) offer(soFar func() sheet) {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.soFar = soFar
}

func (p *progressReport) take() (done float64, soFar func() sheet) {
	p.lock.Lock()
	defer p.lock.Unlock()
	soFar = p.soFar
	p.soFar = nil
	return p.done, soFar
}

// A marking is the marks of one class. It goes on while another scene is on show.
type marking struct {
	download *download
	sheet    sheet
	saved    bool

	job      *host.Job[sheet] // nil once it has ended
	progress progressReport
	done     float64 // from 0 to 1
	stopping bool
	nextLook time.Duration // at the progress
	wait     time.Duration // between the last look and the next
}

func beginMarking(d *download, mark marker) *marking {
	m := &marking{download: d, sheet: sheet{title: d.name}}
	m.job = host.Begin(func(ctx context.Context) sheet { return mark(ctx, &m.progress) })
	return m
}

func (m *marking) running() bool { return m.job != nil }

// isUnsaved reports whether any work would be lost with the marking.
func (m *marking) isUnsaved() bool { return m.running() || !m.saved }

func (m *marking) stop() {
	m.stopping = true
	m.job.Abandon()
}

// update reports whether there is a new sheet. It looks less often as time goes on, because a browser
// draws on the one thread that also marks, and between two looks the picture stands still.
func (m *marking) update(u *ui.UI) (changed bool) {
	const shortestWait, longestWait = 200 * time.Millisecond, 2 * time.Second
	const addedWait = 100 * time.Millisecond
	if whole, ready := m.job.Take(u); ready {
		m.job = nil
		m.sheet = whole
		return true
	}
	if !m.running() || u.Now < m.nextLook {
		return false
	}

	m.wait = canvas.Clamp(m.wait+addedWait, shortestWait, longestWait)
	m.nextLook = u.Now + m.wait
	done, soFar := m.progress.take()
	m.done = done
	if soFar != nil {
		m.sheet = soFar()
	}
	return soFar != nil
}
