package worksheet

import (
	"bytes"
	_ "embed"
	"html/template"
	"strings"

	"searchlab/ai/adversarial"
	"searchlab/game/config"
	"searchlab/game/gametree"
)

//go:embed sheet.html
var layout string

// HTML writes the exercises, or their key, as one file that needs no other.
func (s Sheet) HTML(key bool) ([]byte, error) {
	pictures := newEasel()
	exercises := 0
	page, err := template.New("").Funcs(template.FuncMap{
		"join":      strings.Join,
		"number":    func() int { exercises++; return exercises },
		"searching": func(e Searching) template.HTML { return pictures.graph(e.graph) },
		"judging":   func(e Judging) template.HTML { return pictures.graph(e.graph) },
		"cuts":      cuts,
		"pruning": func(e Pruning) template.HTML {
			if key {
				return pictures.searchedTree(e.story, len(e.story.Events))
			}
			return pictures.bareTree(e.story)
		},
	}).Parse(layout)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = page.Execute(&file, struct {
		Sheet
		Key         bool
		Conventions []string
	}{s, key, s.conventions()})
	return file.Bytes(), err
}

func (s Sheet) conventions() []string {
	course, _ := config.ParseCourse(s.Course) // New has checked it
	stated := []config.ConventionName{
		config.Stack, config.Closed, config.Ties, config.Reopen, config.GoalTest, config.Cut,
	}

	list := []string{"Every search keeps an explored set", "Successors are listed in alphabetical order"}
	for _, name := range stated {
		list = append(list, course.Says(name))
	}
	return list
}

// cuts explains each cut and each expected value, and then the result.
func cuts(e Pruning) (sentences []string) {
	for i, event := range e.story.Events {
		expected := event.Kind == adversarial.Return && e.story.Nodes[event.Node].State.Kind == gametree.Chance
		if event.Kind == adversarial.Cut || expected || i == len(e.story.Events)-1 {
			sentences = append(sentences, e.story.Explain(i+1))
		}
	}
	return sentences
}
