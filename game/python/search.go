package python

import (
	"context"

	"searchlab/game/transcript"
)

// Trace is [Session.Search], watched closely: the first q.Detail calls have their frontiers too.
// The code runs many times slower, so judge nothing by it.
func (s *Session) Trace(ctx context.Context, function string, q transcript.Question, seconds float64,
	more func(state int) transcript.Page) transcript.Transcript {
	return s.ask(ctx, request{Question: q, Op: "trace", Name: function, Seconds: seconds}, more).Transcript
}
