package python

import (
	"maps"

	"searchlab/game/transcript"
	"searchlab/game/words"
)

// These size the pages for a child that replays, in states whose edges are listed.
const (
	smallestWidePage = 4_000
	widePageGrowth   = 3       // times all that has been sent
	mostInWidePages  = 200_000 // for one problem
)

// A sentProblem is how much of our problem the bridge has.
type sentProblem struct {
	states int
	listed map[int]bool // the states whose edges it has
}

func (p *sentProblem) add(page transcript.Page) {
	if p.listed == nil {
		p.listed = map[int]bool{}
	}
	p.states += len(page.States)
	for state := range page.Edges {
		p.listed[state] = true
	}
}

// widePage joins the page of a state to those of the earliest states that are not listed yet.
// Each wide page is larger than all before it, so that a problem needs only a few.
func (p *sentProblem) widePage(state int, more func(state int) transcript.Page) transcript.Page {
	size := max(smallestWidePage, widePageGrowth*len(p.listed))
	size = min(size, mostInWidePages-len(p.listed))

	wide := transcript.Page{Edges: map[int][]transcript.Edge{}}
	join := func(page transcript.Page) {
		wide.States = append(wide.States, page.States...)
		maps.Copy(wide.Edges, page.Edges)
	}

	join(more(state))
	for next := 0; next < p.states+len(wide.States) && len(wide.Edges) < size; next++ {
		if _, joined := wide.Edges[next]; !joined && !p.listed[next] {
			join(more(next))
		}
	}
	return wide
}

// isFull reports whether no more wide pages may be sent.
func (p *sentProblem) isFull() bool { return len(p.listed) >= mostInWidePages }

func tooManyPages() string {
	return "it goes beyond the " + words.Plural(mostInWidePages, "state") + " that a browser can give it"
}
