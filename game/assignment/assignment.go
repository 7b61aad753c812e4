// Package assignment sets homework, gives each student their own questions, and marks the answers.
// It draws nothing and needs no disk.
//
// To set: [New] makes an [Assignment] from a [Plan]. Hand out its File, or a link to its Spec.
//
// To answer: [Parse] reads the file, and [Assignment.Questions] gives one student's questions.
// [Question.CheckForm] says whether an answer can be read, and [Answers.File] is what is handed in.
//
// To mark: [Assignment.MarkAll] takes the files of a download, and returns the [Marks] of the class.
//
// An assignment holds no answers. But the questions follow from it, and Searchlab can solve them all,
// so this is open-book work.
package assignment

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"unicode/utf8"

	"searchlab/game/config"
	"searchlab/game/link"
	"searchlab/game/words"
)

const (
	// Scene is the name of the student's screen.
	Scene = "homework"
	// DefaultCourse is for a Plan that names none.
	DefaultCourse = "cs188-exam"
	// MostQuestions is the limit for one assignment, with those on the instructor's own problems.
	MostQuestions = 100

	defaultTitle = "Homework"
	longestTitle = 200 // characters
)

// A Plan is what an instructor chooses.
type Plan struct {
	Title  string // "" is Homework
	Course string // as config.ParseCourse reads it; "" is DefaultCourse
	Seed   uint64 // see RandomSeed
	Skills []Skill
	Count  int       // of generated questions, which go round the Skills
	Own    []Problem // each gets one question for each of the Skills that it suits
}

// An Assignment is a Plan that has been checked. It never changes, so goroutines may share it.
type Assignment struct {
	plan   Plan
	asked  [][]Skill // of each of the plan's own problems
	own    []Question
	course course
	id     string
}

// RandomSeed returns a seed of 15 digits: too many to guess, and few enough for JSON to hold exactly.
func RandomSeed() uint64 {
	const least = 100_000_000_000_000
	return least + rand.Uint64N(9*least)
}

// New checks a plan. The same plan gives the same assignment.
//
// It is an error if one of the instructor's problems suits none of the skills. The notes are sentences:
// they say which other questions were left out, and why.
func New(plan Plan) (a *Assignment, notes []string, err error) {
	c, err := parseCourse(cmp.Or(plan.Course, DefaultCourse))
	if err != nil {
		return nil, nil, err
	}
	plan.Course = c.String()
	plan.Skills = withoutRepeats(plan.Skills)
	if err := checkSkills(plan.Skills); err != nil {
		return nil, nil, err
	}

	var asked [][]Skill
	for _, problem := range plan.Own {
		suitable, leftOut, err := problem.suitableSkills(plan.Skills, c)
		if err != nil {
			return nil, nil, err
		}
		asked = append(asked, suitable)
		notes = append(notes, leftOut...)
	}

	if a, err = build(plan, asked); err != nil {
		return nil, nil, err
	}
	for _, skill := range plan.Skills {
		if !slices.Contains(a.Skills(), skill) {
			notes = append(notes, fmt.Sprintf("No question asks for the skill %s.", skill))
		}
	}
	return a, notes, nil
}

// build makes the assignment of a plan, in which the questions on each own problem are settled.
func build(plan Plan, asked [][]Skill) (a *Assignment, err error) {
	plan.Title = cmp.Or(oneLine(plan.Title), defaultTitle)
	plan.Own = slices.Clone(plan.Own)
	a = &Assignment{plan: plan, asked: asked}
	if a.course, err = parseCourse(plan.Course); err != nil {
		return nil, err
	}

	for i, problem := range plan.Own {
		for _, skill := range asked[i] {
			question, err := problem.question(skill, a.course)
			if err != nil {
				return nil, fmt.Errorf("%s has no question for %s, because %w", problem.Name, skill, err)
			}
			question.Number = len(a.own) + 1
			a.own = append(a.own, question)
		}
	}

	switch {
	case utf8.RuneCountInString(plan.Title) > longestTitle:
		return nil, fmt.Errorf("the title is over the limit of %d characters", longestTitle)
	case plan.Count < 0:
		return nil, errors.New("the count of questions cannot be negative")
	case plan.Count > MostQuestions || a.Len() > MostQuestions:
		return nil, fmt.Errorf("the assignment is over the limit of %d questions", MostQuestions)
	case a.Len() == 0:
		return nil, errors.New("an assignment needs at least one question")
	}
	a.id = a.fingerprint()
	return a, nil
}

// ID is ten letters and digits that follow from all that the assignment holds.
func (a *Assignment) ID() string { return a.id }

// Title is one line of the instructor's text.
func (a *Assignment) Title() string { return a.plan.Title }

// Plan returns what was chosen, with the defaults filled in.
func (a *Assignment) Plan() Plan {
	plan := a.plan
	plan.Skills = slices.Clone(plan.Skills)
	plan.Own = slices.Clone(plan.Own)
	return plan
}

// Len is the number of questions that each student gets.
func (a *Assignment) Len() int { return len(a.own) + a.plan.Count }

// Skills gives the skill of each question, which is the same for every student.
func (a *Assignment) Skills() []Skill {
	var skills []Skill
	for _, question := range a.own {
		skills = append(skills, question.Skill)
	}
	for i := range a.plan.Count {
		skills = append(skills, a.plan.Skills[i%len(a.plan.Skills)])
	}
	return skills
}

// Questions returns one student's questions: those on the instructor's problems, and then their own.
// The only error is that of [CheckStudent].
func (a *Assignment) Questions(student string) ([]Question, error) {
	if err := CheckStudent(student); err != nil {
		return nil, err
	}

	key := StudentKey(student)
	questions := slices.Clone(a.own)
	for _, skill := range a.Skills()[len(a.own):] {
		number := len(questions) + 1
		question := generate(skill, a.course, a.id, key, strconv.Itoa(number))
		question.Number = number
		questions = append(questions, question)
	}
	return questions, nil
}

// Spec opens the student's screen. Its Text is the assignment's File.
func (a *Assignment) Spec() config.Spec {
	return config.Spec{Scene: Scene, Source: config.Source{Problem: "homework.lesson", Text: a.File()}}
}

// Link returns the address that opens the student's screen on a site.
func (a *Assignment) Link(site string) (string, error) {
	return link.Pack(site, config.Demo(a.Spec()), false)
}

// Summary is a phrase such as "Week 2, with 6 questions".
func (a *Assignment) Summary() string {
	return a.Title() + ", with " + words.Plural(a.Len(), "question")
}
