package host

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// KeepAssignment puts an assignment's file first among those that the user has set.
// None is ever dropped, because its answers cannot be marked without it.
func (s *Settings) KeepAssignment(file string) {
	s.Assignments = append([]string{file}, without(s.Assignments, []string{file})...)
}

// mergeAssignments keeps all that either window has set. What this one has added is the newest.
func mergeAssignments(base, ours, theirs []string) []string {
	added := without(ours, base)
	return slices.Concat(added, without(theirs, added))
}

func without(files, unwanted []string) []string {
	isUnwanted := func(file string) bool { return slices.Contains(unwanted, file) }
	return slices.DeleteFunc(slices.Clone(files), isUnwanted)
}

// Homework is an assignment that a student has opened.
type Homework struct {
	File    string `json:"file"`
	Student string `json:"student,omitempty"` // the ID that they last gave for it
}

// KeepHomework stores an assignment under its ID.
func (s *Settings) KeepHomework(id string, h Homework) {
	if s.Homework == nil {
		s.Homework = map[string]Homework{}
	}
	s.Homework[id] = h
}

// An AnswerKey says whose answer to which question is meant.
// Each answer is stored by itself, so that two windows can work on one assignment.
type AnswerKey struct {
	Assignment string // its ID
	Student    string // as assignment.StudentKey gives it
	Question   int    // from 1
}

func (k AnswerKey) String() string {
	return fmt.Sprintf("%s %d %s", k.Assignment, k.Question, k.Student)
}

// Answer returns what a student has typed, or "".
func (s *Settings) Answer(key AnswerKey) string { return s.Answers[key.String()] }

// PutAnswer stores what a student has typed.
func (s *Settings) PutAnswer(key AnswerKey, typed string) {
	if s.Answers == nil {
		s.Answers = map[string]string{}
	}
	s.Answers[key.String()] = typed
	if typed == "" {
		delete(s.Answers, key.String())
	}
}

// RemoveAnswersOf removes all that one student has typed. The student is as in an [AnswerKey].
func (s *Settings) RemoveAnswersOf(student string) {
	maps.DeleteFunc(s.Answers, func(key, _ string) bool {
		_, afterAssignment, _ := strings.Cut(key, " ")
		_, owner, _ := strings.Cut(afterAssignment, " ")
		return owner == student
	})
}
