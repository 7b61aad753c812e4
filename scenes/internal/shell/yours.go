package shell

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/lab"
	"searchlab/game/python"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/ui"
)

// yours is the state of the user's Python. It lives here and in no Spec, so nothing that is saved can run it.
type yours struct {
	tab.Yours
	without  *lab.Lab // the Lab as it was
	find     pythonFinder
	runtime  *python.Runtime // once a load has ended
	loading  *host.Job[loadedFile]
	stops    []func() // of the files loaded
	stamp    string   // of the files in its folder, when it was loaded
	lookedAt time.Duration
}

// A pythonFinder gives the same Python for every save of a file, so what the user agreed to stays true.
type pythonFinder func() (*python.Runtime, error)

type loadedFile struct {
	tab.Yours
	lab     *lab.Lab
	runtime *python.Runtime
}

func isYours(name string) bool { return config.ParseName(name).Outside }

func runsYours(spec config.Spec) bool {
	return slices.ContainsFunc(append([]string{spec.Algo, spec.Problem}, spec.Race...), isYours)
}

func (a *App) Yours() tab.Yours { return a.yours.Yours }

// askToRun finds Python first, so that its question can say whether the code will be confined.
func (a *App) askToRun(path string) {
	options := a.Python
	a.Wait("Looking for Python", func(context.Context, func(float64)) func() {
		runtime, err := python.Find(context.Background(), options)
		if err != nil {
			return func() { a.complain("That was not run", err) }
		}
		return func() { a.askToRunIn(runtime, path) }
	})
	a.task.alone = true
}

func (a *App) askToRunIn(runtime *python.Runtime, path string) {
	run := func() {
		a.ui.Close()
		a.runYours(path, func() (*python.Runtime, error) { return runtime, nil })
	}
	a.ui.OpenDialog("Run "+filepath.Base(path)+"?", 480, func(c *ui.Column) {
		c.Remark(rightsIn(runtime) + " It runs again whenever it is saved.")
	}, func() []ui.Item {
		return []ui.Item{a.ui.Dismiss("Cancel"), {Label: "Run it", On: true, Do: run}}
	})
}

// rightsIn tells the user what code will be able to do.
func rightsIn(runtime *python.Runtime) string {
	const warning = "It will have all your rights, as it would in a terminal, so run only code that you trust."
	switch {
	case runtime.Confined():
		return "It will be confined. It gets a copy of the code beside it and of the data that it names, and it cannot change your files or use the network."
	case runtime.NoConfinement() != nil:
		return "It cannot be confined, because " + runtime.NoConfinement().Error() + ". " + warning
	default:
		return "You have turned confinement off. " + warning
	}
}

// RunYours loads a file, and shows its checks.
func (a *App) RunYours(path string) {
	options := a.Python
	a.runYours(path, sync.OnceValues(func() (*python.Runtime, error) {
		return python.Find(context.Background(), options)
	}))
}

func (a *App) runYours(path string, find pythonFinder) {
	a.CloseYours()
	a.yours.find = find
	a.yours.Path, a.yours.without, a.settings.Folder = path, a.lab, filepath.Dir(path)
	a.loadYours()
	a.showPython()
}

func (a *App) CloseYours() {
	if y := &a.yours; y.Path != "" {
		y.stop()
		a.lab, *y = y.without, yours{Yours: tab.Yours{Version: y.Version + 1}}
		a.rerunYours()
	}
}

// stop ends the file's processes, and waits for their scratch folders to go.
func (y *yours) stop() {
	for _, stop := range y.stops {
		stop()
	}
	if y.runtime != nil {
		y.runtime.Close()
	}
}

func (a *App) loadYours() {
	y := &a.yours
	ctx, stop := context.WithCancel(context.Background())
	path, find, l := y.Path, y.find, y.without
	y.stops, y.stamp = append(y.stops, stop), host.Stamp(path)
	y.loading = host.Begin(func(context.Context) (r loadedFile) {
		if r.runtime, r.Err = find(); r.Err == nil {
			r.File, r.Err = loadPython(ctx, path, r.runtime)
		}
		if r.Err == nil {
			r.lab = r.File.Extend(l)
			r.addProblems()
		}
		return r
	})
}

func loadPython(ctx context.Context, path string, runtime *python.Runtime) (*python.File, error) {
	program, err := python.ReadProgram(path)
	if err != nil {
		return nil, err
	}
	return python.Load(ctx, runtime, program, 0)
}

// addProblems lists each class's states now, so that the window never waits for them.
func (r *loadedFile) addProblems() {
	for _, class := range r.File.Contents {
		if class.Kind != python.ProblemClass || !class.Own || class.Name == "SearchProblem" { // which is the course's outline of one
			continue
		}
		p, err := r.File.Problem(class.Name, nil)
		if err = cmp.Or(err, p.Seal(50_000, 3*time.Second)); err == nil {
			r.lab.Domains = append(r.lab.Domains, domain.Domain{Info: words.Info{Name: config.OutsideName(class.Name), Title: class.Name},
				Open: func(string, uint64) (run.Problem, error) { return p.Open() }})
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
	y.runtime = r.runtime
	y.loading, y.Err, y.Version = nil, r.Err, y.Version+1
	if r.Err != nil {
		if !a.Current.ShowsPython { // which shows it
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
				spec.Algo, spec.Race = config.ParseName(spec.Algo).Base, nil
			}
			if t, isTab := s.(tab.Tab); isTab && t.Controls().AtEnd() {
				spec.Step = transport.ToTheEnd
			}
			_ = s.History().Reopen(s.History().Made, func() error { return s.Open(spec) }) // a class that has gone stays on show
		}
	}
}
