package shell

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// A task is a job that the whole window waits for, such as reading a file or
// filming a tab. The scenes stand still meanwhile, so it may read them.
type task struct {
	*host.Job[func()]
	title   string
	percent atomic.Int32
	page    []canvas.Op // as it was when the task began
	began   time.Duration
	alone   bool // it reads nothing of the scenes, so it need not be waited for once it is stopped
}

// Wait runs work as a task, and then runs the function that work returns.
// Stop ends work's context, whose Err long work must ask often: a browser draws only then.
func (a *App) Wait(title string, work func(ctx context.Context, progress func(done float64)) func()) {
	t := &task{title: title, page: slices.Clone(a.ui.Page()), began: a.ui.Now}
	t.Job = host.Begin(func(ctx context.Context) func() {
		then := work(ctx, func(done float64) { t.percent.Store(int32(100 * done)) })
		if ctx.Err() != nil {
			return tab.Nothing
		}
		return then
	})
	a.task = t
}

// waitAlone is Wait for work that cannot be interrupted, and reads nothing of the scenes.
// If the user stops it, the window goes on without it.
func (a *App) waitAlone(title string, work func() (then func())) {
	a.Wait(title, func(context.Context, func(float64)) func() { return work() })
	a.task.alone = true
}

// Busy reports whether the window is waiting for a task.
func (a *App) Busy() bool { return a.task != nil }

func (t *task) stop() {
	t.Abandon()
	if !t.alone {
		t.Await()
	}
}

// watchTask shows the page as it was, and the task's progress if that is slow enough to notice.
func (a *App) watchTask() {
	const noticeable = 200 * time.Millisecond
	u, t := a.ui, a.task
	u.Ops = append(u.Ops, t.page...)

	if then, ready := t.Take(u); ready {
		u.Later(func() {
			a.task = nil
			then()
		})
		return // a task that follows must not find this one's progress on its page
	}
	if u.Now-t.began >= noticeable {
		a.drawProgress(t)
	}
}

func (a *App) drawProgress(t *task) {
	u := a.ui
	stop := func() {
		t.Abandon()
		if t.alone {
			a.task = nil
		}
	}

	u.Fill(u.Screen, 0, canvas.Fade(u.Ink, 0.55))
	r := u.Screen.Centre().Around(min(380, u.Screen.W-2*canvas.WideGap), 124)
	u.Fill(r, canvas.PanelCorner, u.Panel)
	u.Scroll("task", r.Inset(0, 18), 20, func(c *ui.Column) {
		c.Bar(t.title, "", float64(t.percent.Load())/100, u.Agent)
		c.Row(c.Take(44), canvas.Right, ui.Item{Label: "Stop", Do: stop})
		if u.Key("Escape") {
			u.Later(stop)
		}
	})
}
