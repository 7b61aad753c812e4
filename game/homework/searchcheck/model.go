package searchcheck

import (
	"cmp"
	"slices"

	"searchlab/game/homework/internal/course"
	"searchlab/game/transcript"
)

// A model is one way to write a search, right or wrong. If it makes the same calls as a student's code on
// every trial, and returns the same plans, then its faults are that code's faults.
// model_faults.go lists the models, and says which of their choices are faults.
type model struct {
	lastFirst bool // it takes a state's successors from the last to the first
	order     order
	ties      tieRule
	admits    admission
	skips     skipRule
	goalTest  goalTest
	plans     planKeeping
	memory    carryOver
	asksAgain bool // it asks for a state's successors several times in a row
}

// A tieRule says which of two nodes with one priority is taken first.
type tieRule int

const (
	olderWins   tieRule = iota // as in util.PriorityQueue
	newerWins                  // as with a counter that goes down
	nameWins                   // as in a heap of (priority, state, plan)
	cheaperWins                // as in a heap of (priority, g, state, plan)
)

// An admission says which successors are added to the frontier.
type admission int

const (
	admitAll           admission = iota
	admitOffPath                 // those that are not on the node's own path
	admitUnexpanded              // those that have not been expanded
	admitUnseen                  // those that have never been added
	admitUnseenOrStart           // the same, but the start was not marked
	admitUnseenOrGoal            // the same, but a goal is never marked
	admitCheaper                 // those that are reached more cheaply than ever before
	admitByUpdate                // as util.PriorityQueue.update does, if they have not been expanded
)

// A skipRule says which nodes are passed over when they are taken from the frontier.
type skipRule int

const (
	skipNone skipRule = iota
	skipExpanded
	skipCostlier // those whose state has since been reached more cheaply
)

// A goalTest says when a node is tested.
type goalTest int

const (
	testWhenTaken     goalTest = iota
	testWhenAdded              // and the start is tested first
	testSuccessorOnly          // when it is added, and the start never is
)

// A carryOver is what a search keeps from one call to the next.
type carryOver struct {
	explored, plan bool

	// These matter only once the explored set is kept.
	skipsGoal   bool // it looks in the explored set before it tests for the goal
	marksGoal   bool // it adds to the explored set before it tests for the goal
	trustsStart bool // it does not look for the start there, as in a recursive search
}

// A searchNode is a node of a model's search.
type searchNode struct {
	state    int
	parent   *searchNode
	action   string
	depth    int
	g, h     float64
	step     float64 // the cost of the action
	priority float64
	age      int       // how many nodes were added before it
	list     *[]string // its plan, if the model keeps that in a list which it changes
}

// A searchRun is a model at work on one trial after another.
type searchRun struct {
	model
	keptStates map[string]bool
	keptPlan   []string

	// These are for the current trial.
	problem  course.Problem
	frontier []*searchNode // the next is last
	added    int
	explored []bool
	cheapest []*searchNode // by state, of the nodes that were added
	recorded []*searchNode // by state, as in a table of parents
}

// An ending is how a model's search ends.
type ending int

const (
	foundGoal ending = iota
	ranDry
	stopped
)

// search runs the model on a problem. It is stopped if it may not expand some state.
func (m *searchRun) search(p course.Problem, mayExpand func(state int) bool) (end ending, plan []string) {
	start := m.begin(p)
	defer m.remember()
	if m.goalTest == testWhenAdded && p.IsGoal(start.state) {
		return foundGoal, m.planTo(start)
	}

	for len(m.frontier) > 0 {
		node := m.frontier[len(m.frontier)-1]
		m.frontier = m.frontier[:len(m.frontier)-1]

		skipped := m.isSkipped(node)
		if m.goalTest == testWhenTaken && p.IsGoal(node.state) && !(skipped && m.memory.skipsGoal) {
			m.explored[node.state] = m.explored[node.state] || m.memory.marksGoal
			return foundGoal, m.planTo(node)
		}
		if skipped {
			continue
		}

		if !mayExpand(node.state) {
			return stopped, nil
		}
		if goal := m.expand(node); goal != nil {
			return foundGoal, m.planTo(goal)
		}
	}
	return ranDry, nil
}

// begin sets up a trial, and returns the node of its start.
func (m *searchRun) begin(p course.Problem) *searchNode {
	m.problem = p
	m.frontier = nil
	m.added = 0
	m.explored = make([]bool, len(p.States))
	m.cheapest = make([]*searchNode, len(p.States))
	m.recorded = make([]*searchNode, len(p.States))
	for i, state := range p.States {
		m.explored[i] = m.keptStates[state.Name]
	}

	start := &searchNode{h: p.States[0].H, list: new([]string)}
	m.add(start)
	if m.admits == admitUnseenOrStart {
		m.cheapest[0] = nil
	}
	return start
}

// remember keeps the marked states for the next trial, if the model has that fault.
func (m *searchRun) remember() {
	if !m.memory.explored {
		return
	}
	if m.keptStates == nil {
		m.keptStates = map[string]bool{}
	}
	for i, state := range m.problem.States {
		markedWhenAdded := m.admits == admitUnseen && m.cheapest[i] != nil
		if m.explored[i] || markedWhenAdded {
			m.keptStates[state.Name] = true
		}
	}
}

func (m *searchRun) isSkipped(node *searchNode) bool {
	switch {
	case node.parent == nil && m.memory.trustsStart:
		return false
	case m.skips == skipCostlier:
		return node.g > m.cheapest[node.state].g
	}
	return m.skips == skipExpanded && m.explored[node.state]
}

// expand adds a node's successors. If the model tests them at once, it returns the first that is a goal.
func (m *searchRun) expand(node *searchNode) (goal *searchNode) {
	m.explored[node.state] = true
	edges := m.problem.Edges(node.state)
	for i := range edges {
		e := edges[i]
		if m.lastFirst {
			e = edges[len(edges)-1-i]
		}

		child := m.childOf(node, e)
		isGoal := m.goalTest != testWhenTaken && m.problem.IsGoal(e.To)
		isAdmitted := isGoal || m.isAdmitted(child)
		m.extendPlan(child, isAdmitted)
		if isGoal {
			return child
		}
		if isAdmitted {
			m.add(child)
		}
	}
	return nil
}

func (m *searchRun) childOf(parent *searchNode, e transcript.Edge) *searchNode {
	child := &searchNode{
		state:  e.To,
		parent: parent,
		action: e.Action,
		depth:  parent.depth + 1,
		g:      parent.g + e.Cost,
		h:      m.problem.States[e.To].H,
		step:   e.Cost,
		age:    m.added,
	}
	child.priority = m.order.priority(child)
	return child
}

func (m *searchRun) isAdmitted(child *searchNode) bool {
	rival := m.cheapest[child.state]
	switch m.admits {
	case admitOffPath:
		for above := child.parent; above != nil; above = above.parent {
			if above.state == child.state {
				return false
			}
		}
	case admitUnexpanded:
		return !m.explored[child.state]
	case admitUnseen:
		return rival == nil && !m.explored[child.state]
	case admitUnseenOrStart:
		return rival == nil
	case admitUnseenOrGoal:
		return rival == nil || m.problem.IsGoal(child.state)
	case admitCheaper:
		return rival == nil || child.g < rival.g
	case admitByUpdate:
		return !m.explored[child.state] && m.makeRoomFor(child)
	}
	return true
}

// makeRoomFor removes a waiting node of the same state whose priority is worse, and gives the child
// its age. It reports false if the waiting node is as good.
func (m *searchRun) makeRoomFor(child *searchNode) bool {
	i := slices.IndexFunc(m.frontier, func(n *searchNode) bool { return n.state == child.state })
	if i < 0 {
		return true
	}
	if m.frontier[i].priority <= child.priority {
		return false
	}

	child.age = m.frontier[i].age
	m.frontier = slices.Delete(m.frontier, i, i+1)
	return true
}

func (m *searchRun) add(node *searchNode) {
	m.added++
	if rival := m.cheapest[node.state]; rival == nil || node.g < rival.g {
		m.cheapest[node.state] = node
	}

	takenLater := func(a, b *searchNode) int { return m.compare(b, a) }
	place, _ := slices.BinarySearchFunc(m.frontier, node, takenLater)
	m.frontier = slices.Insert(m.frontier, place, node)
}

// compare is negative if a is taken before b.
func (m *searchRun) compare(a, b *searchNode) int {
	switch {
	case a.priority != b.priority:
		return cmp.Compare(a.priority, b.priority)
	case m.ties == olderWins:
		return a.age - b.age
	case m.ties == newerWins:
		return b.age - a.age
	case m.ties == cheaperWins && a.g != b.g:
		return cmp.Compare(a.g, b.g)
	case a.state != b.state:
		return cmp.Compare(m.problem.States[a.state].Name, m.problem.States[b.state].Name)
	}
	return slices.Compare(a.actions(), b.actions())
}
