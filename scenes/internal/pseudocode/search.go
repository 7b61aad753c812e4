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
		return "for limit ← 0, 1, 2, …: @start\n" +
			"  frontier ← stack with the start\n" +
			indent(loop(m)) +
			"  if none was too deep: return no path @fail"
	case s.Deepen == search.ByCost:
		return "bound ← h of the start @start\n" +
			"repeat:\n" +
			"  frontier ← stack with the start\n" +
			indent(loop(m)) +
			"  if none was over: return no path @fail\n" +
			"  bound ← the least g + h over it"
	}

	ending := "return no path @fail"
	if m.MaxDepth > 0 {
		ending = "return that none was found @fail"
	}
	return frontier(m) + "add the start\n" + loop(m) + ending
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
		return text + "  (ties: first state from A to Z)\n"
	case ties == "path":
		return text + "  (ties: first path from A to Z)\n"
	case ties == "larger-g" && order == algo.ByF:
		return text + "  (ties: larger g, then oldest)\n"
	}
	return text + "  (ties: oldest)\n"
}

// loop writes the lines that take one node after another from the frontier.
func loop(m algo.Method) string {
	s := m.Strategy
	which := [...]string{"next", "newest", "oldest", "lowest"}[min(m.Algorithm.Order, algo.ByG)]
	text := "while the frontier is not empty:\n"
	text += "  node ← remove the " + which + " @remove\n"
	if s.TestOnGeneration {
		text += "  if the start is a goal: return it @goal\n"
	} else {
		text += "  if it is a goal: return its path @goal\n"
	}
	if m.RepeatCheck().Name == "explored" {
		text += "  mark its state explored @mark\n"
	}
	if s.Deepen == search.ByDepth {
		text += "  if it is at the limit: skip it @limit\n"
	}
	if m.MaxDepth > 0 {
		text += fmt.Sprintf("  if it is %d deep: skip it @limit\n", m.MaxDepth)
	}

	switch {
	case s.LowestHFirst:
		text += "  for each successor, highest h first: @expand\n"
	case s.Reverse:
		text += "  for each successor, last first: @expand\n"
	default:
		text += "  for each successor: @expand\n"
	}
	if s.Deepen == search.ByCost {
		text += "    if g + h is over: drop it @bound\n"
	}
	if s.TestOnGeneration {
		text += "    if it is a goal: return its path @found\n"
	}
	return text + "    " + admission(m) + "add it @add @drop\n"
}

// admission says which successors join the frontier.
func admission(m algo.Method) string {
	s := m.Strategy
	byPath := m.Course.Ties == search.ByPath && m.Algorithm.Order >= algo.ByG
	switch check := m.RepeatCheck().Name; {
	case check == "none":
		return ""
	case check == "path":
		return "if not on its own path: "
	case s.Keep == search.KeepNewest:
		return "if not explored: "
	case byPath && !s.Reopen:
		return "if unexplored and foremost: "
	case byPath:
		return "if new, cheaper or foremost: "
	case s.Keep == search.KeepFirst:
		return "if not seen before: "
	case !s.Reopen && m.Algorithm.Order == algo.ByF:
		return "if unexplored and cheapest: "
	}
	return "if new or cheaper: "
}
