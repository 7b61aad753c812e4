package searchcheck

import "slices"

// A planKeeping says how a model knows the actions that lead to a node.
type planKeeping int

const (
	ownList planKeeping = iota // each node has a list of its own, as it should

	oneList        // every node has the same list, to which each added successor's action is appended
	oneListForAll  // the same, for every successor, whether it is added or not
	growingList    // each added successor's action is appended to its parent's list, and then it gets a copy
	growingListAll // the same, for every successor

	firstParent // a table has each state's parent, and an entry is never changed
	lastParent  // an entry is changed whenever its state is added again

	backwardsPlan
	lastActionLost
	planOfStates      // from the start
	planOfLaterStates // from the state after the start
)

// extendPlan does what the model does to its plans as it looks at a successor.
func (m *searchRun) extendPlan(child *searchNode, isAdmitted bool) {
	list := child.parent.list
	switch m.plans {
	case ownList: // a node's plan can be read from its parents
	case oneList, oneListForAll:
		if isAdmitted || m.plans == oneListForAll {
			*list = append(*list, child.action)
		}
		child.list = list
	case growingList, growingListAll:
		if isAdmitted || m.plans == growingListAll {
			*list = append(*list, child.action)
		}
		child.list = new(slices.Clip(*list)) // which the next append copies
	case firstParent, lastParent:
		if isAdmitted && (m.plans == lastParent || m.recorded[child.state] == nil) {
			m.recorded[child.state] = child
		}
	}
}

// planTo is what the model returns when it has found a goal.
func (m *searchRun) planTo(goal *searchNode) []string {
	plan := goal.actions()
	switch m.plans {
	case oneList, oneListForAll, growingList, growingListAll:
		plan = *goal.list
	case firstParent, lastParent:
		plan = m.planByTable(goal.state)
	case backwardsPlan:
		slices.Reverse(plan)
	case lastActionLost:
		plan = plan[:max(len(plan)-1, 0)]
	case planOfStates:
		plan = m.namesTo(goal)
	case planOfLaterStates:
		plan = m.namesTo(goal)[1:]
	}

	if m.memory.plan {
		m.keptPlan = append(m.keptPlan, plan...)
		return m.keptPlan
	}
	return plan
}

func (n *searchNode) actions() []string {
	actions := make([]string, n.depth)
	for ; n.parent != nil; n = n.parent {
		actions[n.depth-1] = n.action
	}
	return actions
}

func (m *searchRun) namesTo(n *searchNode) []string {
	names := make([]string, n.depth+1)
	for ; n != nil; n = n.parent {
		names[n.depth] = m.problem.States[n.state].Name
	}
	return names
}

// planByTable follows the table of parents back to the start. It gives up if that leads round in a circle.
func (m *searchRun) planByTable(state int) (plan []string) {
	for state != 0 && len(plan) <= len(m.recorded) {
		entry := m.recorded[state]
		plan = append(plan, entry.action)
		state = entry.parent.state
	}
	slices.Reverse(plan)
	return plan
}
