package python

import (
	"context"
	"encoding/json"
	"reflect"

	"searchlab/game/transcript"
)

// A Value is what a function returned. Read it with [As].
type Value struct {
	Text string          `json:"text"` // as Python writes it, cut short if it is long
	Data json.RawMessage `json:"data"` // nil if JSON has no form for it
}

// Call calls one of the file's functions, for some seconds of processor time at most.
//
// Each argument goes as its JSON, so a slice arrives as a list, and a map or a struct as a dict.
// In the answer, a tuple or a deque counts as a list, a set as a sorted list, and 2.0 as 2.
func (s *Session) Call(ctx context.Context, function string, seconds float64,
	arguments ...any) (Value, *transcript.Failure) {
	r := s.ask(ctx, request{Op: "call", Name: function, Arguments: arguments, Seconds: seconds}, nil)
	return r.Value, r.Failure
}

// IsNone reports whether the function returned None.
func (v Value) IsNone() bool { return string(v.Data) == "null" }

// As reads a value as a T, and reports whether it is one. None is no T.
func As[T any](v Value) (T, bool) {
	var read, zero T
	if v.IsNone() || json.Unmarshal(v.Data, &read) != nil {
		return zero, false
	}

	// Unmarshal forgives too much: it reads [None] as [0], and drops what an array has no room for.
	written, err := json.Marshal(read)
	if err != nil || !sameJSON(written, v.Data) {
		return zero, false
	}
	return read, true
}

func sameJSON(a, b []byte) bool {
	var first, second any
	bothRead := json.Unmarshal(a, &first) == nil && json.Unmarshal(b, &second) == nil
	return bothRead && reflect.DeepEqual(first, second)
}
