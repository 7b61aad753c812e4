package searchcheck

import "slices"

// faults lists those of a model's choices that are mistakes in a search.
// asCS188 says that whatever that course's autograder refuses is one.
func (m model) faults(algorithm string, asCS188 bool) (faults []fault) {
	add := func(f fault, has bool) {
		if has && f != noFault {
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
	return noFault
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
	return noFault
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
