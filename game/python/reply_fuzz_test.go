//go:build !js

package python

import (
	"testing"

	"searchlab/game/transcript"
)

// A parrot is a Python that gives one answer to everything.
type parrot struct{ answer []byte }

func (p parrot) converse([]byte, float64) ([]byte, error) { return p.answer, nil }
func (parrot) replays() bool                              { return false }
func (parrot) stop()                                      {}
func (parrot) causeOfDeath(float64) transcript.Failure    { return exited(0) }

// A student's code can write any reply, so none may name a state that the problem lacks.
func FuzzReply(f *testing.F) {
	f.Add([]byte(`{"runs":[{"calls":[{"state":0,"line":3}],"goal_test":{"state":1},"plan":["go"]}]}`))
	f.Add([]byte(`{"runs":[{"calls":[{"state":2}]}],"failure":{"kind":"crash","text":"search.py:1: oh"}}`))
	f.Add([]byte(`{"more":0}`))

	f.Fuzz(func(t *testing.T, answer []byte) {
		problem := &transcript.Table{
			States: []transcript.State{{Name: "S"}, {Name: "G", Goal: true}},
			List:   func(int) []transcript.Edge { return []transcript.Edge{{To: 1, Action: "go", Cost: 1}} },
		}
		in := &interpreter{child: parrot{answer}, kept: map[*transcript.Table]int{}}
		s := &Session{file: &File{}, in: in, unwatch: func() bool { return true }}

		runs := s.SearchEach(t.Context(), "dfs", Batch{Problems: []*transcript.Table{problem}})
		if len(runs) != 1 || !runs[0].MentionsOnly(len(problem.States)) {
			t.Fatalf("one problem has the runs %+v", runs)
		}
		if path, fault := runs[0].Path(problem); fault == "" && len(path) == 0 {
			t.Error("an empty plan is taken for a solution")
		}
	})
}
