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

// A Batch is some small problems for one search. A Python is sent each whole, and only once,
// so a problem must not change afterwards.
type Batch struct {
	Problems  []*transcript.Table
	MostCalls int     // for successors, on each
	Informed  bool    // the search takes a heuristic
	Seconds   float64 // for each
	// PastFailures lets the runs go on after one that crashes or makes too many calls.
	PastFailures bool
}

// SearchEach runs a search on one problem after another.
// It stops after a run that fails or lacks something, or once the runs have taken a moment.
// If Python ends without a word, there are no transcripts, unless there was only one problem to blame.
func (s *Session) SearchEach(ctx context.Context, function string, batch Batch) []transcript.Transcript {
	if failure := s.start(ctx); failure != nil {
		return failedBatch(batch, failure)
	}

	q := request{Op: "search_each", Name: function, Seconds: batch.Seconds, PastFailures: batch.PastFailures}
	q.MostCalls = batch.MostCalls
	q.Informed = batch.Informed
	q.Problems, q.NewProblems = s.in.number(batch.Problems)
	r := s.ask(ctx, q, nil)

	if !areRunsOf(batch, r.Runs) {
		s.Close()
		unreadable := failed(transcript.Interrupted, function+": its answer could not be read")
		return failedBatch(batch, cmp.Or(r.Failure, unreadable.Failure))
	}
	last := &r.Runs[len(r.Runs)-1]
	last.Failure = cmp.Or(r.Failure, last.Failure)
	return r.Runs
}

// number gives each problem its place among those that the bridge keeps, and returns the ones that it lacks.
func (in *interpreter) number(problems []*transcript.Table) (places []int, unsent []transcript.Page) {
	for _, problem := range problems {
		if _, isKept := in.kept[problem]; !isKept {
			in.kept[problem] = len(in.kept)
			unsent = append(unsent, problem.Whole())
		}
		places = append(places, in.kept[problem])
	}
	return places, unsent
}

// areRunsOf reports whether some transcripts could be those of the first problems of a batch.
func areRunsOf(batch Batch, runs []transcript.Transcript) bool {
	if len(runs) == 0 || len(runs) > len(batch.Problems) {
		return false
	}
	for i, run := range runs {
		if !run.MentionsOnly(len(batch.Problems[i].States)) {
			return false
		}
	}
	return true
}

// failedBatch blames a failure on a problem only if the batch has no other.
func failedBatch(batch Batch, failure *transcript.Failure) []transcript.Transcript {
	if len(batch.Problems) > 1 {
		return nil
	}
	return []transcript.Transcript{{Failure: failure}}
}
