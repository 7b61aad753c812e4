package config

import (
	"slices"
)

// A Loan is the settings that came with a problem, as from a demo or a link,
// and the user's own that they replaced.
type Loan struct {
	Lent Spec `json:"lent"`
	Own  Spec `json:"own"`
}

// Return gives back the user's own value of each setting that is still as it came.
// A setting that they have changed is theirs. A nil Loan changes nothing.
func (l *Loan) Return(s Spec) Spec {
	if l == nil {
		return s
	}
	lent, own := l.Lent, l.Own

	giveBack(&s.Algo, lent.Algo, own.Algo)
	giveBack(&s.Heuristic, lent.Heuristic, own.Heuristic)
	giveBack(&s.Course, lent.Course, own.Course)
	giveBack(&s.Repeats, lent.Repeats, own.Repeats)
	giveBack(&s.Depth, lent.Depth, own.Depth)
	giveBack(&s.Ordering, lent.Ordering, own.Ordering)
	s.Parameters = l.returnParameters(s.Parameters)
	if slices.Equal(s.Race, lent.Race) {
		s.Race = own.Race
	}

	giveBack(&s.Agent, lent.Agent, own.Agent)
	giveBack(&s.GhostKind, lent.GhostKind, own.GhostKind)
	giveBack(&s.GhostAlgo, lent.GhostAlgo, own.GhostAlgo)
	giveBack(&s.KeepScared, lent.KeepScared, own.KeepScared)

	giveBack(&s.Watch, lent.Watch, own.Watch)
	giveBack(&s.Hints, lent.Hints, own.Hints)
	giveBack(&s.Pane, lent.Pane, own.Pane)
	giveBack(&s.ByLine, lent.ByLine, own.ByLine)
	giveBack(&s.Audit, lent.Audit, own.Audit)
	return s
}

func giveBack[T comparable](setting *T, lent, own T) {
	if *setting == lent {
		*setting = own
	}
}

// returnParameters treats each parameter as a setting of its own.
func (l *Loan) returnParameters(now map[string]int) map[string]int {
	var returned Spec
	for flag := range mergeParameters(now, l.Own.Parameters) {
		value := now[flag]
		giveBack(&value, l.Lent.Parameters[flag], l.Own.Parameters[flag])
		if value != 0 {
			returned = returned.WithParameter(flag, value)
		}
	}
	return returned.Parameters
}
