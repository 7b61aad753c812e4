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

// SearchEach runs a search on one problem after another, each sent whole, with some seconds for each.
// It stops after a run that fails or lacks something, or once the runs have taken a moment.
// If Python ends without a word, there are no transcripts, unless there was only one problem to blame.
func (s *Session) SearchEach(ctx context.Context, function string, questions []transcript.Question,
	seconds float64) []transcript.Transcript {
	r := s.ask(ctx, request{Op: "search_each", Name: function, Questions: questions, Seconds: seconds}, nil)

	readable := len(r.Runs) > 0 && len(r.Runs) <= len(questions)
	for i := 0; readable && i < len(r.Runs); i++ {
		readable = r.Runs[i].MentionsOnly(len(questions[i].States))
	}
	if readable {
		r.Runs[len(r.Runs)-1].Failure = r.Failure
		return r.Runs
	}

	s.Close()
	if len(questions) > 1 {
		return nil
	}
	unreadable := failed(transcript.Interrupted, function+": its answer could not be read")
	return []transcript.Transcript{{Failure: cmp.Or(r.Failure, unreadable.Failure)}}
}
