package mark

import (
	"regexp"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/algo"
)

// endsOfPaths reads a trace that gives each node as its whole path, such as "S, S-A, S-A-G",
// and returns the last state of each. It returns nil for a trace that is written in another way.
func (t trial) endsOfPaths(typed string) []string {
	g := t.problem.Drawn()
	if g.Start < 0 {
		return nil
	}
	names := newNameReader(g)
	start := g.States[g.Start].Name

	for _, entries := range waysToSplit(typed) {
		ends, roots := names.pathEnds(entries, start)

		// A deepening search is often written a round at a time, as in "S; S A B".
		// Written as paths, it has the start alone at the head of every round.
		if len(ends) > 1 && (roots > 1 || !t.deepens()) {
			return ends
		}
	}
	return nil
}

func (t trial) deepens() bool {
	method, err := algo.Resolve(t.engine.Algorithms, t.spec, algo.Default)
	return err == nil && method.Strategy.Deepen != search.Never
}

// waysToSplit cuts a trace into entries by each thing that people put between two paths.
func waysToSplit(typed string) [][]string {
	joint := regexp.MustCompile(`\s*(->|=>|[-–—→>])\s*`)
	ways := [][]string{
		splitAt(typed, ",;|\n"),
		splitAt(typed, ";|\n"),
		strings.Fields(joint.ReplaceAllString(typed, "$1")),
	}

	inBrackets := regexp.MustCompile(`[(\[][^()\[\]]*[)\]]`)
	between := inBrackets.ReplaceAllString(typed, "")
	if strings.Trim(between, ",;[]() \t\r\n") == "" {
		ways = append(ways, inBrackets.FindAllString(typed, -1))
	}
	return ways
}

// pathEnds returns where each entry ends, or nil unless all are paths from the start.
// roots is how many of them are the start alone.
func (r nameReader) pathEnds(entries []string, start string) (ends []string, roots int) {
	for _, entry := range entries {
		path, err := r.read(entry)
		switch {
		case err != nil:
			return nil, 0
		case len(path) == 0:
			continue
		case path[0] != start:
			return nil, 0
		case len(path) == 1:
			roots++
		case len(ends) == 0: // the first node of a search is the start alone
			return nil, 0
		}
		ends = append(ends, path[len(path)-1])
	}
	return ends, roots
}
