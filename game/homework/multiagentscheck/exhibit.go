package multiagentscheck

import (
	"searchlab/game/config"
	"searchlab/game/gametree"
	"searchlab/game/homework"
	"searchlab/game/python"
)

// A GameTree is the tree on which a game search fails, with the student's search of it and a right one.
type GameTree struct {
	Root      *gametree.Node // every node has a name of its own
	Algorithm string         // minimax, alphabeta or expectimax

	theirs play
	ours   *gameRun
}

// Visits say how far a search of a GameTree has come, by the names of the nodes.
type Visits struct {
	Current string             // "" if the search is at no node
	Reached map[string]bool    // those that it has generated, and the root
	Cut     map[string]bool    // those that it has passed by, and never generates
	Values  map[string]float64 // that it has found for inner nodes
	Chosen  string             // the child of the root that it picks, once it has ended
}

// At returns the student's search after a step of the check's Walkthrough,
// and a right search that has come as far through the tree.
func (t GameTree) At(step int) (theirs, ours Visits) {
	game := t.theirs.game
	hasEnded := step >= len(t.theirs.Calls)
	theirs, ours = newVisits(game), newVisits(game)

	furthest := 0 // the highest number of a node that their search has reached or passed by
	for _, call := range t.theirs.Calls[:max(min(step+1, len(t.theirs.Calls)), 0)] {
		s := stateOf(call)
		theirs.Current = game.name(s)
		theirs.Reached[game.name(s)] = true
		furthest = max(furthest, s.node)

		switch {
		case call.Kind == python.WorkedOut:
			theirs.Values[game.name(s)] = call.Number()
			furthest = max(furthest, game.lastBelow(s.node))
		case call.Kind == python.Evaluated && t.theirs.isLeftUnsearched(s):
			theirs.Values[game.name(s)] = game.score(s)
			furthest = max(furthest, game.lastBelow(s.node))
		}
	}
	if hasEnded {
		furthest = len(game.nodes) - 1
		theirs.Current = ""
		theirs.Chosen = game.reachedBy(t.theirs.Action)
		ours.Chosen = game.reachedBy(t.ours.bestActions()[0])
	}

	for node := range furthest + 1 {
		s := treeState{node: node}
		name := game.name(s)
		theirs.Cut[name] = !t.theirs.reaches(s) && t.theirs.Failure == nil
		ours.Reached[name] = t.ours.reaches(s)
		ours.Cut[name] = !t.ours.reaches(s)
		if t.ours.reaches(s) && !game.isLeaf(s) && game.lastBelow(node) <= furthest {
			ours.Values[name] = t.ours.values[s]
		}
	}
	return theirs, ours
}

func newVisits(g *treeGame) Visits {
	root := g.name(treeState{})
	return Visits{Reached: map[string]bool{root: true}, Cut: map[string]bool{}, Values: map[string]float64{}}
}

// ActionTo returns the action that leads from the root to the node of some name, or "" if none does.
func (t GameTree) ActionTo(name string) string {
	for i, child := range t.Root.Children {
		if child.Name == name {
			return python.TreeActions()[i]
		}
	}
	return ""
}

// reachedBy names the child of the root that an action leads to, or is "".
func (g *treeGame) reachedBy(action string) string {
	for i, s := range g.successors(treeState{}) {
		if python.TreeActions()[i] == action {
			return g.name(s)
		}
	}
	return ""
}

// Spec opens the tree in the game-tree tab, with our search of it.
func (t GameTree) Spec() config.Spec {
	spec := config.Spec{Scene: "gametree"}
	spec.Text = t.Root.String()
	spec.Algo = t.Algorithm
	spec.Course = "cs188"
	return spec
}

func gameTreeOffers(c homework.Check) []homework.Offer {
	tree, found := c.Exhibit.(GameTree)
	if !found {
		return nil
	}
	return []homework.Offer{{Label: "Open this tree", Tip: "Opens this game tree where you can change it.", Spec: tree.Spec()}}
}

// Case opens the tree, as Spec does.
func (t GameTree) Case(string) config.Spec { return t.Spec() }
