package degreescheck

import (
	"fmt"
	"strings"

	"searchlab/game/homework"
	"searchlab/game/words"
)

// A faultKind is one way for a run to be wrong.
type faultKind int

const (
	noFault faultKind = iota
	didNotReturn
	notNone // although there is no path
	missesAPath
	notAList
	notAPath
	tooLong
)

// A judgement is the verdict on one run. Its reason does not say what the question was.
type judgement struct {
	homework.Check
	kind faultKind
}

func faulty(kind faultKind, brief, reason string) judgement {
	return judgement{homework.WrongBecause(brief, reason), kind}
}

func (r castRun) returnedNone() bool { return r.Failure == nil && r.Text == "None" }
func (r castRun) ranAway() bool      { return r.Failure != nil && r.Failure.Kind.RanAway() }
func (r castRun) isFaulty() bool     { return r.judge().kind != noFault }

// judge returns the zero judgement if the run is right.
func (r castRun) judge() judgement {
	if r.Failure != nil {
		return judgement{homework.Stopped(r.Failure), didNotReturn}
	}

	shortest := r.shortest()
	returns := "It returns " + r.Text
	switch {
	case shortest == nil && r.returnedNone():
		return judgement{}
	case shortest == nil:
		return faulty(notNone, "with no path, it does not return None", returns+", and it should return None.")
	case r.returnedNone():
		return faulty(missesAPath, "it misses a path", returns+", but "+writeLinks(shortest)+" is a path.")
	case r.Items == nil:
		return faulty(notAList, "its answer is not a list", returns+", and it should return a list of pairs.")
	}

	path, fault := r.follow(r.Items)
	switch {
	case fault != "":
		reason := returns + ". " + fault + " A right answer is " + writeLinks(shortest) + "."
		return faulty(notAPath, "its answer is not a path", reason)
	case len(path) > len(shortest):
		reason := fmt.Sprintf("%s, which has %s. The path %s has only %d.",
			returns, words.Plural(len(path), "step"), writeLinks(shortest), len(shortest))
		return faulty(tooLong, "its path is too long", reason)
	}
	return judgement{}
}

// sameFault reports whether two runs seem to be faulty for one cause.
func (r castRun) sameFault(other castRun) bool {
	switch {
	case r.ranAway() && other.ranAway():
		return true
	case r.Failure != nil && other.Failure != nil:
		return homework.StopAlike(r.Failure, other.Failure)
	}
	return r.judge().kind == other.judge().kind
}

// writeLinks writes a path as Python does.
func writeLinks(path []Link) string {
	var pairs []string
	for _, link := range path {
		pairs = append(pairs, "("+strings.Join(link.pair(), ", ")+")")
	}
	return "[" + strings.Join(pairs, ", ") + "]"
}
