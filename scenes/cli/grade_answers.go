package cli

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"searchlab/game/assignment"
	"searchlab/game/class"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/terminal"
	"searchlab/scenes/internal/worksheet"
)

type answersReply struct {
	Assignment string                     `json:"assignment"`
	Graded     int                        `json:"graded"`
	Results    []answersResult            `json:"results"`
	Skipped    []unscoredFile             `json:"skipped"`
	Common     []assignment.CommonMistake `json:"common"`
	Ignored    []string                   `json:"ignored,omitempty"`
}

// A handedIn says whose a file is.
type handedIn struct {
	Student string `json:"student"`
	File    string `json:"file"`
	Name    string `json:"name,omitempty"`
	ID      string `json:"id,omitempty"`
}

type answersResult struct {
	handedIn
	Score     int           `json:"score"`
	OutOf     int           `json:"out_of"`
	Right     []bool        `json:"right"`
	Wrong     []wrongAnswer `json:"wrong"`
	NeedsLook bool          `json:"needs_a_look"`
	Notes     []string      `json:"notes,omitempty"`
}

type wrongAnswer struct {
	Question int                `json:"question"`
	Mistake  assignment.Mistake `json:"mistake"`
	Reason   string             `json:"reason"`
}

type unscoredFile struct {
	handedIn
	Trouble assignment.Trouble `json:"trouble"`
	Reason  string             `json:"reason"`
}

// gradeAnswers marks the answers to an assignment: one file, or all those in a folder or a zip.
func (s *session) gradeAnswers(path string, flags gradeFlags) error {
	if err := checkClassFlags(path, flags); err != nil {
		return err
	}
	a, err := s.openAssignment(flags.assignment)
	if err != nil {
		return err
	}
	files, err := s.readAnswers(path)
	if err != nil {
		return err
	}

	marks := a.MarkAll(s.ctx, files, nil)
	if err := s.ctx.Err(); err != nil {
		return err // to mark again takes only seconds
	}
	if len(marks.Results) == 0 {
		return fmt.Errorf("%s has no answers files in it", path)
	}

	inputs := []string{flags.assignment}
	for _, result := range marks.Results {
		inputs = append(inputs, result.File)
	}
	if err := spareInputs(flags.output, inputs...); err != nil {
		return err
	}
	return s.reportAnswers(marks, flags)
}

func (s *session) readAnswers(path string) ([]class.File, error) {
	if !class.Is(path) {
		f, err := textfile.Read(path)
		return []class.File{{Path: path, Data: []byte(f.Text)}}, err
	}

	listing, err := class.List(s.ctx, path)
	if err != nil {
		return nil, err
	}
	defer listing.Close()
	return listing.Files(s.ctx, assignment.LargestAnswers)
}

// reportAnswers saves the marks first and prints them in any case, so that no single failure loses them.
func (s *session) reportAnswers(marks assignment.Marks, flags gradeFlags) error {
	var saveErr error
	if flags.output != "" {
		saveErr = textfile.Write(flags.output, marks.Table().Spreadsheet())
	}
	feedbackErr := s.saveFeedback(flags.feedback, worksheet.FeedbackOnAnswers(marks))

	s.noteIgnored(marks.Ignored)
	reply := newAnswersReply(marks)
	text := answersText(marks, reply.Common)
	if flags.csv {
		text = string(marks.Table().CSV())
	}

	fallsShort := func(r assignment.Result) bool { return r.NeedsLook() || r.Score() < len(r.Verdicts) }
	printErr := answer(s, reply, text, !slices.ContainsFunc(marks.Results, fallsShort))
	return cmp.Or(saveErr, feedbackErr, printErr)
}

// noteIgnored names only the first few files, since they may be a whole class's earlier feedback.
func (s *session) noteIgnored(paths []string) {
	const mostNamed = 5
	if len(paths) > mostNamed {
		paths = append(paths[:mostNamed:mostNamed], fmt.Sprintf("and %d more", len(paths)-mostNamed))
	}
	if len(paths) > 0 {
		s.note("these were not marked, and have no row: " + strings.Join(paths, ", "))
	}
}

func newAnswersReply(marks assignment.Marks) answersReply {
	reply := answersReply{
		Assignment: marks.Assignment.ID(),
		Results:    []answersResult{},
		Skipped:    []unscoredFile{},
		Common:     marks.Common(),
		Ignored:    marks.Ignored,
	}
	for _, r := range marks.Results {
		whose := handedIn{Student: r.Student, File: r.File, Name: r.Name, ID: r.SiteID}
		if r.Scored() {
			reply.Results = append(reply.Results, newAnswersResult(whose, r))
		} else {
			reply.Skipped = append(reply.Skipped, unscoredFile{whose, r.Trouble, r.Note()})
		}
	}
	reply.Graded = len(reply.Results)
	return reply
}

func newAnswersResult(whose handedIn, r assignment.Result) answersResult {
	result := answersResult{
		handedIn:  whose,
		Score:     r.Score(),
		OutOf:     len(r.Verdicts),
		Wrong:     []wrongAnswer{},
		NeedsLook: r.NeedsLook(),
		Notes:     r.Notes,
	}
	for _, v := range r.Verdicts {
		result.Right = append(result.Right, v.Right)
		if !v.Right {
			result.Wrong = append(result.Wrong, wrongAnswer{v.Question.Number, v.Mistake, v.Reason()})
		}
	}
	return result
}

func answersText(marks assignment.Marks, common []assignment.CommonMistake) string {
	table := [][]string{{"student", "score", "wrong"}}
	var notes []string
	for _, r := range marks.Results {
		var wrong []string
		for _, v := range r.Verdicts {
			if !v.Right {
				wrong = append(wrong, fmt.Sprint(v.Question.Number))
			}
		}
		score := "none"
		if r.Scored() {
			score = fmt.Sprintf("%d/%d", r.Score(), len(r.Verdicts))
		}
		table = append(table, []string{r.Who(), score, strings.Join(wrong, ", ")})
		if len(r.Notes) > 0 {
			notes = append(notes, r.File+": "+r.Note())
		}
	}

	const mostShown = 5
	var mistakes []string
	for _, mistake := range common[:min(len(common), mostShown)] {
		mistakes = append(mistakes, fmt.Sprintf("%s (%d)", mistake.Headline, mistake.Count))
	}
	lists := listText("Notes", notes) + listText("What the class got wrong", mistakes)
	return terminal.Table(table, 0) + lists + "\n" + marks.Summary() + "\n"
}

// checkFeedbackFolder finds the usual reason why feedback could not be saved, before the long work.
func checkFeedbackFolder(folder string) error {
	if info, err := os.Stat(folder); err == nil && !info.IsDir() {
		return fmt.Errorf("--feedback needs a folder, and %s is a file", folder)
	}
	return nil
}

// saveFeedback writes the students' pages, if --feedback asks for them.
func (s *session) saveFeedback(folder string, pages []worksheet.Feedback) error {
	if folder == "" {
		return nil
	}
	return worksheet.SaveFeedback(s.ctx, folder, pages)
}
