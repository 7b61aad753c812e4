// Package python runs a user's Python file, confined, and offers what it holds as our searches,
// heuristics and problems. The other end of the conversation is the package searchlab_bridge.
//
// Only a person's own request may lead to [Load].
package python

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/textfile"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

const (
	usualSeconds = 10  // of processor time, for one call
	mostSeconds  = 1e6 // which keeps a time.Duration from overflowing
	mostAtOnce   = 4   // calls on one File
)

// A File is a Python file that has been loaded. Several goroutines may use it.
type File struct {
	Seconds  float64 // the processor time for one call
	Source   []string
	Contents []Thing

	runtime *Runtime
	program Program
	ctx     context.Context // ends with Close
	close   func()
	first   chan *Session // holds the one that loaded the file, until another takes its Python
	shared  chan *Session // holds the one that Reuse lends
	idle    chan *Session // those that withSession lends
	turns   chan struct{} // limits how many work at once

	requests atomic.Int64
}

// Is reports whether a file's name is that of Python.
func Is(path string) bool { return strings.EqualFold(filepath.Ext(path), ".py") }

// A LoadError is a file whose top level did not run to its end.
type LoadError struct {
	*transcript.Failure
	Contents []Thing // what its text seems to hold
}

func (e *LoadError) Unwrap() error { return e.Failure }

// Load runs a file's top level, and allows each later call some seconds, or 10 if that is 0.
// Its processes end with ctx, or with Close. If the file fails, the error is a [*LoadError].
func Load(ctx context.Context, runtime *Runtime, program Program, seconds float64) (*File, error) {
	// This text is only to show. Python reads the file for itself.
	text := textfile.File{Text: strings.ToValidUTF8(string(program.Files[program.Main]), "?")}
	f := &File{
		Seconds: min(cmp.Or(seconds, usualSeconds), mostSeconds),
		Source:  text.Lines(),
		runtime: runtime,
		program: program,
		first:   make(chan *Session, 1),
		shared:  make(chan *Session, 1),
		idle:    make(chan *Session, mostAtOnce),
		turns:   make(chan struct{}, mostAtOnce),
	}
	f.ctx, f.close = context.WithCancel(ctx)

	first := f.NewSession()
	r := first.load(f.ctx)
	if r.Failure != nil {
		f.Close()
		r.Failure.Source = f.Source
		return nil, cmp.Or[error](ctx.Err(), &LoadError{r.Failure, r.Contents})
	}

	f.Contents = r.Contents
	f.first <- first
	return f, nil
}

// Close stops whatever is running.
func (f *File) Close() {
	f.close()
	for _, waiting := range []chan *Session{f.first, f.shared, f.idle} {
		for len(waiting) > 0 {
			select {
			case s := <-waiting:
				s.Close() // unlike the end of ctx, this waits until its folder has been removed
			default:
			}
		}
	}
}

// Name returns the file's, without its folder.
func (f *File) Name() string { return f.program.Main }

// Requests counts those that have been made of its Pythons. In a browser, each may take a whole frame.
func (f *File) Requests() int { return int(f.requests.Load()) }

// withSession lends some work a Session that is idle, or else a new one.
func (f *File) withSession(work func(*Session)) {
	f.turns <- struct{}{}
	defer func() { <-f.turns }()

	var s *Session
	select {
	case s = <-f.idle:
	default:
		s = f.NewSession()
	}
	work(s)
	if s.in != nil && s.in.replayed {
		s.Close() // or else each large problem would pay for all those before it
	}
	f.idle <- s
}

// Algorithm offers a function as a search of the kind that one of ours is.
func (f *File) Algorithm(function string, ours algo.Algorithm) algo.Algorithm {
	searcher := &transcript.Searcher{Of: ours.Name, Function: function, Source: f.Source}
	searcher.Search = func(ctx context.Context, q transcript.Question,
		more func(int) transcript.Page) (t transcript.Transcript) {
		f.withSession(func(s *Session) { t = s.Search(ctx, function, q, f.Seconds, more) })
		return t
	}

	return algo.Algorithm{
		Info: words.Info{
			Name:  config.OutsideName(ours.Name),
			Title: "Your " + ours.Title,
			About: function + " in " + f.Name() + ".",
		},
		Long:    "your " + function,
		Extra:   true,
		Outside: searcher,
		Strategy: func(c search.Conventions) search.Strategy {
			s := search.Written(func(*search.Script) {}, nil)
			s.Informed = ours.Strategy(c).Informed
			return s
		},
	}
}

// Extend returns a Lab that also has the file's searches.
func (f *File) Extend(l *lab.Lab) *lab.Lab {
	more := &lab.Lab{
		Algorithms: slices.Clone(l.Algorithms),
		Heuristics: slices.Clone(l.Heuristics),
		Agents:     l.Agents,
		Domains:    slices.Clone(l.Domains),
	}
	for _, ours := range l.Algorithms {
		if function, found := f.Find(ours.Name); found && function.Algorithm == ours.Name {
			more.Algorithms = append(more.Algorithms, f.Algorithm(function.Name, ours))
		}
	}
	return more
}
