package assignment

import (
	"fmt"
	"math"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/assignment/internal/frozen"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/gametree"
	"searchlab/game/graph"
	"searchlab/game/match"
	"searchlab/game/run"
)

// A Question is one problem and one skill. It has a Graph or a Tree, which must not be changed.
//
// A student may see Wording, Conventions, HowToAnswer and CheckForm. Answer, Mark, Search, Story
// and Spec all lead to the answer.
type Question struct {
	Number int // from 1
	Skill  Skill
	Graph  *graph.Graph // with a place for each state
	Tree   *gametree.Node

	course course
	exact  frozen.Graph // the Graph in whole numbers, with its successors in the course's order
}

// generate makes the question that follows from some texts.
func generate(skill Skill, c course, texts ...string) Question {
	dice := frozen.NewDice(texts...)
	switch skill {
	case Values:
		return Question{Skill: skill, course: c, Tree: treeOf(frozen.ValuesQuestion(dice))}
	case Cuts:
		return Question{Skill: skill, course: c, Tree: treeOf(frozen.CutsQuestion(dice))}
	case Admissible:
		return graphQuestion(skill, c, graphOf(frozen.AdmissibleQuestion(dice)))
	case Consistent:
		return graphQuestion(skill, c, graphOf(frozen.ConsistentQuestion(dice)))
	}
	return graphQuestion(skill, c, graphOf(frozen.SearchQuestion(dice, frozen.Search(skill), c.rules())))
}

func graphQuestion(skill Skill, c course, g *graph.Graph) Question {
	return Question{Skill: skill, course: c, Graph: g, exact: exactOf(g, c, strings.ToLower)}
}

func treeOf(tree frozen.Tree) *gametree.Node {
	node := &gametree.Node{Value: float64(tree.Value)}
	for _, child := range tree.Children {
		node.Children = append(node.Children, treeOf(child))
	}
	return node
}

func graphOf(made frozen.Graph) *graph.Graph {
	g := &graph.Graph{Start: made.Start}
	for _, s := range made.States {
		state := graph.State{Name: s.Name, H: float64(s.H), X: float64(s.X), Y: float64(s.Y), Goal: s.Goal}
		g.States = append(g.States, state)
	}
	for _, arc := range made.Arcs {
		g.Arcs = append(g.Arcs, graph.Arc{From: arc.From, To: arc.To, Cost: float64(arc.Cost)})
	}
	return g
}

// exactOf counts in millionths. sortKey gives the text by which a name is put in alphabetical order.
func exactOf(g *graph.Graph, c course, sortKey func(string) string) frozen.Graph {
	whole := func(amount float64) int64 { return int64(math.Round(amount * graph.Unit)) }

	exact := frozen.Graph{Start: g.Start}
	for _, s := range g.States {
		exact.States = append(exact.States, frozen.State{Name: sortKey(s.Name), H: whole(s.H), Goal: s.Goal})
	}
	for _, arc := range g.Arcs {
		exact.Arcs = append(exact.Arcs, frozen.Arc{From: arc.From, To: arc.To, Cost: whole(arc.Cost)})
		if arc.Both && arc.From != arc.To {
			exact.Arcs = append(exact.Arcs, frozen.Arc{From: arc.To, To: arc.From, Cost: whole(arc.Cost)})
		}
	}

	if c.Alphabetical {
		exact.SortArcs()
	}
	return exact
}

// Problem writes the graph as DOT, or the tree in brackets.
func (q Question) Problem() string {
	if q.Tree != nil {
		return q.Tree.String()
	}
	return q.Graph.DOT()
}

// Drawn returns the Graph as its picture shows it, which is without h unless the skill uses h.
func (q Question) Drawn() *graph.Graph {
	if q.Skill.UsesH() {
		return q.Graph
	}

	drawn := q.Graph.Clone()
	for i := range drawn.States {
		drawn.States[i].H = 0
	}
	return drawn
}

// Wording is the question itself.
func (q Question) Wording() string {
	switch q.Skill {
	case Admissible, Consistent:
		return fmt.Sprintf("The goal is %s. Is the heuristic h %s?", q.goals(), q.Skill)
	case Values:
		return "What is the value of each node that is not a leaf?"
	case Cuts:
		return "Which leaves does alpha-beta never read?"
	}
	const wording = "The start is %s, and the goal is %s. In which order does %s explore the states?"
	return fmt.Sprintf(wording, q.name(q.Graph.Start), q.goals(), q.Skill.searchName())
}

// HowToAnswer gives the form of the answer, in a sentence or two.
func (q Question) HowToAnswer() string {
	switch q.Skill.Form() {
	case YesOrNo:
		return "Answer yes or no."
	case ValueList:
		return q.howToGiveValues()
	case LeafSet:
		return q.howToGiveLeaves()
	}
	return fmt.Sprintf("List the states, with commas between them. Begin with %s, and end with the goal.",
		q.name(q.Graph.Start))
}

// Answer is a text that would be marked right.
func (q Question) Answer() string {
	switch q.Skill.Form() {
	case YesOrNo:
		return yesOrNo(q.holds())
	case ValueList:
		return q.rightValues()
	case LeafSet:
		return q.pruning().Answer()
	}
	return strings.Join(q.names(q.trace().Order), ", ")
}

// CheckForm says why an answer cannot be read, or returns nil. A blank answer has no fault.
// It looks only at what the student can see, so it tells nothing about whether the answer is right.
// The error is a phrase, which words.Sentence makes a sentence of.
func (q Question) CheckForm(typed string) (err error) {
	if typed, err = tidy(typed); typed == "" || err != nil {
		return err
	}

	switch q.Skill.Form() {
	case YesOrNo:
		_, err = q.readYesOrNo(typed)
	case ValueList:
		_, err = q.readValues(typed)
	case LeafSet:
		_, err = readLeaves(leavesOf(q.Tree), typed)
	default:
		_, err = q.readOrder(typed)
	}
	return err
}

// Spec opens the problem in the scene that solves it, under the assignment's course.
func (q Question) Spec() config.Spec {
	spec := config.Spec{Scene: "graph", Search: q.settings().Search}
	spec.Text = q.Problem()
	if q.Tree != nil {
		spec.Scene = "gametree"
		spec.Problem = "question.tree"
		return spec
	}

	spec.Problem = "question.dot"
	spec.Pane = "graph"
	spec.Audit = q.Skill.Form() == YesOrNo
	return spec
}

func (q Question) settings() config.Spec {
	settings := config.Search{Algo: string(q.Skill), Course: q.course.text}
	switch q.Skill {
	case Admissible, Consistent:
		settings.Algo = string(AStar)
	case Values:
		settings.Algo = "minimax"
	case Cuts:
		settings.Algo = "alphabeta"
	}
	return config.Spec{Search: settings}
}

// Search returns the finished search of the Graph, which can be drawn at any step.
func (q Question) Search() *run.Run {
	engine := domain.Engine{Algorithms: algo.All(), Cache: &domain.Cache{}}
	// This cannot fail: the course is known, and the graph has a start and a goal.
	r, _ := engine.Search(run.Problem{Graph: q.Drawn()}, q.settings(), search.KeepDropped)
	r.Advance(frozen.MostSteps)
	return r
}

// Story returns the search of the Tree. To draw the bare tree, give it to a view with an empty Working.
func (q Question) Story() match.TreeStory {
	story, _, _ := match.SearchTree(q.Tree, q.settings()) // the course is known, and no depth is set
	return story
}

func (q Question) name(state int) string { return q.Graph.States[state].Name }

func (q Question) names(states []int) []string {
	names := make([]string, len(states))
	for i, state := range states {
		names[i] = q.name(state)
	}
	return names
}

func (q Question) goals() string { return strings.Join(q.names(q.Graph.Goals()), " or ") }
