package lesson

import (
	"errors"
	"fmt"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/assignment"
	"searchlab/game/gametree"
	"searchlab/game/match"
	"searchlab/game/words"
)

// This file holds the questions whose answer is a list.

// order asks for the states in the order that they are explored.
func (e engine) order(s *Sheet) error {
	const longestList = 100
	r, err := e.search(s.Spec, search.NoHistory)
	if err != nil {
		return err
	}

	var titles []string
	for !r.Done() && len(titles) < longestList {
		r.Step()
		titles = append(titles, r.Title(r.Now().Current))
	}
	if !r.Done() {
		return errors.New("the search is too long to list")
	}

	s.answer = strings.Join(titles, " ")
	s.Prompt = "the states, in order"
	s.judge = func(typed string) string {
		check, err := e.lab.Check(r.Problem, s.Spec, typed)
		switch {
		case err != nil:
			return sentenceOf(err)
		case !check.Correct:
			return fmt.Sprintf("Step %d is wrong. %s", check.FirstWrong, check.Reason)
		}
		return ""
	}
	return nil
}

// cuts asks for the leaves that are never read, and marks the answer as homework does.
func cuts(s *Sheet) error {
	root, err := gametree.Parse(s.Spec.Text)
	if err != nil {
		return err
	}
	story, _, err := match.SearchTree(root, s.Spec)
	if err != nil {
		return err
	}
	pruning, err := assignment.NewPruning(story)
	if err != nil {
		return err
	}

	s.answer = pruning.Answer()
	s.Prompt = "the leaves, or none"
	s.judge = func(typed string) string {
		fault, err := pruning.Mark(typed)
		if err != nil {
			return sentenceOf(err)
		}
		return fault.Reason()
	}
	return nil
}

func sentenceOf(err error) string { return words.Sentence(err.Error()) + "." }
