package usercode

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

// Yours returns the Python file that the user has asked to run.
func (r *Runner) Yours() tab.Yours { return r.yours.Yours }

// RunYours loads a file without asking, and shows its checks.
func (r *Runner) RunYours(path string) {
	options := r.Python
	r.runYours(code{paths: []string{path}}, sync.OnceValues(func() (*python.Runtime, error) {
		return python.Find(context.Background(), options)
	}))
}

func (r *Runner) runYours(brought code, find pythonFinder) {
	r.CloseYours()
	r.yours.find = find
	r.yours.plainLab = r.window.Lab()
	r.replaceYours(brought)
	r.window.ShowPython()
}

// replaceYours loads some code in the Python that has been agreed to.
// If the same files are brought again, the one that was chosen stays so.
func (r *Runner) replaceYours(brought code) {
	y := &r.yours
	if !slices.Equal(brought.names(), y.code.names()) {
		r.forgetFile()
		y.Name = brought.names()[0]
		y.Names = nil
	}

	y.code = brought
	y.Watched = brought.paths != nil
	if y.Watched {
		r.window.Settings().Folder = filepath.Dir(brought.paths[0])
	}
	r.loadYours()
}

// SwitchYours loads another of the files that were brought together.
func (r *Runner) SwitchYours(name string) {
	if name != r.yours.Name {
		r.forgetFile()
		r.yours.Name = name
		r.loadYours()
	}
}

// forgetFile stops the file that is loaded, and puts our searches in the place of its own.
func (r *Runner) forgetFile() {
	y := &r.yours
	y.stopLoads(len(y.stops))

	y.File = nil
	y.Problems = nil
	r.window.UseLab(y.plainLab)
}

// CloseYours stops running the user's code, and forgets it.
func (r *Runner) CloseYours() {
	if r.yours.Name == "" {
		return
	}

	r.StopYours()
	r.forgetFile()
	r.yours = yours{Yours: tab.Yours{Version: r.yours.Version + 1}}
}

// StopYours ends the code's processes, and waits for their scratch folders to go.
func (r *Runner) StopYours() {
	y := &r.yours
	y.stopLoads(len(y.stops))
	if y.runtime != nil {
		y.runtime.Close()
	}
}

// stopLoads ends the processes of the oldest few loads.
func (y *yours) stopLoads(count int) {
	for _, stop := range y.stops[:count] {
		stop()
	}
	y.stops = y.stops[count:]
}

// loadYours begins a load. The last one that worked stays in use until this has too.
func (r *Runner) loadYours() {
	y := &r.yours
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

// WatchYours loads the code again if it has been saved, and reports whether a load has been at work.
// The window calls it on every frame, even while it rests.
func (r *Runner) WatchYours(elapsed time.Duration) (loading bool) {
	const lookEvery = 300 * time.Millisecond
	y := &r.yours
	if y.Name == "" {
		return false
	}

	y.sinceLook += elapsed
	if y.sinceLook > lookEvery {
		y.sinceLook = 0
		if y.code.stamp() != y.stamp {
			r.loadYours()
		}
	}

	loading = y.loading != nil
	if loaded, ready := y.loading.Take(r.window.UI()); ready {
		y.loading = nil
		r.useLoaded(loaded)
	}
	return loading
}

// useLoaded puts a load in the place of the last, unless it has failed.
func (r *Runner) useLoaded(loaded loadedFile) {
	y := &r.yours
	y.runtime = loaded.runtime
	y.Name = loaded.Name
	y.Names = loaded.Names
	y.Loading = false
	y.Err = r.withWaysForward(loaded.Err)
	y.Version++
	if loaded.Err != nil {
		if !r.window.ShowsPython() { // that scene shows the error itself
			r.window.Say(loaded.Err.Error())
		}
		return
	}

	y.stopLoads(len(y.stops) - 1)
	y.File = loaded.File
	y.Problems = loaded.Problems
	r.window.UseLab(loaded.lab)
}
