package searchcheck

// A fault is one mistake that a model can have.
type fault int

const (
	noFault fault = iota

	testsGoalEarly
	neverTestsStart

	marksTooEarly
	keepsFirstPlace
	neverMarksStart
	noExploredSet
	checksOwnPath
	checksOnlyOnAdd
	asksRepeatedly

	takesOldest
	takesNewest
	takesCheapest
	ignoresCosts
	ranksByOneStep
	ranksByOneStepAndH
	countsStepsForG
	leavesOutLastStep
	countsLastStepTwice
	leavesOutH
	leavesOutG
	addsUpH
	addsUpPriorities
	usesParentH

	sharesPath
	keepsFirstParent
	overwritesParent
	returnsBackwards
	losesLastAction
	returnsStates

	keepsExplored
	keepsPlan
)

// sentence says what code with the fault does, and never how to mend it.
func (f fault) sentence() string {
	return map[fault]string{
		testsGoalEarly:  "Your code tests for the goal when it adds a node to the frontier, and not when it takes one out.",
		neverTestsStart: "Your code tests only successors for the goal, so it never tests the start.",

		marksTooEarly:   "Your code marks a state as seen when it first adds it, so a cheaper path that it finds later is lost.",
		keepsFirstPlace: "Your code marks a state as seen when it first adds it, so a state that it finds again does not move to the top of the stack.",
		neverMarksStart: "Your code never marks the start as seen, so it can come back and expand the start again.",
		noExploredSet:   "Your code has no explored set that works, so it expands a state again each time that it reaches it.",
		checksOwnPath:   "Your code avoids only the states on a node's own path, so it expands a state again when another path reaches it.",
		checksOnlyOnAdd: "Your code checks for a repeat only when it adds a node, so a state that is in the frontier twice is expanded twice.",
		asksRepeatedly:  "Your code asks for the same successors more than once while it expands one state.",

		takesOldest:         "Your code takes the oldest node from its frontier first, as a queue does.",
		takesNewest:         "Your code takes the newest node from its frontier first, as a stack does.",
		takesCheapest:       "Your code takes the cheapest node from its frontier first, but this search must not look at costs.",
		ignoresCosts:        "Your code takes the node with the fewest steps first, whatever the steps cost.",
		ranksByOneStep:      "Your code uses the cost of one step as the priority, and not the cost of the whole path.",
		ranksByOneStepAndH:  "Your code adds h to the cost of one step, and not to the cost of the whole path.",
		countsStepsForG:     "Your code adds h to the number of steps, and not to what the steps cost.",
		leavesOutLastStep:   "Your code leaves the cost of a node's last step out of its priority.",
		countsLastStepTwice: "Your code counts the cost of a node's last step twice in its priority.",
		leavesOutH:          "Your code leaves h out of the priority.",
		leavesOutG:          "Your code uses only h as the priority, so the cost of the path is left out.",
		addsUpH:             "Your code adds up h along the path, so a priority also holds the h of earlier states.",
		addsUpPriorities:    "Your code adds the parent's priority to each new priority, so earlier costs are counted again.",
		usesParentH:         "Your code uses the h of the state that it expands, and not the h of the successor that it adds.",

		sharesPath:       "Your code shares one path between nodes and changes it, so a plan gets the actions of other nodes.",
		keepsFirstParent: "Your code keeps the first parent that it finds for a state, even when it finds a better path to that state.",
		overwritesParent: "Your code replaces a state's parent each time that it adds that state, even when the new path is worse.",
		returnsBackwards: "Your code returns the actions backwards, from the goal to the start.",
		losesLastAction:  "Your code leaves the last action out of its plan.",
		returnsStates:    "Your code returns the states of the path, and not the actions.",

		keepsExplored: "Your code keeps its explored set between calls, so a new search skips the states of the last one.",
		keepsPlan:     "Your code keeps its plan between calls, so a new plan starts with the actions of the last one.",
	}[f]
}
