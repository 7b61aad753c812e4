package assignment

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// A Skill is what a question asks for. That of a search is also its name in a config.Spec.
type Skill string

const (
	DFS        Skill = "dfs"
	BFS        Skill = "bfs"
	UCS        Skill = "ucs"
	Greedy     Skill = "greedy"
	AStar      Skill = "astar"
	Admissible Skill = "admissible"
	Consistent Skill = "consistent"
	Values     Skill = "values"
	Cuts       Skill = "cuts"
)

// Skills lists them all, in the order of a course.
func Skills() []Skill {
	return []Skill{DFS, BFS, UCS, Greedy, AStar, Admissible, Consistent, Values, Cuts}
}

// Title is one word, for the head of a column.
func (s Skill) Title() string {
	return map[Skill]string{
		DFS: "DFS", BFS: "BFS", UCS: "UCS", Greedy: "Greedy", AStar: "A*",
		Admissible: "Admissible", Consistent: "Consistent", Values: "Values", Cuts: "Cuts",
	}[s]
}

// LongTitle also names the subject, where one word does not.
func (s Skill) LongTitle() string {
	switch s {
	case Values:
		return "Minimax values"
	case Cuts:
		return "Alpha-beta cuts"
	}
	return s.Title()
}

// searchName is the name of a search in a sentence.
func (s Skill) searchName() string {
	return map[Skill]string{
		DFS: "depth-first search", BFS: "breadth-first search", UCS: "uniform-cost search",
		Greedy: "greedy search", AStar: "A* search",
	}[s]
}

// A Form is the kind of answer that a skill takes.
type Form uint8

const (
	StateList Form = iota // the states in the order in which they are explored, and the goal last
	YesOrNo
	ValueList // the value of each inner node: row by row from the root, and each row from the left
	LeafSet   // the leaves that are never read, in any order, or the word none
)

// Form says what kind of answer the skill takes.
func (s Skill) Form() Form {
	switch s {
	case Admissible, Consistent:
		return YesOrNo
	case Values:
		return ValueList
	case Cuts:
		return LeafSet
	}
	return StateList
}

// OnTree reports whether the skill's problem is a game tree, and not a graph.
func (s Skill) OnTree() bool { return s == Values || s == Cuts }

// UsesH reports whether a picture of the problem must show h.
func (s Skill) UsesH() bool { return s == Greedy || s == AStar || s.Form() == YesOrNo }

// ParseSkills reads a list such as "astar, cuts".
func ParseSkills(text string) ([]Skill, error) {
	isSeparator := func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }

	var skills []Skill
	for name := range strings.FieldsFuncSeq(strings.ToLower(text), isSeparator) {
		skills = append(skills, Skill(name))
	}
	return skills, checkSkills(skills)
}

func checkSkills(skills []Skill) error {
	if len(skills) == 0 {
		return errors.New("an assignment needs at least one skill")
	}
	for _, skill := range skills {
		if !slices.Contains(Skills(), skill) {
			return fmt.Errorf("there is no skill %q: choose from %s", skill, listSkills(Skills()))
		}
	}
	return nil
}

func listSkills(skills []Skill) string {
	var names []string
	for _, skill := range skills {
		names = append(names, string(skill))
	}
	return strings.Join(names, ", ")
}

func withoutRepeats[T comparable](list []T) (firsts []T) {
	for _, item := range list {
		if !slices.Contains(firsts, item) {
			firsts = append(firsts, item)
		}
	}
	return firsts
}
