package lesson

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"searchlab/game/lab"
)

// parseGoal splits a goal: line at its comparison. The right side is a query or a plain value.
func parseGoal(line []string) (left []string, comparison string, right []string, err error) {
	i := slices.IndexFunc(line, func(word string) bool { return word == "<" || word == ">" || word == "=" })
	if i < 0 || i == len(line)-1 {
		return nil, "", nil, errors.New("a goal compares two things, with spaces round the sign, as in: cost algo=greedy > cost algo=astar")
	}
	left, right = line[:i], line[i+1:]
	if err = checkQuery(left); err == nil && len(right) > 1 {
		err = checkQuery(right)
	}
	return left, line[i], right, err
}

// Judge tests a task's goals against the scene as the student has left it. original is the scene as it opened.
func (s Sheet) Judge(ctx context.Context, l *lab.Lab, original, scene lab.Spec) (right bool, reason string) {
	for _, name := range s.kept {
		before, _ := setting(&original, name)
		if now, _ := setting(&scene, name); !reflect.DeepEqual(before.Interface(), now.Interface()) {
			what := map[string]string{"text": "the problem", "min_first": "who moves first", "you": "who plays", "algo": "the search"}[name]
			return false, "Not yet: this task is to be done without changing " + cmp.Or(what, "the "+name) + ". Put that back, or press Reset."
		}
	}
	e := engine{ctx, l}
	scene.Scene, scene.Race = s.Spec.Scene, nil
	for _, goal := range s.goals {
		left, comparison, other, _ := parseGoal(goal)
		a, err := e.fact(scene, left)
		b, against := strings.ToLower(other[0]), strings.ToLower(other[0])
		if err == nil && checkQuery(other) == nil {
			b, err = e.fact(scene, other)
			if against = b; e.phrase(other) != e.phrase(left) {
				against = fmt.Sprintf("%s, which is %s", e.phrase(other), b)
			}
		}
		if err != nil {
			return false, lab.Sentence(err.Error()) + "."
		}
		holds, need := a == b || number(a) == number(b), ""
		switch comparison {
		case "<":
			holds, need = number(a) < number(b), "less than "
		case ">":
			holds, need = number(a) > number(b), "more than "
		}
		if !holds {
			return false, strings.TrimSpace(fmt.Sprintf("Not yet: %s is %s, and must be %s%s. %s",
				e.phrase(left), a, need, against, s.Hint))
		}
	}
	return true, ""
}
