package degreescheck

import (
	"slices"

	"searchlab/game/transcript"
)

// A modelSearch is a shortest_path of ours that can be given the usual faults.
// With none, it is a breadth-first search.
type modelSearch struct {
	memory        memory
	answer        answering
	testsEarly    bool // for the target, when a person is added to the frontier
	skipsSelf     bool // among a person's neighbors
	lastFirst     bool // its frontier is a stack
	addsInReverse bool // so that a stack takes neighbors as a recursion does
}

// A memory is how a search knows that it has met a person before.
type memory int

const (
	marksWhenAdded    memory = iota
	marksWhenRemoved         // so a person may be on the frontier twice, and is then explored twice
	skipsWhenRemoved         // the same, but a person is explored only once
	marksOnlyFrontier        // it forgets a person who has left the frontier
	marksNobody
)

// An answering is what a search returns when it has found the target.
type answering int

const (
	ownPath       answering = iota
	allAdded                // every link that it has added to the frontier
	allRemoved              // every link that it has taken from the frontier
	latestParents           // the path through the latest link that it has added to each person
)

// A modelNode is a person on the frontier, with the path that led there.
type modelNode struct {
	person int
	path   []Link
}

// A modelRun is a modelSearch at work on a cast.
type modelRun struct {
	modelSearch
	cast           Cast
	frontier       []modelNode
	marked         map[int]bool
	added, removed []Link
	latest         map[int]modelNode // the last link that was added to each person, and whom it comes from
}

// reproduces reports whether the model gives the same answer as a run, or like it does not end.
func (m modelSearch) reproduces(r castRun) bool {
	path, calls := m.search(r.Cast)
	if r.earlier == oppositeQuestion { // which may be the call that does not end
		opposite := r.Cast
		opposite.Source, opposite.Target = r.Target, r.Source
		_, earlierCalls := m.search(opposite)
		calls = max(calls, earlierCalls)
	}

	switch {
	case r.Failure != nil:
		return r.Failure.Kind == transcript.TooManyCalls && calls > mostCallsInAHurry
	case calls > mostCallsInAHurry:
		return false
	case path == nil:
		return r.returnedNone()
	}
	return slices.EqualFunc(pairsOf(path), r.Items, slices.Equal)
}

// search returns the model's answer, or nil for None, and how many times it asked for neighbors.
// It stops once that is past mostCallsInAHurry.
func (m modelSearch) search(c Cast) (path []Link, calls int) {
	run := modelRun{
		modelSearch: m,
		cast:        c,
		frontier:    []modelNode{{person: c.Source}},
		marked:      map[int]bool{},
		latest:      map[int]modelNode{},
	}
	for len(run.frontier) > 0 && calls <= mostCallsInAHurry {
		node := run.remove()
		if node.person == c.Target {
			return run.answerFor(node), calls
		}
		if m.memory == skipsWhenRemoved && run.marked[node.person] {
			continue
		}

		run.marked[node.person] = true
		calls++
		if target, found := run.expand(node); found {
			return run.answerFor(target), calls
		}
	}
	return nil, calls
}

func (m *modelRun) remove() modelNode {
	next := 0
	if m.lastFirst {
		next = len(m.frontier) - 1
	}
	node := m.frontier[next]
	m.frontier = slices.Delete(m.frontier, next, next+1)

	if len(node.path) > 0 {
		m.removed = append(m.removed, node.path[len(node.path)-1])
	}
	return node
}

// expand adds a person's neighbors to the frontier. If it tests early, it stops at the target.
func (m *modelRun) expand(node modelNode) (target modelNode, found bool) {
	waiting := len(m.frontier)
	for _, link := range m.cast.neighbors(node.person) {
		if m.knows(link.Person) || (m.skipsSelf && link.Person == node.person) {
			continue
		}

		child := modelNode{link.Person, append(slices.Clip(node.path), link)}
		m.frontier = append(m.frontier, child)
		m.added = append(m.added, link)
		m.latest[link.Person] = modelNode{node.person, []Link{link}}
		if m.testsEarly && link.Person == m.cast.Target {
			m.removed = append(m.removed, link)
			return child, true
		}
	}

	if m.addsInReverse {
		slices.Reverse(m.frontier[waiting:])
	}
	return target, false
}

// knows reports whether the model would leave a person off the frontier.
func (m *modelRun) knows(person int) bool {
	isWaiting := func() bool {
		return slices.ContainsFunc(m.frontier, func(node modelNode) bool { return node.person == person })
	}
	switch m.memory {
	case marksNobody:
		return false
	case marksOnlyFrontier:
		return isWaiting()
	case marksWhenAdded:
		return m.marked[person] || isWaiting()
	}
	return m.marked[person]
}

func (m *modelRun) answerFor(target modelNode) (path []Link) {
	switch m.answer {
	case allAdded:
		return m.added
	case allRemoved:
		return m.removed
	case latestParents:
		for at := target.person; at != m.cast.Source; at = m.latest[at].person {
			path = slices.Concat(m.latest[at].path, path)
		}
		return path
	}
	return target.path
}
