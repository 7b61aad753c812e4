package lesson

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/words"
)

// A goal compares a query with another, or with a plain value.
type goal struct {
	left, right []string
	sign        string
}

func parseGoal(line []string) (goal, error) {
	i := slices.IndexFunc(line, func(word string) bool { return word == "<" || word == ">" || word == "=" })
	if i < 0 || i == len(line)-1 {
		return goal{}, errors.New("a goal compares two things, with spaces round the sign, as in: cost algo=greedy > cost algo=astar")
	}
	g := goal{left: line[:i], sign: line[i], right: line[i+1:]}
	if len(g.right) == 1 {
		return g, checkQuery(g.left)
	}
	return g, cmp.Or(checkQuery(g.left), checkQuery(g.right))
}

// Judge tests a task's goals against the scene as the student has left it. If they do not all hold,
// the reason says why. If they do, it gives each number that had to be beaten.
// original is the scene as it opened.
func (s Sheet) Judge(
	ctx context.Context, l *lab.Lab, original, scene config.Spec,
) (right bool, reason string) {
	if changed := s.forbiddenChange(original, scene); changed != "" {
		return false, "Not yet. In this task you must not change " + changed + ". Change it back, or press Reset."
	}

	e := engine{ctx, l, s.oldProblem}
	scene.Scene = s.Spec.Scene
	scene.Race = nil
	var beaten []string
	for _, g := range s.goals {
		holds, finding, err := e.test(g, scene)
		if err != nil {
			return false, sentenceOf(err)
		}
		if !holds {
			return false, strings.TrimSpace("Not yet. " + finding + " " + s.Hint)
		}
		if g.sign != "=" {
			beaten = append(beaten, finding)
		}
	}
	return true, strings.Join(beaten, " ")
}

// forbiddenChange names a setting that the student has changed although the task keeps it, or returns "".
func (s Sheet) forbiddenChange(original, scene config.Spec) string {
	phrases := map[string]string{
		"text":      "the problem",
		"min_first": "who moves first",
		"you":       "who plays",
		"algo":      "the search",
	}
	for _, name := range s.kept {
		before, _ := fieldOf(&original, name) // checkSettings has passed the name
		now, _ := fieldOf(&scene, name)
		if !reflect.DeepEqual(before.Interface(), now.Interface()) {
			return cmp.Or(phrases[name], "the "+name)
		}
	}
	return ""
}

// test reports whether a goal holds in a scene, and says how the scene meets it or misses it.
func (e engine) test(g goal, scene config.Spec) (holds bool, finding string, err error) {
	left, err := e.fact(scene, g.left)
	if err != nil {
		return false, "", err
	}

	right := strings.ToLower(g.right[0])
	isFact := checkQuery(g.right) == nil
	if isFact {
		if right, err = e.fact(scene, g.right); err != nil {
			return false, "", err
		}
	}
	subject := words.Sentence(e.phrase(g.left))
	holds, relation := compare(left, g.sign, right)
	if holds {
		return true, fmt.Sprintf("%s is %s, which is %s%s.", subject, left, relation, right), nil
	}

	if isFact && e.phrase(g.right) != e.phrase(g.left) {
		right = e.phrase(g.right) + ", which is " + right
	}
	return false, fmt.Sprintf("%s is %s. It must be %s%s.", subject, left, relation, right), nil
}

// compare also returns the sign in words, as they stand before the right side.
func compare(left, sign, right string) (holds bool, relation string) {
	switch sign {
	case "<":
		return number(left) < number(right), "less than "
	case ">":
		return number(left) > number(right), "more than "
	}
	return left == right || number(left) == number(right), ""
}
