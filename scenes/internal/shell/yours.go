package shell

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"searchlab/game/lab"
	"searchlab/game/python"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/player"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// yours is the state of the user's Python. It lives here and in no Spec, so nothing that is saved can run it.
type yours struct {
	tab.Yours
	without  *lab.Lab // the Lab as it was
	loading  *host.Job[loadedFile]
	stops    []func() // of the files loaded
	stamp    string   // of the files in its folder, when it was loaded
	lookedAt time.Duration
}

type loadedFile struct {
	tab.Yours
	lab *lab.Lab
}

func isYours(name string) bool { return strings.HasPrefix(name, "your-") }

func runsYours(spec lab.Spec) bool {
	return slices.ContainsFunc(append([]string{spec.Algo, spec.Problem}, spec.Race...), isYours)
}

func (a *App) Yours() tab.Yours { return a.yours.Yours }

func (a *App) askToRun(path string) {
	a.ui.OpenDialog("Run "+filepath.Base(path)+"?", 480, func(c *ui.Column) {
		c.Remark("It runs with your rights, as it would in a terminal, and again whenever it is saved. Run only code that you trust.")
	}, func() []ui.Item {
		return []ui.Item{a.ui.Dismiss("Cancel"), {Label: "Run it", On: true, Do: func() { a.ui.Close(); a.RunYours(path) }}}
	})
}

// RunYours loads a file, and shows its checks.
func (a *App) RunYours(path string) {
	a.CloseYours()
	a.yours.Path, a.yours.without, a.settings.Folder = path, a.lab, filepath.Dir(path)
	a.loadYours()
	a.show("python")
}

func (a *App) CloseYours() {
	if y := &a.yours; y.Path != "" {
		y.stop()
		a.lab, *y = y.without, yours{Yours: tab.Yours{Version: y.Version + 1}}
		a.rerunYours()
	}
}

func (y *yours) stop() {
	for _, stop := range y.stops {
		stop()
	}
}

func (a *App) loadYours() {
	y := &a.yours
	ctx, stop := context.WithCancel(context.Background())
	path, options, l := y.Path, a.Python, y.without
	y.stops, y.stamp = append(y.stops, stop), host.Stamp(path)
	y.loading = host.Begin(func(context.Context) (r loadedFile) {
		r.File, r.Err = loadPython(ctx, path, options)
		if r.Err == nil {
			r.lab = r.File.Extend(l)
			r.addProblems()
		}
		return r
	})
}

func loadPython(ctx context.Context, path string, options python.Options) (*python.File, error) {
	program, err := python.ReadProgram(path)
	if err != nil {
		return nil, err
	}
	runtime, err := python.Find(ctx, options)
	if err != nil {
		return nil, err
	}
	return python.Load(ctx, runtime, program, 0)
}

// addProblems lists each class's states now, so that the window never waits for them.
func (r *loadedFile) addProblems() {
	for _, class := range r.File.Contents {
		if class.Kind != "problem" || !class.Own || class.Name == "SearchProblem" { // which is the course's outline of one
			continue
		}
		p, err := r.File.Problem(class.Name, nil)
		if err = cmp.Or(err, p.Seal(50_000, 3*time.Second)); err == nil {
			r.lab.Domains = append(r.lab.Domains, lab.Domain{Info: lab.Info{Name: "your-" + class.Name, Title: class.Name},
				Open: func(string, uint64) (lab.Problem, error) { return p.Open() }})
		}
		r.Problems = append(r.Problems, tab.YourProblem{Class: class.Name, Err: err})
	}
}

// watchYours runs even while the window rests, to notice a save.
func (a *App) watchYours(elapsed time.Duration) {
	y := &a.yours
	if y.Path == "" || a.task != nil {
		return
	}
	y.lookedAt += elapsed
	if y.lookedAt > 300*time.Millisecond {
		y.lookedAt = 0
		if host.Stamp(y.Path) != y.stamp {
			a.loadYours()
		}
	}
	if y.loading != nil {
		a.quiet = 0
	}
	r, ready := y.loading.Take(a.ui)
	if !ready {
		return
	}
	y.loading, y.Err, y.Version = nil, r.Err, y.Version+1
	if r.Err != nil {
		if a.Current.Name != "python" { // which shows it
			a.Say(r.Err.Error())
		}
		return
	}
	last := len(y.stops) - 1
	for _, stop := range y.stops[:last] {
		stop()
	}
	a.lab, y.File, y.Problems, y.stops = r.lab, r.File, r.Problems, y.stops[last:]
	a.rerunYours()
}

// rerunYours opens again each tab that shows the user's code.
func (a *App) rerunYours() {
	for _, s := range a.tabs {
		if spec := s.Save(); runsYours(spec) {
			if a.yours.Path == "" {
				spec.Algo, spec.Race = strings.TrimPrefix(spec.Algo, "your-"), nil
			}
			if s.Controls().AtEnd() {
				spec.Step = player.ToTheEnd
			}
			_ = s.History().Reopen(s.History().Made, func() error { return s.Open(spec) }) // a class that has gone stays on show
		}
	}
}
