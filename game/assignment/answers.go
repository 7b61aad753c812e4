package assignment

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"searchlab/game/textfile"
)

const answersHeader = "searchlab answers 1"

// LargestAnswers is the limit on an answers file, in bytes.
const LargestAnswers = 1 << 20

// Answers are what a student hands in.
type Answers struct {
	Assignment string // its ID
	Student    string
	Typed      []string // the answer to question 1 first; "" is no answer
}

// File writes the answers as [ParseAnswers] reads them.
func (a Answers) File() string {
	lines := []string{answersHeader, "assignment: " + oneLine(a.Assignment), "student: " + oneLine(a.Student)}
	for i, typed := range a.Typed {
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%d: %s", i+1, oneLine(typed))))
	}
	return strings.Join(lines, "\n") + "\n"
}

// FileName suggests a name for the File, which is safe on every system.
func (a Answers) FileName() string { return "answers-" + textfile.SafeName(a.Student) + ".txt" }

var (
	headerLine = regexp.MustCompile(`(?i)^searchlab answers\b ?(.*)$`)
	fieldLine  = regexp.MustCompile(`(?i)^(assignment|student)(?: id)?(?: ?[:=：] ?(.*)| ([^:=：]*)|)$`)

	// A number needs a mark or a letter after it, since a line of bare numbers may be part of an answer.
	answerLine = regexp.MustCompile(
		`(?i)^(?:q|question)? ?\(?(\d+)(?: ?(?:\.\)|\):|[:.)=])| [-–—] | (\pL))(.*)$`)
	tabbedLine = regexp.MustCompile(`^\s*(\d+)\t+([^:.)=\t])`)
)

// HasAnswersHeader reports whether a file says that it holds answers. Where any kind of file may come,
// ask this and not [IsAnswers], because a graph may have states called student and assignment.
func HasAnswersHeader(f textfile.File) bool {
	isHeader := func(line string) bool { return headerLine.MatchString(oneLine(line)) }
	return len(f.Text) <= LargestAnswers && slices.ContainsFunc(f.Lines(), isHeader)
}

// IsAnswers reports whether a file is meant to hold a student's answers, whatever its name.
func IsAnswers(f textfile.File) bool {
	fields := map[string]bool{}
	for _, raw := range f.Lines() {
		line := oneLine(raw)
		if headerLine.MatchString(line) {
			return true
		}
		if field := fieldLine.FindStringSubmatch(line); field != nil {
			fields[strings.ToLower(field[1])] = true
		}
	}
	return fields["assignment"] && fields["student"]
}

// ParseAnswers reads an answers file, as it is saved or as people type it. It does not look into the answers.
// It refuses what could mean two things. With an error, the Answers hold what was read up to there.
func ParseAnswers(f textfile.File) (Answers, error) {
	if len(f.Text) > LargestAnswers {
		return Answers{}, f.Errorf(0, 0, "an answers file is limited to 1 MB")
	}
	if !IsAnswers(f) {
		return Answers{}, f.Errorf(0, 0, "this is not an answers file, whose first line is %q", answersHeader)
	}

	var r answersReader
	for i, line := range f.Lines() {
		if err := r.readLine(oneLine(tabbedLine.ReplaceAllString(line, "$1: $2"))); err != nil {
			return r.Answers, f.Errorf(i+1, 0, "%w", err)
		}
	}

	if r.Assignment == "" {
		return r.Answers, f.Errorf(0, 0, "the file does not say which assignment it answers")
	}
	if err := CheckStudent(r.Student); err != nil {
		return r.Answers, f.Errorf(0, 0, "%w", err)
	}
	return r.Answers, nil
}

// An answersReader builds Answers from lines.
type answersReader struct {
	Answers
	begun bool // what stands before the first line that we know is a title or a greeting
	last  int  // the question that the line before answered, or 0
}

func (r *answersReader) readLine(line string) error {
	isRemark := line == "" || strings.HasPrefix(line, "#") || strings.HasPrefix(line, fence)
	if isRemark {
		return nil
	}

	if header := headerLine.FindStringSubmatch(line); header != nil {
		if r.Typed == nil {
			r.Answers = Answers{} // a title such as "Assignment 2" may stand above the first line
		}
		r.begun = true
		if version := strings.Trim(header[1], "vV.:"); version != "1" && version != "" {
			return fmt.Errorf("this release reads only answers that begin %q", answersHeader)
		}
		return nil
	}
	if field := fieldLine.FindStringSubmatch(line); field != nil {
		r.begun = true
		r.last = 0
		return r.readField(strings.ToLower(field[1]), field[2]+field[3])
	}
	if answer := answerLine.FindStringSubmatch(width.Fold.String(line)); answer != nil {
		r.begun = true
		return r.readAnswer(answer[1], strings.TrimSpace(answer[2]+answer[3]))
	}
	return r.readRest(line)
}

func (r *answersReader) readField(key, value string) error {
	field := &r.Student
	if key == "assignment" {
		field = &r.Assignment
	}
	if *field != "" && StudentKey(*field) != StudentKey(value) {
		return fmt.Errorf("the file names a second %s", key)
	}
	*field = value
	return nil
}

func (r *answersReader) readAnswer(numeral, typed string) error {
	number, err := strconv.Atoi(numeral)
	if err != nil || number < 1 || number > MostQuestions {
		return fmt.Errorf("there is no question %.9s", numeral)
	}
	for len(r.Typed) < number {
		r.Typed = append(r.Typed, "")
	}

	earlier := r.Typed[number-1]
	if earlier != "" && !strings.EqualFold(earlier, typed) {
		return fmt.Errorf("question %d is answered twice, in different ways", number)
	}
	r.Typed[number-1] = typed
	r.last = number
	return nil
}

// readRest takes a line that has no number. It belongs to the answer above, if that is clearly not finished.
func (r *answersReader) readRest(line string) error {
	if !r.begun {
		return nil
	}

	if r.last > 0 {
		above := &r.Typed[r.last-1]
		isUnfinished := *above == "" || strings.TrimRight(*above, ",;>→") != *above
		if isUnfinished && len(*above) <= longestAnswer {
			*above = strings.TrimSpace(*above + " " + line)
			return nil
		}
	}
	return errors.New("it is not clear which question this line answers, because it has no number")
}
