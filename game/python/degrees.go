package python

import (
	"context"

	"searchlab/game/transcript"
)

// A PathTrial is a question for CS50's shortest_path, and what the file's tables hold for it.
// People and movies go by their IDs.
type PathTrial struct {
	People []string            `json:"people"`
	Movies map[string][]string `json:"movies"` // the stars of each
	Source string              `json:"source"`
	Target string              `json:"target"`

	Earlier []string `json:"earlier,omitempty"` // a source and a target to ask about first
	Forget  bool     `json:"forget,omitempty"`  // undo what that earlier call has left behind

	MostCalls int  `json:"most_calls,omitempty"` // of neighbors_for_person, or 0 for no limit
	InFull    bool `json:"in_full,omitempty"`    // keep the Calls and the End
}

// A PathOutcome is what shortest_path did on a PathTrial. Values are written as Python writes them.
type PathOutcome struct {
	Text    string              `json:"text"`    // of its answer
	Items   [][]string          `json:"items"`   // the parts of each item, or nil if the answer is no list
	Failure *transcript.Failure `json:"failure"` // nil if it returned
	Ended   bool                `json:"ended"`   // by itself, so that the next trial could follow

	Count int        `json:"count"` // of its calls of neighbors_for_person
	Calls []PathCall `json:"calls"` // the first of those
	End   PathCall   `json:"end"`   // how it stood when it returned or raised an exception
	Kept  []Store    `json:"kept"`  // what the earlier call changed
}

// A PathCall is a call of neighbors_for_person, and how the code that made it stood.
type PathCall struct {
	Person    string      `json:"person"`
	Line      int         `json:"line"`
	Variables [][2]string `json:"variables"`
	Printed   string      `json:"printed"` // since the call before
}

// A Store is a global variable or a default argument.
type Store struct {
	Name      string `json:"name"`
	IsDefault bool   `json:"is_default"`
}

// FindPaths runs a function on some trials, with some seconds of processor time for each.
// It returns an outcome for each trial, up to and including the first on which Python had to be stopped.
func (s *Session) FindPaths(ctx context.Context, function string, trials []PathTrial,
	seconds float64) []PathOutcome {
	r := s.ask(ctx, request{Op: "find_paths", Name: function, PathTrials: trials, Seconds: seconds}, nil)
	outcomes := r.PathOutcomes[:min(len(r.PathOutcomes), len(trials))]

	if r.Failure == nil && len(outcomes) == len(trials) {
		return outcomes
	}
	if r.Failure == nil {
		return []PathOutcome{{Failure: failed(transcript.Interrupted, function+": its answers could not be read").Failure}}
	}
	if last := len(outcomes) - 1; last >= 0 && !outcomes[last].Ended {
		outcomes[last].Failure = r.Failure
		return outcomes
	}
	if len(trials) == 1 {
		return []PathOutcome{{Failure: r.Failure}}
	}

	// Python ended without saying on which trial, so each is tried alone.
	outcomes = nil
	for i := range trials {
		outcomes = append(outcomes, s.FindPaths(ctx, function, trials[i:i+1], seconds)...)
		if !outcomes[i].Ended {
			break
		}
	}
	return outcomes
}
