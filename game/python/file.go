// Package python runs a user's Python file, through bridge.py, and offers what it holds as our searches, heuristics and problems.
// The code runs with the user's rights. Only a person's own request may lead to [Load].
package python

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/lab"
	"searchlab/game/textfile"
	"searchlab/game/transcript"
)

// A Thing is a function or a class in a file.
type Thing struct {
	Name string `json:"name"`
	Kind string `json:"kind"` // one of Searches, or game, heuristic, problem, board problem or function
	Own  bool   `json:"own"`  // it was not imported
}

// Searches lists ours that the course asks for.
func Searches() []string { return []string{"dfs", "bfs", "ucs", "astar"} }

// A File is a Python file that has been loaded. Several goroutines may use it.
type File struct {
	Seconds  float64 // the processor time for one call
	runtime  *Runtime
	program  Program
	Source   []string
	Contents []Thing

	ctx   context.Context // ends with Close
	close func()
	idle  chan *interpreter
	turns chan struct{} // limits how many work at once
}

// Is reports whether a file's name is that of Python.
func Is(path string) bool { return strings.EqualFold(filepath.Ext(path), ".py") }

// Load runs a file's top level. Its processes end with ctx, or with Close.
func Load(ctx context.Context, runtime *Runtime, program Program, seconds float64) (*File, error) {
	text := textfile.File{Text: strings.ToValidUTF8(string(program.Files[program.Main]), "?")} // only to show; Python reads the file for itself
	f := &File{Seconds: min(cmp.Or(seconds, 10), 1e6), runtime: runtime, program: program, Source: text.Lines(), idle: make(chan *interpreter, 4), turns: make(chan struct{}, 4)}
	f.ctx, f.close = context.WithCancel(ctx)
	in, contents, err := f.start(f.ctx)
	if err != nil {
		f.Close()
		return nil, err
	}
	f.Contents = contents
	f.idle <- in
	return f, nil
}

// Close stops whatever is running.
func (f *File) Close() { f.close() }

// Name returns the file's, without its folder.
func (f *File) Name() string { return f.program.Main }

func (f *File) start(ctx context.Context) (*interpreter, []Thing, error) {
	in, err := launch(ctx, f.runtime, f.program)
	if err != nil {
		return nil, nil, err
	}
	in.unwatch = context.AfterFunc(f.ctx, in.stop)
	r := in.ask(ctx, request{Op: "load", File: f.program.Main, Seconds: 10}, nil)
	if r.Failure != nil {
		in.release()
		r.Failure.Source = f.Source
		return nil, nil, r.Failure
	}
	return in, r.Contents, nil
}

// ask puts a request to an interpreter that is idle, or else to a new one.
func (f *File) ask(ctx context.Context, q request, more func(int) transcript.Page) reply {
	f.turns <- struct{}{}
	defer func() { <-f.turns }()
	var in *interpreter
	select {
	case in = <-f.idle:
	default:
		var err error
		if in, _, err = f.start(ctx); err != nil {
			return reply{Transcript: transcript.Transcript{Failure: &transcript.Failure{Kind: "crash", Text: err.Error()}}}
		}
	}
	r := in.ask(ctx, q, more)
	if in.spent {
		in.release()
	} else {
		f.idle <- in
	}
	return r
}

// Forget drops the idle interpreters, and with them whatever the code has kept from call to call.
func (f *File) Forget() {
	for {
		select {
		case in := <-f.idle:
			in.release()
		default:
			return
		}
	}
}

// Find returns the thing with a name, or else of a kind. Of two searches, the one with the course's long name is meant.
func (f *File) Find(kindOrName string) (found Thing, ok bool) {
	isKind := slices.Contains(Searches(), kindOrName)
	for _, t := range f.Contents {
		if isKind && t.Kind == kindOrName && len(t.Name) > len(found.Name) || !isKind && t.Name == kindOrName {
			found, ok = t, true
		}
	}
	return found, ok
}

// Search runs one of the file's functions on a problem, for some seconds at most.
func (f *File) Search(ctx context.Context, function string, q transcript.Question, seconds float64, more func(int) transcript.Page) transcript.Transcript {
	return f.ask(ctx, request{Question: q, Op: "search", Name: function, Seconds: seconds}, more).Transcript
}

// Algorithm offers a function as a search of the kind that one of ours is.
func (f *File) Algorithm(function string, ours lab.Algorithm) lab.Algorithm {
	return lab.Algorithm{
		Info: lab.Info{Name: "your-" + ours.Name, Title: "Your " + ours.Title, About: function + " in " + f.Name() + "."},
		Long: "your " + function, Extra: true,
		Strategy: func(c search.Conventions) search.Strategy {
			s := search.Written(func(*search.Script) {}, nil)
			s.Informed = ours.Strategy(c).Informed
			return s
		},
		Outside: &transcript.Searcher{Of: ours.Name, Function: function, Source: f.Source,
			Search: func(ctx context.Context, q transcript.Question, more func(int) transcript.Page) transcript.Transcript {
				return f.Search(ctx, function, q, f.Seconds, more)
			}},
	}
}

// Extend returns a Lab that also has the file's searches.
func (f *File) Extend(l *lab.Lab) *lab.Lab {
	more := &lab.Lab{Algorithms: slices.Clone(l.Algorithms), Heuristics: slices.Clone(l.Heuristics), Agents: l.Agents, Domains: slices.Clone(l.Domains)}
	for _, ours := range l.Algorithms {
		if function, found := f.Find(ours.Name); found && function.Kind == ours.Name {
			more.Algorithms = append(more.Algorithms, f.Algorithm(function.Name, ours))
		}
	}
	return more
}
