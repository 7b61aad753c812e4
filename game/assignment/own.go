package assignment

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"searchlab/game/assignment/internal/frozen"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/gametree"
	"searchlab/game/graph"
	"searchlab/game/textfile"
)

// These are the limits on a problem that is worked by hand.
const (
	mostStates    = 50
	mostArcs      = 200
	mostTreeNodes = 100
)

// A Problem is an instructor's own graph or game tree, which every student gets.
// Make one with [OwnGraph] or [OwnTree].
type Problem struct {
	Name  string // of its file, with no folder
	Graph *graph.Graph
	Tree  *gametree.Node

	text string // as the assignment's file holds it
}

// OwnGraph takes a copy of a graph, with nothing but what a student sees: each state is named
// by what is written on it, and has one h.
func OwnGraph(name string, g *graph.Graph) (Problem, error) {
	name = baseName(name)
	if err := checkGraph(g); err != nil {
		return Problem{}, fmt.Errorf("%s: %w", name, err)
	}

	single, err := domain.WithOneHeuristic(g, config.Spec{})
	if err != nil {
		return Problem{}, fmt.Errorf("%s: %w", name, err)
	}
	shown := &graph.Graph{States: single.States, Arcs: g.Arcs, Start: g.Start}
	for i := range shown.States {
		shown.States[i].Name = oneLine(g.Title(i))
	}

	if err := checkNames(shown); err != nil {
		return Problem{}, fmt.Errorf("%s: %w", name, err)
	}
	return readProblem(name, strings.TrimSpace(shown.DOT()), false)
}

// OwnTree takes a game tree. If two leaves have one value, every leaf gets a name to tell them apart.
func OwnTree(name string, root *gametree.Node) (Problem, error) {
	if root.Size() <= mostTreeNodes && !areToldApart(leavesOf(root)) {
		root = withLeafNames(root)
	}
	return readProblem(baseName(name), root.String(), true)
}

// baseName drops the folders of a path from any system.
func baseName(path string) string {
	return cmp.Or(oneLine(path[strings.LastIndexAny(path, `/\`)+1:]), "problem")
}

func readProblem(name, text string, isTree bool) (p Problem, err error) {
	p = Problem{Name: name, text: text}
	f := textfile.File{Name: name, Text: text}
	if isTree {
		if p.Tree, err = gametree.ParseFile(f); err != nil {
			return p, err
		}
		err = checkTree(p.Tree)
	} else {
		if p.Graph, err = graph.ParseDOT(f, textfile.Answers{}); err != nil {
			return p, err
		}
		err = cmp.Or(checkGraph(p.Graph), checkNames(p.Graph))
	}

	if err != nil {
		return p, f.Errorf(0, 0, "%w", err)
	}
	return p, nil
}

func checkTree(root *gametree.Node) error {
	switch {
	case root.Children == nil:
		return errors.New("the tree is only one leaf, so there is nothing to ask")
	case root.Size() > mostTreeNodes:
		return fmt.Errorf("a tree for homework is limited to %d nodes", mostTreeNodes)
	}
	return nil
}

func checkGraph(g *graph.Graph) error {
	switch {
	case len(g.States) > mostStates || len(g.Arcs) > mostArcs:
		return fmt.Errorf("a graph for homework is limited to %d states and %d arcs", mostStates, mostArcs)
	case g.Start < 0:
		return errors.New("the graph has no start")
	case len(g.Goals()) == 0:
		return errors.New("the graph has no goal")
	}
	return nil
}

// checkNames makes sure that an answer can name each state, in any letter case.
func checkNames(g *graph.Graph) error {
	names := map[string]string{}
	for i, state := range g.States {
		key := StudentKey(state.Name)
		if key == "" || g.Title(i) != state.Name {
			return errors.New("each state needs a name that is written on it, so that an answer can list it")
		}
		if other, taken := names[key]; taken {
			return fmt.Errorf("an answer could not tell the states %q and %q apart: rename one", other, state.Name)
		}
		names[key] = state.Name
	}
	return nil
}

// suitableSkills returns the skills that can be asked of the problem, and a sentence for each one
// of its own kind that cannot. It is an error if none can.
func (p Problem) suitableSkills(skills []Skill, c course) (suitable []Skill, notes []string, err error) {
	var reasons []string
	for _, skill := range skills {
		question, err := p.question(skill, c)
		if err == nil {
			err = question.ambiguity()
		}
		if err == nil {
			suitable = append(suitable, skill)
			continue
		}

		reasons = append(reasons, err.Error())
		if skill.OnTree() == (p.Tree != nil) {
			notes = append(notes, fmt.Sprintf("%s has no question for %s, because %v.", p.Name, skill, err))
		}
	}

	if suitable == nil {
		return nil, nil, fmt.Errorf("%s suits none of the skills (%s), because %s",
			p.Name, listSkills(skills), strings.Join(withoutRepeats(reasons), ", and "))
	}
	return suitable, notes, nil
}

// question poses the problem for a skill. Its error is a phrase that can follow "because".
func (p Problem) question(skill Skill, c course) (Question, error) {
	switch {
	case skill.OnTree() && p.Tree == nil:
		return Question{}, errors.New("values and cuts need a game tree")
	case !skill.OnTree() && p.Graph == nil:
		return Question{}, errors.New("a game tree suits only values and cuts")
	case skill == Cuts && p.Tree.HasChance():
		return Question{}, errors.New("alpha-beta cannot prune a tree with chance nodes")
	case skill == Cuts && !areToldApart(leavesOf(p.Tree)):
		return Question{}, errors.New("its leaves need different values or different names")
	case skill.OnTree():
		return Question{Skill: skill, course: c, Tree: p.Tree}, nil
	case skill.UsesH() && !p.Graph.HasH():
		return Question{}, errors.New("its states have no h")
	}

	q := graphQuestion(skill, c, p.Graph)
	switch {
	case q.exact.TrueCosts()[q.exact.Start] == frozen.NoPath:
		return q, errors.New("no path leads from its start to a goal")
	case q.exact.States[q.exact.Start].Goal:
		return q, errors.New("its start is a goal")
	case skill.Form() == StateList && q.trace().Path == nil:
		return q, fmt.Errorf("the search takes more than %d steps", frozen.MostSteps)
	}
	return q, nil
}

// ambiguity says why a careful student could give another answer than ours, or returns nil.
func (q Question) ambiguity() error {
	if q.Skill.Form() == YesOrNo {
		return q.heuristicAmbiguity()
	}
	if !q.Mark(q.Answer()).Right {
		return errors.New("its answer could not be read back: use plainer names and numbers")
	}

	if q.Skill.Form() == StateList {
		counting := q
		counting.exact = exactOf(q.Graph, q.course, withPaddedNumbers)
		if !slices.Equal(counting.trace().Order, q.trace().Order) {
			return errors.New("the answer depends on whether 10 comes before 2 in alphabetical order: " +
				"give the numbers in its names the same length")
		}
	}
	return nil
}

var digits = regexp.MustCompile(`\d+`)

// withPaddedNumbers is a key that sorts a2 before a10.
func withPaddedNumbers(name string) string {
	pad := func(number string) string { return fmt.Sprintf("%020s", number) }
	return digits.ReplaceAllStringFunc(strings.ToLower(name), pad)
}

func (q Question) heuristicAmbiguity() error {
	reached := q.exact.Reached()
	isMet := func(state int) bool { return reached[state] }
	isFollowed := func(arc frozen.Arc) bool { return reached[arc.From] && !q.exact.States[arc.From].Goal }
	isRaisedGoal := func(state frozen.State) bool { return state.Goal && state.H != 0 }

	faultIsMet := slices.ContainsFunc(q.exact.Overestimates(), isMet)
	if q.Skill == Consistent {
		faultIsMet = slices.ContainsFunc(q.exact.SteepArcs(), isFollowed)
	}

	switch {
	case !q.holds() && !faultIsMet:
		return errors.New("h fails only where no search can come, and books differ on whether that counts")
	case q.holds() && slices.ContainsFunc(q.exact.States, isRaisedGoal):
		return errors.New("a goal's h is not 0, and books differ on whether such an h is consistent")
	}
	return nil
}
