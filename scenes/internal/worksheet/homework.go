package worksheet

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"strings"

	"searchlab/game/assignment"
	"searchlab/game/class"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/gameview"
	"searchlab/scenes/internal/view/searchview"
)

//go:embed homework.html
var homeworkLayouts string

// Homework is one student's questions, to print.
type Homework struct {
	Assignment *assignment.Assignment
	Student    string
	Questions  []assignment.Question
}

// HTML writes the questions, or their key, as one file that needs no other.
func (h Homework) HTML(key bool) ([]byte, error) { return asHTML(h.document(key)) }

// PDF writes the questions, or their key, as pages that print on A4 and on Letter.
func (h Homework) PDF(key bool) ([]byte, error) { return asPDF(h.document(key)) }

// Save writes both the sheet and its key, or neither.
func (h Homework) Save(files Files) error { return files.save(h) }

func (h Homework) document(key bool) (document, error) {
	d := document{title: h.Assignment.Title()}
	if key {
		d.title += ": key"
	}
	whose := fmt.Sprintf("These are the questions for %s. The assignment's ID is %s.", h.Student, h.Assignment.ID())
	d.sections = append(d.sections, section{plain(whose)})

	for _, q := range h.Questions {
		drawing, err := questionFigure(q, key)
		if err != nil {
			return d, fmt.Errorf("question %d: %w", q.Number, err)
		}
		wording := section{
			numbered(q.Number, q.Skill.Title()),
			plain(q.Wording()),
			smallPrint(strings.Join(q.Conventions(), " ")),
		}

		room := table{shares: []float64{1}, rows: [][]string{{""}}, lines: 2}
		ending := []block{plain(q.HowToAnswer()), room}
		if key {
			ending = []block{strong("Answer: " + q.Answer())}
		}
		d.sections = append(d.sections, illustrated(wording, drawing, ending...))
	}
	return d, nil
}

// questionFigure adds the values and cuts to a tree on a key. A graph's answer needs no drawing.
func questionFigure(q assignment.Question, key bool) (canvas.Figure, error) {
	if q.Tree != nil {
		return gameview.Figure(q.Story(), figureKind(key))
	}
	return searchview.GraphFigure(q.Drawn())
}

// fillIn writes one of the pages in homework.html.
func fillIn[T any](page string, content T) ([]byte, error) {
	pictures := newEasel()
	layouts, err := template.New("").Funcs(template.FuncMap{
		"join":           strings.Join,
		"whereToLook":    class.WhereToLook,
		"solution":       pictures.solution,
		"fault":          pictures.fault,
		"counterexample": pictures.counterexample,
	}).Parse(homeworkLayouts)
	if err != nil {
		return nil, err
	}

	var file bytes.Buffer
	err = layouts.ExecuteTemplate(&file, page, content)
	return file.Bytes(), err
}
