package pseudocode

import (
	"cmp"
	"fmt"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/config"
)

// Search writes the pseudocode of a way of searching, with only the rules that are in force.
func Search(m algo.Method) string {
	s := m.Strategy
	switch {
	case s.Routine != nil:
		return cmp.Or(m.Algorithm.Code, "its own routine explores each node @remove @goal\nand generates its successors @expand @add @drop")
	case s.Deepen == search.ByDepth:
		return "for limit ← 0, 1, 2, …: @start @round\n" +
			"  frontier ← stack with the start @start @restart\n" +
			indent(loop(m)) +
			"  if no node was skipped: return no path @fail @again"
	case s.Deepen == search.ByCost:
		return "bound ← h of the start @start\n" +
			"repeat: @start @round\n" +
			"  frontier ← stack with the start @start @restart\n" +
			indent(loop(m)) +
			"  if none was over it: return no path @fail @again\n" +
			"  bound ← the lowest g + h that was over @raise"
	}

	ending := "return no path @fail"
	if m.MaxDepth > 0 {
		ending = "return \"no path was found\" @fail"
	}
	return frontier(m) + "add the start to the frontier @start\n" + loop(m) + ending
}

func indent(lines string) string {
	return "  " + strings.ReplaceAll(strings.TrimSuffix(lines, "\n"), "\n", "\n  ") + "\n"
}

// frontier writes the lines that make the frontier, and say how it breaks ties.
func frontier(m algo.Method) string {
	order := m.Algorithm.Order
	kind := [...]string{
		algo.ByItsOwnRule: "its own kind",
		algo.ByNewest:     "stack",
		algo.ByOldest:     "queue",
		algo.ByG:          "priority queue by g",
		algo.ByH:          "priority queue by h",
		algo.ByF:          "priority queue by g + h",
	}[order]
	if order == algo.ByItsOwnRule {
		kind = cmp.Or(m.Algorithm.Code, kind)
	}
	text := "frontier ← " + kind + " @start\n"

	switch ties := m.Course.Value(config.Ties); {
	case order < algo.ByG:
		return text
	case ties == "alphabetical":
		return text + "  (tie: pick the first name, A to Z)\n"
	case ties == "path":
		return text + "  (tie: pick the first path, A to Z)\n"
	case ties == "larger-g" && order == algo.ByF:
		return text + "  (tie: pick larger g, then older node)\n"
	}
	return text + "  (tie: pick the older node)\n"
}

// loop writes the lines that take one node after another from the frontier.
func loop(m algo.Method) string {
	s := m.Strategy
	which := [...]string{
		algo.ByItsOwnRule: "next node",
		algo.ByNewest:     "newest node",
		algo.ByOldest:     "oldest node",
		algo.ByG:          "lowest g",
		algo.ByH:          "lowest h",
		algo.ByF:          "lowest g + h",
	}[m.Algorithm.Order]
	text := "while the frontier is not empty: @loop @empty\n"
	text += "  node ← remove the " + which + " @remove\n"
	if s.TestOnGeneration {
		text += "  if the start is a goal: return it @goal\n"
	} else {
		text += "  if it is a goal: return its path @goal\n"
	}
	if m.ChecksBy(search.ExploredSet) {
		text += "  mark its state as explored @mark\n"
	}
	if s.Deepen == search.ByDepth {
		text += "  if it is at the limit: skip it @limit @within\n"
	}
	if m.MaxDepth > 0 {
		text += fmt.Sprintf("  if its depth is %d: skip it @limit @within\n", m.MaxDepth)
	}

	switch {
	case s.LowestHFirst:
		text += "  for each successor, highest h first: @expand\n"
	case s.Reverse:
		text += "  for each successor, last to first: @expand\n"
	default:
		text += "  for each successor: @expand\n"
	}
	if s.Deepen == search.ByCost {
		text += "    if g + h > bound: drop it @bound @admit\n"
	}
	if s.TestOnGeneration {
		text += "    if it is a goal: return its path @found @admit\n"
	}

	condition := admission(m)
	if condition == "" {
		return text + "    add it to the frontier @add @drop\n"
	}
	condition = strings.ReplaceAll(condition+"\n", "\n", " @drop @admit\n")
	return text + indent(indent(condition+"  add it to the frontier @add"))
}

// admission writes the condition on which a successor joins the frontier, or "" if all do.
func admission(m algo.Method) string {
	s := m.Strategy
	byPath := m.Course.Ties == search.ByPath && m.Algorithm.Order >= algo.ByG
	switch {
	case m.ChecksBy(search.NoCheck):
		return ""
	case m.ChecksBy(search.CurrentPath):
		return "if it is not already on this path:"
	case s.Keep == search.KeepNewest:
		return "if its state is not explored:"
	case byPath && !s.Reopen:
		return "if it is new, or it comes before\nthe waiting node for its state:"
	case byPath:
		return "if it is new, or its path is cheaper,\nor it wins a tie with a waiting copy:"
	case s.Keep == search.KeepFirst:
		return "if its state is new:"
	case !s.Reopen && m.Algorithm.Order == algo.ByF:
		return "if it is new, or it is cheaper than\nthe waiting node for its state:"
	}
	return "if it is new, or its path is cheaper:"
}
