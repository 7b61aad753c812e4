package assignment

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/assignment/internal/frozen"
	"searchlab/game/config"
	"searchlab/game/graph"
)

// A course is the conventions, with the text that names them in a Spec.
type course struct {
	config.Course
	text string
}

func parseCourse(text string) (course, error) {
	parsed, err := config.ParseCourse(text)
	return course{Course: parsed, text: text}, err
}

func (c course) rules() frozen.Rules {
	return frozen.Rules{
		LastFirst:        c.LastFirst,
		CloseOnJoin:      c.CloseOnJoin,
		TestOnGeneration: c.TestOnGeneration,
		NoReopen:         c.NoReopen,
		TiesByPath:       c.Ties == search.ByPath,
		TiesByName:       c.Ties == search.ByName,
		TiesByLargerG:    !c.OldestFirst,
	}
}

// Conventions gives the rules that settle the answer, a sentence each. Show them beside the question.
func (q Question) Conventions() []string {
	rules := q.skillRules()
	isCostly := func(arc graph.Arc) bool { return arc.Cost != 1 }
	if q.Graph != nil && !slices.ContainsFunc(q.Graph.Arcs, isCostly) { // a picture leaves such costs out
		rules = append(rules, "Every step costs 1.")
	}
	return rules
}

// SearchConventions gives the [Question.Conventions] of a search of any graph.
func SearchConventions(skill Skill, conventions config.Course, g *graph.Graph) []string {
	return Question{Skill: skill, Graph: g, course: course{Course: conventions}}.Conventions()
}

func (q Question) skillRules() []string {
	switch q.Skill {
	case Admissible:
		return []string{"A heuristic is admissible if no state's h is higher than its true cost to a goal."}
	case Consistent:
		return []string{"A heuristic is consistent if h never drops along an arrow by more than the arrow costs."}
	case Values:
		return []string{q.turns()}
	case Cuts:
		rule := "It prunes when α ≥ β."
		if q.course.StrictCut {
			rule = "It prunes only when α > β."
		}
		return []string{q.turns(), "Alpha-beta reads the leaves from left to right.", rule}
	}
	return slices.Concat([]string{q.repeatRule()}, q.successorRules(), q.frontierRules(), []string{q.goalRule()})
}

func (q Question) repeatRule() string {
	if q.Skill == AStar && !q.course.NoReopen {
		return "The search explores a state again only if it finds a cheaper path to that state."
	}
	return "The search explores no state twice."
}

func (q Question) goalRule() string {
	if q.testsOnGeneration() {
		return "The search stops as soon as it generates a goal."
	}
	return "The search stops when a goal leaves the frontier."
}

func (q Question) testsOnGeneration() bool { return q.Skill == BFS && q.course.TestOnGeneration }

// successorRules spells out any order that is not alphabetical, since a picture does not show it.
func (q Question) successorRules() []string {
	namesBreakTies := q.Skill != DFS && q.Skill != BFS && q.course.Ties != search.ByAge
	if namesBreakTies {
		return nil
	}

	var rules []string
	if !q.course.Alphabetical {
		for _, successors := range q.Graph.UnsortedSuccessors() {
			const listed = "The successors of %s come in the order %s."
			rules = append(rules, fmt.Sprintf(listed, successors.Of, strings.Join(successors.Titles, ", ")))
		}
	}

	if rules == nil {
		return []string{"A state's successors come in alphabetical order."}
	}
	return append(rules, "All other successors come in alphabetical order.")
}

func (q Question) frontierRules() []string {
	const staysPut = "A state that is already on the frontier keeps its place."

	switch q.Skill {
	case DFS:
		first := "The search tries the first successor first."
		if q.course.LastFirst {
			first = "The search tries the last successor first."
		}
		if q.course.CloseOnJoin {
			return []string{first, staysPut}
		}
		return []string{first, "A state that is found again moves to the top of the stack."}
	case BFS:
		return []string{staysPut}
	case Greedy:
		if q.course.Ties == search.ByPath {
			return append(q.tieRules(), "That rule also chooses between two paths to one state.")
		}
		return append(q.tieRules(), staysPut)
	}

	const cheaper = "A cheaper path to a state on the frontier replaces the old path, as a new node."
	if q.course.Ties == search.ByPath {
		return append(q.tieRules(), cheaper, "If both paths cost the same, the rule for ties chooses between them.")
	}
	return append(q.tieRules(), cheaper, "If both paths cost the same, the old path stays.")
}

func (q Question) tieRules() []string {
	switch {
	case q.course.Ties == search.ByPath:
		return []string{"A tie goes to the node whose whole path comes first in alphabetical order."}
	case q.course.Ties == search.ByName:
		return []string{"A tie goes to the state that comes first in alphabetical order."}
	case q.Skill == AStar && !q.course.OldestFirst:
		return []string{"A tie goes to the larger g, and then to the node that joined the frontier first."}
	}
	return []string{"A tie goes to the node that joined the frontier first."}
}
