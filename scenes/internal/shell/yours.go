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
)

// yours is the state of the user's Python. It lives here and in no Spec, so nothing that is saved can run it.
type yours struct {
	tab.Yours
	code     code
	plainLab *lab.Lab // the Lab as it was without the file
	find     pythonFinder
	runtime  *python.Runtime // once a load has ended
	loading  *host.Job[loadedFile]
	stops    []func() // one for each load whose process may be running

	stamp     string        // of the code, when it was loaded
	sinceLook time.Duration // since the stamp was last compared
}

// A pythonFinder gives the same Python for every save of a file, so what the user agreed to stays true.
type pythonFinder func() (*python.Runtime, error)

// A loadedFile is the outcome of one load.
type loadedFile struct {
	tab.Yours
	lab     *lab.Lab // with the file's searches and problems
	runtime *python.Runtime
}

func isYours(name string) bool { return config.ParseName(name).Outside }

func runsYours(spec config.Spec) bool {
	return isYours(spec.Algo) || isYours(spec.Problem) || slices.ContainsFunc(spec.Race, isYours)
}

// Yours returns the Python file that the user has asked to run.
func (a *App) Yours() tab.Yours { return a.yours.Yours }

// RunYours loads a file without asking, and shows its checks.
func (a *App) RunYours(path string) {
	options := a.Python
	a.runYours(code{paths: []string{path}}, sync.OnceValues(func() (*python.Runtime, error) {
		return python.Find(context.Background(), options)
	}))
}

func (a *App) runYours(brought code, find pythonFinder) {
	a.CloseYours()
	a.yours.find = find
	a.yours.plainLab = a.lab
	a.replaceYours(brought)
	a.showPython()
}

// replaceYours loads some code in the Python that has been agreed to.
// If the same files are brought again, the one that was chosen stays so.
func (a *App) replaceYours(brought code) {
	y := &a.yours
	if !slices.Equal(brought.names(), y.code.names()) {
		a.forgetFile()
		y.Name = brought.names()[0]
		y.Names = nil
	}

	y.code = brought
	y.Watched = brought.paths != nil
	if y.Watched {
		a.settings.Folder = filepath.Dir(brought.paths[0])
	}
	a.loadYours()
}

// SwitchYours loads another of the files that were brought together.
func (a *App) SwitchYours(name string) {
	if name != a.yours.Name {
		a.forgetFile()
		a.yours.Name = name
		a.loadYours()
	}
}

// forgetFile stops the file that is loaded, and puts our searches in the place of its own.
func (a *App) forgetFile() {
	y := &a.yours
	for _, stop := range y.stops {
		stop()
	}
	y.stops = nil

	y.File = nil
	y.Problems = nil
	a.lab = y.plainLab
	a.rerunYours()
}

// showPython turns to the scene that shows the user's Python.
func (a *App) showPython() {
	if i := slices.IndexFunc(a.kinds, func(k tab.Kind) bool { return k.ShowsPython }); i >= 0 {
		a.Turn(a.kinds[i].Name)
	}
}

// CloseYours stops running the user's code, and forgets it.
func (a *App) CloseYours() {
	if a.yours.Name == "" {
		return
	}

	a.yours.stop()
	a.forgetFile()
	a.yours = yours{Yours: tab.Yours{Version: a.yours.Version + 1}}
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

// loadYours begins a load. The last one that worked stays in use until this has too.
func (a *App) loadYours() {
	y := &a.yours
	ctx, stop := context.WithCancel(context.Background())
	y.stops = append(y.stops, stop)
	y.stamp = y.code.stamp()
	y.Loading = true
	y.Err = nil
	y.Version++

	started := *y // the job must not read what the window may change
	y.loading = host.Begin(func(context.Context) loadedFile { return started.load(ctx) })
}

// load runs the file that is chosen, or the first if the code has none of that name.
func (y *yours) load(ctx context.Context) (loaded loadedFile) {
	loaded.Name = y.Name
	if loaded.runtime, loaded.Err = y.find(); loaded.Err != nil {
		return loaded
	}
	choices, err := y.code.choices(ctx)
	if err != nil {
		loaded.Err = err
		return loaded
	}

	for _, choice := range choices {
		loaded.Names = append(loaded.Names, choice.Name)
	}
	chosen := choices[max(slices.Index(loaded.Names, y.Name), 0)]
	loaded.Name = chosen.Name
	if loaded.File, loaded.Err = python.Load(ctx, loaded.runtime, chosen.Program, 0); loaded.Err == nil {
		loaded.lab = loaded.File.Extend(y.plainLab)
		loaded.addProblems()
	}
	return loaded
}

// addProblems lists each class's states now, so that the window never waits for them.
func (loaded *loadedFile) addProblems() {
	const mostStates, longestListing = 50_000, 3 * time.Second
	for _, class := range loaded.File.Contents {
		isOutline := class.Name == "SearchProblem" // the course gives this class, with nothing in it
		if class.Kind != "problem" || !class.Own || isOutline {
			continue
		}

		p, err := loaded.File.Problem(class.Name, nil)
		if err = cmp.Or(err, p.Seal(mostStates, longestListing)); err == nil {
			loaded.lab.Domains = append(loaded.lab.Domains, domain.Domain{
				Info: words.Info{Name: config.OutsideName(class.Name), Title: class.Name},
				Open: func(string, uint64) (run.Problem, error) { return p.Open() },
			})
		}
		loaded.Problems = append(loaded.Problems, tab.YourProblem{Class: class.Name, Err: err})
	}
}

// watchYours runs even while the window rests, to notice a save.
func (a *App) watchYours(elapsed time.Duration) {
	const lookEvery = 300 * time.Millisecond
	y := &a.yours
	if y.Name == "" || a.task != nil {
		return
	}

	y.sinceLook += elapsed
	if y.sinceLook > lookEvery {
		y.sinceLook = 0
		if y.code.stamp() != y.stamp {
			a.loadYours()
		}
	}

	if y.loading != nil {
		a.quiet = 0
	}
	if loaded, ready := y.loading.Take(a.ui); ready {
		y.loading = nil
		a.useLoaded(loaded)
	}
}

// useLoaded puts a load in the place of the last, unless it has failed.
func (a *App) useLoaded(loaded loadedFile) {
	y := &a.yours
	y.runtime = loaded.runtime
	y.Name = loaded.Name
	y.Names = loaded.Names
	y.Loading = false
	y.Err = a.withWaysForward(loaded.Err)
	y.Version++
	if loaded.Err != nil {
		if !a.Current.ShowsPython { // that scene shows the error itself
			a.Say(loaded.Err.Error())
		}
		return
	}

	newest := len(y.stops) - 1
	for _, stop := range y.stops[:newest] {
		stop()
	}
	y.stops = y.stops[newest:]

	y.File = loaded.File
	y.Problems = loaded.Problems
	a.lab = loaded.lab
	a.rerunYours()
}

// rerunYours opens again each scene that shows the user's code.
func (a *App) rerunYours() {
	for _, s := range a.scenes {
		spec := s.Save()
		if !runsYours(spec) {
			continue
		}

		if a.yours.File == nil {
			spec.Algo = config.ParseName(spec.Algo).Base
			spec.Race = nil
		}
		if t, isTab := s.(tab.Tab); isTab && t.Controls().AtEnd() {
			spec.Step = transport.ToTheEnd
		}
		_ = openInPlace(s, spec) // a class that has gone stays on show
	}
}
