package searchcheck

import "slices"

// A fault is the sentence for one mistake. It says what the code does, and never how to mend it.
type fault string

const (
	testsGoalEarly  fault = "Your code tests for the goal when it adds a node to the frontier, and not when it takes one out."
	neverTestsStart fault = "Your code tests only successors for the goal, so it never tests the start."

	marksTooEarly   fault = "Your code marks a state as seen when it first adds it, so a cheaper path that it finds later is lost."
	keepsFirstPlace fault = "Your code marks a state as seen when it first adds it, so a state that it finds again does not move to the top of the stack."
	neverMarksStart fault = "Your code never marks the start as seen, so it can come back and expand the start again."
	noExploredSet   fault = "Your code has no explored set that works, so it expands a state again each time that it reaches it."
	checksOwnPath   fault = "Your code avoids only the states on a node's own path, so it expands a state again when another path reaches it."
	checksOnlyOnAdd fault = "Your code checks for a repeat only when it adds a node, so a state that is in the frontier twice is expanded twice."
	asksRepeatedly  fault = "Your code asks for the same successors more than once while it expands one state."

	takesOldest         fault = "Your code takes the oldest node from its frontier first, as a queue does."
	takesNewest         fault = "Your code takes the newest node from its frontier first, as a stack does."
	takesCheapest       fault = "Your code takes the cheapest node from its frontier first, but this search must not look at costs."
	ignoresCosts        fault = "Your code takes the node with the fewest steps first, whatever the steps cost."
	ranksByOneStep      fault = "Your code uses the cost of one step as the priority, and not the cost of the whole path."
	ranksByOneStepAndH  fault = "Your code adds h to the cost of one step, and not to the cost of the whole path."
	countsStepsForG     fault = "Your code adds h to the number of steps, and not to what the steps cost."
	leavesOutLastStep   fault = "Your code leaves the cost of a node's last step out of its priority."
	countsLastStepTwice fault = "Your code counts the cost of a node's last step twice in its priority."
	leavesOutH          fault = "Your code leaves h out of the priority."
	leavesOutG          fault = "Your code uses only h as the priority, so the cost of the path is left out."
	addsUpH             fault = "Your code adds up h along the path, so a priority also holds the h of earlier states."
	addsUpPriorities    fault = "Your code adds the parent's priority to each new priority, so earlier costs are counted again."
	usesParentH         fault = "Your code uses the h of the state that it expands, and not the h of the successor that it adds."

	sharesPath       fault = "Your code shares one path between nodes and changes it, so a plan gets the actions of other nodes."
	keepsFirstParent fault = "Your code keeps the first parent that it finds for a state, even when it finds a better path to that state."
	overwritesParent fault = "Your code replaces a state's parent each time that it adds that state, even when the new path is worse."
	returnsBackwards fault = "Your code returns the actions backwards, from the goal to the start."
	losesLastAction  fault = "Your code leaves the last action out of its plan."
	returnsStates    fault = "Your code returns the states of the path, and not the actions."

	keepsExplored fault = "Your code keeps its explored set between calls, so a new search skips the states of the last one."
	keepsPlan     fault = "Your code keeps its plan between calls, so a new plan starts with the actions of the last one."
)

// faults lists those of a model's choices that are mistakes in a search.
// asCS188 says that whatever that course's autograder refuses is one.
func (m model) faults(algorithm string, asCS188 bool) (faults []fault) {
	add := func(f fault, has bool) {
		if has && f != "" {
			faults = append(faults, f)
		}
	}
	add(keepsExplored, m.memory.explored)
	add(keepsPlan, m.memory.plan)
	add(m.order.fault, true)
	add(m.plans.fault(), true)

	mustTestLate := weighsCosts(algorithm) || asCS188
	add(testsGoalEarly, mustTestLate && m.goalTest != testWhenTaken)
	add(neverTestsStart, !mustTestLate && m.goalTest == testSuccessorOnly)

	marksWhenAdding := slices.Contains([]admission{admitUnseen, admitUnseenOrStart, admitUnseenOrGoal}, m.admits)
	add(marksTooEarly, marksWhenAdding && weighsCosts(algorithm))
	add(keepsFirstPlace, marksWhenAdding && algorithm == "dfs" && asCS188)
	add(m.admits.faultIfNoneIsSkipped(), m.skips == skipNone)
	add(asksRepeatedly, m.asksAgain)
	return faults
}

func (a admission) faultIfNoneIsSkipped() fault {
	switch a {
	case admitAll:
		return noExploredSet
	case admitOffPath:
		return checksOwnPath
	case admitUnexpanded, admitCheaper:
		return checksOnlyOnAdd
	case admitUnseenOrStart:
		return neverMarksStart
	}
	return ""
}

func (p planKeeping) fault() fault {
	switch p {
	case oneList, oneListForAll, growingList, growingListAll:
		return sharesPath
	case firstParent:
		return keepsFirstParent
	case lastParent:
		return overwritesParent
	case backwardsPlan:
		return returnsBackwards
	case lastActionLost:
		return losesLastAction
	case planOfStates, planOfLaterStates:
		return returnsStates
	}
	return ""
}

// modelsOf lists the models of a search that have just so many faults, in all their honest variations.
func modelsOf(algorithm string, asCS188 bool, faults int) []model {
	count := func(m model) int { return len(m.faults(algorithm, asCS188)) }
	models := []model{{skips: skipExpanded}}

	// vary replaces each model by several, which make one choice in each way that there is.
	vary := func(ways int, choose func(m *model, way int)) {
		var varied []model
		for _, m := range models {
			for way := range ways {
				choose(&m, way)
				if count(m) <= faults {
					varied = append(varied, m)
				}
			}
		}
		models = varied
	}

	orders := ordersFor(algorithm)
	checks := repeatChecks(algorithm)
	vary(len(orders), func(m *model, way int) { m.order = orders[way] })
	vary(len(checks), func(m *model, way int) { m.admits, m.skips = checks[way].admits, checks[way].skips })
	vary(int(testSuccessorOnly)+1, func(m *model, way int) { m.goalTest = goalTest(way) })
	vary(int(planOfLaterStates)+1, func(m *model, way int) { m.plans = planKeeping(way) })
	vary(len(memories()), func(m *model, way int) { m.memory = memories()[way] })
	vary(2, func(m *model, way int) { m.asksAgain = way == 1 })
	models = slices.DeleteFunc(models, func(m model) bool { return count(m) < faults })

	vary(2, func(m *model, way int) { m.lastFirst = way == 1 })
	vary(int(cheaperWins)+1, func(m *model, way int) { m.ties = tieRule(way) })
	return slices.DeleteFunc(models, func(m model) bool { return m.order.noTies && m.ties != olderWins })
}

// A repeatCheck is where a search looks for a state that it has met before.
type repeatCheck struct {
	admits admission
	skips  skipRule
}

func repeatChecks(algorithm string) []repeatCheck {
	checks := []repeatCheck{
		{admitAll, skipExpanded},
		{admitUnexpanded, skipExpanded},
		{admitUnseen, skipNone},
		{admitUnseenOrGoal, skipNone},
		{admitUnseenOrStart, skipNone},
		{admitUnexpanded, skipNone},
		{admitOffPath, skipNone},
		{admitAll, skipNone},
	}
	if weighsCosts(algorithm) {
		checks = append(checks,
			repeatCheck{admitByUpdate, skipNone},
			repeatCheck{admitCheaper, skipExpanded},
			repeatCheck{admitCheaper, skipCostlier},
			repeatCheck{admitCheaper, skipNone})
	}
	return checks
}

func memories() []carryOver {
	return []carryOver{
		{},
		{plan: true},
		{explored: true},
		{explored: true, marksGoal: true},
		{explored: true, skipsGoal: true},
		{explored: true, skipsGoal: true, marksGoal: true},
		{explored: true, skipsGoal: true, trustsStart: true},
		{explored: true, skipsGoal: true, marksGoal: true, trustsStart: true},
	}
}
