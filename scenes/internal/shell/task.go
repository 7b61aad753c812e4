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
// filming a tab. The tabs stand still meanwhile, so it may read them.
type task struct {
	*host.Job[func()]
	title   string
	percent atomic.Int32
	page    []canvas.Op // as it was when the task began
	began   time.Duration
	alone   bool // it reads nothing of the tabs, so it need not be waited for once it is stopped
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

func (t *task) stop() {
	t.Abandon()
	if !t.alone {
		t.Await()
	}
}

func (a *App) watchTask() {
	u, t := a.ui, a.task
	u.Ops = append(u.Ops, t.page...)
	if then, ready := t.Take(u); ready {
		u.Later(func() { a.task = nil; then() })
	}
	if u.Now-t.began < 200*time.Millisecond {
		return
	}
	stop := func() {
		t.Abandon()
		if t.alone {
			a.task = nil
		}
	}
	u.Fill(u.Screen, 0, canvas.Fade(u.Ink, 0.55))
	r := u.Screen.Centre().Around(380, 124)
	u.Fill(r, 12, u.Panel)
	u.Scroll("task", r.Inset(0, 18), 20, func(c *ui.Column) {
		c.Bar(t.title, "", float64(t.percent.Load())/100, u.Agent)
		c.Row(c.Take(44), canvas.Right, ui.Item{Label: "Stop", Do: stop})
		if u.Key("Escape") {
			u.Later(stop)
		}
	})
}
