package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"searchlab/game/assignment"
	"searchlab/scenes/internal/worksheet"
)

type studentSheetReply struct {
	Files      []string        `json:"files"`
	Assignment string          `json:"assignment"`
	Student    string          `json:"student"`
	Course     string          `json:"course"`
	Questions  []questionReply `json:"questions"`
}

type questionReply struct {
	Skill       assignment.Skill `json:"skill"`
	Problem     string           `json:"problem"`
	Answer      string           `json:"answer"`
	Wording     string           `json:"wording"`
	Conventions []string         `json:"conventions"`
	Form        string           `json:"form"`
}

// writeStudentSheet writes one student's questions of an assignment, and their key.
func (s *session) writeStudentSheet(args []string, student, path string) error {
	if len(args) != 1 {
		return errors.New("--student needs one assignment, as in: searchlab worksheet week2.lesson --student s1024")
	}
	a, err := s.openAssignment(args[0])
	if err != nil {
		return err
	}
	questions, err := a.Questions(student)
	if err != nil {
		return fmt.Errorf("--student: %w", err)
	}

	files, err := worksheet.ChooseFiles(path)
	if err := cmp.Or(err, spareInputs(path, args[0]), s.ctx.Err()); err != nil {
		return err
	}
	sheet := worksheet.Homework{Assignment: a, Student: strings.TrimSpace(student), Questions: questions}
	if err := sheet.Save(files); err != nil {
		return err
	}

	reply := studentSheetReply{
		Files:      []string{files.Sheet, files.Key},
		Assignment: a.ID(),
		Student:    sheet.Student,
		Course:     a.Plan().Course,
	}
	for _, q := range questions {
		reply.Questions = append(reply.Questions, questionReply{
			Skill:       q.Skill,
			Problem:     q.Problem(),
			Answer:      q.Answer(),
			Wording:     q.Wording(),
			Conventions: q.Conventions(),
			Form:        q.HowToAnswer(),
		})
	}
	return answer(s, reply, fmt.Sprintf("wrote %s and its key, %s\n", files.Sheet, files.Key), true)
}
