package python

import (
	"context"
	"fmt"
	"slices"

	"searchlab/game/transcript"
)

// LoadSeconds is the processor time for a file's top level.
const LoadSeconds = 10

// A Session makes calls on a file in a Python of its own, so the code keeps its globals between calls.
// If that Python ends, the next call starts another. One goroutine at a time may use a Session.
type Session struct {
	file    *File
	in      *interpreter // nil until it is needed
	unwatch func() bool  // ends the interpreter's wait for the File to close

	last        reply   // the latest from the bridge, which says how the interpreter stands
	spentBefore float64 // by interpreters that have ended
	notes       []string
	gamesPlayed int
}

// NewSession returns a Session in which nothing has been called yet. Close it, or the File, afterwards.
func (f *File) NewSession() *Session { return &Session{file: f} }

// Reuse lends some work a Session that is quicker to get than a new one, since its Python may have
// served earlier work. The file and the modules beside it have been run anew there. Anything else that
// the code changed, such as a file or one of Python's own modules, is still changed.
func (f *File) Reuse(ctx context.Context, work func(*Session)) {
	var s *Session
	select {
	case s = <-f.shared:
		s.reload(ctx)
	default:
		s = f.NewSession()
	}

	work(s)
	select {
	case f.shared <- s:
	default:
		s.Close()
	}
}

// Close ends its Python, and with it whatever the code has kept. The Session may be used again.
func (s *Session) Close() {
	if s.in == nil {
		return
	}
	s.unwatch()
	s.in.stop()
	s.in = nil
	s.spentBefore += s.last.Spent
	s.last.Spent = 0
}

// Spent returns the processor time that the code has had in this Session.
func (s *Session) Spent() float64 { return s.spentBefore + s.last.Spent }

// Lacked names something that the latest call asked our objects for in vain, or is "".
func (s *Session) Lacked() string { return s.last.Lacked }

// Notes says, in sentences, how the code was run differently from the way that its course runs it.
func (s *Session) Notes() []string { return s.notes }

// Search runs one of the file's functions on a problem, for some seconds of processor time at most.
func (s *Session) Search(ctx context.Context, function string, q transcript.Question, seconds float64,
	more func(state int) transcript.Page) transcript.Transcript {
	return s.ask(ctx, request{Question: q, Op: "search", Name: function, Seconds: seconds}, more).Transcript
}

// load starts a Python and runs the file's top level.
func (s *Session) load(ctx context.Context) reply {
	in, err := launch(ctx, s.file.runtime, s.file.program)
	if err != nil {
		return failed(transcript.Interrupted, err.Error())
	}
	s.in = in
	s.unwatch = context.AfterFunc(s.file.ctx, in.stop)

	r := s.ask(ctx, request{Op: "load", File: s.file.Name(), Seconds: LoadSeconds}, nil)
	if r.Failure != nil {
		s.Close()
	}
	return r
}

// reload runs the file's top level again in the same Python. If that fails, the next call starts another.
func (s *Session) reload(ctx context.Context) {
	s.notes = nil
	if s.in != nil && s.ask(ctx, request{Op: "reload", Seconds: LoadSeconds}, nil).Failure != nil {
		s.Close()
	}
}

// start gives the Session a Python that has loaded the file, unless it has one.
func (s *Session) start(ctx context.Context) *transcript.Failure {
	if s.in != nil || s.takeFirst() {
		return nil
	}
	if r := s.load(ctx); r.Failure != nil {
		// The file has loaded before, so this failure says nothing about the function that was to be called.
		return &transcript.Failure{Kind: transcript.Interrupted, Text: r.Failure.Text}
	}
	return nil
}

// takeFirst takes over the Python that first loaded the file, if no other Session has.
func (s *Session) takeFirst() bool {
	select {
	case first := <-s.file.first:
		s.in = first.in
		s.unwatch = first.unwatch
		s.last = first.last
		s.takeNotes(first.last)
		return true
	default:
		return false
	}
}

func (s *Session) ask(ctx context.Context, q request, more func(state int) transcript.Page) reply {
	if failure := s.start(ctx); failure != nil {
		return reply{Transcript: transcript.Transcript{Failure: failure}}
	}

	s.file.requests.Add(1)
	r := s.in.ask(ctx, q, more)
	r.Spent = max(r.Spent, s.last.Spent) // a Python that has died says nothing
	s.last = r
	s.takeNotes(r)
	if s.in.ended {
		s.Close()
	}
	return r
}

func (s *Session) takeNotes(r reply) {
	note := func(text string) {
		if !slices.Contains(s.notes, text) {
			s.notes = append(s.notes, text)
		}
	}
	for _, name := range r.Absent {
		note(fmt.Sprintf("There is no %s beside the file, so Searchlab used its own.", name))
	}
	for _, name := range r.Python2 {
		note(fmt.Sprintf("The %s beside the file is Python 2, so Searchlab used its own.", name))
	}
	if r.Slept {
		note("It calls time.sleep. Searchlab skipped most of those waits.")
	}
}
