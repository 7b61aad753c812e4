// Package lesson reads lessons, and marks answers by running the engine. A
// lesson holds no answers and no results, only the names of facts to work out.
// docs/teaching.md describes the format.
package lesson

import (
	"regexp"

	"searchlab/game/assignment"
	"searchlab/game/config"
	"searchlab/game/textfile"
)

// Version is the newest version of the format, and the one that is written.
const Version = 4

// A Lesson is a title and at least one page.
type Lesson struct {
	Title string
	Was   string // an earlier title, under which its pages may have been passed
	Pages []Page
	changes
}

// A Page is some text, perhaps beside a scene, and perhaps a question or a task.
type Page struct {
	Title                 string
	Text, Ask, Hint, Then string // with facts in braces
	Formula               string
	Bare                  bool // its scene is shown without the algorithm and the frontier
	HidesSearch           bool // its scene does not name or explain a search, which has not been taught yet
	Spec                  config.Spec
	Scene                 Scene // that its Spec names; it is empty if the page is only text
	Line                  int
	Source                string // as the newest version writes it

	lines    []string // of its text
	question question
	goals    []goal
	slips    []slip
	kept     []string // the settings that a task must leave alone

	oldProblem *config.Spec // as a lesson before version 4 wrote it, if a fact may change it; or nil
}

// A slip is a wrong answer that is foreseen, as a query or a word, and what to say to it.
type slip struct{ answer, reason string }

// Task reports whether the page asks for something to be done in its scene.
func (p Page) Task() bool { return len(p.goals) > 0 }

// Mystery reports whether the scene must not say which search it shows.
func (p Page) Mystery() bool { return p.question.kind == askWhich }

// AsksNext reports whether its question is which node comes next.
func (p Page) AsksNext() bool { return p.question.kind == askNext }

// Marked reports whether it has an answer or a goal.
func (p Page) Marked() bool { return p.Task() || p.question.kind != noQuestion }

// Is reports whether a file is meant to be a lesson.
func Is(f textfile.File) bool {
	if assignment.Is(f) { // its name ends in .lesson too
		return false
	}
	beginning := f.Text[:min(len(f.Text), 200)]
	return f.Ext() == ".lesson" || regexp.MustCompile(`(?i)^\s*searchlab\s+lesson\b`).MatchString(beginning)
}
