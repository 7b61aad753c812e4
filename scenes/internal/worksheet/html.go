package worksheet

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"strings"

	"searchlab/ai/adversarial"
	"searchlab/game/config"
	"searchlab/game/gametree"
	"searchlab/game/graph"
	"searchlab/game/match"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/gameview"
	"searchlab/scenes/internal/view/searchview"
)

//go:embed sheet.html
var layout string

// HTML writes the exercises, or their key, as one file that needs no other.
func (s Sheet) HTML(key bool) ([]byte, error) {
	paper := canvas.Light()
	paper.Background, paper.Dim = paper.Panel, paper.Text
	sheet := canvas.NewCanvas(paper)
	pictures, exercises := 0, 0
	sheet.Scale = 8 // no pixels to snap to
	picture := func(height float64, draw func(canvas.Rect)) template.HTML {
		size := canvas.Pt(640, height)
		draw(sheet.Reset(size))
		pictures++
		return template.HTML(sheet.SVG(size, fmt.Sprint("p", pictures, "-"))) // SVG escapes its text
	}
	drawGraph := func(g *graph.Graph) template.HTML {
		return picture(236, func(r canvas.Rect) {
			searchview.Graph(sheet, searchview.PlaceGraph(g, searchview.Extent(g), r.Inset(20, 0), canvas.Camera{}))
		})
	}
	page, err := template.New("").Funcs(template.FuncMap{
		"join":      strings.Join,
		"number":    func() int { exercises++; return exercises },
		"searching": func(e Searching) template.HTML { return drawGraph(e.graph) },
		"judging":   func(e Judging) template.HTML { return drawGraph(e.graph) },
		"cuts":      cuts,
		"pruning": func(e Pruning) template.HTML {
			return picture(270, func(r canvas.Rect) {
				if key {
					gameview.WrittenTree(sheet, r, e.story, canvas.Camera{}, len(e.story.Events))
				} else {
					gameview.WorkedTree(sheet, r, e.story, canvas.Camera{}, match.Working{})
				}
			})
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
