package worksheet

import (
	"bytes"
	_ "embed"
	"html/template"
	"strings"

	"searchlab/game/assignment"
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
func (h Homework) HTML(key bool) ([]byte, error) {
	return fillIn("sheet", struct {
		Homework
		Key bool
	}{h, key})
}

// Save writes both the sheet and its key, or neither.
func (h Homework) Save(files Files) error { return files.save(h.HTML) }

// fillIn writes one of the pages in homework.html.
func fillIn[T any](page string, content T) ([]byte, error) {
	pictures := newEasel()
	layouts, err := template.New("").Funcs(template.FuncMap{
		"join":           strings.Join,
		"question":       pictures.question,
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
