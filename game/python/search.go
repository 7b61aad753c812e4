package python

import (
	"cmp"
	"context"

	"searchlab/game/transcript"
)

// Trace is [Session.Search], watched closely: the first q.Detail calls have their frontiers too.
// The code runs many times slower, so judge nothing by it.
func (s *Session) Trace(ctx context.Context, function string, q transcript.Question, seconds float64,
	more func(state int) transcript.Page) transcript.Transcript {
	return s.ask(ctx, request{Question: q, Op: "trace", Name: function, Seconds: seconds}, more).Transcript
}

// A Batch is some problems for one search, each of which is sent whole.
type Batch struct {
	Questions []transcript.Question
	Seconds   float64 // for each
	// PastFailures lets the runs go on after one that crashes or makes too many calls.
	PastFailures bool
}

// SearchEach runs a search on one problem after another.
// It stops after a run that fails or lacks something, or once the runs have taken a moment.
// If Python ends without a word, there are no transcripts, unless there was only one problem to blame.
func (s *Session) SearchEach(ctx context.Context, function string, batch Batch) []transcript.Transcript {
	questions := batch.Questions
	q := request{Op: "search_each", Name: function, Questions: questions, Seconds: batch.Seconds}
	q.PastFailures = batch.PastFailures
	r := s.ask(ctx, q, nil)

	readable := len(r.Runs) > 0 && len(r.Runs) <= len(questions)
	for i := 0; readable && i < len(r.Runs); i++ {
		readable = r.Runs[i].MentionsOnly(len(questions[i].States))
	}
	if readable {
		last := &r.Runs[len(r.Runs)-1]
		last.Failure = cmp.Or(r.Failure, last.Failure)
		return r.Runs
	}

	s.Close()
	if len(questions) > 1 {
		return nil
	}
	unreadable := failed(transcript.Interrupted, function+": its answer could not be read")
	return []transcript.Transcript{{Failure: cmp.Or(r.Failure, unreadable.Failure)}}
}
