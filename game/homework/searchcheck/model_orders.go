package searchcheck

import "slices"

// An order is how a model ranks the nodes of its frontier. The lowest priority is taken first.
type order struct {
	priority func(n *searchNode) float64
	fault    fault // or noFault if the order is right for the search
	noTies   bool
}

func newestFirst(n *searchNode) float64  { return -float64(n.age) }
func oldestFirst(n *searchNode) float64  { return float64(n.age) }
func byDepth(n *searchNode) float64      { return float64(n.depth) }
func byCost(n *searchNode) float64       { return n.g }
func byStep(n *searchNode) float64       { return n.step }
func byParentCost(n *searchNode) float64 { return n.parent.g }
func byStepTwice(n *searchNode) float64  { return n.g + n.step }

func byH(n *searchNode) float64       { return n.h }
func byParentH(n *searchNode) float64 { return n.g + n.parent.h }
func bySummedH(n *searchNode) float64 { return n.parent.priority + n.step + n.h }

// byParentPriority adds all of g and h to a priority that already has the parent's g and h in it.
func byParentPriority(n *searchNode) float64 { return n.parent.priority + n.g + n.h }

func plusH(priority func(*searchNode) float64) func(*searchNode) float64 {
	return func(n *searchNode) float64 { return priority(n) + n.h }
}

// ordersFor lists the orders that are met in attempts at a search, the right ones first.
func ordersFor(algorithm string) []order {
	switch algorithm {
	case "dfs":
		return []order{
			{priority: newestFirst, noTies: true},
			{priority: oldestFirst, fault: takesOldest, noTies: true},
			{priority: byCost, fault: takesCheapest},
		}
	case "bfs":
		return []order{
			{priority: byDepth},
			{priority: newestFirst, fault: takesNewest, noTies: true},
			{priority: byCost, fault: takesCheapest},
		}
	case "ucs":
		return slices.Concat([]order{{priority: byCost}}, ordersWithoutCost(), []order{
			{priority: byStep, fault: ranksByOneStep},
			{priority: byParentCost, fault: leavesOutLastStep},
			{priority: byStepTwice, fault: countsLastStepTwice},
		})
	case "astar":
		return slices.Concat([]order{{priority: plusH(byCost)}}, ordersWithoutCost(), []order{
			{priority: byCost, fault: leavesOutH},
			{priority: byH, fault: leavesOutG},
			{priority: bySummedH, fault: addsUpH},
			{priority: byParentPriority, fault: addsUpPriorities},
			{priority: byParentH, fault: usesParentH},
			{priority: byStep, fault: ranksByOneStep},
			{priority: plusH(byStep), fault: ranksByOneStepAndH},
			{priority: plusH(byDepth), fault: countsStepsForG},
			{priority: plusH(byParentCost), fault: leavesOutLastStep},
			{priority: plusH(byStepTwice), fault: countsLastStepTwice},
		})
	}
	return nil
}

func ordersWithoutCost() []order {
	return []order{
		{priority: byDepth, fault: ignoresCosts},
		{priority: newestFirst, fault: takesNewest, noTies: true},
	}
}
