package assignment

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"searchlab/game/textfile"
)

const (
	header = "searchlab assignment 1"
	fence  = "```"
)

var assignmentStart = regexp.MustCompile(`(?i)^[\s\x{feff}]*searchlab[\s\x{a0}]+assignment\b`)

// Is reports whether a file is meant to be an assignment. Only its first line tells it from a lesson.
func Is(f textfile.File) bool { return assignmentStart.MatchString(f.Text) }

// File writes the assignment as [Parse] reads it.
func (a *Assignment) File() string { return header + "\nid: " + a.id + "\n" + a.body() }

// body is all that the ID follows from. The questions follow from the ID, so this text must never change.
func (a *Assignment) body() string {
	var text strings.Builder
	plan := a.plan
	fmt.Fprintf(&text, "title: %s\ncourse: %s\nseed: %d\n", plan.Title, plan.Course, plan.Seed)
	fmt.Fprintf(&text, "skills: %s\ncount: %d\n", listSkills(plan.Skills), plan.Count)

	for i, problem := range plan.Own {
		kind := "graph"
		if problem.Tree != nil {
			kind = "tree"
		}
		fmt.Fprintf(&text, "\n%s: %s\nask: %s\n", kind, problem.Name, listSkills(a.asked[i]))
		fmt.Fprintf(&text, "%s\n%s\n%s\n", fence, problem.text, fence)
	}
	return text.String()
}

// fingerprint leaves out spaces and line ends, which an editor or a mail program may change.
func (a *Assignment) fingerprint() string {
	const length = 5 // bytes
	sum := sha256.Sum256([]byte(strings.Join(strings.Fields(a.body()), " ")))
	return fmt.Sprintf("%x", sum[:length])
}

// Parse reads an assignment. It refuses one that no longer fits its ID, since that has other questions.
func Parse(f textfile.File) (*Assignment, error) {
	const largest = 1 << 20
	if !Is(f) {
		return nil, f.Errorf(0, 0, "this is not an assignment, whose first line is %q", header)
	}
	if len(f.Text) > largest {
		return nil, f.Errorf(0, 0, "the assignment is over the limit of 1 MB")
	}

	r := fileReader{seen: map[string]bool{}}
	for i, line := range f.Lines() {
		if err := r.readLine(line); err != nil {
			return nil, f.Errorf(i+1, 0, "%w", err)
		}
	}

	a, err := r.finish()
	if err != nil {
		return nil, f.Errorf(0, 0, "%w", err)
	}
	return a, nil
}

// A fileReader builds an assignment from its lines.
type fileReader struct {
	begun bool
	seen  map[string]bool // the keys of the heading
	id    string
	plan  Plan
	asked [][]Skill
	draft *draft // the problem that is being read
}

type draft struct {
	name   string
	isTree bool
	asked  []Skill
	fenced bool
	lines  []string
}

func (r *fileReader) readLine(raw string) error {
	line := oneLine(raw)
	switch {
	case r.draft != nil && r.draft.fenced && line == fence:
		return r.finishProblem()
	case line == "":
		return nil
	case r.draft != nil && r.draft.fenced:
		r.draft.lines = append(r.draft.lines, textfile.CleanSpaces(raw))
		return nil
	case r.draft != nil && line == fence:
		r.draft.fenced = true
		return nil
	case !r.begun && !strings.EqualFold(line, header):
		return fmt.Errorf("this release reads only assignments that begin %q", header)
	case !r.begun:
		r.begun = true
		return nil
	}

	key, value, _ := strings.Cut(line, ":")
	return r.readField(strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value))
}

func (r *fileReader) readField(key, value string) (err error) {
	switch {
	case r.draft != nil && key == "ask" && r.draft.asked == nil:
		r.draft.asked, err = ParseSkills(value)
		return err
	case r.draft != nil:
		return fmt.Errorf(`a problem needs one "ask:" line, and then its text between two lines of %s`, fence)
	case key == "graph" || key == "tree":
		r.draft = &draft{name: value, isTree: key == "tree"}
		return nil
	case r.seen[key]:
		return fmt.Errorf("the assignment gives its %s twice", key)
	}

	r.seen[key] = true
	switch key {
	case "id":
		r.id = value
	case "title":
		r.plan.Title = value
	case "course":
		r.plan.Course = strings.ToLower(value)
		_, err = parseCourse(value)
	case "skills":
		r.plan.Skills, err = ParseSkills(value)
	case "seed":
		r.plan.Seed, err = strconv.ParseUint(value, 10, 64)
	case "count":
		r.plan.Count, err = strconv.Atoi(value)
	default:
		return errors.New("this line must give the id, title, course, seed, skills or count, or a graph or tree")
	}

	if _, isNumber := errors.AsType[*strconv.NumError](err); isNumber {
		return fmt.Errorf("the %s must be a whole number", key)
	}
	return err
}

func (r *fileReader) finishProblem() error {
	d := r.draft
	r.draft = nil
	if d.asked == nil {
		return errors.New(`the problem that ends here has no "ask:" line`)
	}
	if len(r.plan.Own) == MostQuestions {
		return fmt.Errorf("the assignment is over the limit of %d questions", MostQuestions)
	}

	problem, err := readProblem(d.name, strings.Join(d.lines, "\n"), d.isTree)
	r.plan.Own = append(r.plan.Own, problem)
	r.asked = append(r.asked, withoutRepeats(d.asked))
	return err
}

func (r *fileReader) finish() (*Assignment, error) {
	if r.draft != nil {
		return nil, errors.New("the file ends in the middle of a problem")
	}
	for _, key := range []string{"course", "seed", "skills", "count"} {
		if !r.seen[key] {
			return nil, fmt.Errorf("the assignment has no %q line", key+":")
		}
	}

	a, err := build(r.plan, r.asked)
	if err == nil && r.seen["id"] && !a.hasID(r.id) {
		return nil, errors.New("the assignment was changed after it was set, so its questions would be different. " +
			`Use the original file, or remove the "id:" line to make this a new assignment`)
	}
	return a, err
}

// hasID allows for an ID that was typed by hand. It holds no letter o, i or l, so those are digits.
func (a *Assignment) hasID(typed string) bool {
	plain := strings.NewReplacer(" ", "", "-", "", "o", "0", "i", "1", "l", "1").Replace(StudentKey(typed))
	return strings.Trim(plain, `"'.`) == a.id
}
