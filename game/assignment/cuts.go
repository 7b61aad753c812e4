package assignment

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/adversarial"
	"searchlab/game/gametree"
	"searchlab/game/match"
)

// This file reads and marks the leaves that alpha-beta prunes. A leaf's place counts from the left, from 0.

// NoLeaves is the answer if alpha-beta reads every leaf.
const NoLeaves = "none"

func leavesOf(root *gametree.Node) (leaves []*gametree.Node) {
	if root.Children == nil {
		return []*gametree.Node{root}
	}
	for _, child := range root.Children {
		leaves = append(leaves, leavesOf(child)...)
	}
	return leaves
}

func haveOwnValues(leaves []*gametree.Node) bool {
	values := map[float64]bool{}
	for _, leaf := range leaves {
		values[leaf.Value] = true
	}
	return len(values) == len(leaves)
}

func haveOwnNames(leaves []*gametree.Node) bool {
	names := map[string]bool{}
	for _, leaf := range leaves {
		if _, isNumber := readNumber(leaf.Name); leaf.Name != "" && !isNumber {
			names[strings.ToLower(leaf.Name)] = true
		}
	}
	return len(names) == len(leaves)
}

func areToldApart(leaves []*gametree.Node) bool { return haveOwnValues(leaves) || haveOwnNames(leaves) }

// withLeafNames returns a copy of a tree in which the leaves are called L1, L2 and so on.
func withLeafNames(root *gametree.Node) *gametree.Node {
	count := 0
	var rename func(*gametree.Node) *gametree.Node
	rename = func(original *gametree.Node) *gametree.Node {
		node := *original
		node.Children = nil
		for _, child := range original.Children {
			node.Children = append(node.Children, rename(child))
		}
		if node.Children == nil {
			count++
			node.Name = fmt.Sprint("L", count)
		}
		return &node
	}
	return rename(root)
}

// LeafNames gives what an answer calls each leaf of the Tree, from left to right:
// its value or, if two leaves have one value, its name.
func (q Question) LeafNames() []string { return namesOf(leavesOf(q.Tree)) }

func namesOf(leaves []*gametree.Node) (names []string) {
	byValue := haveOwnValues(leaves)
	for _, leaf := range leaves {
		if byValue {
			names = append(names, writeNumber(leaf.Value))
		} else {
			names = append(names, leaf.Name)
		}
	}
	return names
}

func (q Question) howToGiveLeaves() string {
	what := "values"
	if !haveOwnValues(leavesOf(q.Tree)) {
		what = "names"
	}
	return "List the " + what + " of those leaves, with commas between them. If it reads every leaf, answer none."
}

// LeafNodes lists the leaves below a node of a story, from left to right.
func LeafNodes(story match.TreeStory, node int) (leaves []int) {
	if len(story.Nodes[node].Children) == 0 {
		return []int{node}
	}
	for _, child := range story.Nodes[node].Children {
		leaves = append(leaves, LeafNodes(story, child)...)
	}
	return leaves
}

// prunedLeaves says of each leaf, by its place, whether the search never reads it.
func prunedLeaves(story match.TreeStory) (pruned []bool) {
	for _, leaf := range LeafNodes(story, 0) {
		pruned = append(pruned, len(story.Nodes[leaf].Events) == 0)
	}
	return pruned
}

// A Pruning asks which leaves a search of a tree never reads. Homework and lessons both mark with it.
type Pruning struct {
	story  match.TreeStory
	leaves []*gametree.Node // from left to right
}

// NewPruning returns the question about a search, unless an answer could not tell its leaves apart.
func NewPruning(story match.TreeStory) (Pruning, error) {
	p := Pruning{story: story}
	for _, leaf := range LeafNodes(story, 0) {
		p.leaves = append(p.leaves, story.Nodes[leaf].State.Node)
	}

	if !areToldApart(p.leaves) {
		return p, errors.New("to ask for the cuts, the leaves must all differ")
	}
	return p, nil
}

func (q Question) pruning() Pruning {
	p, _ := NewPruning(q.Story()) // no question is set on any other tree
	return p
}

// Answer is a text that would be marked right.
func (p Pruning) Answer() string {
	names := namesOf(p.leaves)
	var listed []string
	for place, isPruned := range prunedLeaves(p.story) {
		if isPruned {
			listed = append(listed, names[place])
		}
	}
	return cmp.Or(strings.Join(listed, ", "), NoLeaves)
}

// readLeaves says of each leaf, by its place, whether an answer lists it.
func readLeaves(leaves []*gametree.Node, typed string) ([]bool, error) {
	listed := make([]bool, len(leaves))
	entries := EntriesOf(typed)
	if len(entries) == 0 {
		return nil, errors.New("the answer lists no leaf: if no leaf is pruned, answer none")
	}
	if len(entries) == 1 && strings.EqualFold(entries[0], NoLeaves) {
		return listed, nil
	}

	for _, entry := range entries {
		place, err := findLeaf(leaves, entry)
		if err != nil {
			return nil, err
		}
		listed[place] = true
	}
	return listed, nil
}

func findLeaf(leaves []*gametree.Node, entry string) (int, error) {
	value, isNumber := readNumber(entry)
	fits := func(leaf *gametree.Node) bool {
		if isNumber {
			return leaf.Value == value
		}
		return strings.EqualFold(leaf.Name, entry)
	}

	place := slices.IndexFunc(leaves, fits)
	if place < 0 {
		return 0, fmt.Errorf("the tree has no leaf %q", entry)
	}
	if slices.ContainsFunc(leaves[place+1:], fits) {
		return 0, fmt.Errorf("more than one leaf is %s, so the answer must say which one it means", entry)
	}
	return place, nil
}

// Mark returns the first fault of an answer, which is empty if it is right.
// The error says why an answer cannot be read.
func (p Pruning) Mark(typed string) (Fault, error) {
	listed, err := readLeaves(p.leaves, typed)
	if err != nil {
		return Fault{}, err
	}

	story := p.story
	pruned := prunedLeaves(story)
	var wrong []int
	for place := range pruned {
		if listed[place] != pruned[place] {
			wrong = append(wrong, place)
		}
	}
	if wrong == nil {
		return Fault{}, nil
	}

	leaf := LeafNodes(story, 0)[wrong[0]]
	name := namesOf(p.leaves)[wrong[0]]
	if pruned[wrong[0]] {
		lastRead := wrong[0]
		for pruned[lastRead] {
			lastRead--
		}
		return missedCut(story, leaf, name, namesOf(p.leaves)[lastRead]), nil
	}
	fault := falseCut(story, leaf, name)
	if len(wrong) == len(pruned) {
		fault.Mistake = GaveReadLeaves
	}
	return fault, nil
}

// missedCut finds the node of the cut for the reader by two leaves, since the picture may mark no node.
// lastRead names the leaf that the search read just before the cut.
func missedCut(story match.TreeStory, leaf int, name, lastRead string) Fault {
	// The cut is the last event of the lowest node above the leaf that the search came to.
	above := leaf
	for len(story.Nodes[above].Events) == 0 {
		above = story.Nodes[above].Parent
	}
	step := 1 + slices.Max(story.Nodes[above].Events)

	cut := story.Events[step-1]
	value, _, _ := cut.Known()
	mover, bound, rival := "MAX", "at least", "MIN can already get β = "+story.Number(cut.Beta)
	if story.Game.Player(story.Nodes[above].State) == adversarial.Min {
		mover, bound, rival = "MIN", "at most", "MAX can already get α = "+story.Number(cut.Alpha)
	}

	why := fmt.Sprintf("Alpha-beta never reads the leaf %s. Go up from the leaves %s and %[1]s to the %[3]s node where they meet. ",
		name, lastRead, mover)
	why += fmt.Sprintf("After the leaf %s, that node is worth %s %s. %s on another branch, so the search prunes the rest of that node.",
		lastRead, bound, story.Number(value), rival)
	return Fault{Mistake: MissedCut, Why: why, Step: step, Places: []int{leaf}}
}

func falseCut(story match.TreeStory, leaf int, name string) Fault {
	before := story.Nodes[leaf].Events[0]
	window, _ := story.At(story.Nodes[leaf].Parent, before)

	why := fmt.Sprintf("Alpha-beta reads the leaf %s. When it comes to that leaf, α is %s and β is %s, so it cannot prune.",
		name, story.Number(window.Alpha), story.Number(window.Beta))
	return Fault{Mistake: FalseCut, Why: why, Step: before + 1, Places: []int{leaf}}
}
