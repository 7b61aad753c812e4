package python

import (
	"fmt"
	"slices"

	"searchlab/game/transcript"
)

// mostListedAtOnce is how many states one request may list.
const mostListedAtOnce = 5_000

// A listing is the edges of one state of a user's problem, with the states that are new among their ends.
type listing struct {
	transcript.Page
	Estimates []ownEstimate `json:"estimates"` // for the new states, if their class has an h
}

// A lookahead is what Python has listed before it was needed. A Problem shows none of it until then,
// so nothing depends on how much one reply held.
type lookahead struct {
	count     int // of states in a request
	pastGoals bool
	listings  []listing
	failure   *transcript.Failure // which came after the listings
}

// ListAhead makes one request list many states, since a request may take a whole frame in a browser.
// From now on, ask for the edges of every state that is no goal, in the order of their numbers.
func (p *Problem) ListAhead() { p.ahead.count = mostListedAtOnce }

func (p *Problem) list(state int) []transcript.Edge {
	found := p.nextListing(state)
	for _, s := range found.States {
		if p.names[s.Name] {
			s.Name += fmt.Sprint(" #", len(p.States))
		}
		p.names[s.Name] = true
		p.States = append(p.States, s)
	}
	p.estimates = append(p.estimates, found.Estimates...)

	edges, listed := found.Edges[state]
	leadsNowhere := func(e transcript.Edge) bool { return e.To < 0 || e.To >= len(p.States) }
	garbled := !listed || len(p.States) == 0 || slices.ContainsFunc(edges, leadsNowhere)
	if garbled && p.err == nil {
		p.err = failed(transcript.Interrupted, "the problem's answer could not be read").Failure
	}
	if p.err != nil {
		return nil
	}
	return edges
}

// nextListing asks Python only if no listing is waiting. It returns an empty one after a failure.
func (p *Problem) nextListing(state int) (next listing) {
	if p.err != nil {
		return listing{}
	}

	ahead := &p.ahead
	if len(ahead.listings) == 0 && ahead.failure == nil {
		q := request{Op: "expand", State: state, Count: ahead.count, PastGoals: ahead.pastGoals}
		q.Seconds = p.seconds
		r := p.session.ask(p.ctx, q, nil)
		ahead.listings = r.Listings
		ahead.failure = r.Failure
	}

	if len(ahead.listings) > 0 {
		next = ahead.listings[0]
		ahead.listings = ahead.listings[1:]
	} else if ahead.failure != nil {
		p.err = ahead.failure
	}
	return next
}
