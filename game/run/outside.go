package run

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"time"

	"searchlab/ai/search"
	"searchlab/game/transcript"
)

// mostCalls is how often a search outside may ask for successors, unless a budget says otherwise.
const mostCalls = 200_000

// mostDetailedCalls is the Detail that is asked for when a run will be watched.
const mostDetailedCalls = 2000

// patience is how long a search outside goes on with nobody polling it. Then its run has been dropped.
const patience = time.Second

// An outsideSearch is a user's search at work in another program. Only the run's own goroutine
// may touch the problem, so the program's questions wait until poll answers them.
type outsideSearch struct {
	table      *transcript.Table
	pageSize   int
	questions  chan int // the states whose successors it wants
	answers    chan transcript.Page
	transcript chan transcript.Transcript // closed if it was stopped
	patience   *time.Timer                // stops it
}

// startOutside sets a user's search to work. It is told about pageSize states at a time.
func startOutside(
	s *transcript.Searcher, table *transcript.Table, q transcript.Question, pageSize int,
) *outsideSearch {
	ctx, cancel := context.WithCancel(context.Background())
	o := &outsideSearch{
		table:      table,
		pageSize:   pageSize,
		questions:  make(chan int),
		answers:    make(chan transcript.Page, 1),
		transcript: make(chan transcript.Transcript, 1),
		patience:   time.AfterFunc(patience, cancel),
	}
	table.Rewind()
	q.Page = table.Page(0, pageSize)
	q.Board = table.Board

	ask := func(state int) transcript.Page {
		select {
		case o.questions <- state:
			return <-o.answers
		case <-ctx.Done():
			return transcript.Page{}
		}
	}
	go func() {
		defer close(o.transcript)
		t := s.Search(ctx, q, ask)
		o.patience.Stop()
		if ctx.Err() == nil {
			o.transcript <- t
		}
	}()
	return o
}

// poll answers one question, or returns the transcript if the search has ended. It waits a moment at most.
func (o *outsideSearch) poll() (t *transcript.Transcript, stopped bool) {
	o.patience.Reset(patience)
	select {
	case state := <-o.questions:
		o.answers <- o.table.Page(state, o.pageSize)
	case t, ok := <-o.transcript:
		return &t, !ok
	case <-time.After(time.Millisecond / 2):
	}
	return nil, false
}

// A gated problem hides its goals until a replay ends, since a user's search may go on past a goal.
type gated[S comparable] struct {
	search.Problem[S]
	run *Run
}

func (g gated[S]) IsGoal(s S) bool {
	return g.run.Replay != nil && g.run.Replay.Ending() && g.Problem.IsGoal(s)
}

// openOutside makes a run whose first steps only wait for a transcript, and whose others replay it.
func (sp *Space[S]) openOutside(r *Run, options search.Options[S], budget int) *search.Search[S] {
	outside, h := r.Algorithm.Outside, options.Heuristic
	if !r.Strategy.Informed {
		h = nil
	}
	table := sp.numbering(r.Problem, h).table

	r.Strategy.Routine = func(s *search.Script) { r.Replay.Routine(s) }
	options.MaxDepth = 0 // Nothing may cut a replay short.
	options.MaxNodes = math.MaxInt
	s := search.New(gated[S]{sp.Problem, r}, r.Strategy, options)

	question := transcript.Question{MostCalls: cmp.Or(budget, mostCalls), Informed: h != nil, Detail: 1}
	if options.History != search.NoHistory {
		question.Detail = mostDetailedCalls
	}

	const stridesInAPage = 8
	var working *outsideSearch
	r.Step = func() bool {
		if r.Done() {
			return false
		}
		if r.Replay != nil {
			return s.Step() || r.endReplay()
		}

		if working == nil {
			working = startOutside(outside, table, question, stridesInAPage*r.pace())
		}
		if t, stopped := working.poll(); stopped {
			working = nil
		} else if t != nil {
			sp.beginReplay(r, transcript.NewReplay(outside, table, *t), options)
		}
		return !r.Done()
	}
	return s
}

// beginReplay gives a run its replay. One with no steps ends the run at once, with the code's fault.
func (sp *Space[S]) beginReplay(r *Run, replay *transcript.Replay, options search.Options[S]) {
	r.Replay = replay
	sp.compareOrders(r, options)

	r.Err = cmp.Or(r.Err, sp.err())
	if replay.Steps() == 0 {
		r.Err = cmp.Or(r.Err, r.ReplayFault())
	}
}

// ReplayFault says what was wrong with the way that a user's Python ended. The run must have a Replay.
func (r *Run) ReplayFault() error { return fmt.Errorf("your %s %s", r.Replay.Function, r.Replay.Fault) }

// endReplay makes it the run's error if the user's code failed.
// A crash is let pass if the code had already shown that there is no path.
func (r *Run) endReplay() (more bool) {
	t := r.Replay
	proven := t.ProvesNoPath(t.Table)
	r.unproven = !proven
	if t.Failure != nil && (!proven || t.Failure.Kind.RanAway()) {
		r.Err = r.ReplayFault()
	}
	return false
}
