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

// Judge tests a task's goals against the scene as the student has left it.
// original is the scene as it opened.
func (s Sheet) Judge(ctx context.Context, l *lab.Lab, original, scene config.Spec) (right bool, reason string) {
	for _, name := range s.kept {
		before, _ := fieldOf(&original, name)
		if now, _ := fieldOf(&scene, name); !reflect.DeepEqual(before.Interface(), now.Interface()) {
			what := map[string]string{
				"text":      "the problem",
				"min_first": "who moves first",
				"you":       "who plays",
				"algo":      "the search",
			}[name]
			return false, "Not yet. In this task you must not change " + cmp.Or(what, "the "+name) + ". Change it back, or press Reset."
		}
	}
	e := engine{ctx, l, s.oldProblem}
	scene.Scene, scene.Race = s.Spec.Scene, nil
	for _, g := range s.goals {
		a, err := e.fact(scene, g.left)
		b := strings.ToLower(g.right[0])
		against := b
		if err == nil && checkQuery(g.right) == nil {
			b, err = e.fact(scene, g.right)
			against = b
			if e.phrase(g.right) != e.phrase(g.left) {
				against = fmt.Sprintf("%s, which is %s", e.phrase(g.right), b)
			}
		}
		if err != nil {
			return false, words.Sentence(err.Error()) + "."
		}
		holds, need := a == b || number(a) == number(b), ""
		switch g.sign {
		case "<":
			holds, need = number(a) < number(b), "less than "
		case ">":
			holds, need = number(a) > number(b), "more than "
		}
		if !holds {
			return false, strings.TrimSpace(fmt.Sprintf("Not yet. %s is %s. It must be %s%s. %s",
				words.Sentence(e.phrase(g.left)), a, need, against, s.Hint))
		}
	}
	return true, ""
}
